"""The exact chances of a handful of dice."""

from collections import Counter
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, prod
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Distribution: TypeAlias = tuple[tuple[T, float], ...]


def is_countable(count: int, sides: int) -> bool:
    """Whether counting the ways in whole numbers takes well under a second."""
    return count * count * sides <= 2_000_000


@lru_cache(maxsize=1024)
def of_total(count: int, sides: int) -> Distribution[int]:
    ways = [1]
    for _ in range(count):
        # Each new total gathers a window of the old ones: a difference of running sums.
        running = list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for high, low in zip(running, [0] * sides + running, strict=False)]
    every = sides**count
    return tuple((total, way / every) for total, way in enumerate(ways, count))


@lru_cache(maxsize=1024)
def of_successes(count: int, sides: int, at_least: int) -> Distribution[int]:
    good = max(0, min(sides, sides - at_least + 1))
    every = sides**count
    ways = (
        (hits, comb(count, hits) * good**hits * (sides - good) ** (count - hits))
        for hits in range(count + 1)
    )
    return tuple((hits, way / every) for hits, way in ways if way)


@lru_cache(maxsize=64)
def of_faces(count: int, sides: int) -> Distribution[tuple[int, ...]]:
    every = sides**count
    return tuple(
        (faces, factorial(count) // prod(map(factorial, Counter(faces).values())) / every)
        for faces in combinations_with_replacement(range(1, sides + 1), count)
    )
