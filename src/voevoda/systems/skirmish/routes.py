"""The cheapest way to a hex or to an attack, counting steps and turns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import TypeAlias

from voevoda.kit import hexes
from voevoda.kit.hexes import Hex
from voevoda.kit.search import best_first
from voevoda.systems.skirmish.board import Board
from voevoda.systems.skirmish.reach import Target, means_from, place_of
from voevoda.systems.skirmish.state import Unit, Wall

CHARGE_RUN = 2

# The least that it can cost in the end, its steps, their cost, and the hex, facing and run reached.
_Way: TypeAlias = tuple[int, tuple[int, ...], int, tuple[Hex, int, int]]


@dataclass(frozen=True, slots=True)
class Goal:
    is_at: Callable[[Hex], bool]
    gap: Callable[[Hex], int]  # hexes to the thing sought
    slack: int = 0  # how far from it the goal may lie
    aim: Hex | None = None  # what the unit must turn to at the end
    chargeable: bool = False


@dataclass(frozen=True, slots=True)
class Route:
    steps: tuple[int, ...]  # directions
    cost: int
    arrives: bool  # if not, it leads as near as the unit can get


def hex_goal(at: Hex) -> Goal:
    return Goal(at.__eq__, lambda here: hexes.distance(here, at))


def edge_goal(board: Board) -> Goal:
    columns, rows = board.battle.map.size
    return Goal(
        board.battle.map.is_edge,
        lambda at: min(at[0], at[1], columns - 1 - at[0], rows - 1 - at[1]),
    )


def attack_goal(board: Board, unit: Unit, target: Target, *, melee_only: bool = False) -> Goal:
    place = place_of(target)
    shoots = unit.missile is not None and not melee_only
    reach = max(1, unit.range or 0) if shoots else 1

    def is_at(at: Hex) -> bool:
        if hexes.distance(at, place) > reach:
            return False
        means = means_from(board, unit, at, target, melee_only=melee_only)
        # A shooter fights hand to hand where it stands, but doesn't walk up to do so.
        return means is not None and (means != "melee" or not shoots or at == unit.at)

    chargeable = not shoots and not isinstance(target, Wall) and board.wall_at(place) is None
    return Goal(is_at, lambda at: hexes.distance(at, place), reach, place, chargeable)


def plan(board: Board, unit: Unit, goal: Goal, run: int = 0) -> Route:
    """`run` is the straight run that the unit has already made this round."""
    nearest = _nearest_if_cut_off(board, unit, goal)
    if nearest is None:
        return Route(*_cheapest(board, unit, goal, run), arrives=True)
    stand_in = Goal(nearest.__contains__, goal.gap, goal.gap(next(iter(nearest))))
    return Route(*_cheapest(board, unit, stand_in, run), arrives=False)


def run_after(board: Board, run: int, facing: int, direction: int, entered: Hex) -> int:
    if not board.allows_charge(entered):
        return 0
    return run + 1 if direction == facing else 1


def _ways_out(board: Board, unit: Unit, at: Hex) -> Iterator[tuple[int, Hex, int]]:
    """Each step that the unit knows it can take: direction, hex and cost."""
    for direction, near in enumerate(hexes.neighbours(at)):
        cost = board.entry_cost(unit.side, near)
        if cost is not None and (near not in board.occupants or not board.seen_at(unit.side, near)):
            yield direction, near, cost


def _nearest_if_cut_off(board: Board, unit: Unit, goal: Goal) -> set[Hex] | None:
    """None if the goal can be reached, else the reachable hexes nearest to it.

    It ignores facing, so a goal that is cut off costs a sixth of what the full search would.
    """

    def onward(way: tuple[int, Hex]) -> Iterator[tuple[int, Hex]]:
        steps = _ways_out(board, unit, way[1])
        return ((goal.gap(near), near) for _, near, _ in steps if near not in gaps)

    gaps: dict[Hex, int] = {}
    for gap, at in best_first([(goal.gap(unit.hex), unit.hex)], onward, itemgetter(1)):
        if goal.is_at(at):
            return None
        gaps[at] = gap
    least = min(gaps.values())
    return {at for at, gap in gaps.items() if gap == least}


def _cheapest(board: Board, unit: Unit, goal: Goal, run: int) -> tuple[tuple[int, ...], int]:
    """A* over hex, facing and run. Among equal costs, steps come in the order of the facings."""
    charges = goal.chargeable and unit.charge is not None

    def onward(way: _Way) -> Iterator[_Way]:
        _, steps, cost, (at, facing, run) = way
        for direction, near, entry in _ways_out(board, unit, at):
            ran = run_after(board, run, facing, direction, near) if charges else 0
            paid = cost + entry + board.turn_price(facing, direction)
            left = max(0, goal.gap(near) - goal.slack)
            yield paid + left, (*steps, direction), paid, (near, direction, ran)

    start: _Way = (0, (), 0, (unit.hex, unit.direction, run if charges else 0))
    best: tuple[int, int, tuple[int, ...]] | None = None  # cost, minus the charge's run, steps
    for bound, steps, cost, (at, facing, ran) in best_first([start], onward, itemgetter(3)):
        if best and (bound > best[0] or (not charges and (bound, 0, steps) > best)):
            break
        if goal.is_at(at):
            aim = facing if goal.aim is None else hexes.bearing(at, goal.aim, facing)
            charge = ran if aim == facing and ran >= CHARGE_RUN else 0
            found = (cost + board.turn_price(facing, aim), -charge, steps)
            best = min(best or found, found)
    assert best is not None
    return best[2], best[0]
