"""Exact odds, by following every outcome of every turn and merging equivalent positions."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from voevoda.core.dice.enumerated import TooManyOutcomes, outcomes
from voevoda.core.system import frozen
from voevoda.core.turns import Forecast, Orders
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.odds.effort import Progress
from voevoda.odds.sampling import usual_length
from voevoda.odds.start_position import StartPosition
from voevoda.referee.playing import play
from voevoda.referee.position import Position

_NEGLIGIBLE = 1e-18  # less than a float can add to a sum of chances
_MOST_IDS_KEPT = 150_000  # over all positions: a few hundred megabytes
_STEP_WORK, _MERGING_WORK, _SOLVING_WORK = 0.0005, 0.03, 20
_SPENT_FREELY = 0.99  # no early estimate is made while this share of the work is left
_FAIR_SAMPLE = 4  # positions of a turn, to judge the work of the rest by


@dataclass(eq=False, slots=True)
class _Node:
    position: Position | None  # dropped once it is known where it leads
    given: Orders[object]
    end: Forecast | None = None
    successors: "dict[_Node, float] | None" = None
    turns: float = 1  # how many are played, on average, before it is left


def forecast(start: StartPosition, work: float, progress: Progress) -> Forecast:
    """Raises TooManyOutcomes as soon as it looks as if `work` will not be enough."""
    if "strong" in start.lineup.names:  # its search samples
        raise TooManyOutcomes
    graph = _Graph(start, work, progress)
    layer, turns, turn = graph.first_layer(), 0.0, 0
    reached: defaultdict[_Node, float] = defaultdict(float)
    # Only a cycle of several turns leaves a remainder, which shrinks until it can't be seen.
    while sum(layer.values()) > _NEGLIGIBLE:
        graph.explore([node for node in layer if node.position], turn)
        following: defaultdict[_Node, float] = defaultdict(float)
        for node, chance in layer.items():
            if node.successors is None:
                reached[node] += chance
                continue
            turns += chance * node.turns
            graph.spend(_STEP_WORK * (10 + len(node.successors)))
            for onward, share in node.successors.items():
                following[onward] += chance * share
        layer, turn = following, turn + 1
    return _weighted_sum(
        [(node.end, chance) for node, chance in reached.items() if node.end], turns
    )


def _weighted_sum(parts: list[tuple[Forecast, float]], turns: float) -> Forecast:
    ends: defaultdict[tuple[str, ...], float] = defaultdict(float)
    survival: defaultdict[str, float] = defaultdict(float)
    for part, chance in parts:
        turns += chance * part.turns
        for winners, share in part.ends.items():
            ends[winners] += chance * share
        for id_, share in part.survival.items():
            survival[id_] += chance * share
    return Forecast(ends, turns, survival)


class _Graph:
    """Where each position leads, worked out once."""

    def __init__(self, start: StartPosition, work: float, progress: Progress) -> None:
        self._start, self._progress = start, progress
        self._work = self._left = work
        self._nodes: dict[Hashable, _Node] = {}
        self._found = 0  # positions from which the battle goes on
        ids = len(start.example.names)
        self._most_nodes = _MOST_IDS_KEPT // ids
        self._branch_work = start.resolving_work + _MERGING_WORK * ids

    def first_layer(self) -> dict[_Node, float]:
        layer: defaultdict[_Node, float] = defaultdict(float)
        for position, chance in outcomes(self._start.draw, self._branches_left):
            self.spend(self._branch_work)
            layer[self._node(position, self._start.orders)] += chance
        return layer

    def explore(self, nodes: list[_Node], turn: int) -> None:
        """Work out one turn's new positions, unless the first few show that it is hopeless."""
        before, found = self._left, self._found
        for done, node in enumerate(nodes, 1):
            self._explore(node)
            if done < min(_FAIR_SAMPLE, len(nodes)) or self._left > self._work * _SPENT_FREELY:
                continue
            # Later turns are taken to be as wide as the next, for half of a usual battle.
            later = (self._found - found) * max(1, (self._length - turn - 1) / 2)
            if (before - self._left) / done * (len(nodes) - done + later) > self._left:
                raise TooManyOutcomes

    def spend(self, work: float) -> None:
        self._left -= work
        if self._left < 0:
            raise TooManyOutcomes
        self._progress(1 - self._left / self._work)

    @cached_property
    def _length(self) -> int:
        return usual_length(self._start)

    @property
    def _branches_left(self) -> int:
        return int(self._left / self._branch_work)

    def _node(self, position: Position, given: Orders[object]) -> _Node:
        system = position.system
        state = system.key(position.state)
        if isinstance(system, AbilitySystem):
            state = state, system.rules_key(position.state)
        key = state, position.effects, frozen(position.standing), any(given.values())
        if (node := self._nodes.get(key)) is None:
            if len(self._nodes) > self._most_nodes:
                raise TooManyOutcomes
            node = self._nodes[key] = _Node(position, given)
            if (outcome := position.outcome) is not None:
                living = dict.fromkeys(self._start.survivors(position), 1)
                node.position, node.end = None, Forecast({outcome.winners: 1}, 0, living)
            self._found += outcome is None
        return node

    def _explore(self, node: _Node) -> None:
        position, node.position = node.position, None
        assert position is not None
        if self._start.lineup.is_default and not (position.effects or any(node.given.values())):
            system = position.system
            if not (isinstance(system, AbilitySystem) and system.has_rules_in_play(position.state)):
                node.end = system.solve(position.state)
        if node.end is not None:
            self.spend(_SOLVING_WORK)
            return
        successors: defaultdict[_Node, float] = defaultdict(float)
        for after, chance in self._branches(position, node.given):
            successors[self._node(after, {})] += chance
        # A turn that changes nothing is only played again, so the other ways share its chance.
        successors.pop(node, None)
        if not (leaving := sum(successors.values())):
            raise TooManyOutcomes  # it never ends, as sampling will tell
        node.successors = {onward: share / leaving for onward, share in successors.items()}
        node.turns = 1 / leaving

    def _branches(
        self, position: Position, given: Orders[object]
    ) -> Iterator[tuple[Position, float]]:
        start = self._start
        planning = partial(start.all_orders, position, given)
        for orders, share in outcomes(planning, self._branches_left):
            self.spend(start.turn_work - start.resolving_work)
            for played, chance in outcomes(partial(play, position, orders), self._branches_left):
                self.spend(self._branch_work)
                yield played[0], share * chance
