import pytest

from tests.support import result
from tests.systems.skirmish.battles import BLUE, FAR, RED, Fight, army, hero, unit


def statuses(fight):
    return {order["actor"]: order["status"] for order in result(fight.game)["orders"]}


@pytest.mark.parametrize(
    ("mobility", "goal", "at", "facing"),
    [
        (2, (3, 2), [3, 2], "se"),  # within the front, turning is free
        (2, (3, 1), [3, 1], "ne"),  # to the flank for 1, a step for 1
        (1, (3, 1), [2, 2], "ne"),  # the turn took all there was
        (2, (2, 1), [2, 2], "n"),
        (1, (2, 1), [2, 2], "nw"),  # two thirds of an about-face, clockwise
    ],
)
def test_turning_is_paid_for(mobility, goal, at, facing):
    fight = Fight(
        unit("red", (2, 2), extra=f"mobility: {mobility}"), FAR, f"red: {{path: [{list(goal)}]}}"
    )
    assert fight.figures("red", "at facing") == [at, facing]


def test_turn_costs():
    fight = Fight(RED, FAR, "red: {path: [[2, 1], [2, 0]]}", rules="{turn_costs: [0, 0, 0]}")
    assert fight["red"]["at"] == [2, 0]


def test_face_is_a_last_turn():
    red = unit("red", (2, 2), extra="mobility: 3")
    assert Fight(red, FAR, "red: {move: [2, 3], face: n}").figures("red", "at facing") == [
        [2, 3],
        "n",
    ]


@pytest.mark.parametrize(("mobility", "row"), [(1, 3), (2, 3), (3, 4)])
def test_a_swamp_costs_two_but_all_ones_points_buy_a_step(mobility, row):
    red = unit("red", (2, 2), extra=f"mobility: {mobility}")
    fight = Fight(
        red, FAR, "red: {path: [[2, 3], [2, 4]]}", more="{map: {terrain: {swamp: [[2, 3]]}}}"
    )
    assert fight["red"]["at"] == [2, row]


def test_a_route_goes_round_water_by_the_first_facing():
    red = unit("red", (2, 2), extra="mobility: 9")
    fight = Fight(red, FAR, "red: {move: [2, 4]}", more="{map: {terrain: {water: [[2, 3]]}}}")
    assert fight.events("moved")[0]["path"] == [[2, 2], [3, 2], [3, 3], [2, 4]]


def test_with_no_route_a_unit_gets_as_near_as_it_can():
    river = [[column, 4] for column in range(12)]
    red = unit("red", (2, 0), extra="mobility: 9")
    fight = Fight(red, FAR, "red: {move: [2, 8]}", more=f"{{map: {{terrain: {{water: {river}}}}}}}")
    assert fight["red"]["at"] == [2, 3]
    assert fight.failures == [("red", "no_route")]


@pytest.mark.parametrize(("red", "blue", "winner"), [(2, 5, "blue"), (5, 2, "red"), (4, 4, "red")])
def test_rivals_roll_for_a_hex(red, blue, winner):
    turn = "red: {move: [2, 3]}, blue: {move: [2, 3]}"
    turn += f"| red.initiative: {red}, blue.initiative: {blue}"
    fight = Fight(RED, unit("blue", (2, 4), "n"), turn)
    assert fight[winner]["at"] == [2, 3]
    assert fight.events("contest")[0]["faces"] == [[red], [blue]]


def test_a_blocked_unit_waits_and_pays_nothing():
    column = army(unit("red", (2, 1)), unit("rose", (2, 2)))
    fight = Fight(column, FAR, "red: {path: [[2, 2], [2, 3]]}, rose: {path: [[2, 3], [2, 4]]}")
    assert (fight["red"]["at"], fight["rose"]["at"], fight.failures) == ([2, 3], [2, 4], [])


def test_nobody_passes_through_or_swaps():
    fight = Fight(RED, BLUE, "red: {path: [[2, 3]]}, blue: {path: [[2, 2]]}")
    assert fight.failures == [("red", "blocked"), ("blue", "blocked")]


def test_there_are_no_zones_of_control():
    fight = Fight(RED, BLUE, "red: {path: [[3, 2], [3, 3]]}")
    assert (fight["red"]["at"], fight.blows) == ([3, 3], [])


def test_a_path_that_is_too_long_stops_short():
    fight = Fight(RED, FAR, "red: {path: [[2, 3], [2, 4], [2, 5]]}")
    assert (fight["red"]["at"], fight.failures) == ([2, 4], [("red", "path_too_long")])


def test_after_a_move_the_attack_takes_no_further_step():
    red = unit("red", (2, 0), extra="mobility: 6")
    fight = Fight(red, BLUE, "red: {move: [2, 1], attack: blue}")
    assert (fight["red"]["at"], fight.rolls, fight.failures) == (
        [2, 1],
        [],
        [("red", "out_of_reach")],
    )


def test_an_attacker_follows_an_equal_who_moves():
    red, blue = unit("red", (2, 2), extra="mobility: 4"), unit("blue", (2, 3), "s", "mobility: 4")
    fight = Fight(red, blue, "red: {attack: blue}, blue: {move: [2, 5]}")
    assert (fight["red"]["at"], fight.events("blow")[0]["arc"]) == ([2, 4], "rear")


def test_nearest_and_a_target_that_is_gone():
    slayer = unit("slayer", (3, 2), "sw", "attack: 50, mobility: 3")
    turn = "slayer: {attack: nearest}, red: {attack: blue}"
    fight = Fight(army(RED, slayer), army(FAR, BLUE), turn)
    assert (fight["blue"]["status"], fight.failures) == ("dead", [("red", "no_target")])
    assert fight["red"]["at"] == [2, 2]


def test_missing_holding_and_standing_are_three_states():
    fight = Fight(army(RED, unit("rose", (5, 5))), FAR, "red: {move: [2, 7], repeat: true}")
    fight.game.submit("north", {"rose": "hold"})
    assert statuses(fight) == {"red": "standing", "rose": "holding", "far": "missing"}


@pytest.mark.parametrize(
    "order", ["move: [2, 7]", "path: [[2, 3], [2, 4], [2, 5], [2, 6], [2, 7]]"]
)
def test_a_repeated_move_stands_until_it_is_done(order):
    fight = Fight(RED, FAR, f"red: {{{order}, repeat: true}}", "", "")
    assert (fight["red"]["at"], statuses(fight)["red"], fight.failures) == ([2, 7], "missing", [])


def test_a_repeated_attack_stands_without_its_boost_until_replaced():
    red = unit("red", (2, 2), extra="morale: 9")
    first = "red: {attack: blue, boost: attack, repeat: true}"
    fight = Fight(
        red,
        unit("blue", (2, 3), "n", "hp: 99"),
        first,
        "",
        "red: hold",
        "",
        rules="{retaliation: false}",
    )
    assert (len(fight.blows), fight["red"]["attack"]) == (2, 4)


def test_an_impossible_order_does_not_stand():
    assert statuses(Fight(RED, BLUE, "red: {path: [[2, 3]], repeat: true}"))["red"] == "missing"


@pytest.mark.parametrize(("idle", "blows"), [("hold", 0), ("bot", 2)])
def test_idle(idle, blows):
    assert len(Fight(RED, BLUE, "", rules=f"{{idle: {idle}, retaliation: false}}").blows) == blows


SHAKY = unit("blue", (5, 5), "se", "morale: 0")
FLANK = "red: {attack: blue}"


def test_with_flight_run_a_unit_makes_for_the_edge_and_never_strikes():
    red = unit("red", (5, 4), extra="mobility: 3")
    fight = Fight(red, army(SHAKY, FAR), FLANK + ", blue: {attack: red}", rules="{flight: run}")
    assert (fight["blue"]["status"], len(fight.blows)) == ("active", 1)
    assert fight["blue"]["at"] != [5, 5]
    assert (
        Fight(red, army(SHAKY, FAR), FLANK, "", "", "", rules="{flight: run}")["blue"]["status"]
        == "fled"
    )


def test_a_running_unit_rallies_when_its_morale_returns():
    south = army(SHAKY, hero("ivan", "warrior", (9, 9)))
    rally = "ivan: {command: {name: morale, target: blue}}"
    fight = Fight(unit("red", (5, 4)), south, FLANK, rally, rules="{flight: run}")
    assert [fate["fate"] for fate in fight.events("fate")] == ["panicked", "rallied"]
    assert fight.figures("blue", "at morale") == [[5, 5], 1]


def through(order, *friends, rules="{pass_through_friends: true}", mobility=2):
    red = unit("red", (2, 2), extra=f"mobility: {mobility}")
    return Fight(army(red, *friends), FAR, f"red: {order}", rules=rules)


@pytest.mark.parametrize("order", ["{move: [2, 4]}", "{path: [[2, 3], [2, 4]]}"])
def test_pass_through_friends(order):
    friend = unit("friend", (2, 3))
    assert through(order, friend).events("moved")[0]["path"] == [[2, 2], [2, 3], [2, 4]]
    assert through(order, friend, rules="{}")["red"]["at"] != [2, 4]


def test_a_unit_never_stops_on_a_friend_and_goes_round_a_column_too_deep_to_pass():
    column = unit("first", (2, 3)), unit("second", (2, 4))
    assert through("{path: [[2, 3]]}", *column).failures == [("red", "blocked")]
    assert through("{move: [2, 5]}", *column, mobility=3)["red"]["at"] == [2, 5]
    assert through("{move: [2, 5]}", *column)["red"]["at"] in ([1, 3], [3, 3])


def test_nobody_passes_through_an_enemy():
    fight = Fight(RED, BLUE, "red: {path: [[2, 3], [2, 4]]}", rules="{pass_through_friends: true}")
    assert fight.failures == [("red", "blocked")]
