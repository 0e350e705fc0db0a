from collections import Counter

import icepool
import pytest

from tests.support import refused
from voevoda.core.dice.enumerated import TooManyOutcomes, outcomes
from voevoda.core.dice.notation import read_expression
from voevoda.odds import api, labels

D10 = icepool.Die(range(1, 11))


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("20d10>=7 - 20d10>=6", lambda: 20 @ (D10 >= 7) - 20 @ (D10 >= 6)),
        ("5 - 101d10", lambda: 5 - 101 @ D10),  # too many to count one by one
    ],
)
def test_distributions_agree_with_icepool(text, die):
    wanted = die()
    chances = {value: ways / wanted.denominator() for value, ways in wanted.items()}
    assert api.expression_odds(text).chances == pytest.approx(chances, rel=1e-11, abs=0)


def test_a_very_wide_distribution_has_its_mean_and_variance():
    spread = api.expression_odds("12d1000 - 9d700")
    mean = 12 * 500.5 - 9 * 350.5
    variance = sum(chance * (value - mean) ** 2 for value, chance in spread.chances.items())
    assert spread.mean == pytest.approx(mean)
    assert variance == pytest.approx((12 * (1000**2 - 1) + 9 * (700**2 - 1)) / 12)


@pytest.mark.parametrize("text", ["2d4+1", "3d4>=3 - 2d4<2", "(d4)>9", "(2d4+1)<=4", "-d4>=2"])
def test_a_roll_has_the_expressions_distribution(text):
    chances = Counter()
    for value, chance in outcomes(read_expression(text).roll):
        chances[value] += chance
    assert chances == pytest.approx(api.expression_odds(text).chances)


def test_a_wide_distribution_is_shown_in_bands():
    bands = list(labels.bands(api.expression_odds("30d100"), 40))
    assert len(bands) <= 40
    assert sum(chance for _, chance in bands) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("1000d1000", "odds-fault-wide"),
        ("1001d2", "fault-dice-limits"),
        ("600d2+600d2", "fault-dice-limits"),
        ("d1001", "fault-dice-limits"),
        ("d6+" * 70 + "1", "fault-text-too-long"),
    ],
)
def test_limits(text, fault):
    assert refused(api.expression_odds, text) == [fault]


def test_a_rule_with_a_heap_of_dice_is_not_enumerated():
    with pytest.raises(TooManyOutcomes):
        next(outcomes(lambda dice: dice.total("a", 1000, 1000)))
