"""Units' figures, the scenario's faults, and the GM's hand on a battle."""

import pytest

from tests.support import play, refused, result
from tests.systems.front.battles import ONES, fight, figures, scenario, turn, unit

FAR = {"b": unit(500)}


@pytest.mark.parametrize(
    ("sheet", "power", "move"),
    [
        ({"weight": "light"}, 3, 5),
        ({"weight": "heavy", "tech": "feral"}, 3, 3),
        ({"tech": "feudal"}, 3, 4),
        ({"type": "cavalry", "weight": "light", "tech": "imperial"}, 5, 12),
        ({"type": "tanks", "weight": "light", "tech": "industrial"}, 6, 10),
        ({"type": "Mechanized", "weight": "heavy"}, 6, 10),
        ({"type": "artillery", "weight": "heavy"}, 7, 2),
        ({"type": "aircraft", "tech": "technological"}, 9, 200),
    ],
)
def test_weight_and_technology_set_power_armour_and_speed(sheet, power, move):
    game = fight({"a": unit(0, **sheet)}, FAR)
    assert figures(game, "a.power", "a.armour", "a.move") == [power, 2 * power, move]


@pytest.mark.parametrize(
    ("quality", "wanted"),
    [("conscript", [20, 50]), ("volunteer", [30, 60]), ("veteran", [50, 90]), ("elite", [60, 100])],
)
def test_quality_sets_rating_and_morale(quality, wanted):
    assert figures(fight({"a": unit(0, quality=quality)}, FAR), "a.rating", "a.morale") == wanted


def test_typed_figures_replace_the_tables():
    own = {"power": 9, "move": 1.5, "range": 3, "rating": 77, "morale": 33}
    game = fight({"a": unit(0, **own), "c": unit(0, armour=0)}, FAR, rules={"armour_per_power": 3})
    assert figures(game, *(f"a.{key}" for key in own)) == list(own.values())
    assert figures(game, "a.armour", "c.armour") == [27, 0]


def test_strength_is_a_tenth_of_the_soldiers_and_at_least_one():
    game = fight({"a": unit(0, soldiers=1259), "c": unit(0, soldiers=4)}, FAR)
    assert figures(game, "a.strength", "c.strength") == [125, 1]


@pytest.mark.parametrize(
    ("kind", "tech"),
    [("mechanised", "feudal"), ("tanks", "feudal"), ("artillery", "feral"),
     ("aircraft", "industrial")],
)  # fmt: skip
def test_a_type_needs_its_technology_unless_the_limits_are_off(kind, tech):
    north = {"a": unit(0, type=kind, tech=tech)}
    assert refused(fight, north, FAR) == ["front-fault-tech"]
    assert figures(fight(north, FAR, rules={"tech_limits": False}), "a.status") == "active"


def test_the_later_area_counts_and_aircraft_have_no_cover():
    terrain = {
        "town": {"kind": "heavy_urban", "at": [0, 0], "radius": 3},
        "park": {"kind": "broken", "at": [2, 0], "radius": 1},
    }
    north = {"a": unit(0, cover=4), "c": unit(1), "d": unit(0, type="aircraft")}
    game = fight(north, FAR, terrain=terrain)
    assert figures(game, "a.cover", "c.cover", "d.cover") == [9, 2, 0]


def test_a_gm_may_add_a_type_that_follows_an_arm():
    mortars = {"arm": "artillery", "power": 2, "move": [1, 1, 1], "range": [3, 4, 5]}
    north, strike = {"a": unit(0, type="ballistae")}, {"order": "artillery_strike", "target": "b"}
    script = turn({"a.damage.b": [3, 3, 3, 3]}, a=strike)
    game = fight(north, {"b": unit(2)}, script, rules={"types": {"ballistae": mortars}})
    assert figures(game, "b.strength") == 100 - (12 + 2 - 8)


@pytest.mark.parametrize(
    ("north", "more", "fault"),
    [
        ({"a": {"type": "infantry", "at": [0, 0]}}, {}, "front-fault-size"),
        ({"a": unit(0, soldiers=10, strength=1)}, {}, "front-fault-size"),
        ({"a": unit(0, type="aircraft", cover=2)}, {}, "front-fault-air-cover"),
        ({"a": unit(0, type="navy")}, {}, "fault-unknown-value"),
        ({"b": unit(0)}, {}, "fault-id-taken"),
        ({"unseen": unit(0)}, {}, "fault-id-reserved"),
        ({"a": unit(0)}, {"objectives": {"o": {"at": [0, 0], "side": "x"}}}, "fault-unknown-side"),
        ({"a": unit(0)}, {"map": {"corners": [[0, 0], [0, 5]]}}, "front-fault-flat-map"),
        ({"a": unit(0)}, {"rules": {"types": {"tanks": {"lowest_tech": "x"}}}},
         "fault-unknown-value"),
    ],
)  # fmt: skip
def test_a_faulty_scenario(north, more, fault):
    assert refused(fight, north, FAR, **more) == [fault]


def test_an_officer_serves_in_a_unit_of_his_side():
    typed = scenario({"a": unit(0)}, FAR)
    typed["sides"]["north"]["officers"] = {"ivan": {"unit": "b"}}
    assert refused(play, typed) == ["front-fault-no-such-own"]


def test_a_typed_stock_leaves_out_the_other_kinds():
    officers = {"ivan": {"unit": "a"}, "olga": {"unit": "b", "hot_spots": {"heavy": 1}}}
    got = result(fight({"a": unit(0)}, FAR, officers=officers))["state"]["officers"]
    assert got["ivan"]["hot_spots"] == {"light": 2, "medium": 1, "heavy": 0, "complex": 0}
    assert got["olga"]["hot_spots"] == {"light": 0, "medium": 0, "heavy": 1, "complex": 0}


def test_the_gm_garbles_an_order_by_handing_in_another():
    game = fight({"a": unit(0)}, FAR)
    game.submit("north", {"a": {"order": "move", "to": [3, 0]}})
    game.submit("north", {"a": {"order": "move", "to": [0, 3]}})
    game.turn()
    assert figures(game, "a.at") == [0, 3]


def test_a_modifier_lasts_its_turns():
    effect = {"effect": "Rain", "target": "a", "figure": "power", "by": 5, "turns": 1}
    script = {"gm": [effect], "dice": {"a.damage.b": ONES, "b.damage.a": ONES}}
    game = fight({"a": unit(0)}, {"b": unit(1)}, script)
    assert figures(game, "b.strength", "a.power") == [95, 4]
    assert refused(game.enter, {**effect, "figure": "cover"}) == ["fault-unknown-figure"]


def test_reinforcements_reopen_a_battle_that_a_withdrawal_ended():
    game = fight({"a": unit(0)}, FAR, turn())
    game.enter({"take_out": "b"})
    assert result(game)["winner"] == "north"
    game.enter({"bring_in": "c", "side": "south", "unit": unit(9, type="tanks", surprised=True)})
    assert (result(game)["over"], figures(game, "c.power", "c.surprised")) == (False, [7, 3])


def test_an_officer_changes_his_unit_and_keeps_his_figures():
    officers = {"ivan": {"unit": "a", "command": 60, "hot_spots": {"light": 1}}}
    game = fight({"a": unit(0), "c": unit(1)}, FAR, officers=officers)
    game.enter({"officer": "ivan", "unit": "c", "tactics": 50})
    ivan = result(game)["state"]["officers"]["ivan"]
    assert (ivan["unit"], ivan["command"], ivan["tactics"]) == ("c", 60, 50)
    assert ivan["hot_spots"]["light"] == 1
    assert refused(game.enter, {"officer": "ivan", "unit": "b"}) == ["fault-not-your-side"]
    assert refused(game.enter, {"officer": "a", "unit": "c"}) == ["fault-id-taken"]
    game.enter({"take_out": "ivan"})
    assert refused(game.submit, "north", {"c": {"seize": True}}) == ["front-fault-no-officer"]


def test_status_and_penalty_follow_an_edit():
    game = fight({"a": unit(0), "c": unit(0)}, FAR)
    game.edit({"units.a.strength": 0, "units.c.morale": 39}, "an orbital strike")
    assert figures(game, "a.status", "c.penalty") == ["broken", 10]
    game.edit({"units.a.strength": 10, "units.c.morale": 0}, "role-play")
    assert figures(game, "a.status", "c.status") == ["active", "routed"]


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("units.a.strength", 101, "front-fault-above-max"),
        ("units.a.strength", -1, "fault-want-at-least"),
        ("units.a.at", [1e9, 0], "fault-want-at-most"),
        ("units.a.side", "west", "fault-unknown-side"),
        ("units.a.flanking", {"x": 1}, "fault-unknown-id"),
    ],
)
def test_an_impossible_edit(path, value, fault):
    assert refused(fight({"a": unit(0)}, FAR).edit, {path: value}, "why") == [fault]


def test_survivors_make_the_next_scenario():
    north = {"a": unit(0, soldiers=1000, quality="veteran", cover=2), "c": unit(0, 1, strength=1)}
    dice = {"b.damage.a": [4, 4, 4, 3], "b.damage.c": [9] * 4, "a.damage.b": ONES}
    south, officers = {"b": unit(0, 0.5)}, {"ivan": {"unit": "a", "command": 60}}
    position = fight(north, south, turn(dice), officers=officers, reserves=7).position
    state = result(play({"rules": "front", **position.system.survivors(position.state)}))["state"]
    a = state["units"]["a"]
    assert (a["strength"], a["max_strength"], a["morale"], a["cover"]) == (91, 100, 90, 0)
    assert state["units"]["c"]["status"] == "broken"
    assert (state["officers"]["ivan"]["command"], state["sides"]["north"]["reserves"]) == (60, 7)


def test_a_side_that_was_broken_whole_comes_back_to_recover():
    north, dice = {"a": unit(0, strength=15)}, {"b.damage.a": [9] * 4}
    south, officers = {"b": unit(2, type="artillery")}, {"ivan": {"unit": "a"}}
    position = fight(north, south, turn(dice), officers=officers, reserves=30).position
    script = [turn({"a.test": [1], "a.effect": [9, 9]}, a="recover")]
    game = play({"rules": "front", **position.system.survivors(position.state), "turns": script})
    assert figures(game, "a.strength", "a.status") == [15, "active"]
    assert list(result(game)["state"]["officers"]) == ["ivan"]


@pytest.mark.parametrize("size", [{"strength": 0}, {"soldiers": 500, "max_strength": 49}])
def test_strength_lies_within_a_units_full_size(size):
    assert refused(fight, {"a": unit(0, **size)}, {"b": unit(9)}) == ["fault-want-at-least"]


def test_an_officer_who_stays_in_his_unit_need_not_name_it():
    game = fight({"a": unit(0)}, {"b": unit(9)}, officers={"ivan": {"unit": "a"}})
    game.enter({"officer": "ivan", "tactics": 70})
    ivan = result(game)["state"]["officers"]["ivan"]
    assert (ivan["unit"], ivan["tactics"]) == ("a", 70)
    assert refused(game.enter, {"officer": "olga"}) == ["fault-missing"]
