"""The exact distribution of a dice expression."""

from collections import defaultdict

from voevoda.core.dice import distributions
from voevoda.core.dice.notation import Expression, Pool
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg

MAX_VALUES = 10_000


def distribution(expression: Expression) -> dict[int, float]:
    spans = (pool.count * (pool.sides - 1 if pool.hits is None else 1) for pool in expression.pools)
    if sum(spans) > MAX_VALUES:
        raise Refusal(illegal(Msg("fault-odds-wide", limit=MAX_VALUES)))
    chances = {expression.constant: 1.0}
    for pool in expression.pools:
        summed: defaultdict[int, float] = defaultdict(float)
        for value, chance in _of_pool(pool):
            for so_far, earlier in chances.items():
                summed[so_far + pool.sign * value] += earlier * chance
        chances = summed
    return dict(sorted(chances.items()))


def _of_pool(pool: Pool) -> distributions.Distribution[int]:
    if pool.hits is None:
        return distributions.of_total(pool.count, pool.sides)
    return distributions.of_successes(pool.count, pool.sides, pool.sides + 1 - len(pool.hits))
