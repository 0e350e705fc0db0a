"""The manual's recipes play as it says."""

import pytest

from tests.recipes import recipes
from tests.support import refused, result
from tests.systems.front.battles import ONES, fight, figures, rolled, told, turn, unit

RECIPES = recipes("front")


def with_recipe(name, *arguments, **keywords):
    recipe = RECIPES[name]
    rules, events = recipe.get("house_rules"), recipe.get("events", {})
    return fight(*arguments, rules=rules, events=events, **keywords)


def gassed(*turns):
    south = {"b": unit(5), "masked": unit(5, 0.4, traits=["masks"]), "clear": unit(5, 0.6)}
    return with_recipe(
        "gas", {"guns": unit(-10, 0, "artillery", traits=["gas_shell"])}, south, *turns
    )


def gas(face, **orders):
    return turn({"gas.b": [face]}, **orders)


SHELL = {"use": {"name": "gas_shell", "at": [5, 0]}}


def test_gas_hurts_those_in_the_cloud_who_have_no_masks_for_three_turns():
    game = gassed(gas(2, guns=SHELL), gas(3), gas(4), turn())
    assert told(game, "strength", "by") == [-2, -3, -4]
    assert figures(game, "b.strength", "masked.strength", "clear.strength") == [91, 100, 100]


def test_gas_stays_where_it_fell():
    away = {"b": {"order": "move", "to": [8, 0]}, "clear": {"order": "move", "to": [5, 0]}}
    game = gassed(gas(2, guns=SHELL), turn({"gas.clear": [7]}, south=away))
    assert figures(game, "b.strength", "clear.strength") == [98, 93]


def test_a_gas_shell_has_a_range():
    far = {"use": {"name": "gas_shell", "at": [11, 0]}}
    assert refused(gassed, turn(guns=far)) == ["ability-fault-range"]


def test_a_hospital_heals_near_friends_who_neither_moved_nor_fired():
    hurt = {"strength": 50, "max_strength": 100}
    north = {
        "hospital": unit(0, traits=["hospital"]),
        "resting": unit(-2, **hurt),
        "far": unit(-2.1, **hurt),
        "marching": unit(0, 1, **hurt),
        "fighting": unit(1, **hurt),
        "scratched": unit(0, -1, strength=99, max_strength=100),
    }
    dice = {"fighting.damage.b": ONES, "b.damage.fighting": ONES}
    script = turn(dice, marching={"order": "move", "to": [0, 1.5]})
    game = with_recipe("hospital", north, {"b": unit(2, **hurt)}, script)
    assert figures(game, *(f"{id_}.strength" for id_ in [*north, "b"])) == [
        100, 53, 50, 50, 50, 100, 50,
    ]  # fmt: skip


def jammed(gap, *turns):
    north = {"scouts": unit(0), "guns": unit(-10, 0, "artillery")}
    south = {"b": unit(2), "jammer": unit(gap, traits=["jammer"])}
    return with_recipe("jammer", north, south, *turns)


CALL = {"support": {"from": "guns", "target": "b"}}


def test_a_jammed_unit_neither_spots_nor_calls():
    assert "guns.damage.b" not in rolled(jammed(5, turn()))
    assert refused(jammed, 5, turn(scouts=CALL)) == ["front-fault-banned"]


def test_beyond_the_jammer_a_unit_spots_and_calls():
    assert {"guns.damage.b", "guns.support"} <= rolled(jammed(5.1, turn(scouts=CALL))).keys()


def test_a_jammer_that_comes_up_first_stops_a_call_that_was_ordered():
    dice = {"jammer.initiative": [10], "scouts.initiative": [1], "guns.initiative": [1]}
    game = jammed(8, turn(dice, scouts=CALL, south={"jammer": {"order": "move", "to": [4, 0]}}))
    assert told(game, "lapsed", "why") == ["banned"]
    assert not {"guns.damage.b", "guns.support"} & rolled(game).keys()


def supplied(*turns):
    north = {
        "depot": unit(0, traits=["depot"]),
        "near": unit(15, 0, "tanks", power=8),
        "far": unit(0, 15.1, "tanks", power=8),
        "foot": unit(0, -30),
    }
    return with_recipe("supply", north, {"b": unit(0, 20, traits=["depot"])}, *turns)


def test_tanks_far_from_a_friendly_depot_have_half_their_speed_and_power():
    paths = ("near.move", "near.power", "far.move", "far.power", "foot.move", "foot.power")
    assert figures(supplied(), *paths) == [8, 8, 4, 4, 4, 4]


def test_supply_follows_the_tanks():
    script = turn(near={"order": "move", "to": [40, 0]}, far={"order": "move", "to": [0, 0]})
    paths = ("near.at", "near.power", "far.at", "far.power")
    assert figures(supplied(script), *paths) == [[23, 0], 4, [0, 11.1], 8]


@pytest.mark.parametrize("count", [1, 3])
def test_partisans_appear_in_the_woods_when_the_city_first_falls(count):
    into, out = ({"order": "move", "to": [x, 0]} for x in (0, -3))
    game = with_recipe(
        "partisans",
        {"a": unit(-3)},
        {"b": unit(30)},
        turn(),
        turn({"partisans.city": [count]}, a=into),
        turn(a=out),
        turn(a=into),
        objectives={"city": {"at": [0, 0]}, "port": {"at": [50, 0]}},
        terrain={"woods": {"kind": "heavy", "at": [0, 5], "radius": 1}},
    )
    new = list(result(game)["state"]["units"].values())[2:]
    assert [(one["side"], one["strength"], one["cover"]) for one in new] == [
        ("south", 30, 3)
    ] * count
    assert told(game, "held", "side") == ["north", None, "north"]
