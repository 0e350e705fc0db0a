"""The exact distribution of a dice expression."""

from dataclasses import dataclass
from functools import reduce

from voevoda.core.dice.expression import Expression
from voevoda.core.dice.notation import read_expression
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.odds.modified_dice import MAX_VALUES, added, mapped, of_node


@dataclass(frozen=True)
class Distribution:
    text: str
    chances: dict[int, float]  # by rising value

    @property
    def mean(self) -> float:
        return sum(value * chance for value, chance in self.chances.items())


def expression_odds(text: str) -> Distribution:
    """Of a roll that is repeated, the odds of one."""
    return Distribution(
        " ".join(text.split()), distribution(read_expression(text, may_repeat=True))
    )


def distribution(expression: Expression) -> dict[int, float]:
    """Values too unlikely for a float to hold are left out."""
    spans = (pool.count * (pool.sides - 1 if pool.hits is None else 1) for pool in expression.pools)
    if sum(spans) > MAX_VALUES:
        raise Refusal(illegal(Msg("odds-fault-wide", limit=MAX_VALUES)))
    rest = [] if expression.rest is None else [expression.rest]
    sums = reduce(added, map(of_node, (*expression.pools, *rest) or (0,)))
    constant, target = expression.constant, expression.target
    chances = mapped(sums, lambda n: int(target.is_met(n + constant) if target else n + constant))
    whole = sum(chances.values()) if target else 1  # so that a certainty is exactly 1
    return {value: chance / whole for value, chance in sorted(chances.items()) if chance}
