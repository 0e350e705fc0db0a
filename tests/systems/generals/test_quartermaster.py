import pytest

from tests.campaign.wars import begin, game_of, told
from tests.support import data, play, refused, result
from tests.systems.generals.battles import fought, turn
from voevoda.campaign.battle_sync import sync
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.setup import setup_warnings
from voevoda.campaign.view import view_of
from voevoda.core.dice.refereed import Refereed
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import Fate, Situation, Troop
from voevoda.core.schema import parse
from voevoda.systems.generals.campaign.quartermaster import GeneralsQuartermaster
from voevoda.systems.generals.rules import Rules

NOWHERE = Situation()


def keeper(**house_rules):
    return GeneralsQuartermaster(parse(Rules, house_rules))


def unit(id_, sheet, men=None):
    full = keeper().enlist(id_, "unit", data(sheet), NOWHERE).men
    return Troop(id_, "unit", data(sheet), full, full if men is None else men)


def character(id_, sheet="{}", **condition):
    return Troop(id_, "character", data(sheet), 1, 1, condition)


FOE = unit("foe", "{type: riflemen, count: 10}")
RIFLES = unit("rifles", "{type: riflemen, count: 10}")
ORLOVA = character("orlova", "{name: Orlova, strategy: 13, leadership: 12, skill: 16}")
VEGA = character("vega", "{strategy: 11, intelligence: 14, leads: rifles}")


def mustered(troops, side="{}", situation=NOWHERE, foes=(FOE,), **keys):
    file = {"rules": "generals", "sides": {"a": data(side), "b": None}, **keys}
    return keeper().muster(file, {"a": (troops, situation), "b": (foes, NOWHERE)})


def state(*arguments, **keys):
    return result(play(mustered(*arguments, **keys)))["state"]


def fates(game, *troops):
    return keeper().aftermath(game.position.state, {troop.id: troop for troop in troops}).fates


def test_a_hire_is_counted_by_elements_and_arrives_next_turn_for_no_money():
    hired = keeper().enlist("t", "unit", {"type": "tank", "count": 3, "cost": 50}, NOWHERE)
    assert (hired.name, hired.men, hired.cost, hired.turns) == ("t", 3, 0, 1)
    assert keeper().enlist("o", "character", ORLOVA.sheet, NOWHERE).men == 1


def test_a_sheet_without_strength_is_refused():
    faults = refused(keeper().enlist, "t", "unit", {"count": 3}, NOWHERE)
    assert faults == ["generals-fault-no-strength"]


@pytest.mark.parametrize(
    ("situation", "house_rules", "upkeep", "taken"),
    [
        (NOWHERE, {}, 40, 40),
        (Situation(at_base=True), {}, 20, 20),
        (Situation(terrain="Jungle"), {}, 80, 80),
        (Situation(terrain="jungle", at_base=True), {}, 40, 40),
        (Situation(terrain="jungle", at_base=True), {"upkeep_stacking": "add"}, 60, 60),
        (Situation(terrain="woodland", at_base=True), {"upkeep": "maintenance"}, 60, 0),
        (Situation(terrain="woodland", road=True), {"upkeep": "maintenance"}, 40, 0),
    ],
)
def test_upkeep_is_for_the_elements_left(situation, house_rules, upkeep, taken):
    tanks = unit("tanks", "{type: tank, count: 5, training: professional}", men=2)
    master = keeper(**house_rules)
    assert master.upkeep(tanks, situation) == upkeep
    assert master.limit_taken(tanks, situation) == taken
    assert master.upkeep(ORLOVA, situation) == 0


def test_only_allowed_equipment_is_hired():
    guards, check = unit("guards", "{type: tank, equipment: good}"), keeper().check_hire
    assert refused(check, guards, NOWHERE) == ["generals-fault-locked"]
    assert refused(check, guards, Situation({"unlocked": ["superb"]})) == ["generals-fault-locked"]
    assert check(guards, Situation({"unlocked": "Good"})) is None
    assert check(RIFLES, NOWHERE) is None


def test_a_founding_roster_can_be_held_to_the_starting_grades():
    sheet, strict = {"type": "tank", "equipment": "good"}, keeper(starting_grades="refuse").enlist
    assert keeper().enlist("t", "unit", sheet, NOWHERE).men == 1
    assert refused(strict, "t", "unit", sheet, NOWHERE) == ["generals-fault-starting-grade"]
    assert strict("t", "unit", sheet, Situation({"unlocked": ["good"]})).men == 1


@pytest.mark.parametrize(
    ("place", "most"), [("{base_of: [a]}", 7), ("{}", 3), ("{terrain: swamp}", 1)]
)
def test_a_ledger_holds_a_hire_against_the_limit_as_it_is_taken_there(tmp_path, place, most):
    # A tank takes 10, so a limit of 40 keeps 8 at a base, 4 in the field and 2 in a swamp.
    campaign = f"""
    rules: generals
    places: {{here: {place}}}
    factions: {{a: {{limit: 40, forces: {{host: {{at: here, units: {{old: {{type: tank}}}}}}}}}}}}
    """

    def hire(count):
        return {"hire": "host", "units": {"fresh": {"type": "tank", "count": count}}}

    with Ledger.create(tmp_path / "war", data(campaign)) as ledger:
        assert refused(ledger.enter, hire(most + 1)) == ["campaign-fault-limit"]
        ledger.enter(hire(most))
        assert ledger.state.troops["fresh"].men == most


def test_units_disbanded_away_from_a_base_go_rogue():
    def parting(troop, situation):
        found = keeper().disband(troop, situation, Refereed(b"", 0, {}, {"rifles.rogue": [2]}))
        return found.deserts, [news.values["fate"].id for news in found.news]

    assert parting(RIFLES, NOWHERE) == (True, ["pirates"])
    assert parting(RIFLES, Situation(at_base=True)) == parting(ORLOVA, NOWHERE) == (False, [])


OVERSTRETCHED = """
rules: generals
places: {plain: {}, swamp: {terrain: swamp}}
factions:
  a:
    limit: 40
    forces:
      host: {at: plain, units: {tanks: {type: tank, count: 3}}}
      wing: {at: swamp, units: {sunk: {type: tank}}}
  b: {forces: {gang: {at: plain, units: {foe: {type: tank, equipment: good}}}}}
"""


@pytest.fixture
def war(tmp_path):
    """Faction a takes 30 + 20 of its 40."""
    with Ledger.create(tmp_path / "war", data(OVERSTRETCHED)) as ledger:
        yield ledger


def test_a_disbanded_unit_takes_half_its_limit_until_the_turn_ends(war):
    def taken():
        return view_of(war, "a")[0].upkeep["a"].limit

    war.enter({"disband": "tanks"})
    assert "Судьба отряда «tanks»" in told(war, "a")
    assert "Судьба" not in told(war, "b")
    war.pass_days(6)
    assert taken() == 15 + 20
    hire = {"hire": "host", "units": {"fresh": {"type": "tank"}}}
    assert refused(war.enter, hire) == ["campaign-fault-limit"]
    war.pass_days(1)
    assert taken() == 20
    war.enter(hire)


def test_a_faction_over_its_limit_may_hire_a_character(war):
    war.enter({"hire": "host", "characters": {"vega": {"administration": 12}}})
    assert war.state.troops["vega"].men == 1


def test_a_battle_gets_what_the_other_forces_leave_of_the_limit(war):
    begin(war, "ford", "{rules: generals, sides: {a: {forces: host}, b: {forces: gang}}}")
    with game_of(war, "ford") as game:
        assert [side.limit for side in game.position.state.sides.values()] == [20, None]


def test_founding_warns_of_a_locked_grade(war):
    [doubt] = setup_warnings(war.state)
    assert (doubt.message.key, doubt.path[-2:]) == (
        "generals-fault-starting-grade",
        ("foe", "equipment"),
    )


def test_the_best_strategist_commands_and_the_rest_are_heroes_and_staff():
    faction = Situation({"name": "League", "intelligence": 9, "morale": 3}, "hills", at_base=True)
    found = state([RIFLES, VEGA, ORLOVA], situation=faction)
    side = found["sides"]["a"]
    assert (side["commander_name"], side["strategy"], side["leadership"]) == ("Orlova", 13, 12)
    assert (side["name"], side["intelligence"], side["at_base"]) == ("League", 14, True)
    assert {id_: hero["leads"] for id_, hero in found["heroes"].items()} == {"vega": "rifles"}
    assert found["terrain"] == "hills"


@pytest.mark.parametrize(
    ("typed", "strategy", "heroes"),
    [
        ("{commander: vega}", 11, ["orlova"]),
        ("{Commander: {id: vega, strategy: 15}}", 15, ["orlova"]),
        ("{commander: {strategy: 9}}", 9, ["vega"]),
        ("{commander: Orlova}", 13, ["vega"]),
        ("{heroes: {orlova: {leads: rifles}}}", 11, ["orlova"]),
        ("{commander: {name: A stranger, strategy: 8}}", 8, ["vega", "orlova"]),
    ],
)
def test_the_gm_may_choose_the_commander(typed, strategy, heroes):
    found = state([RIFLES, VEGA, ORLOVA], typed)
    assert (found["sides"]["a"]["strategy"], list(found["heroes"])) == (strategy, heroes)


def test_a_commander_who_is_not_there_is_refused():
    assert refused(mustered, [RIFLES, VEGA], "{commander: {id: orlova}}") == ["fault-unknown-id"]


def test_thinned_units_ride_and_are_led_only_while_they_can_be():
    troops = [
        unit("apcs", "{type: apc, count: 4}", men=2),
        unit("first", "{type: riflemen, count: 4, carried_by: apcs}", men=3),
        unit("second", "{type: riflemen, count: 4, carried_by: apcs}"),
        unit("third", "{type: riflemen, carried_by: elsewhere}"),
        VEGA,
    ]
    found = state(troops, "{commander: Nobody, units: {third: {training: elite}}}")
    units = [found["units"][id_] for id_ in ("first", "second", "third")]
    assert [(u["count"], u["carried_by"]) for u in units] == [(3, "apcs"), (4, None), (1, None)]
    assert (found["units"]["third"]["strength"], found["heroes"]["vega"]["leads"]) == (8, None)


@pytest.mark.parametrize(
    ("own", "enemy", "terrain"),
    [
        ("frigate", "cruiser", "space"),
        ("warship", "bomber", "sea"),
        ("warship", "tank", "coast"),
        ("frigate", "tank", "plains"),
    ],
)
def test_without_a_terrain_all_can_fight(own, enemy, terrain):
    foes = [unit("foe", f"{{type: {enemy}}}")]
    assert state([unit("own", f"{{type: {own}}}")], foes=foes)["terrain"] == terrain


def test_a_battle_costs_elements_and_leaders():
    # 13 − 3 against 10 − 10: 5% and 30%. Then a tie with a full retreat costs nothing, and a
    # pursuit 5% more: 35% of 10 elements is 4, and the victor's 5% is halved to 0.
    first = fought("attack", "attack", 3, 10, a_misfortune=4, vega_heroism=18, vega_misfortune=18)
    last = turn("defence", "full_retreat", a_pursuit=[1])
    game = play(mustered([RIFLES, VEGA, ORLOVA], turns=[first, last]))
    assert fates(game, RIFLES, FOE, VEGA, ORLOVA) == {
        "rifles": Fate(),
        "foe": Fate(dead=4),
        "vega": Fate(condition={}),
        "orlova": Fate(condition={"heals_in": 7}),
    }


def test_a_wound_is_brought_to_the_next_battle_where_a_second_or_death_may_follow():
    hurt = character("orlova", "{strategy: 13}", heals_in=3)
    game = play(mustered([RIFLES, VEGA, hurt]))
    assert result(game)["state"]["sides"]["a"]["commander"] == "wounded"
    assert fates(game, hurt) == {"orlova": Fate(condition={"heals_in": 3})}
    game.edit({"sides.a.commander": "out", "heroes.vega.status": "dead"}, "a shell")
    assert fates(game, hurt, VEGA) == {
        "orlova": Fate(wounded=1, days_to_heal=14, condition={}),
        "vega": Fate(dead=1, condition={}),
    }


def test_the_gm_sets_the_days_of_healing():
    game = play(mustered([RIFLES, VEGA, ORLOVA]))
    game.edit({"sides.a.commander": "wounded", "heroes.vega.status": "out"}, "a shell")
    troops = {"orlova": ORLOVA, "vega": VEGA}
    found = keeper(healing_days=10).aftermath(game.position.state, troops).fates
    assert (found["orlova"].condition, found["vega"].days_to_heal) == ({"heals_in": 10}, 20)


def test_a_unit_disbanded_at_its_base_during_the_approach_goes_home():
    day = turn({"disband": ["rifles"]})
    game = play(mustered([RIFLES], situation=Situation(at_base=True), distance=100, turns=[day]))
    assert fates(game, RIFLES) == {"rifles": Fate(discharged=10)}


def test_a_place_may_have_the_gms_own_terrain():
    assert {"jungle", "moon"} <= set(keeper(terrain={"moon": {"rating": 4}}).terrains())


def test_a_wound_heals_with_the_days():
    hurt = character("orlova", heals_in=7)
    assert keeper().describe(hurt) == Msg("generals-healing", days=7)
    assert keeper().rest(hurt, 3, 0, NOWHERE) == Fate(condition={"heals_in": 4})
    assert keeper().rest(hurt, 7, 1, NOWHERE) == Fate(condition={})
    assert keeper().rest(RIFLES, 7, 1, NOWHERE) == Fate()


def test_troops_taken_out_keep_the_losses_that_they_had():
    others = unit("others", "{type: militia, count: 10}")
    game = play(mustered([RIFLES, others, VEGA, ORLOVA], "{casualties: 20}"))
    game.enter([{"take_out": "rifles"}, {"take_out": "vega"}])
    game.edit({"sides.a.casualties": 60}, "a bomb")
    game.enter([{"result": "b"}])
    assert fates(game, RIFLES, others, VEGA) == {
        "rifles": Fate(dead=2),
        "others": Fate(dead=6),
        "vega": Fate(condition={}),
    }


def test_an_edited_count_and_a_unit_gone_rogue_are_accounted_for():
    others = unit("others", "{type: militia, count: 10}")
    day = turn({"disband": ["others"]})
    game = play(mustered([RIFLES, others], distance=100, turns=[day]))
    game.edit({"units.rifles.count": 7, "units.foe.count": 12}, "mines and volunteers")
    assert fates(game, RIFLES, others, FOE) == {
        "rifles": Fate(dead=3),
        "others": Fate(deserted=10),
        "foe": Fate(),
    }


def test_a_hire_outlasts_a_replay_that_puts_it_over_the_limit(war):
    begin(war, "ford", "{rules: generals, sides: {a: {forces: host}, b: {forces: gang}}}")
    with game_of(war, "ford") as game:
        game.edit({"units.tanks.count": 1}, "a test")
        game.enter({"result": "b"})
        sync(war)
        war.enter({"hire": "host", "units": {"fresh": {"type": "tank"}}})
        game.edit({"units.tanks.count": 3}, "a test")
    assert sync(war).warnings == []
    assert [war.state.troops[id_].men for id_ in ("tanks", "fresh")] == [3, 1]
