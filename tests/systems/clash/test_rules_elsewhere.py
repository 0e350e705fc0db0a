"""The GM's own rules in a clash's odds, bots, secrets, words and survivors."""

import pytest

from tests.support import data, events, play, report, result
from tests.systems.clash.armies import army, attacks, clash, dice, having, state
from voevoda.odds import api
from voevoda.odds.subjects import snapshot
from voevoda.referee.bots import default_bot

HOLDER = {"br": 1, "traits": ["own"]}


def single_combat(rule, *turns, red=HOLDER, **keys):
    """Each has one die, and falls to one hit."""
    own = {"name": "Own", **data(rule)}
    rules = {"morale": False, "open_rosters": True, "abilities": {"own": own}}
    return clash(army(red=red), army(blue=1), *turns, rules=rules, **keys)


def north_wins(game, viewer="gm"):
    return api.battle_odds(snapshot(game, viewer)).win["north"]


def by_formula(north, south):
    return north * (1 - south) / (1 - (1 - north) * (1 - south))


@pytest.mark.parametrize(
    ("rule", "chance"),
    [
        ("{do: {attack: +5}}", by_formula(1 / 2, 1 / 4)),
        ("{do: {cannot: attack}}", 0),
        ("{when: commits, to: enemy_side, do: {damage: 1}}", 1),
    ],
)
def test_odds_obey_rules(rule, chance):
    assert north_wins(single_combat(rule)) == pytest.approx(chance, abs=0.02)


def test_odds_count_the_rounds_that_a_ruling_has_left():
    ruling = data("{to: north, do: {attack: +5}, for: 3}")
    game = clash(army(red=1), army(blue=1), rules="{morale: false}", in_force=[ruling])
    lasting = (1 / 2 * 3 / 4) ** 3
    chance = (1 - lasting) * by_formula(1 / 2, 1 / 4) + lasting * by_formula(1 / 4, 1 / 4)
    assert north_wins(game) == pytest.approx(chance, abs=0.005)


def test_a_secret_rule_enters_the_enemy_s_odds_once_it_is_seen():
    rule, even = "{secret: true, do: {attack: +5}}", by_formula(1 / 4, 1 / 4)
    before, after = single_combat(rule), single_combat(rule, dice((0, 1), (0, 1)))
    assert "Own" not in report(before, "south")
    assert "Own +5" in report(after, "south")
    found = [north_wins(before, "south"), north_wins(before, "north"), north_wins(after, "south")]
    assert found == pytest.approx([even, *[by_formula(1 / 2, 1 / 4)] * 2], abs=0.02)


def test_a_secret_that_has_been_seen_counts_though_its_holder_s_figures_are_hidden():
    rules = data("{morale: false, abilities: {own: {secret: true, do: {attack: +14}}}}")
    game = clash(army(red=HOLDER), army(blue=1), dice((0, 1), (0, 1)), rules=rules)
    assert north_wins(game, "south") == pytest.approx(by_formula(19 / 20, 1 / 4), abs=0.02)


def test_a_secret_rule_for_hits_leaves_the_roll_as_it_was():
    rules = data("{abilities: {own: {secret: true, when: hits, do: {harm: x2}}}}")
    sides = [(army(red={"br": 1, "traits": own}, tan=2), army(blue=3)) for own in (["own"], [])]
    games = (clash(*both, dice((0, 3), (0, 3)), rules=rules) for both in sides)
    secretive, plain = (result(game, "south") for game in games)
    assert all(secretive[part] == plain[part] for part in ("state", "events", "rolls"))


def test_a_unit_in_reserve_is_not_named_by_its_rule():
    rules = data("{abilities: {own: {name: Curse, when: round_start, to: blue, do: {br: -1}}}}")
    north = army(red=2, witch={**HOLDER, "name": "Baba"})
    game = clash(north, army(blue=9), "{orders: {north: {commit: [red]}}}", rules=rules)
    assert attacks(game, "south")[0]["dice"] == 8
    assert "Curse" in report(game, "south")
    assert not any(word in report(game, "south") for word in ("Baba", "witch"))


@pytest.mark.parametrize("words", ["use Own on blue", "применить Own на blue"])
def test_an_ability_is_ordered_in_words(words):
    rule = "{when: ordered, target: enemy, do: {damage: 1}}"
    game = single_combat(rule, {"orders": {"north": words}})
    assert having(game, "destroyed") == ["blue"]


def test_the_default_bot_uses_an_ability_that_pays():
    for whom, uses in (("enemies", 1), ("self", 0)):
        game = single_combat(f"{{when: ordered, to: {whom}, do: {{damage: 1}}}}")
        game.turn(bot=default_bot)
        assert len(events(game, "rule_fired")) == uses


def test_a_check_s_success_can_be_a_volley():
    check = data("{check: red, dice: 1d6, target: 1, success: volley}")
    game = clash(army(red=3), army(blue=9))
    game.enter(check)
    assert "an attack with no reply" in report(game)
    assert len(attacks(game)[0]["faces"][0]) == 3


def test_survivors_keep_their_traits_and_lose_their_modifiers():
    rules = data("{abilities: {own: {do: {morale: +1}}, blessed: {do: {morale: +2}}}}")
    keys = {"traits": ["own"], "leaders": {"oleg": {"traits": ["own"]}}}
    entries = "{gm: [{do: [{status: blessed}, {br: +1}], to: red}, {result: draw}]}"
    game = clash(army(keys, red=HOLDER), army(blue=1), entries, rules=rules)
    system = game.position.system
    left = system.survivors(system.without_modifiers(game.position.state))
    after = state(play({"rules": "clash", "house_rules": rules, **left}))
    red = after["units"]["red"]
    assert (red["traits"], red["morale"], red["br"], red["br_bonus"]) == (["own"], 1, 1, 0)
    assert after["leaders"]["oleg"]["traits"] == after["sides"]["north"]["traits"] == ["own"]
