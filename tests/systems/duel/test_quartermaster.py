from dataclasses import replace

import pytest

from tests.support import data, play, refused
from voevoda.core.quartermaster import Fate, Situation, Troop
from voevoda.core.schema import dump, parse
from voevoda.language.translator import Translator
from voevoda.systems.duel.campaign.healing import Condition
from voevoda.systems.duel.campaign.quartermaster import DuelQuartermaster
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Wound

MASTER = DuelQuartermaster(Rules())
HERE = Situation()
CUT = {"location": "thigh", "side": "left", "type": "cutting", "level": 3}
BRUISE = {"location": "chest", "side": None, "type": "blunt", "level": 1}
HURT = {"wounds": [CUT, BRUISE], "pain": 8, "health_lost": 2, "fatigue": 5, "drama": 0}


def hero(id_="ivan", sheet="school: 6", **condition):
    return Troop(id_, "character", data(f"{{{sheet}}}"), 1, 1, condition)


def mustered(*north, south=None, sides="{north: {}, south: {}}"):
    armies = {"north": (north or [hero()], HERE)}
    if south != []:
        armies["south"] = (south or [hero("oleg")], HERE)
    return MASTER.muster({"rules": "duel", "sides": data(sides)}, armies)


def fight(*north, **setting):
    return play(mustered(*north, **setting)).position.state


def fate(troop=None, **ending):
    troop = troop or hero()
    state = fight(troop)
    state.fighters["ivan"] = replace(state.fighters["ivan"], **ending)
    return MASTER.aftermath(state, {"ivan": troop}).fates["ivan"]


def rested(troop, *spans):
    for days in spans:
        troop = replace(troop, condition=MASTER.rest(troop, days, 0, HERE).condition)
    return troop.condition


def test_a_general_with_no_school_can_fight():
    general = hero(sheet="name: Иван, skills: {tactics: 3}")
    assert MASTER.enlist("ivan", "character", general.sheet, HERE).name == "Иван"
    assert fight(general).fighters["ivan"].pool == 3 + 4


@pytest.mark.parametrize(
    ("sheet", "key"),
    [
        ("weapon: swrod", "fault-unknown-value"),
        ("weapon: spear, shield: heater", "duel-fault-two-hands"),
    ],
)
def test_a_bad_sheet_is_refused(sheet, key):
    assert refused(MASTER.enlist, "ivan", "character", hero(sheet=sheet).sheet, HERE) == [key]


def test_keys_of_one_fight_are_not_the_ledgers():
    keys = MASTER.keys("character")
    assert {"school", "strength", "weapon", "drama"} <= set(keys)
    assert not {"position", "plan", "pain"} & set(keys)


def test_the_gm_changes_a_character_and_types_his_foes():
    sides = """{north: {Fighters: {ivan: {Position: 3}, squire: {school: 2}}},
                wolves: {fighters: {wolf: {school: 4, npc: true}}}}"""
    fighters = fight(south=[], sides=sides).fighters
    assert [(f.id, f.side, f.school, f.position) for f in fighters.values()] == [
        ("ivan", "north", 6, 3),
        ("squire", "north", 2, 0),
        ("wolf", "wolves", 4, 0),
    ]


def test_a_vendetta_counts_only_if_the_enemy_is_there():
    assert fight(hero(sheet="vendetta: oleg")).fighters["ivan"].vendetta == "oleg"
    assert fight(hero(sheet="vendetta: igor")).fighters["ivan"].vendetta is None


def test_he_comes_as_he_was_left():
    ivan = fight(hero(**HURT)).fighters["ivan"]
    assert (len(ivan.wounds), ivan.pain, ivan.health, ivan.drama) == (2, 8, 2, 0)
    assert ivan.pool == 6 + 4 - (8 - 2) - 5 // 4


def test_a_fight_that_does_nothing_changes_nothing():
    troop = hero(sheet="school: 8, banes: [lasting_pain]", **HURT, days_rested=3)
    assert fate(troop) == Fate(condition=dump(Condition, parse(Condition, troop.condition)))


@pytest.mark.parametrize(
    ("status", "dead", "wounded"),
    [("dead", 1, 0), ("unconscious", 0, 1), ("helpless", 0, 1), ("fled", 0, 0)],
)
def test_fates(status, dead, wounded):
    found = fate(status=status)
    assert (found.dead, found.wounded, found.days_to_heal) == (dead, wounded, 7)


@pytest.mark.parametrize(("winner", "captor"), [("south", "south"), ("north", None)])
def test_one_who_yields_is_a_prisoner_if_his_side_loses(winner, captor):
    game = play(mustered(hero(), hero("petr")))
    game.submit("north", {"ivan": "yield"})
    game.turn()
    game.enter({"result": winner})
    found = MASTER.aftermath(game.position.state, {"ivan": hero()}).fates["ivan"]
    assert (found.captured, found.captor) == (bool(captor), captor)
    assert fate(status="yielded").captor == "south"


def test_he_is_out_until_he_can_fight():
    assert fate(status="unconscious", health=-1).days_to_heal == 3 * 7
    # Pain of 20 falls to 15 and then to 10, which Grit 2 brings under his pool of 10.
    grave = Wound(location="belly", type="cutting", level=4)
    assert fate(status="helpless", wounds=(grave,), pain=20).days_to_heal == 2 * 7


def test_time_heals():
    def figures(days):
        now = rested(hero(**HURT), days)
        return [w["level"] for w in now["wounds"]], now["pain"], now["health_lost"], now["fatigue"]

    assert figures(1) == ([3, 1], 8, 2, 0)
    assert figures(7) == ([2], 4, 1, 0)
    assert figures(21) == ([], 0, 0, 0)


@pytest.mark.parametrize(
    ("injury", "spans", "left"),
    [
        ("concussion", (6, 7), "concussion"),
        ("concussion", (6, 8), None),
        ("lasting_injury", (3000,), "lasting_injury"),
    ],
)
def test_a_brain_injury_passes_in_its_own_time(injury, spans, left):
    now = rested(hero(brain_damage=True, brain_injury=injury), *spans)
    assert (now["brain_injury"], now["brain_damage"]) == (left, bool(left))
    assert fight(hero(**now)).fighters["ivan"].brain_injury == left


def test_rest_is_the_same_in_pieces():
    troop = hero(**HURT)
    assert rested(troop, 14) == rested(troop, 7, 7) == rested(troop, 3, 5, 6)


def test_the_gms_own_pace_of_healing_and_school():
    master = DuelQuartermaster(Rules(healing_days=30, unstated_school=5))
    assert master.rest(hero(**HURT), 29, 4, HERE).condition["pain"] == 8
    sides = master.muster({}, {"north": ([hero(sheet="")], HERE)})["sides"]
    assert sides["north"]["fighters"] == {"ivan": {"school": 5}}


def test_the_roster_tells_his_hurts():
    assert MASTER.describe(hero()) is None
    assert Translator("ru")(MASTER.describe(hero(**HURT | {"wounds": [CUT]}))) == (
        "бедро слева, рубленая, уровень 3; Боль 8; Здоровье 2/4; Усталость 5; Драма 0"
    )
