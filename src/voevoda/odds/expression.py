"""The exact distribution of a dice expression."""

from dataclasses import dataclass

from voevoda.core.dice import distributions
from voevoda.core.dice.notation import Expression, Pool, read_expression
from voevoda.core.dice.sums import convolved, of_sum
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg

MAX_VALUES = 100_000


@dataclass(frozen=True)
class Distribution:
    text: str
    chances: dict[int, float]  # by rising value

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in self.chances.items())


def expression_odds(text: str) -> Distribution:
    return Distribution(" ".join(text.split()), distribution(read_expression(text)))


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
