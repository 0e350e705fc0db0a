"""The morale table, and when an army has to consult it."""

from collections.abc import Mapping
from typing import Literal

from voevoda.core.dice import Dice
from voevoda.core.messages import Term
from voevoda.kit.skills import SumTest

Mood = Literal["retreating", "wavering", "steady", "inspired"]
Verdict = Literal["routed", "retreating", "wavering", "steady", "inspired"]

# The least total that gives each mood. Below them all, the unit is routed.
MORALE_TABLE: dict[Mood, int] = {"retreating": 3, "wavering": 6, "steady": 9, "inspired": 12}
Bands = tuple[tuple[Mood, int], ...]


def bands_of(table: Mapping[Mood, int]) -> Bands:
    """The table from the best mood down, as a hashable value."""
    return tuple((mood, table[mood]) for mood in reversed(MORALE_TABLE))


def morale_roll(dice: Dice, name: str, modifier: int, bands: Bands) -> Verdict:
    """Pure, for `dice.outcome`."""
    total = dice.total(name, 2, 6) + modifier
    return next((mood for mood, least in bands if total >= least), "routed")


def morale_test(side: str, morale: int) -> SumTest:
    """The same roll, when the GM calls for it and sets a target of his own."""
    name = Term("army-field", "morale")
    return SumTest(name=name, terms=((name, morale),), side=side, count=2, sides=6)


def break_point(units: int) -> int:
    """A third of the army, rounded up."""
    return -(-units // 3)
