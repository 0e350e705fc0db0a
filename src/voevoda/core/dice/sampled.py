from random import Random

from voevoda.core.dice.base import Dice


class Sampled(Dice):
    """Fast random draws with no journal, for Monte Carlo odds and for bots."""

    def __init__(self, seed: int | str | bytes | None = None) -> None:
        self._random = Random(seed).random

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        random = self._random
        return tuple(sorted([int(random() * sides) + 1 for _ in range(count)]))

    def total(self, name: str, count: int, sides: int) -> int:
        random, total = self._random, count
        for _ in range(count):
            total += int(random() * sides)
        return total

    def successes(self, name: str, count: int, sides: int, *, at_least: int) -> int:
        random, least, hits = self._random, at_least - 1, 0
        for _ in range(count):
            if random() * sides >= least:
                hits += 1
        return hits
