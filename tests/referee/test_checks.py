"""The GM's check as an entry: how it is rolled, told and refused, and what it leads to."""

import re
from pathlib import Path

import pytest

from tests.support import data, events, example, play, refused, report, result
from voevoda import api
from voevoda.app.entry_forms import entry_forms
from voevoda.app.games import OpenGame
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator
from voevoda.referee.bots import default_bot
from voevoda.referee.checks.entry import skill_tests
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_export, verify_game
from voevoda.registry import system_names

FRONT = """
rules: front
sides:
  north:
    units: {first: {type: infantry, strength: 100, rating: 35, at: [0, 0]}}
    officers: {ivan: {unit: first, tactics: 50}, petr: {unit: first, tactics: 60}}
  south: {units: {rebels: {type: infantry, strength: 100, rating: 35, at: [1, 0]}}}
"""
DUEL = """
rules: duel
sides:
  north: {fighters: {hans: {school: 4, endurance: 3, skills: {climbing: 2, swimming: 10}}}}
  south: {fighters: {otto: {school: 4}}}
"""
LEADERS = """
rules: {}
sides:
  north:
    units: {{foot: {{type: militia, morale: 1{}}}}}
    leaders: {{oleg: {{unit: foot, wit: 2, skills: {{tactics: 1}}}}}}
  south: {{units: {{horde: {{type: militia{}}}}}}}
"""
GENERALS = """
rules: generals
sides:
  north:
    commander: {leadership: 13}
    intelligence: 18
    units: {foot: {type: militia}}
  south: {units: {horde: {type: militia}}}
"""
SKIRMISH = """
rules: skirmish
sides:
  north: {units: {red: {template: knights, at: [2, 2], facing: s}}}
  south: {units: {blue: {template: knights, at: [2, 5], facing: n}}}
"""
SCENARIOS = {
    "skirmish": SKIRMISH,
    "duel": DUEL,
    "clash": LEADERS.format("clash", "", ""),
    "field": LEADERS.format("field", ", at: [1, 1], facing: s", ", at: [5, 5], facing: n"),
    "generals": GENERALS,
    "front": FRONT,
}
CLIMB = {"check": "red", "dice": "2d6+1", "target": 8, "why": "climbs"}
HASTE = {"effect": "Haste", "target": "red", "figure": "mobility", "by": 1}


def entered(game, entry):
    game.enter(data(entry))
    return events(game, "gm_check")[-1]


def told(game, viewer="gm", language="en"):
    return " ".join(report(game, viewer, language).split())


@pytest.mark.parametrize(
    ("terms", "faces", "passed", "arithmetic"),
    [
        ("dice: 2d6+1, target: 8", [3, 4], True, "2d6 (3+4) + 1 = 8; needs 8 or more"),
        ("dice: 2d6+1, target: 8", [3, 3], False, "2d6 (3+3) + 1 = 7; needs 8 or more"),
        ("dice: d20, target: 8, modifier: -2", [9], False, "(9) − the GM's modifier 2 = 7"),
        ("dice: 3d6, at_most: 10", [3, 3, 4], True, "= 10; needs 10 or less"),
        ("dice: (3d6)<10", [3, 3, 4], False, "= 10; needs 9 or less"),
        ("dice: (d8-d4)>2", [6, 3], True, "1d8 (6) − 1d4 (3) = 3; needs 3 or more"),
        ("dice: 3d10>=7, target: 2", [7, 6, 10], True, "(10 7 6) show 7 to 10 = 2"),
    ],
)
def test_dice_are_set_against_the_target(game, terms, faces, passed, arithmetic):
    assert entered(game, f"{{check: red, {terms}, faces: {faces}}}")["passed"] is passed
    assert arithmetic in told(game, "public")
    assert "the GM entered these dice" in told(game, "public")


@pytest.mark.parametrize(
    ("system", "terms", "faces", "passed", "arithmetic"),
    [
        ("skirmish", "red, skill: saves, target: 5", [4], True, "1d6 (4) + saves 1 = 5"),
        ("skirmish", "red, навык: Спасы, target: 5", [3], False, "needs 5 or more"),
        ("duel", "hans, skill: climbing", [7, 1, 1, 1, 1], True, "Endurance 3 + Climbing 2 = 5"),
        ("duel", "hans, skill: лазание, target: 2", [7, 6, 1, 1, 1], False, "needs 2 successes"),
        ("duel", "hans, skill: endurance, modifier: -1", [6, 6], False, "modifier 1 = 2"),
        ("duel", "hans, skill: swimming, target: 6", [1] * 7, True, "6 successes; needs 6"),
        ("field", "oleg, skill: tactics, target: 2", [7, 8, 1], True, "Wit 2 + Tactics 1 = 3"),
        ("field", "foot, skill: morale, target: 7", [2, 4], True, "(2+4) + Morale 1 = 7"),
        ("clash", "oleg, skill: tactics, target: 2", [7, 6, 1], False, "Wit 2 + Tactics 1 = 3"),
        ("clash", "foot, skill: morale, target: 7", [2, 3], False, "(2+3) + Morale 1 = 6"),
        ("generals", "north, skill: leadership", [6, 6, 1], True, "needs 13 or less"),
        ("generals", "north, skill: leadership, modifier: -1", [6, 6, 1], False, "12 or less"),
        ("generals", "north, skill: intelligence", [6, 6, 5], False, "always fails"),
        ("front", "first, skill: tactics", [60], True, "1d100 (60); needs 60 or less"),
        ("front", "ivan, skill: tactics", [51], False, "needs 50 or less"),
        ("front", "rebels, skill: tactics", [36], False, "needs 35 or less"),
    ],
)
def test_a_skill_is_rolled_as_its_system_rolls_it(system, terms, faces, passed, arithmetic):
    game = play(SCENARIOS[system])
    assert entered(game, f"{{check: {terms}, faces: {faces}}}")["passed"] is passed
    assert arithmetic in told(game)


def test_a_fighter_checks_with_what_modifies_his_pool_now():
    game = play(DUEL + "terrain: 2")
    game.enter({"effect": "Wings", "target": "hans", "figure": "mobility", "by": 3})
    assert len(entered(game, "{check: hans, skill: mobility}")["faces"][0]) == 6
    assert "Mobility 8 − other modifiers 2 = 6" in told(game)


@pytest.mark.parametrize("system", system_names())
def test_every_system_rolls_tells_and_proves_checks(system):
    game, _ = Game.start(example(system) | {"turns": []})
    position = game.position
    tests = {
        skill: (id_, test)
        for id_ in position.names
        for skill, test in skill_tests(position, id_).items()
    }
    entries = [{"check": position.sides[0], "dice": "2d6", "target": 7}]
    for id_, test in tests.values():  # each by the name that a post gives it
        target = {} if system in ("generals", "front") else {"target": 2}
        names = (Translator(language)(test.name) for language in LANGUAGES)
        entries += [{"check": id_, "skill": name, **target} for name in names]
    game.enter(entries)
    game.turn(bot=default_bot)
    game.close()
    assert len(
        re.findall(r"— проверка( \(.+?\))?: (успех|неудача)\.", told(game, "public", "ru"))
    ) == len(entries)
    assert told(game, "public").count("— a check") == len(entries)
    exported = result(game, "public")
    checked, without = verify_export(exported), verify_export(exported | {"checks": []})
    assert checked.failures == verify_game(game).failures == []
    rolls = [roll for check in exported["checks"] for roll in check["rolls"]]
    assert checked.proven - without.proven == sum(len(roll["faces"]) for roll in rolls)


def test_a_rival_sees_the_dice_but_not_a_hidden_skill():
    def seen(leadership, viewer):
        game = play(GENERALS.replace("13", leadership))
        game.enter(data("{check: north, skill: leadership, faces: [1, 2, 3]}"))
        return events(game, "gm_check", viewer), told(game, viewer).split("Checking the dice")[0]

    assert seen("13", "south") == seen("14", "south")
    assert "3d6 (1+2+3) = 6; needs the skill or less" in seen("13", "south")[1]
    assert "needs 13 or less" in seen("13", "north")[1]


def test_a_check_by_a_hidden_unit_is_told_to_those_who_see_it(game):
    game.edit({"units.shade.invisible": True}, "Dusk")
    game.enter(CLIMB | {"check": "shade"})
    game.turn()
    assert "only to those who can see" in told(game, "north")
    assert "climbs" not in told(game, "south") + str(result(game, "south"))
    assert result(game, "north")["checks"][0]["seed"] is None


@pytest.mark.parametrize(("face", "stays", "speed"), [(6, True, 4), (1, False, 3)])
def test_only_the_branch_that_was_rolled_is_applied(game, face, stays, speed):
    game.enter(
        data(f"""
        проверка: red
        кубики: к6
        цель: 4
        выпало: {face}
        причина: лезет на стену
        при успехе: {{эффект: Прыть, цель: red, параметр: подвижность, на сколько: 1}}
        при неудаче: [{{убрать: rose}}]
        """)
    )
    units = game.position.state.units
    assert (units["rose"].status == "active", units["red"].mobility) == (stays, speed)
    word = "успех" if face == 6 else "неудача"
    assert f"red — проверка «лезет на стену»: {word}." in told(game, "public", "ru")


@pytest.mark.parametrize("target", [-100, 100])
@pytest.mark.parametrize("branch", ["success", "failure"])
def test_a_bad_branch_is_refused_whatever_is_rolled(game, target, branch):
    before = game.head
    with pytest.raises(Refusal) as caught:
        game.enter(CLIMB | {"target": target, branch: [HASTE, {"take_out": "nobody"}]})
    assert [fault.path for fault in caught.value.faults] == [(branch, 1, "take_out")]
    assert game.head == before


@pytest.mark.parametrize("target", [-100, 100])
def test_entries_made_together_must_suit_every_result(game, target):
    check, lift = CLIMB | {"target": target}, {"lift": "Haste"}
    assert refused(game.enter, [check | {"success": HASTE}, lift]) == ["fault-unknown-value"]
    game.enter(HASTE)
    both = [check | {"success": lift}, check, check | {"failure": lift}]
    assert refused(game.enter, both) == ["fault-unknown-value"]


@pytest.mark.parametrize(
    ("system", "entry", "key"),
    [
        ("skirmish", "nobody, dice: d6, target: 1", "fault-unknown-id"),
        ("skirmish", "red, target: 1", "checks-fault-dice-or-skill"),
        ("skirmish", "red, dice: d6, skill: saves, target: 1", "checks-fault-dice-or-skill"),
        ("skirmish", "red, dice: lots, target: 1", "fault-dice-notation"),
        ("skirmish", "red, dice: 7, target: 1", "checks-fault-no-dice"),
        ("skirmish", "red, dice: 2d6", "checks-fault-one-target"),
        ("skirmish", "red, dice: (2d6)>=7, at_most: 3", "checks-fault-one-target"),
        ("skirmish", "red, skill: saves", "checks-fault-no-target"),
        ("skirmish", "red, skill: saves, at_most: 3", "checks-fault-high"),
        ("skirmish", "red, skill: magic, target: 3", "checks-fault-unknown-skill"),
        ("skirmish", "north, skill: saves, target: 3", "checks-fault-no-skills"),
        ("skirmish", "red, dice: 2d6, target: 3, faces: 1", "checks-fault-faces-count"),
        ("skirmish", "red, dice: d6, target: 3, faces: 7", "checks-fault-face"),
        ("skirmish", "red, dice: d6, target: 3, success: {check: red}", "checks-fault-nested"),
        ("skirmish", "red, dice: d6, target: 3, failure: false", "fault-empty"),
        ("duel", "hans, skill: climbing, target: 0", "checks-fault-no-successes"),
        ("front", "first, skill: tactics, target: 50", "checks-fault-under"),
    ],
)
def test_a_bad_check_is_refused_with_its_cause(system, entry, key):
    assert refused(play(SCENARIOS[system]).enter, data(f"{{check: {entry}}}")) == [key]


def test_a_misspelt_skill_is_guessed_in_the_gms_language():
    with pytest.raises(Refusal) as caught:
        play(DUEL).enter({"проверка": "hans", "навык": "лазанье"})
    assert caught.value.faults[0].hint == Msg("fault-did-you-mean", name="лазание")


def test_a_script_and_an_episode_can_hold_checks():
    episode = {"episode": "wall", "entries": [CLIMB | {"secret": True}]}
    scenario = data(SKIRMISH) | {"turns": [{"gm": [CLIMB, episode]}]}
    first, again = (events(play(scenario), "gm_check") for _ in range(2))
    assert [event["secret"] for event in first] == [False, True]
    assert first == again


def test_a_program_can_enter_one(path):
    with api.Game.open(path) as game:
        game.enter(CLIMB)
    with Game.open(path) as game:
        assert "red — a check “climbs”" in told(game, "public")


def test_its_form_offers_the_games_skills_and_the_other_entries(game):
    forms = {form.key: form for form in entry_forms(OpenGame(game), "ru", for_gm=True).forms}
    check = forms.pop("check")
    del forms["packs"]  # a file to read, and no effect
    assert "спасы" in [option.label for option in check.options["skill"]]
    assert "target" not in check.options  # a number here, and a unit in other forms
    effects = check.form["properties"]["failure"]["items"]["anyOf"]
    assert [effect["title"] for effect in effects] == [form.title for form in forms.values()]


@pytest.mark.parametrize("page", ["running-a-game.md", "ru/running-a-game.md"])
def test_the_manuals_checks_can_be_entered(page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    game = play(example("skirmish") | {"turns": []})
    game.enter(data(re.search(r"```yaml\n(- (?:check|проверка):.*?)```", text, re.DOTALL)[1]))
    assert [event["secret"] for event in events(game, "gm_check")] == [False, True]
    assert events(game, "rule_fired")
