"""What the odds and the strong bot ask of `field`."""

import pytest

from tests.support import data, refused
from tests.systems.field.battles import FAR, Fight
from voevoda.core.dice import Roll
from voevoda.core.dice.enumerated import outcomes
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Kind
from voevoda.core.limits import MAX_UNITS
from voevoda.core.schema import parse
from voevoda.core.viewers import side_viewer
from voevoda.systems.field.orders import Order
from voevoda.systems.field.setup.scenario import SideSheet


def chances(fight, order):
    system, state = fight.game.position.system, fight.game.position.state
    orders = {"north": {"a": parse(Order, data(order))}}
    found = {}
    for turn, chance in outcomes(lambda dice: system.resolve(state, orders, dice), 10_000):
        for mark in system.marks(state, turn.events, turn.state, "north", "a"):
            name = mark.key.removeprefix("field-mark-")
            found[name] = found.get(name, 0) + chance
    return found


def ideas(fight):
    position = fight.game.position
    return list(position.system.ideas(position.view(side_viewer("north")), "north", Sampled(0)))


def test_two_even_dice_kill_a_unit_on_its_last_point_three_times_in_four():
    fight = Fight("a: militia 2,2 s", ["e: militia 2,3 n damage: 5", FAR])
    assert chances(fight, "{attack: e}") == pytest.approx(
        {"attacked": 1, "hit": 0.75, "destroyed": 0.75}
    )


def test_only_the_shock_of_the_blow_counts_as_its_rout():
    # 2d6 − 2 morale − 2 for half its hp, and a total of 2 or less routs.
    fight = Fight("a: bowmen 2,2 s", ["e: militia 2,5 n damage: 3", FAR])
    assert chances(fight, "{shoot: e}")["routed"] == pytest.approx(0.75 * 15 / 36)


def test_an_attack_out_of_reach_lapses():
    assert chances(Fight("a: militia 2,2 s", FAR), "{attack: any}") == pytest.approx({"lapsed": 1})


def test_a_routed_unit_lives_and_a_destroyed_one_does_not():
    fight = Fight(["a: militia 2,2 s", "b: militia 3,2 s", "c: militia 4,2 s"], FAR)
    system, state = fight.game.position.system, fight.game.position.state.working_copy()
    state.units["b"].status, state.units["c"].status = "routed", "destroyed"
    assert system.alive(state)["north"] == {"a": True, "b": True, "c": False}


def test_a_roll_is_its_sides_luck_and_the_coin_is_nobodys():
    position = Fight("a: militia 2,2 s", FAR).game.position
    names = ("far.attack", "north.initiative", "initiative.coin")
    whose = [position.system.fortune(position.state, Roll(name, 2, (1,))) for name in names]
    assert whose == [("south", 1), ("north", 1), None]


def test_riders_think_of_going_round_to_the_rear():
    fight = Fight("a: light_cavalry 3,3 w", "e: heavy_infantry 2,4 n", grid="square")
    assert any(idea["a"].path[-1:] == ((2, 5),) and idea["a"].face == "n" for idea in ideas(fight))


def test_every_idea_is_legal_and_paid_for():
    units = [
        "a: light_cavalry 3,3 s",
        "b: bowmen 4,1 s",
        "c: heavy_infantry 5,3 s formation: square",
    ]
    fight = Fight(units, ["e: militia 4,5 n", "f: militia 5,4 n"])
    position, north = fight.game.position, side_viewer("north")
    faults = [
        f for idea in ideas(fight) for f in position.system.check(position.view(north), north, idea)
    ]
    assert len(ideas(fight)) > 4
    assert [fault for fault in faults if fault.kind is not Kind.WARNING] == []


def test_losses_and_disorder_lower_the_score():
    def score(keys):
        position = Fight(f"a: militia 2,2 s {keys}", FAR).game.position
        return position.system.score(position.state, "north")

    assert 0 == score("") > score("disordered: true") > score("damage: 2") > score("damage: 3") > -1


def test_an_army_past_the_limit_is_refused():
    army = {"units": dict.fromkeys(map(str, range(MAX_UNITS + 1)), "militia")}
    assert refused(parse, SideSheet, army) == ["limits-units"]
