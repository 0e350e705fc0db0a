"""The ways across the map, and what they cost."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from voevoda.kit.grids import Cell, Compass
from voevoda.kit.search import best_first
from voevoda.systems.field.board import Board
from voevoda.systems.field.orders import Order
from voevoda.systems.field.state import Unit
from voevoda.systems.field.tables import Pace

Path: TypeAlias = tuple[Cell, ...]  # the cells entered


class Way(NamedTuple):
    cost: int
    snags: int  # how many units and enemy fronts would stop it short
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


def ways(board: Board, unit: Unit, pace: Pace, *, clear: bool = False) -> Iterator[Way]:
    """The cheapest ways of a march or a run, in order of cost. `clear` ones have no snags."""
    grid, speed, fronts = board.grid, unit.speed(pace), board.enemy_fronts(unit.side)
    slack = max(1, _turn_cost(board, pace))
    least: dict[Cell, int] = {}

    def is_useful(at: Cell, cost: int) -> bool:
        """A dearer arrival may still save a run a turn."""
        return cost < least.get(at, cost) + slack

    def onward(way: Way) -> Iterator[Way]:
        stops = bool(way.path) and way.end in fronts
        if way.cost == speed or (clear and stops) or not is_useful(way.end, way.cost):
            return
        turn = _turn_cost(board, pace, first=not way.path)
        for heading, step in zip(grid.facings, grid.neighbours(way.end), strict=True):
            taken = step in board.occupants
            if (clear and taken) or (entry := board.entry_cost(unit, step)) is None:
                continue
            cost = way.cost + entry + (turn if heading != way.facing else 0)
            if cost <= speed and is_useful(step, cost):
                yield Way(cost, way.snags + stops + taken, (*way.path, step), heading, step)

    # Only a run cares how it faces.
    end_of = attrgetter("end", "facing") if pace == "run" else attrgetter("end")
    for way in best_first([Way(0, 0, (), unit.facing, unit.cell)], onward, end_of):
        least.setdefault(way.end, way.cost)
        if is_useful(way.end, way.cost):
            yield way


def charge_lane(board: Board, unit: Unit) -> Path:
    """As far straight ahead as its speed and the ground let it charge."""
    lane: list[Cell] = []
    left = unit.speed("charge")
    for at in board.grid.ray(unit.cell, unit.facing, left):
        cost = board.entry_cost(unit, at)
        if cost is None or cost > left or not board.can_charge_into(unit, at):
            break
        left -= cost
        lane.append(at)
    return tuple(lane)


def ordered_path(board: Board, unit: Unit, order: Order) -> Path | None:
    """An order's `path`, or its way `to` a cell. None if no way within its speed leads there."""
    if order.to is None:
        return order.path[1:] if order.path[:1] == (unit.cell,) else order.path
    pace, line = order.pace, board.grid.straight(unit.cell, order.to)
    if pace == "charge":
        return line

    def cost(path: Path) -> float:
        return path_cost(board, unit, pace, path, order.face)

    if line is not None and cost(line) <= unit.speed(pace):
        return line
    arriving = (way for way in ways(board, unit, pace) if way.path[-1:] == (order.to,))
    best = min(arriving, key=lambda way: (cost(way.path), way.snags), default=None)
    return None if best is None else best.path


def way_towards(board: Board, unit: Unit, pace: Pace, goals: Sequence[Cell], gap: int) -> Path:
    """The clear way that ends nearest to a goal; to come within `gap` of one is enough."""
    ends: dict[Cell, Way] = {}
    for way in ways(board, unit, pace, clear=True):
        ends.setdefault(way.end, way)
    left = _travel(board, unit, goals, ends)

    def worth(at: Cell) -> tuple[float, ...]:
        distance = min(board.grid.distance(at, goal) for goal in goals)
        if distance <= gap:
            return 0, 0, ends[at].cost
        return left.get(at, inf), distance, ends[at].cost

    return ends[min(ends, key=worth)].path


def walked(board: Board, unit: Unit, path: Path) -> Path:
    """A move stops before an occupied cell, and on entering an enemy's front."""
    fronts = board.enemy_fronts(unit.side)
    for index, at in enumerate(path):
        if at in board.occupants and at != unit.at:
            return path[:index]
        if at in fronts:
            return path[: index + 1]
    return path


def _turn_cost(board: Board, pace: Pace, *, first: bool = False) -> int:
    if pace != "run":
        return 0
    return board.rules.run_first_turn if first else board.rules.run_turn


def _travel(
    board: Board, unit: Unit, goals: Sequence[Cell], wanted: Iterable[Cell]
) -> dict[Cell, int]:
    """What the ground costs to the nearest goal, worked out as far as the nearest wanted cells."""

    def onward(way: tuple[int, Cell]) -> Iterator[tuple[int, Cell]]:
        cost = way[0] + (board.entry_cost(unit, way[1]) or 1)
        steps = (step for step in board.grid.neighbours(way[1]) if step not in costs)
        return ((cost, step) for step in steps if board.entry_cost(unit, step) is not None)

    ends, costs, enough = set(wanted), dict[Cell, int](), inf
    for cost, at in best_first(((0, goal) for goal in goals), onward, itemgetter(1)):
        if cost > enough:
            break
        costs[at] = cost
        if at in ends:
            enough = cost
    return costs
