"""The exact distribution of a dice expression."""

from collections.abc import Sequence
from dataclasses import dataclass

from voevoda.core.dice import distributions
from voevoda.core.dice.notation import Expression, Pool, read_expression
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg

MAX_VALUES = 100_000
_WORTH_NUMPY = 100_000  # multiplications: fewer take less time than importing it
_PIECE = 2000  # longer products are spread over threads, which on a busy machine is far slower


@dataclass(frozen=True)
class Spread:
    text: str
    chances: dict[int, float]  # by rising value

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in self.chances.items())


def expression_odds(text: str) -> Spread:
    return Spread(" ".join(text.split()), distribution(read_expression(text)))


def distribution(expression: Expression) -> dict[int, float]:
    """Values too unlikely for a float to hold are left out."""
    spans = (pool.count * (pool.sides - 1 if pool.hits is None else 1) for pool in expression.pools)
    if sum(spans) > MAX_VALUES:
        raise Refusal(illegal(Msg("odds-fault-wide", limit=MAX_VALUES)))
    lowest, chances = expression.constant, [1.0]
    for pool in expression.pools:
        first, more = _of_pool(pool)
        lowest += first if pool.sign > 0 else -(first + len(more) - 1)
        chances = convolved(chances, more[:: pool.sign])
    if (target := expression.target) is not None:
        outcomes = [0.0, 0.0]
        for total, chance in enumerate(chances, lowest):
            outcomes[target.is_met(total)] += chance
        whole = sum(outcomes)  # so that a certainty is exactly 1
        lowest, chances = 0, [chance / whole for chance in outcomes]
    return {value: chance for value, chance in enumerate(chances, lowest) if chance}


def _of_pool(pool: Pool) -> tuple[int, list[float]]:
    """Its lowest value, and the chances of each value from there up."""
    if pool.hits is None:
        return pool.count, of_sum(pool.count, pool.sides)
    ways = distributions.of_successes(pool.count, pool.sides, pool.sides + 1 - len(pool.hits))
    return ways[0][0], [chance for _, chance in ways]


def of_sum(count: int, sides: int) -> list[float]:
    """The chances of each total of so many dice, from the lowest up."""
    if count * count * sides <= _WORTH_NUMPY:
        return [chance for _, chance in distributions.of_total(count, sides)]
    half = of_sum(count // 2, sides)
    return convolved(convolved(half, half), of_sum(count % 2, sides))


def convolved(first: Sequence[float], second: Sequence[float]) -> list[float]:
    """The chances of a sum, from those of its two terms."""
    if len(first) * len(second) > _WORTH_NUMPY:
        return _convolved_by_numpy(first, second)
    summed = [0.0] * (len(first) + len(second) - 1)
    for start, chance in enumerate(first):
        for at, other in enumerate(second, start):
            summed[at] += chance * other
    return summed


def _convolved_by_numpy(first: Sequence[float], second: Sequence[float]) -> list[float]:
    import numpy

    scale = 2.0**500  # arithmetic on the denormal floats of far tails is very slow
    whole, other = numpy.array(first) * scale, numpy.array(second) * scale
    summed = numpy.zeros(len(first) + len(second) - 1)
    for start in range(0, len(other), _PIECE):
        if (piece := other[start : start + _PIECE]).any():
            summed[start : start + len(whole) + len(piece) - 1] += numpy.convolve(whole, piece)
    return list((summed / scale / scale).tolist())
