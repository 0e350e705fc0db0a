"""What players are told of the house rules themselves."""

import json

import pytest

from tests.generic.games import unscripted
from tests.kit.abilities.battles import BLOW, Battle
from tests.support import data, play, report, result
from voevoda.referee.own_rules import lasting_rules

SECRETS = """
    hide: {name: Thick hide, secret: true, do: {defence: +1}},
    pit: {name: Wolf pit, secret: true, when: moves, do: {damage: 3}},
    zeal: {name: Zeal, do: {attack: +1}}"""
MORE = """
    events: {relief: {name: Relief, when: {round: 9}, do: {say: Horns sound}}},
    house_rules: {
        terrain: {forest: {abilities: [pit]}},
        templates: {ogre: {attack: 3, defence: 3, hp: 9, mobility: 2, traits: [hide, zeal]}},
    }"""
TRACES = ("hide", "pit", "elief", "Horns")


def told(battle, viewer):
    game = battle.game
    posts = [report(game, viewer, language) for language in ("en", "ru")]
    return json.dumps([result(game, viewer), posts], ensure_ascii=False)


def traces(battle, viewer):
    return [word for word in TRACES if word in told(battle, viewer)]


@pytest.fixture
def battle():
    return Battle(SECRETS, more=MORE, b="traits: [hide]")


def test_each_viewer_is_told_only_the_rules_that_he_knows(battle):
    assert traces(battle, "gm") == list(TRACES)
    assert traces(battle, "south") == ["hide"]
    assert traces(battle, "north") == traces(battle, "public") == []
    rules = result(battle.game, "public")["house_rules"]
    assert rules["templates"]["ogre"]["traits"] == ["zeal"]
    assert "terrain" not in rules


def test_a_rule_that_was_seen_to_act_is_no_secret():
    assert traces(Battle(SECRETS, BLOW, more=MORE, b="traits: [hide]"), "public") == ["hide"]


def test_the_first_post_gives_rules_as_sentences(battle):
    post = report(battle.game, "public")
    assert "Zeal: " in post
    assert "abilities" not in post


def test_a_pack_is_only_named_and_then_the_rules_in_force_are_explained():
    game = play(unscripted("skirmish", "cinders"))
    post = report(game, "public")
    assert "templates: troll, griffins, dragon" in post
    assert "{" not in post
    assert "Regrowth: At the end of each round" in post
    assert "Thirst for blood" in post
    assert "Thirst for blood: " not in post  # nobody here has it
    assert "Set a snare: " not in post  # its holders are hidden


def test_only_the_gm_is_told_the_secret_part_of_a_change(battle):
    change = """{house_rules: {retaliation: true, abilities: {zeal: {uses: null}, hide: null},
        events: {flood: {name: Flood, when: {round: 5}, do: {say: The dam breaks}}}}}"""
    battle.game.enter(data(change))
    battle.game.turn()
    public, own = (report(battle.game, viewer) for viewer in ("public", "gm"))
    assert "A new rule, Zeal: " in public
    assert "retaliation: true" in public
    assert "A new rule, Flood: " in own
    assert "lood" not in told(battle, "public")
    assert traces(battle, "public") == []


def test_a_secret_rule_that_the_gm_rewrites_is_a_secret_again():
    battle = Battle(more="events: {omen: {when: round_start, do: {say: Crows gather}}}")
    battle.game.turn()
    assert "omen" in result(battle.game, "public")["house_rules"]["events"]
    rewritten = "{house_rules: {events: {omen: {when: {round: 9}, do: {say: A dragon lands}}}}}"
    battle.game.enter(data(rewritten))
    assert "dragon" not in told(battle, "public")


def test_a_battle_s_own_events_do_not_pass_to_the_next():
    rain, relief = ({"when": {"round": 2}, "do": {"say": word}} for word in ("Rain", "Relief"))
    scenario = {"house_rules": {"events": {"rain": rain}}, "events": {"relief": relief}}
    in_force = {"retaliation": False, "events": {"rain": rain, "relief": relief}}
    assert lasting_rules(in_force, scenario) == {"retaliation": False, "events": {"rain": rain}}


@pytest.mark.parametrize(
    "ambush",
    [
        "in_force: [{to: UNIT, do: WORD, why: Ambush}]",
        "events: {ambush: {when: battle_start, to: UNIT, do: WORD}}",
    ],
)
@pytest.mark.parametrize(
    ("system", "unit", "word", "house_rules"),
    [
        ("field", "knights", "unseen", {}),
        ("front", "riders", "stealthy", {"fog": True, "sight": 30}),
        ("skirmish", "knights", "hide", {}),
    ],
)
def test_an_ambush_that_is_laid_at_the_start_is_not_announced(
    system, unit, word, house_rules, ambush
):
    more = data(f"{{{ambush}}}".replace("UNIT", unit).replace("WORD", word))
    game = play(unscripted(system) | more | {"house_rules": house_rules})
    public = json.dumps([result(game, "public"), report(game, "public")])
    assert f'"{unit}"' not in public
    assert "ambush" not in public.lower()
    assert f'"{unit}"' in json.dumps(result(game)["events"])


@pytest.mark.parametrize(
    ("system", "sheet", "word", "house_rules"),
    [
        ("field", "type: heavy_infantry, facing: n", "unseen", {}),
        ("front", "type: infantry, strength: 9", "stealthy", {"fog": True, "sight": 30}),
        ("skirmish", "template: infantry, facing: n", "invisible", {}),
    ],
)
def test_a_summons_of_someone_unseen_is_not_announced(system, sheet, word, house_rules):
    scenario = unscripted(system)
    side, other = scenario["sides"]
    scenario["sides"][other]["units"].pop("olga", None)  # who sees the invisible
    newcomer = f"{{name: Lurkers, {sheet}, traits: [cloak]}}"
    event = f"{{when: {{round: 1}}, do: {{summon: {newcomer}, side: {side}, at: [0, 0]}}}}"
    rules = house_rules | {"abilities": {"cloak": {"do": word}}}
    game = play(scenario | data(f"{{events: {{trap: {event}}}}}") | {"house_rules": rules})
    game.turn()
    for viewer in ("public", other):
        assert "Lurkers" not in json.dumps([result(game, viewer), report(game, viewer)])
    assert "Lurkers" in report(game, side)
