"""The limit on hiring, the quartermaster's Administration, and troops that go rogue."""

import pytest

from tests.support import data, events, play, refused, report, result
from tests.systems.generals.battles import faces, fought, game, state, turn, warnings
from voevoda.core.viewers import side_viewer

ONE_TANK = "limit: 40, units: {u: tank}"
TANK = {"move": "camp", "disband.0": None, "hire.a_1.type": "tank"}


def offered(played, draft):
    position = played.position
    return position.system.choices(position.view(side_viewer("a")), "a", "a", draft)


def tank_draft(move="camp", **outfit):
    outfit = dict.fromkeys(("equipment", "training", "weapon", "armour")) | outfit
    return {**TANK, "move": move, "_more": None} | {f"hire.a_1.{k}": v for k, v in outfit.items()}


@pytest.mark.parametrize(
    ("at_base", "terrain", "move", "most"),
    [
        # A tank takes 10, so a limit of 40 keeps 8 at a base, 4 in the field and 2 in a swamp.
        (True, "plains", "camp", 7),
        (True, "plains", "advance", 3),
        (False, "plains", "camp", 3),
        (True, "swamp", "camp", 3),
        (False, "swamp", "camp", 1),
    ],
)
def test_a_hire_is_held_against_the_limit_as_the_force_will_take_it(at_base, terrain, move, most):
    played = game(f"{{at_base: {at_base}, {ONE_TANK}}}", terrain=terrain, distance=500)

    def order(count):
        return {"move": move, "hire": {"fresh": {"type": "tank", "count": count}}}

    assert offered(played, tank_draft(move)).bounds == (1, most)
    assert refused(played.submit, "a", order(most + 1)) == ["generals-fault-over-limit"]
    assert played.submit("a", order(most)) == []


def test_a_scenarios_roster_is_weighed_the_same_way():
    assert warnings("{at_base: true, limit: 5, units: {u: tank}}") == []
    over = warnings("{limit: 19, units: {u: tank}}", terrain="swamp")
    assert over == ["generals-fault-roster-over-limit"]


def test_the_form_offers_the_unlocked_grades_that_fit_and_prices_them():
    def grades(side):
        choice = offered(game(side, distance=50), TANK)
        return {option.value: option.cost.args["limit"] for option in choice.options}

    assert grades("{}") == {"basic": 10, "poor": 7.5}
    assert list(grades("{unlocked: [superb, good], limit: 25}")) == ["good", "basic", "poor"]
    played = game(f"{{{ONE_TANK}}}", distance=50)
    assert offered(played, tank_draft(training="recruit")).bounds == (1, 6)


def test_the_gm_can_lock_gear_and_unlock_it_later():
    played = game(distance=50, rules={"gear": {"heavy": {"locked": True}}})
    hire = data("hire: {u: {type: militia, armour: heavy}}")
    assert refused(played.submit, "a", hire) == ["generals-fault-locked"]
    played.edit({"sides.a.unlocked": ["heavy"]}, "research")
    assert played.submit("a", hire) == []


def short(upkeep, administration=12, limit=100):
    units = f"units: {{u: {{strength: 10, limit: {upkeep}}}}}"
    return f"{{limit: {limit}, administration: {administration}, {units}}}"


@pytest.mark.parametrize(
    ("side", "roll", "shortage"),
    [
        (short(100), 18, 0),
        (short(101), 12, 0),
        (short(101), 13, -1),
        (short(101, administration=13), 13, 0),
        (short(125), 10, 0),
        (short(125), 11, -2),
        (short(150), 9, -3),
        (short(200), 7, -4),
        (short(1, limit=0), 7, -4),
    ],
)
def test_above_the_limit_the_quartermaster_rolls(side, roll, shortage):
    assert (
        state(side, distance=50, turns=[turn(a_supply=roll)])["sides"]["a"]["shortage"] == shortage
    )


def test_a_shortage_is_secret_and_lasts_until_the_next_day():
    played = game(short(125), distance=50, turns=[turn(a_supply=11)])
    assert "припасов не хватает, −2 к броску Стратегии" in report(played, "a", "ru")
    assert "припасов" not in report(played, "b", "ru")
    played.edit({"sides.a.at_base": True}, "a depot")
    played.turn()
    assert result(played)["state"]["sides"]["a"]["shortage"] == 0


def test_without_an_approach_the_check_comes_first_and_tells_in_every_round():
    rounds = [fought("attack", "attack", 8, 10)] * 2  # the first is a tie
    played = game(short(125), dice={"a.supply": faces(11)}, turns=rounds)
    assert [e["target"] for e in events(played, "strategy_roll", "a")] == [10 - 2, 10 - 2 - 1]


@pytest.mark.parametrize(
    ("rules", "shortage"),
    [("supply_check: false", 0), ("shortage: {1: {strategy: -5}}", -5), ("shortage: {1: null}", 0)],
)
def test_the_gm_changes_the_supply_check(rules, shortage):
    found = state(short(101), rules=data(rules), dice={"a.supply": faces(18)})
    assert found["sides"]["a"]["shortage"] == shortage


def test_the_gm_changes_the_factors_of_maintenance():
    rules = {"upkeep": "maintenance", "supply_factors": {"failed": 2}}
    found = state(short(101), rules=rules, distance=50, turns=[turn(a_supply=13)])["sides"]["a"]
    assert (found["upkeep"], found["shortage"]) == (202, 0)


def disbanded(die, at_base=False, **keys):
    day = turn({"disband": ["u"]}, u_rogue=[die])
    side = f"{{at_base: {at_base}, units: {{u: {{name: Steel, type: tank, count: 2}}, v: tank}}}}"
    return game(side, distance=50, turns=[day], **keys)


@pytest.mark.parametrize(
    ("die", "keys", "status", "fate"),
    [
        (2, {}, "rogue", "pirates"),
        (3, {}, "rogue", "mercenaries"),
        (5, {}, "rogue", "scattered"),
        (6, {"rules": data("rogue_fates: {6: Joins the rebels}")}, "rogue", "Joins the rebels"),
        (1, {"rules": {"rogue_roll": False}}, "rogue", None),
        (1, {"at_base": True}, "disbanded", None),
    ],
)
def test_what_becomes_of_a_disbanded_unit(die, keys, status, fate):
    unit = result(disbanded(die, **keys))["state"]["units"]["u"]
    assert (unit["status"], unit["fate"]) == (status, fate)


def test_a_rogue_band_stays_in_its_old_sides_report_alone():
    played = disbanded(1)
    played.turn()
    assert "Out of control: Steel ×2 — piracy." in report(played, "a", whole=False)
    assert "Steel" not in report(played, "b")


def test_a_band_that_the_gm_brings_back_is_among_the_survivors():
    played = disbanded(1)
    played.edit({"units.u.status": "active"}, "an amnesty")
    left = played.position.system.survivors(played.position.state)
    assert left["sides"]["a"]["units"]["u"] == {"type": "tank", "name": "Steel", "count": 2}


def test_survivors_stay_at_their_base_and_so_within_their_limit():
    played = game("{at_base: true, limit: 5, units: {u: tank}}")
    played.enter([{"result": "a"}])
    again = play({"rules": "generals", **played.position.system.survivors(played.position.state)})
    assert result(again)["state"]["sides"]["a"]["at_base"] is True
    assert events(again, "supply_check") == []
