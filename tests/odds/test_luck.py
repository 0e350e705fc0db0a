from itertools import product

import pytest

from tests.generic.games import SYSTEMS, play_turns, unscripted
from tests.odds.fights import skirmish
from tests.support import data, play, result
from voevoda.odds.luck import luck_in
from voevoda.referee.luck import DiceGroup, percentile


def test_a_sides_dice_are_ranked_among_all_throws():
    turn = data("""
        orders: {north: {red: {attack: blue}}, south: {blue: {attack: red}}}
        dice: {red.attack: [6], red.defence: [6], blue.attack: [3], blue.defence: [4]}
    """)
    luck = luck_in(play(skirmish() | {"turns": [turn]}), "public")
    assert luck.sides["north"].groups == (DiceGroup(6, 1, 2, 12),)
    assert luck.sides["north"].percentile == pytest.approx(35.5 / 36)
    assert luck.sides["south"].percentile == pytest.approx(0.5)
    assert luck.supplied == 4


def test_mixed_dice_agree_with_brute_force():
    """Two d4 that want to be high, and a d8 that wants to be low."""
    throws = [2 * (a + b) - c for a, b, c in product(range(1, 5), range(1, 5), range(1, 9))]
    ours = 2 * 7 - 3
    wanted = sum((throw < ours) + (throw == ours) / 2 for throw in throws) / len(throws)
    assert percentile((DiceGroup(4, 1, 2, 7), DiceGroup(8, -1, 1, 3))) == pytest.approx(wanted)


def test_the_normal_curve_takes_over_smoothly(monkeypatch):
    groups = (DiceGroup(10, 1, 200, 1150), DiceGroup(100, -1, 20, 900))
    exact = percentile(groups)
    monkeypatch.setattr("voevoda.referee.luck._WIDEST_EXACT", 0)
    assert exact != percentile(groups) == pytest.approx(exact, abs=0.001)


def test_rolls_that_a_viewer_may_not_see_are_not_counted():
    game = play_turns(play(unscripted("generals")), 2)
    counts = {}
    for viewer in ("gm", "public"):
        sides = luck_in(game, viewer).sides.values()
        counts[viewer] = sum(group.count for side in sides for group in side.groups)
        assert counts[viewer] <= sum(len(roll["faces"]) for roll in result(game, viewer)["rolls"])
    assert counts["public"] < counts["gm"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_says_whose_luck_a_roll_is(system):
    rules = {"house_rules": {"battle": "dice"}} if system == "realm" else {}
    game = play_turns(play(unscripted(system) | rules), 5)
    assert sum(bool(side.groups) for side in luck_in(game, "gm").sides.values()) >= 2


def test_an_undone_turn_is_not_counted():
    game = play_turns(play(skirmish("{hp: 50}", "{hp: 50}")), 1)
    before = luck_in(game, "gm")
    play_turns(game, 1).undo()
    assert luck_in(game, "gm") == before
