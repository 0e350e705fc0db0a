from functools import cache

import pytest

from tests.support import result
from tests.systems.skirmish.battles import BLUE, CALM, FAR, RED, Fight, army, hero, scenario, unit
from voevoda.core.dice.sampled import Sampled
from voevoda.odds import api
from voevoda.referee.script import play_to_end


def proposed(*arguments, **keywords):
    position = Fight(*arguments, **keywords).game.position
    orders = position.system.bot(position.view(position.viewer("north")), "north", Sampled(0))
    return {
        id_: order.model_dump(mode="json", exclude_defaults=True) for id_, order in orders.items()
    }


@pytest.mark.parametrize(
    "north", [unit("red", (2, 2), extra="morale: 9"), hero("red", "mage", (2, 2))]
)
def test_two_lone_units_face_to_face_simply_attack(north):
    assert proposed(north, BLUE) == {"red": {"attack": ["blue"]}}


def test_it_does_not_know_where_the_invisible_are():
    assert proposed(RED, army(FAR, hero("shade", "assassin", (2, 3)))) == proposed(RED, FAR)


def test_it_casts_and_commands():
    order = proposed(army(hero("mage", "mage", (2, 0)), hero("ivan", "warrior", (3, 1)), RED), BLUE)
    assert {"name": "fire_bolt", "target": "blue"} in order["mage"]["cast"]
    assert order["ivan"]["command"]["name"] in ("attack", "defence")


def test_it_passes_over_an_enemy_that_it_cannot_hurt():
    more = "{walls: {keep: {kind: fortress, at: [2, 3], side: south}}}"
    red = unit("red", (2, 2), extra="mobility: 6")
    assert proposed(red, army(BLUE, unit("open", (5, 2))), more=more)["red"]["attack"] == ["open"]


def test_it_batters_its_way_in_and_wins():
    walls = {f"w{c}": {"kind": "gate", "at": [c, 3], "side": "south"} for c in range(3)}
    giant = unit("giant", (1, 0), extra="attack: 9, breach: 6, mobility: 3, hp: 99")
    fight = Fight(
        giant,
        unit("blue", (1, 6), "n", "mobility: 1, attack: null"),
        more=f"{{map: {{size: [3, 8]}}, walls: {walls}}}",
    )
    play_to_end(fight.game)
    assert fight.end == ["north"]
    assert any(wall["broken"] for wall in result(fight.game)["state"]["walls"].values())


@cache
def brute_force(red_hp, blue_hp):
    """Attack 4 against 3, defence 2: the chances of a win and of a draw."""
    if red_hp <= 0 or blue_hp <= 0:
        return float(red_hp > 0), float(red_hp <= 0 and blue_hp <= 0)
    win = draw = 0
    for dealt in (max(1, 2 + a - d) for a in range(1, 7) for d in range(1, 7)):
        for taken in (max(1, 1 + a - d) for a in range(1, 7) for d in range(1, 7)):
            after = brute_force(red_hp - taken, blue_hp - dealt)
            win, draw = win + after[0] / 1296, draw + after[1] / 1296
    return win, draw


def test_exact_odds_agree_with_brute_force():
    red, blue = unit("red", (2, 2), extra="attack: 4, hp: 5"), unit("blue", (2, 3), "n", "hp: 5")
    odds = api.battle_odds(api.ScenarioSubject(scenario(red, blue, rules=CALM)))
    assert (odds.win["north"], odds.draw) == pytest.approx(brute_force(5, 5), abs=1e-12)


def test_its_ideas_are_legal_and_include_the_flank():
    rider = unit("rider", (3, 2), extra="mobility: 6")
    position = Fight(army(RED, rider), army(BLUE, FAR)).game.position
    system, north = position.system, position.viewer("north")
    ideas = list(system.ideas(position.view(north), "north", Sampled(0)))
    assert not [
        fault for idea in ideas for fault in system.check(position.view(north), north, idea)
    ]
    assert (3, 3) in [idea["rider"].move for idea in ideas if "rider" in idea]


def test_the_score_follows_wounds_and_objectives():
    def score(red, *turns, **keys):
        position = Fight(red, FAR, *turns, **keys).game.position
        return position.system.score(position.state, "north")

    hill = "{objectives: {hill: {hexes: [[2, 2]], rounds: 3}}}"
    assert score(unit("red", (2, 2), extra="wounds: 5")) < score(RED) == 0
    assert 0 < score(RED, "", more=hill) < score(RED, "", "", more=hill) < 1


@pytest.mark.parametrize(("repeats", "bolts"), [(True, 4), (False, 1)])
def test_it_repeats_its_best_spell_where_it_may(repeats, bolts):
    mage = hero("mage", "mage", (2, 0), extra="spellbook: [fire_bolt]")
    order = proposed(mage, BLUE, rules=f"{{repeat_spells: {repeats}}}")["mage"]
    assert order["cast"] == [{"name": "fire_bolt", "target": "blue"}] * bolts


def test_it_does_not_heal_one_wound_twice():
    north = army(
        hero("mage", "mage", (2, 0), extra="spellbook: [heal]"),
        unit("red", (2, 2), extra="wounds: 3"),
    )
    assert len(proposed(north, FAR)["mage"]["cast"]) == 2


@pytest.mark.parametrize("allowed", [True, False])
def test_its_ideas_include_joining_and_leaving(allowed):
    led = unit("led", (8, 2)), "king: {class: ruler, attached_to: led}"
    north = army(RED, hero("ivan", "warrior", (2, 1)), *led)
    position = Fight(north, FAR, rules=f"{{join_in_battle: {allowed}}}").game.position
    view = position.view(position.viewer("north"))
    orders = [o for idea in position.system.ideas(view, "north", Sampled(0)) for o in idea.values()]
    assert any(order.join == "red" for order in orders) == allowed
    assert any(order.detach for order in orders) == allowed
