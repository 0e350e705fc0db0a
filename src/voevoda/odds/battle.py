"""Who wins a battle that default bots play out, by the rules that referee it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import TypeAlias

from voevoda.core.dice import Dice
from voevoda.core.dice.enumerated import TooManyOutcomes, outcomes
from voevoda.core.dice.sampled import Sampled
from voevoda.core.system import frozen
from voevoda.referee.bots import fill_orders
from voevoda.referee.position import Position
from voevoda.referee.turns import play

# Makes the position to play from; it takes dice for the starting rolls, or to guess at secrets.
Opening: TypeAlias = Callable[[Dice], Position]
# Positions by key, each with its chance.
_Spread: TypeAlias = dict[Hashable, tuple[Position, float]]

# Work is counted in turns resolved, each weighed by its actors, so that the limit is repeatable.
QUICK_BUDGET = 10_000
FULL_BUDGET = 1_500_000
DEFAULT_RUNS = 200
_NEGLIGIBLE = 1e-18
_POSITIONS_KEPT = 2000


@dataclass(frozen=True)
class Odds:
    win: dict[str, float]  # allies win together
    draw: float
    runs: int | None = None  # None if exact
    error: float = 0  # the widest 95% half-width among the figures


def exact(opening: Opening, budget: int = FULL_BUDGET) -> Odds:
    """Raises TooManyOutcomes past the budget."""
    ended: defaultdict[tuple[str, ...], float] = defaultdict(float)
    graph, layer = _Graph(budget), _merged(outcomes(opening, budget))
    sides = next(iter(layer.values()))[0].sides
    # Only a cycle of several turns leaves a remainder, and then less than a float can show.
    while sum(chance for _, chance in layer.values()) > _NEGLIGIBLE:
        following: _Spread = {}
        for key, (position, chance) in layer.items():
            if position.outcome is not None:
                ended[position.outcome.winners] += chance
                continue
            for onward, (after, share) in graph.ways_on(key, position).items():
                so_far = following[onward][1] if onward in following else 0
                following[onward] = after, so_far + chance * share
        layer = following
    return Odds(_wins(sides, ended), ended[()])


class _Graph:
    """Where each position leads, worked out once."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._ways: dict[Hashable, _Spread] = {}

    def ways_on(self, key: Hashable, position: Position) -> _Spread:
        if key in self._ways:
            self._spend(1)
            return self._ways[key]
        ways = _merged(self._branches(position))
        # A turn that changes nothing is only played again, so the other ways share its chance.
        ways.pop(key, None)
        if not (leaving := sum(share for _, share in ways.values())):
            raise TooManyOutcomes
        if len(self._ways) == _POSITIONS_KEPT:
            self._ways.clear()
        self._ways[key] = {k: (after, share / leaving) for k, (after, share) in ways.items()}
        return self._ways[key]

    def _branches(self, position: Position) -> Iterator[tuple[Position, float]]:
        weight = max(1, len(position.system.actors(position.state)))
        for branch in outcomes(partial(_turn, position), self._budget // weight):
            self._spend(weight)
            yield branch

    def _spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise TooManyOutcomes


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
    """The bots replace standing orders too."""
    return play(position, fill_orders(position.system, position.state, {}, dice), dice)[0]


def _merged(positions: Iterable[tuple[Position, float]]) -> _Spread:
    merged: _Spread = {}
    for position, chance in positions:
        key = position.system.key(position.state), position.effects, frozen(position.standing)
        merged[key] = position, chance + (merged[key][1] if key in merged else 0)
    return merged


def _wins(sides: list[str], ended: dict[tuple[str, ...], float]) -> dict[str, float]:
    return {side: sum(p for winners, p in ended.items() if side in winners) for side in sides}


def _half_width(share: float, runs: int) -> float:
    """From the estimate to the far end of Wilson's interval, which stays honest near 0 and 1."""
    z = 1.96
    centre = (share + z * z / (2 * runs)) / (1 + z * z / runs)
    spread = z * sqrt(share * (1 - share) / runs + z * z / (4 * runs**2)) / (1 + z * z / runs)
    return abs(centre - share) + spread
