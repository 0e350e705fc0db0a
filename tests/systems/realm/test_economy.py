"""Gold, gifts, musters and levies."""

import pytest

from tests.support import data, events, play, refused
from tests.systems.realm.worlds import CASTLE, armies, keys, scenario, start, state, turn

ALLIED = "alliances: [[red, green]]"
ONE_LEVY = "house_rules: {one_levy: true}"


def test_each_paid_order_costs_a_gold_and_a_sally_is_free():
    game = turn(start("red1 2, red2 2"), "red1: {defend: true, retreat: ford}, red2: sally")
    assert state(game)["sides"]["red"]["spent"] == 2


def test_order_cost():
    game = turn(start("red1 2", order_cost=2), "red1: {move: ford, retreat: ash}")
    assert state(game)["sides"]["red"]["spent"] == 4


def test_a_poor_house_pays_by_id_and_the_main_order_first():
    game = start("red1 2, red2 2", "provinces: {ash: {wealth: 1}}")
    orders = data("{red2: {move: ford}, red1: {move: ford, retreat: ash}}")
    assert keys(game.submit("red", orders)) == ["warn-gold", "warn-gold"]
    assert armies(turn(game)) == {"red1": "2 ford", "red2": "2 ash"}
    lapsed = [(e["army"], e["part"], e["why"]) for e in events(game, "lapsed", "red")]
    assert lapsed == [("red1", "retreat", "no_gold"), ("red2", "order", "no_gold")]


def test_a_gift_leaves_the_giver_poorer_and_is_not_kept():
    game = start("red1 2", ALLIED)
    assert keys(game.submit("red", data("{give: {green: 5}, red1: {move: ford}}"))) == ["warn-gold"]
    assert armies(turn(game)) == {"red1": "2 ash"}
    assert [state(game)["sides"][side]["gold"] for side in ("red", "green")] == [5, 5]
    assert [len(events(game, "gift", who)) for who in ("red", "green", "blue")] == [1, 1, 0]


def test_a_gift_pays_for_a_muster():
    game = start("", ALLIED)
    game.submit("red", data("give: {green: 1}"))
    assert armies(turn(game, "green1: {muster: 6}")) == {"green1": "6 cedar"}


def test_an_unpaid_muster_leaves_the_right_to_muster():
    game = turn(start(), "green1: {muster: 6, retreat: ford}")
    assert (armies(game), state(game)["sides"]["green"]["spent"]) == ({}, 0)
    assert armies(turn(game, "green1: {muster: 5}")) == {"green1": "5 cedar"}


def test_upkeep_every_turn_comes_off_the_gold_down_to_nothing():
    sides = state(start("red1 3, blue1 9", upkeep="every_turn"))["sides"]
    assert (sides["red"]["gold"], sides["blue"]["gold"]) == (2, 0)


@pytest.mark.parametrize(("rounding", "left"), [("remainder", (3, 3)), ("loss", (2, 4))])
def test_levy_rounding(rounding, left):
    game = start("", "provinces: {ash: {population: 5, wealth: 7}}", levy_rounding=rounding)
    ash = state(turn(game, "red1: levy"))["provinces"]["ash"]
    assert (ash["population"], ash["wealth"]) == left


def test_the_houses_own_order_raises_armies_under_the_next_free_ids():
    game = start()
    game.submit("red", data("new: [{muster: 3, commander: ann}, {muster: 2}]"))
    assert armies(turn(game)) == {"red1": "3 ash", "red2": "2 ash"}
    assert state(game)["armies"]["red1"]["commander"] == "ann"


def test_a_second_levy_draws_on_what_the_first_has_left():
    game = turn(start("red1 1"), "red1: levy, red2: levy")  # 6 gives 5 and leaves 3, which gives 2
    ash = state(game)["provinces"]["ash"]
    assert armies(game) == {"red1": "6 ash", "red2": "2 ash"}
    assert (ash["population"], ash["wealth"], state(game)["sides"]["red"]["spent"]) == (2, 1, 2)


def test_a_levy_may_share_the_turn_of_a_muster():
    game = turn(start(muster_limits=True), "red1: levy, red2: {muster: 4}")
    assert armies(game) == {"red1": "5 ash", "red2": "4 ash"}


def test_a_late_muster_can_be_forbidden():
    game = turn(start(late_muster=False), "red1: {muster: 2}")
    assert armies(game) == {"red1": "2 ash"}
    assert refused(game.submit, "blue", data("blue1: {muster: 2}")) == ["realm-fault-mustered"]


def test_example_2_by_orders():
    lands = "provinces: {ash: {population: 4, wealth: 5}, cedar: {population: 5, wealth: 4}}"
    assert armies(turn(start("", lands, muster_limits=True), "green1: {muster: 5}")) == {}
    game = start("", lands, ALLIED, muster_limits=True)
    game.submit("red", data("{give: {green: 1}, red1: {muster: 4}}"))
    assert armies(turn(game, "green1: {muster: 5}")) == {"green1": "5 cedar", "red1": "4 ash"}


def test_holding_withdraws_a_levy():
    game = start()
    game.submit("red", {"red1": "levy"})
    assert armies(turn(game, "red1: hold")) == {}


def test_a_levy_lapses_if_the_disbanding_that_made_room_does():
    game = start("red1 1 ford ann, red2 1", "sides: {red: {characters: {ava: {}}}}")
    game.submit("red", data("{red1: disband, red3: levy}"))
    turn(game, gm="absent: ann")
    assert armies(game) == {"red1": "1 ford", "red2": "1 ash"}
    assert [event["why"] for event in events(game, "lapsed")] == ["absent", "no_room"]
    assert state(game)["provinces"]["ash"]["population"] == 6


def test_troops_raised_as_a_siege_begins_are_its_garrison():
    game = turn(start("red1 2", CASTLE), "red1: {besiege: birch}, blue1: levy")
    assert state(game)["armies"]["blue1"]["inside"]
    assert state(game)["battles"] == {}


def test_army_limits_can_be_changed():
    assert len(armies(start("green1 1, green2 1", army_limits={"lord": 2}))) == 2


@pytest.mark.parametrize(
    ("troops", "fault"),
    [
        ("green1 1, green2 1", "too-many-armies"),
        ("red1 1, red2 1, red3 1", "too-many-armies"),
        ("red1 4, red2 3", "muster-people"),
        ("red1 6", "muster-wealth"),
        ("red1 1 ash ann, red2 1 ash ann", "commander-busy"),
        ("red1 1 ash asp", "not-combatant"),
    ],
)
def test_a_first_muster_out_of_bounds(troops, fault):
    assert f"realm-fault-{fault}" in refused(play, scenario(troops, muster_limits=True))


@pytest.mark.parametrize(
    ("troops", "change", "orders", "fault"),
    [
        ("", "{}", "{red1: {muster: 4}, red2: {muster: 3}}", "muster-people"),
        ("", "{}", "{red1: {muster: 1}, red2: {muster: 1}, red3: {muster: 1}}", "too-many-armies"),
        ("", ONE_LEVY, "{red1: {muster: 1}, red2: levy}", "one-levy"),
        ("red1 1", ONE_LEVY, "{red1: levy, red2: levy}", "one-levy"),
        ("", "provinces: {ash: {population: 2}}", "{red1: levy, red2: levy}", "levies-people"),
        ("red1 1", "{}", "red2: {muster: 1}", "mustered"),
        ("red1 1, red2 1", "{}", "red3: levy", "too-many-armies"),
        ("red1 1 ford", "{}", "red1: levy", "away-from-home"),
        ("red1 1 ford ann", "{}", "red2: {levy: true, commander: ann}", "commander-busy"),
        ("", "{}", "red1: {levy: true, commander: asp}", "not-combatant"),
        ("", "{}", "wolves: levy", "new-id"),
        ("", "{}", "new: [defend]", "new-needs-raising"),
        ("", "provinces: {ash: {owner: blue}}", "red1: levy", "home-lost"),
        ("", "provinces: {ash: {population: 1}}", "red1: levy", "no-people"),
        ("", "{}", "give: {green: 1}", "not-ally"),
        ("", ALLIED, "give: {green: 6}", "gift-large"),
    ],
)
def test_refused_raising_and_gifts(troops, change, orders, fault):
    game = start(troops, change, muster_limits=True)
    assert refused(game.submit, "red", data(orders)) == [f"realm-fault-{fault}"]


def test_houses_whose_ids_end_in_digits_never_raise_the_same_army():
    houses = {"red1": {"home": "ford"}, "red11": {"home": "marsh"}}
    land = {"population": 3, "wealth": 3}
    game = start("", {"sides": houses, "provinces": {"ford": land, "marsh": land}})
    assert refused(game.submit, "red1", {"red111": "levy"}) == ["realm-fault-new-id"]
    game.submit("red", {"red111": "levy"})
    for house in houses:
        game.submit(house, {"new": [{"muster": 1}]})
    assert armies(turn(game)) == {"red111": "5 ash", "red1-1": "1 ford", "red11-1": "1 marsh"}
