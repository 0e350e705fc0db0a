"""Sampling that spreads each roll evenly over its outcomes: a Latin hypercube, by roll name."""

from collections import Counter
from random import Random

from voevoda.core.dice import distributions
from voevoda.core.dice.base import Dice
from voevoda.core.dice.distributions import Distribution

_MOST_FACES = 2000  # a roll whose dice have more faces between them is drawn die by die


class Strata:
    """The dice of so many runs. Each run is fair, and together they vary less than free ones.

    A run meets the same luck whenever it is played, so plans can be compared on it.
    """

    def __init__(self, runs: int, seed: int) -> None:
        self._runs, self._seed = runs, seed
        self._quantiles: dict[tuple[str, int], list[float]] = {}

    def run(self, number: int) -> Dice:
        return _Run(self, number)

    def quantiles(self, name: str, use: int) -> list[float]:
        """One for each run, each from its own slice of 0 to 1."""
        if (name, use) not in self._quantiles:
            random = Random(f"{self._seed}/{name}/{use}")
            slices = [(slice_ + random.random()) / self._runs for slice_ in range(self._runs)]
            random.shuffle(slices)
            self._quantiles[name, use] = slices
        return self._quantiles[name, use]


class _Run(Dice):
    def __init__(self, strata: Strata, number: int) -> None:
        self._strata, self._number = strata, number
        self._uses: Counter[str] = Counter()

    def _quantile(self, name: str) -> float:
        self._uses[name] += 1
        return self._strata.quantiles(name, self._uses[name])[self._number]

    def _pick(self, name: str, ways: Distribution[int]) -> int:
        left = self._quantile(name)
        for value, chance in ways:
            left -= chance
            if left < 0:
                return value
        return ways[-1][0]

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        faces = (min(sides, int(self._quantile(name) * sides) + 1) for _ in range(count))
        return tuple(sorted(faces))

    def total(self, name: str, count: int, sides: int) -> int:
        if count == 1 or count * sides > _MOST_FACES:
            return super().total(name, count, sides)
        return self._pick(name, distributions.of_total(count, sides))

    def successes(self, name: str, count: int, sides: int, *, at_least: int) -> int:
        if count * sides > _MOST_FACES:
            return super().successes(name, count, sides, at_least=at_least)
        return self._pick(name, distributions.of_successes(count, sides, at_least))
