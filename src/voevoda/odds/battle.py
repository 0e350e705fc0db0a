"""Who wins a battle that default bots play out, by the rules that referee it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import TypeAlias

from voevoda.core.dice import Dice
from voevoda.core.dice.enumerated import TooManyOutcomes, outcomes
from voevoda.core.dice.sampled import Sampled
from voevoda.referee.bots import fill_orders
from voevoda.referee.position import Position
from voevoda.referee.turns import play

# Makes the position to play from; it takes dice for the starting rolls, or to guess at secrets.
Opening: TypeAlias = Callable[[Dice], Position]

# Work is counted in turns resolved, each weighed by its actors, so that the limit is repeatable.
QUICK_BUDGET = 10_000
FULL_BUDGET = 1_500_000
DEFAULT_RUNS = 200


@dataclass(frozen=True)
class Odds:
    win: dict[str, float]  # allies win together
    draw: float
    runs: int | None = None  # None if exact
    error: float = 0  # the widest 95% half-width among the figures


def exact(opening: Opening, budget: int = FULL_BUDGET) -> Odds:
    """Raises TooManyOutcomes past the budget."""
    ended: defaultdict[tuple[str, ...], float] = defaultdict(float)
    layer = _merged(outcomes(opening, budget))
    sides = layer[0][0].sides
    while layer:
        following = []
        for position, chance in layer:
            if position.outcome is not None:
                ended[position.outcome.winners] += chance
                continue
            weight = max(1, len(position.system.actors(position.state)))
            for after, share in outcomes(partial(_turn, position), budget // weight):
                budget -= weight
                if budget < 0:
                    raise TooManyOutcomes
                following.append((after, chance * share))
            if len(following) > 10_000:
                following = _merged(following)
        layer = _merged(following)
    return Odds(_wins(sides, ended), ended[()])


def sampled(opening: Opening, runs: int, seed: int | None, tick: Callable[[], None]) -> Odds:
    """`tick` is called after each battle."""
    ended: Counter[tuple[str, ...]] = Counter()
    for run in range(runs):
        dice = Sampled(None if seed is None else f"{seed}/{run}")
        position = opening(dice)
        while position.outcome is None:
            position = _turn(position, dice)
        ended[position.outcome.winners] += 1
        tick()
    win = _wins(position.sides, {winners: count / runs for winners, count in ended.items()})
    draw = ended[()] / runs
    return Odds(win, draw, runs, max(_half_width(share, runs) for share in (*win.values(), draw)))


def _turn(position: Position, dice: Dice) -> Position:
    return play(position, fill_orders(position.system, position.state, {}, dice), dice)[0]


def _merged(positions: Iterable[tuple[Position, float]]) -> list[tuple[Position, float]]:
    merged: dict[Hashable, tuple[Position, float]] = {}
    for position, chance in positions:
        key = position.system.key(position.state), position.effects
        merged[key] = position, chance + (merged[key][1] if key in merged else 0)
    return list(merged.values())


def _wins(sides: list[str], ended: dict[tuple[str, ...], float]) -> dict[str, float]:
    return {side: sum(p for winners, p in ended.items() if side in winners) for side in sides}


def _half_width(share: float, runs: int) -> float:
    """From the estimate to the far end of Wilson's interval, which stays honest near 0 and 1."""
    z = 1.96
    centre = (share + z * z / (2 * runs)) / (1 + z * z / runs)
    spread = z * sqrt(share * (1 - share) / runs + z * z / (4 * runs**2)) / (1 + z * z / runs)
    return abs(centre - share) + spread
