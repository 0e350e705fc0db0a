"""Measuring luck: the percentile of a set of rolls among fair ones."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from voevoda.core.dice import Roll
from voevoda.core.dice.sums import convolved, of_sum

_WIDEST_EXACT = 20_000  # possible totals; beyond this the normal approximation is as good


@dataclass(frozen=True)
class DiceGroup:
    """A side's dice of one size: all for which high faces were good, or all for which low were."""

    sides: int
    wants: int  # 1: high faces help; -1: low ones
    count: int
    total: int

    @property
    def gain(self) -> int:
        """How many pips better the total is than the worst possible one."""
        return self.total - self.count if self.wants > 0 else self.count * self.sides - self.total


class RollTally:
    """Counts and sums the dice of one side or player."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[int, int]] = Counter()
        self._totals: Counter[tuple[int, int]] = Counter()

    def add(self, roll: Roll, wants: int) -> None:
        if roll.faces and roll.sides > 1:
            self._counts[roll.sides, wants] += len(roll.faces)
            self._totals[roll.sides, wants] += sum(roll.faces)

    @property
    def groups(self) -> tuple[DiceGroup, ...]:
        kinds = sorted(self._counts.items())
        return tuple(DiceGroup(*kind, count, self._totals[kind]) for kind, count in kinds)


def percentile(groups: tuple[DiceGroup, ...]) -> float:
    """The share of fair rolls that are worse, counting half of the ties.

    Smaller dice are given more weight, so that every die counts about equally.
    """
    largest = max(group.sides for group in groups)
    weighted = [(group, round(largest / group.sides)) for group in groups]
    gain = sum(weight * group.gain for group, weight in weighted)
    best = sum(weight * group.count * (group.sides - 1) for group, weight in weighted)
    if best > _WIDEST_EXACT:
        variance = sum(weight**2 * h.count * (h.sides**2 - 1) / 12 for h, weight in weighted)
        return NormalDist(best / 2, sqrt(variance)).cdf(gain)
    chances = [1.0]
    for group, weight in weighted:
        spaced = [0.0] * (weight * group.count * (group.sides - 1) + 1)
        spaced[::weight] = of_sum(group.count, group.sides)
        chances = convolved(chances, spaced)
    return min(1.0, sum(chances[:gain]) + chances[gain] / 2)
