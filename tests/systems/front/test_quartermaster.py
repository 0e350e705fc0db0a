from itertools import combinations
from math import dist

import pytest

from tests.support import data, play, refused, result
from voevoda.core.quartermaster import Enlisted, Fate, Situation, Troop
from voevoda.systems.front.campaign.quartermaster import FrontQuartermaster
from voevoda.systems.front.orders import FrontRules

MASTER = FrontQuartermaster(FrontRules())
BARE = {"rules": "front", "sides": {"a": {}, "b": {}}}


def regiment(id_, men=100, full=100, **sheet):
    return Troop(id_, "unit", {"type": "infantry", "soldiers": 1000, **sheet}, full, men)


def officer(id_, **sheet):
    return Troop(id_, "character", sheet, 1, 1)


def mustered(scenario, ours, theirs=None, **situation):
    armies = {"a": (ours, Situation(**situation)), "b": (theirs or [regiment("foe")], Situation())}
    return MASTER.muster(data(scenario), armies)


def state(scenario):
    return result(play(scenario))["state"]


def fates(game, *troops):
    return MASTER.aftermath(game.position.state, {troop.id: troop for troop in troops}).fates


def test_a_man_is_a_point_of_strength_and_an_officer_is_one():
    def enlist(kind, **sheet):
        return MASTER.enlist("x", kind, sheet, Situation())

    assert enlist("unit", name="Rifles", type="infantry", soldiers=1309) == Enlisted("Rifles", 130)
    assert enlist("unit", type="tanks", strength=45) == Enlisted("x", 45)
    assert enlist("character", command=60) == Enlisted("x", 1)
    assert refused(enlist, "unit", type="tanks") == ["front-fault-size"]
    assert refused(enlist, "unit", type="tanks", strength=1, tech="feral") == ["front-fault-tech"]
    assert refused(enlist, "character", command="high") == ["fault-want-whole"]


def test_a_sheet_holds_nothing_of_one_battle():
    assert {"type", "soldiers", "armour"} <= set(MASTER.keys("unit"))
    assert not {"at", "cover", "surprised"} & set(MASTER.keys("unit"))


@pytest.mark.parametrize("sides", [2, 3, 5])
@pytest.mark.parametrize("count", [1, 30])
def test_the_barest_file_draws_the_armies_up_out_of_contact(sides, count):
    armies = {
        f"s{side}": ([regiment(f"u{side}_{n}") for n in range(count)], Situation())
        for side in range(sides)
    }
    bare = {"rules": "front", "sides": dict.fromkeys(armies)}
    units = state(MASTER.muster(bare, armies))["units"]
    assert len(units) == sides * count
    for one, other in combinations(units.values(), 2):
        assert dist(one["at"], other["at"]) > (1.4 if one["side"] == other["side"] else 2)


def test_a_thinned_unit_musters_as_it_is_with_its_guns_behind_it():
    ours = [regiment("guns", type="artillery"), regiment("rifles", men=37)]
    now = state(mustered(BARE, ours, side={"name": "League", "general": "x"}, reserves=25))
    assert (now["sides"]["a"]["name"], now["sides"]["a"]["reserves"]) == ("League", 25)
    assert [now["units"]["rifles"][key] for key in ("strength", "max_strength")] == [37, 100]
    places = [now["units"][id_]["at"] for id_ in ("guns", "rifles", "foe")]
    assert places == [[-4.5, 0], [-3, 0], [3, 0]]


def test_the_gms_words_are_laid_over_and_the_rest_stand_near_his_places():
    typed = """
    rules: front
    sides:
      a:
        Reserves: 5
        Units: {rifles: {At: [50, 20], Armor: 1}, mob: {type: infantry, strength: 9}}
      b:
    """
    now = state(mustered(typed, [regiment("rifles", armour=20)], reserves=25))
    assert (now["sides"]["a"]["reserves"], now["units"]["rifles"]["armour"]) == (5, 1)
    places = [now["units"][id_]["at"] for id_ in ("mob", "rifles", "foe")]
    assert places == [[48.5, 20], [50, 20], [56, 20]]


def test_armies_meet_round_the_objectives():
    typed = {**BARE, "objectives": {"hill": {"at": [40, 7]}}}
    units = state(mustered(typed, [regiment("rifles")]))["units"]
    assert [units[id_]["at"] for id_ in ("rifles", "foe")] == [[37, 7], [43, 7]]


def test_officers_join_their_own_unit_or_one_that_has_none():
    ours = [
        *map(regiment, ("first", "second", "third")),
        officer("ivan", unit="first"),
        officer("olga", unit="far_away"),
        officer("petr"),
    ]
    posts = {id_: o["unit"] for id_, o in state(mustered(BARE, ours))["officers"].items()}
    assert posts == {"ivan": "first", "olga": "second", "petr": "third"}


@pytest.mark.parametrize(
    ("side", "fault"),
    [
        ("{reserves: 26}", "front-fault-reserves"),
        ("{units: [rifles]}", "fault-want-mapping"),
        ("{units: {rifles: north}}", "fault-want-mapping"),
        ("{units: {rifles: {at: here}}}", "fault-want-list"),
    ],
)
def test_a_bad_side_is_refused(side, fault):
    typed = f"{{rules: front, sides: {{a: {side}, b: {{}}}}}}"
    assert refused(mustered, typed, [regiment("rifles")], reserves=25) == [fault]


SHELLED = """
rules: front
sides:
  a: {units: {rifles: {at: [0, 0]}}}
  b: {units: {foe: {at: [2, 0]}}}
turns:
  - orders: {a: {rifles: recover}}
    dice: {foe.damage.rifles: [5, 5, 5, 5], rifles.morale_loss: [1], rifles.test: [1],
           rifles.effect: [6, 6]}
"""
GUNS = [regiment("foe", type="artillery")]


def test_the_dead_and_the_replacements_are_both_counted():
    """20 + Power 6 − armour 8 are lost, and 12 come up."""
    troops = [regiment("rifles", men=60), officer("ivan")]
    game = play(mustered(SHELLED, troops, GUNS, reserves=25))
    assert fates(game, *troops) == {"rifles": Fate(dead=18, recruits=12), "ivan": Fate()}


def test_replacements_who_fall_still_come_out_of_the_reserves():
    rifles, typed = regiment("rifles", men=20), data(SHELLED)
    typed["turns"].append({"dice": {"foe.damage.rifles": [5, 5, 5, 5]}})
    game = play(mustered(typed, [rifles], GUNS, reserves=25))
    assert fates(game, rifles) == {"rifles": Fate(dead=32, recruits=12)}


def test_men_that_another_system_counts_are_lost_in_proportion():
    rifles = regiment("rifles", men=500, full=1000)
    game = play(mustered(SHELLED, [rifles], GUNS))
    assert fates(game, rifles) == {"rifles": Fate(dead=180)}


@pytest.mark.parametrize(
    ("days", "situation", "recruits"),
    [
        (1, Situation(reserves=100), 40),
        (14, Situation(reserves=100), 40),
        (7, Situation(reserves=15), 15),
        (0, Situation(reserves=100), 0),
        (7, Situation(reserves=100, besieged=True), 0),
    ],
)
def test_a_quiet_day_fills_the_ranks_from_the_reserves(days, situation, recruits):
    assert MASTER.rest(regiment("rifles", men=60), days, 0, situation) == Fate(recruits=recruits)


def test_officers_alone_are_no_army():
    assert refused(mustered, BARE, [officer("ivan")]) == ["front-fault-no-units"]


@pytest.mark.parametrize(("edited", "dead"), [(10, 62), (100, 0)])
def test_an_edit_of_strength_draws_nothing_from_the_reserves(edited, dead):
    rifles = regiment("rifles", men=60)
    game = play(mustered(SHELLED, [rifles], GUNS, reserves=25))
    game.edit({"units.rifles.strength": edited}, "the GM's word")
    assert fates(game, rifles) == {"rifles": Fate(dead=dead, recruits=12)}


@pytest.mark.parametrize(
    ("terrain", "typed", "cover"), [("heavy", {}, 3), ("heavy", {"terrain": {}}, 0), ("bog", {}, 0)]
)
def test_the_places_terrain_lies_under_all_unless_the_gm_gives_his_own(terrain, typed, cover):
    units = state(mustered(BARE | typed, [regiment("rifles")], terrain=terrain))["units"]
    assert [unit["cover"] for unit in units.values()] == [cover, cover]
