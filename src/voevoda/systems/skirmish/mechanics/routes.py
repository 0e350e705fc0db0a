"""The cheapest way to a hex or to an attack, counting steps and turns."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hex_sets import Hexes, Poses
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import Target, attack_mode, can_shoot, place_of
from voevoda.systems.skirmish.state import Unit, Wall

CHARGE_RUN = 2

_Ground = dict[int, Hexes]  # the open hexes, by the cost to enter


class Goal(NamedTuple):
    sought: Hexes
    reach: int = 0  # how far from the thing sought the goal may lie
    suits: Callable[[Hex], bool] = bool  # of a hex within that reach
    aim: Hex | None = None  # what the unit must turn to at the end
    chargeable: bool = False


class Route(NamedTuple):
    steps: Iterator[int]  # directions, worked out as they are asked for
    cost: int
    arrives: bool  # if not, it leads as near as the unit can get

    def end(self, start: Hex) -> Hex:
        return reduce(lambda at, direction: hexes.neighbours(at)[direction], self.steps, start)


class _End(NamedTuple):
    at: Hex
    facing: int
    cost: int  # without the last turn


def hex_goal(board: Board, at: Hex) -> Goal:
    # A standing order may name a hex that the GM has since cut off the map.
    return Goal(board.sets.one(board.battle.map.nearest(at)))


def beside_goal(board: Board, at: Hex) -> Goal:
    return Goal(board.sets.one(at), 1)


def edge_goal(board: Board) -> Goal:
    return Goal(board.sets.edge)


def attack_goal(board: Board, unit: Unit, target: Target, *, melee_only: bool = False) -> Goal:
    place = place_of(target)
    shoots = not melee_only and can_shoot(board, unit)

    def suits(at: Hex) -> bool:
        mode = attack_mode(board, unit, at, target, melee_only=melee_only)
        # A shooter fights hand to hand where it stands, but doesn't walk up to do so.
        return mode is not None and (mode != "melee" or not shoots or at == unit.at)

    reach = max(1, unit.range or 0) if shoots else 1
    chargeable = not shoots and not isinstance(target, Wall) and not board.stops_charge(place)
    return Goal(board.sets.one(place), reach, suits, place, chargeable)


def can_reach(board: Board, unit: Unit, goal: Goal) -> bool:
    return _nearest_if_cut_off(board, unit, goal, board.open_ground(unit)) is None


def plan(board: Board, unit: Unit, goal: Goal, run: int = 0) -> Route:
    """Among equal costs, the longest charge; then steps come in the order of the facings.

    `run` is the straight run that the unit has already made this round.
    """
    zone = board.sets.within(goal.sought, goal.reach)
    is_there = zone & board.sets.one(unit.hex) and goal.suits(unit.hex)
    if is_there and not board.turn_price(unit.direction, _aim(goal, unit.hex, unit.direction)):
        return Route(iter(()), 0, arrives=True)
    ground = board.open_ground(unit)
    if (nearest := _nearest_if_cut_off(board, unit, goal, ground)) is not None:
        goal, zone = Goal(nearest), nearest
    search = _Search(board, unit, ground)
    cost, ends = search.cheapest_ends(goal, zone)
    steps = None
    if goal.chargeable and unit.charge is not None:
        steps = search.longest_charge(goal, ends, run)
    return Route(iter(steps or search.steps_to(ends)), cost, arrives=nearest is None)


def run_after(board: Board, run: int, facing: int, direction: int, entered: Hex) -> int:
    if not board.allows_charge(entered):
        return 0
    return run + 1 if direction == facing else 1


def _aim(goal: Goal, at: Hex, facing: int) -> int:
    return facing if goal.aim is None else hexes.bearing(at, goal.aim, facing)


def _nearest_if_cut_off(board: Board, unit: Unit, goal: Goal, ground: _Ground) -> Hexes | None:
    """None if the goal can be reached, else the reachable hexes nearest to it."""
    sets = board.sets
    region = sets.flooded(sets.one(unit.hex), sum(ground.values()))
    if any(map(goal.suits, sets.listed(region & sets.within(goal.sought, goal.reach)))):
        return None
    return next((ring & region for ring in sets.rings(goal.sought) if ring & region), region)


class _Search:
    """Dijkstra's search, over all the poses of one cost at a time."""

    def __init__(self, board: Board, unit: Unit, ground: _Ground) -> None:
        self._board, self._unit, self._sets = board, unit, board.sets
        self._entries = [(cost, self._sets.facing_any_way(area)) for cost, area in ground.items()]
        self._reached: dict[int, Poses] = {}  # by their least cost, rising

    def cheapest_ends(self, goal: Goal, zone: Hexes) -> tuple[int, list[_End]]:
        """The least cost of a goal that can be reached, and each way to end at that cost."""
        ends: defaultdict[int, list[_End]] = defaultdict(list)
        in_zone = self._sets.facing_any_way(zone)
        for cost, poses in self._spread():
            for at, facing in self._sets.listed_poses(poses & in_zone) if poses & in_zone else ():
                if goal.suits(at):
                    last_turn = self._board.turn_price(facing, _aim(goal, at, facing))
                    ends[cost + last_turn].append(_End(at, facing, cost))
            if ends and min(ends) <= cost:
                break
        return min(ends), ends[min(ends)]

    def _spread(self) -> Iterator[tuple[int, Poses]]:
        sets, prices, seen = self._sets, self._board.rules.turn_prices, 0
        arriving = defaultdict(int, {0: sets.pose(self._unit.hex, self._unit.direction)})
        leaving: defaultdict[int, Poses] = defaultdict(int)  # turned, and about to step
        while arriving or leaving:
            cost = min((*arriving, *leaving))
            if poses := arriving.pop(cost, 0) & ~seen:
                seen |= poses
                self._reached[cost] = poses
                yield cost, poses
                for price, turned in zip(prices, sets.turned(poses), strict=True):
                    leaving[cost + price] |= turned
            if stepped := sets.stepped(leaving.pop(cost, 0)):
                for price, ground in self._entries:
                    if entered := stepped & ground:
                        arriving[cost + price] |= entered

    def steps_to(self, ends: list[_End]) -> Iterator[int]:
        board, useful = self._board, self._leading_to(ends)
        here = _End(self._unit.hex, self._unit.direction, 0)
        on_the_way = reduce(or_, useful.values())
        while here not in ends:
            for direction, near in enumerate(hexes.neighbours(here.at)):
                if not (pose := self._sets.pose(near, direction)) & on_the_way:
                    continue
                entry = board.entry_cost(self._unit, near)
                cost = here.cost + board.turn_price(here.facing, direction) + (entry or 0)
                if entry and useful.get(cost, 0) & pose:
                    here = _End(near, direction, cost)
                    yield direction
                    break

    def _leading_to(self, ends: list[_End]) -> Mapping[int, Poses]:
        """By cost, the poses on the cheapest ways to those ends."""
        sets, prices = self._sets, self._board.rules.turn_prices
        useful: defaultdict[int, Poses] = defaultdict(int)
        for end in ends:
            useful[end.cost] |= sets.pose(end.at, end.facing)
        for cost, reached in reversed(self._reached.items()):
            useful[cost] &= reached
            for entry, ground in self._entries:
                if cost > entry and (entered := useful[cost] & ground):
                    before = sets.turned(sets.stepped(entered, -1))
                    for price, poses in zip(prices, before, strict=True):
                        useful[cost - entry - price] |= poses
        return {cost: useful[cost] for cost in self._reached}

    def longest_charge(self, goal: Goal, ends: list[_End], run: int) -> tuple[int, ...] | None:
        charges = []
        for end in ends:
            line, is_from_start = self._straight_line(end)
            length = len(line) + run * is_from_start
            if line and length >= CHARGE_RUN and _aim(goal, end.at, end.facing) == end.facing:
                steps = (*self.steps_to(line[-1:]), *[end.facing] * (len(line) - 1))
                charges.append((-length, steps))
        return min(charges)[1] if charges else None

    def _straight_line(self, end: _End) -> tuple[list[_End], bool]:
        """The longest run that a cheapest way can end in, backwards, and if it is the whole way."""
        board, (at, facing, cost) = self._board, end
        line: list[_End] = []
        while self._reached.get(cost, 0) & self._sets.pose(at, facing):
            if not cost or not board.allows_charge(at):
                return line, not cost
            line.append(_End(at, facing, cost))
            cost -= board.entry_cost(self._unit, at) or 0
            at = hexes.neighbours(at)[(facing + 3) % 6]
        return line, False
