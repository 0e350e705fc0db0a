from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from math import comb, prod
from typing import Any, TypeVar

from voevoda.core.dice import distributions
from voevoda.core.dice.base import Dice, Numbers
from voevoda.core.dice.distributions import Distribution

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

# One roll, or one `outcome`, with more branches than this is not worth listing.
_WIDEST = 200_000


class TooManyOutcomes(Exception):
    """Exact odds are out of reach here; sampling is not."""


class _Branch(Dice):
    """Follows one path through the tree of outcomes, taking the first way at each new fork."""

    def __init__(self, forks: list[list[int]]) -> None:
        self._forks = forks  # each is the way taken, and the number of ways
        self._depth = 0
        self.chance = 1.0

    def _pick(self, ways: Distribution[T]) -> T:
        if self._depth == len(self._forks):
            self._forks.append([0, len(ways)])
        value, chance = ways[self._forks[self._depth][0]]
        self._depth += 1
        self.chance *= chance
        return value

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        if comb(count + sides - 1, count) > _WIDEST:
            raise TooManyOutcomes
        return self._pick(distributions.of_faces(count, sides))

    def total(self, name: str, count: int, sides: int) -> int:
        if not distributions.is_countable(count, sides):
            raise TooManyOutcomes
        return self._pick(distributions.of_total(count, sides))

    def successes(self, name: str, count: int, sides: int, *, at_least: int) -> int:
        if not distributions.is_countable(count, 2):
            raise TooManyOutcomes
        return self._pick(distributions.of_successes(count, sides, at_least))

    def outcome(self, rule: Callable[[Dice, *Numbers], H], *numbers: *Numbers) -> H:
        result: H = self._pick(_distribution(rule, numbers))
        return result


def outcomes(play: Callable[[Dice], T], widest: int = _WIDEST) -> Iterator[tuple[T, float]]:
    """Every way in which `play` can go, with its chance. It is run once for each.

    Gives up as soon as the forks along one way multiply to more than `widest`.
    """
    forks: list[list[int]] = []
    while True:
        branch = _Branch(forks)
        yield play(branch), branch.chance
        if prod(ways for _, ways in forks) > widest:
            raise TooManyOutcomes
        while forks and forks[-1][0] + 1 == forks[-1][1]:
            forks.pop()
        if not forks:
            return
        forks[-1][0] += 1


@lru_cache(maxsize=16_384)
def _distribution(rule: Callable[..., Any], numbers: tuple[Any, ...]) -> Distribution[Any]:
    merged: defaultdict[Hashable, float] = defaultdict(float)
    for result, chance in outcomes(lambda dice: rule(dice, *numbers)):
        merged[result] += chance
    return tuple(merged.items())
