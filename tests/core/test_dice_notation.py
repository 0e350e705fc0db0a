"""The notation of other rollers, with icepool's odds as the oracle."""

import icepool
import pytest

from voevoda import api

D6 = icepool.d6
ORACLES = {
    "4d6kh3": D6.highest(4, 3),
    "4d6dl1": D6.highest(4, 3),
    "2d20kl1": icepool.d20.lowest(2, 1),
    "4d6ph1": D6.lowest(4, 3),
    "3d6r1": 3 @ D6.reroll([1], depth="inf"),
    "2d6ro<3": 2 @ D6.reroll([1, 2], depth=1),
    "3d6mi2": 3 @ D6.map(lambda face: max(face, 2)),
    "1d6ra6": D6.explode([6], depth=1),
    "d%": icepool.d100,
    "4dF": 4 @ icepool.Die([-1, 0, 1]),
    "(1d4+1)*2": (icepool.d4 + 1) * 2,
    "1d6*1d4": D6 * icepool.d4,
    "(1d6, 1d8)kh1": icepool.highest(D6, icepool.d8),
    "(3d6)<=10": (3 @ D6 <= 10).if_else(1, 0),
    "2d6[fire]+1 # attack": 2 @ D6 + 1,
}


def chances(expression):
    return {int(n): chance for n, chance in api.odds(expression)["distribution"].items()}


@pytest.mark.parametrize("expression", ORACLES)
def test_exact_odds_and_rolls_that_keep_to_them(expression):
    die = ORACLES[expression]
    assert chances(expression) == pytest.approx({n: float(die.probability(n)) for n in die})
    totals = [api.roll(expression, seed) for seed in range(300)]
    assert set(totals) <= set(die)
    assert sum(totals) / 300 == pytest.approx(float(die.mean()), abs=4 * float(die.sd()) / 17)


def test_exploding_dice():
    found, die = chances("2d6!"), 2 @ D6.explode(depth=12)
    assert [found.get(n, 0) for n in range(2, 30)] == pytest.approx(
        [float(die.probability(n)) for n in range(2, 30)]
    )
    assert max(api.roll("2d6!", seed) for seed in range(100)) > 12


def test_repeats():
    rolls = api.roll("6#4d6kh3", 1)
    assert len(rolls) == 6
    assert len(set(rolls)) > 1


@pytest.mark.parametrize(
    "expression", ["3d6k2", "3d6!>4", "1d6r<7", "1d1!", "0d6", "1d6/0", "101#1d6"]
)
def test_what_is_ambiguous_or_endless_is_refused(expression):
    with pytest.raises(api.Refusal):
        api.roll(expression)
