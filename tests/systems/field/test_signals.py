"""Musicians, signallers, radios and high ground widen a control zone."""

import pytest

from tests.support import report
from tests.systems.field.battles import FAR, Fight, fault, turn
from tests.systems.field.test_bot import proposal


def army(*units, sheet=""):
    """The general's own zone is 2."""
    return ["hq: militia 0,0 s", *units, f"{{general: g, leaders: {{g: {{unit: hq, {sheet}}}}}}}"]


@pytest.mark.parametrize(
    ("units", "sheet", "keys", "zone"),
    [
        (["m: musicians 0,2 s"], "", {}, 3),
        (["m: musicians 0,3 s"], "", {}, 2),
        (["m: musicians 0,3 s"], "", {"rules": "signal_distance: 3"}, 3),
        (["m: musicians 0,1 s", "n: musicians 0,2 s"], "signals: musicians", {}, 3),
        (["m: musicians 0,1 s", "n: signallers 0,2 s"], "", {}, 5),
        (["m: bowmen 0,1 s сигналы: [рация]"], "", {}, 6),
        ([], "signals: [radio], control_bonus: 1", {"terrain": "{hill: [[0, 0]]}"}, 8),
        ([], "signals: [radio]", {"rules": "signals: {radio: 10}"}, 12),
    ],
)
def test_what_widens_a_zone(units, sheet, keys, zone):
    assert Fight(army(*units, sheet=sheet), FAR, **keys)["g"]["control"] == zone


def test_an_enemys_musicians_are_no_help():
    assert Fight(army(), "e: musicians 0,1 n")["g"]["control"] == 2


def test_orders_reach_twice_the_wider_zone_and_no_further():
    order = turn("{a: hold}")
    assert Fight(army("m: musicians 1,0 s", "a: militia 0,6 s"), FAR, order)["g"]["spent"] == 2
    assert fault(army("m: musicians 1,0 s", "a: militia 0,7 s"), FAR, order) == "out-of-reach"


def test_the_zone_shrinks_as_soon_as_the_musicians_fall():
    orders = turn("{a: hold}", "[{unit: e, attack: m}]", "e.attack: [20, 1]")
    orders["dice"] |= {"north.initiative": [1] * 4, "south.initiative": [7] * 4}
    south = ["e: militia 1,1 n", "{general: x, leaders: {x: {unit: e}}}"]
    north = army("m: musicians 1,0 s", "a: militia 0,6 s")
    fight = Fight(north, south, orders, rules="morale: false")
    assert (fight["g"]["control"], fight.lapses) == (2, {"a": "out_of_reach"})


def test_only_its_own_side_is_told_what_widens_a_zone():
    game = Fight(army("m: musicians 0,1 s", sheet="signals: radio"), FAR).game
    assert "control zone 7 (musicians +1, radio +4)" in report(game, "north")
    assert "radio" not in report(game, "south")


def test_the_bot_keeps_musicians_with_the_general():
    assert proposal(Fight(army("m: musicians 0,3 s"), "e: militia 0,6 n"))["m"] == {
        "move": "march",
        "towards": "hq",
    }
