"""The ways across the map, and what they cost."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.kit.geometry.search import best_first
from voevoda.kit.geometry.spatial_index import SpatialIndex
from voevoda.kit.records import recast
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.powers import is_banned
from voevoda.systems.field.state import Step, Unit
from voevoda.systems.field.tables import Pace

Path: TypeAlias = tuple[Cell, ...]  # the cells entered
# For A*: the estimated cost, the rank of the start, the distance left, and the cell.
_Node: TypeAlias = tuple[float, int, float, Cell]


class Way(NamedTuple):
    cost: int
    obstacles: int  # how many units and enemy fronts would stop it short
    path: Path
    facing: Compass
    end: Cell


def path_cost(board: Board, unit: Unit, pace: Pace, path: Path, face: Compass | None) -> float:
    """For a path of neighbours. Infinite if the unit can't enter one of them."""
    cost, at, facing = 0.0, unit.cell, unit.facing
    for index, step in enumerate(path):
        heading = board.grid.heading(at, step)
        cost += board.entry_cost(unit, step) or inf
        if heading != facing:
            cost += _turn_cost(board, pace, first=index == 0)
        at, facing = step, heading
    return cost + (_turn_cost(board, pace) if face not in (None, facing) else 0)


def ways(
    board: Board, unit: Unit, pace: Pace, *, clear: bool = False, vacated: Cell | None = None
) -> Iterator[Way]:
    """The cheapest ways of a march or a run, in order of cost. `clear` ones have no obstacles."""
    speed, steps_from = unit.speed(pace), _steps(board, unit)
    occupants = board.known_occupants(unit.side)
    if vacated not in (None, unit.at):
        occupants = {at: id_ for at, id_ in occupants.items() if at != vacated}
    fronts = board.enemy_fronts(unit, speed)
    first_turn, later_turn = _turn_cost(board, pace, first=True), _turn_cost(board, pace)
    # The highest cost worth keeping for each cell: a dearer arrival may save a run a turn.
    max_cost: dict[Cell, int] = {}
    slack = max(0, later_turn - 1)

    def onward(way: Way) -> Iterator[Way]:
        spent, obstacles, path, facing, end = way
        stops = bool(path) and end in fronts
        if spent == speed or (clear and stops) or spent > max_cost[end]:
            return
        turn = later_turn if path else first_turn
        for heading, step, entry in steps_from(end):
            if entry is None:
                continue
            cost = spent + entry + (turn if heading != facing else 0)
            if cost > max_cost.get(step, speed):
                continue
            taken = step in occupants and not board.lets_through(step, unit)
            if not (taken and clear):
                yield Way(cost, obstacles + stops + taken, (*path, step), heading, step)

    # Only a run cares how it faces.
    end_of = attrgetter("end", "facing") if pace == "run" else attrgetter("end")
    for way in best_first([Way(0, 0, (), unit.facing, unit.cell)], onward, end_of):
        is_of_use = way.cost <= max_cost.setdefault(way.end, min(speed, way.cost + slack))
        if is_of_use and not (clear and way.path and way.end in occupants):
            yield way


def charge_lane(board: Board, unit: Unit) -> Path:
    """As far straight ahead as its speed and the ground let it charge."""
    lane: list[Cell] = []
    left = unit.speed("charge")
    costs = board.entry_costs(unit)
    for at in board.grid.ray(unit.cell, unit.facing, left):
        cost = costs[board.ground_name(at)] if board.map.holds(at) else None
        if cost is None or cost > left or not board.can_charge_into(unit, at):
            break
        left -= cost
        lane.append(at)
    return tuple(lane)


def ordered_path(
    board: Board, unit: Unit, pace: Pace, to: Cell | None, typed: Path, face: Compass | None
) -> Path | None:
    """The path as it was typed, or the way `to` a cell. None if that is out of its reach."""
    if to is None:
        return typed[1:] if typed[:1] == (unit.cell,) else typed
    line = board.grid.straight(unit.cell, to)
    if pace == "charge":
        return line

    def cost(path: Path) -> float:
        return path_cost(board, unit, pace, path, face)

    if line is not None and cost(line) <= unit.speed(pace):
        return line
    arriving = (way for way in ways(board, unit, pace) if way.path[-1:] == (to,))
    best = min(arriving, key=lambda way: (cost(way.path), way.obstacles), default=None)
    return None if best is None else best.path


def way_towards(board: Board, unit: Unit, pace: Pace, goals: SpatialIndex[Cell], gap: int) -> Path:
    """The clear way that ends nearest to a goal; to come within `gap` of one is enough."""
    ends: dict[Cell, Way] = {}
    for way in ways(board, unit, pace, clear=True):
        if goals.gap(way.end) <= gap:
            return way.path
        ends.setdefault(way.end, way)
    ranked = sorted(ends, key=lambda at: (goals.gap(at), ends[at].cost))
    return ends[_best_start(board, unit, ranked, goals)].path


def step_speed(board: Board, unit: Unit, *, shot: bool) -> int:
    """How far it may move after an attack."""
    speed = unit.bonus("move_after_shot" if shot else "move_after_melee")
    return 0 if speed < 0 or is_banned(board.rules, unit, "move") else speed


def step_ways(board: Board, unit: Unit, start: Cell, speed: int) -> dict[Cell, Path]:
    """By their ends, the clear ways of the move that follows an attack from `start`."""
    mover = recast(unit, Unit, at=start, move=(speed - unit.bonus("move"), 0, 0))
    found = ways(board, mover, "march", clear=True, vacated=unit.at)
    return {way.end: way.path for way in found if way.path}


def walked(board: Board, unit: Unit, path: Path) -> Path:
    """As much of the path as other units let it go. It ends in a free cell."""
    fronts = board.enemy_fronts(unit, len(path)) if path else ()
    steps = 0
    for index, at in enumerate(path, 1):
        if at not in board.occupants or at == unit.at:
            steps = index
        elif not board.lets_through(at, unit):
            break
        if at in fronts:
            break
    return path[:steps]


def _turn_cost(board: Board, pace: Pace, *, first: bool = False) -> int:
    if pace != "run":
        return 0
    return board.rules.run_first_turn if first else board.rules.run_turn


def _steps(board: Board, unit: Unit) -> Callable[[Cell], tuple[Step, ...]]:
    grid, costs = board.grid, board.entry_costs(unit)
    known = board.map.steps.setdefault(tuple(costs.items()), {})

    def steps_from(at: Cell) -> tuple[Step, ...]:
        if at not in known:
            around = zip(grid.facings, grid.neighbours(at), strict=True)
            known[at] = tuple((way, to, board.entry_cost(unit, to)) for way, to in around)
        return known[at]

    return steps_from


def _best_start(
    board: Board, unit: Unit, starts: Sequence[Cell], goals: SpatialIndex[Cell]
) -> Cell:
    """The first of the cells from which the ground costs least to a goal, found by A*."""
    steps_from, gap = _steps(board, unit), goals.gap

    def onward(node: _Node) -> Iterator[_Node]:
        least, rank, left, at = node
        for _, step, entry in steps_from(at):
            then = gap(step)
            if entry or not then:  # a goal may stand where the unit can't
                yield least - left + (entry or 1) + then, rank, then, step

    nodes = ((gap(at), rank, gap(at), at) for rank, at in enumerate(starts))
    arrivals = (rank for _, rank, left, _ in best_first(nodes, onward, itemgetter(3)) if not left)
    return starts[next(arrivals, 0)]
