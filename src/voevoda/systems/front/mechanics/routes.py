"""How far a unit gets along a straight line."""

from itertools import pairwise
from math import dist

from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.geometry import SLACK, Point, along, crossing
from voevoda.systems.front.state import Unit

FULL, HALF, DOUBLE = 1.0, 0.5, 2.0


def destination(
    board: Board, unit: Unit, goal: Point, pace: float, *, short_by: float = 0
) -> Point:
    """Where a move toward `goal` ends. `pace` multiplies the unit's movement."""
    length, budget = dist(unit.at, goal) - short_by, unit.move * pace
    if length <= SLACK or budget <= 0:
        return unit.at
    if unit.flies:
        return along(unit.at, goal, min(length, budget))
    length = min(length, budget * board.rules.best_speed)
    if board.rules.stop_at_contact:
        length = _until_contact(board, unit, goal, length)
    covered = _over_ground(board, unit, goal, length, budget)
    return along(unit.at, goal, covered) if covered > SLACK else unit.at


def _until_contact(board: Board, unit: Unit, goal: Point, length: float) -> float:
    """How far it gets before it meets a ground enemy, other than those that it already touches."""
    for id_ in board.enemies_near(unit.side, unit.at, length + board.rules.contact + SLACK):
        enemy = board.units[id_]
        if not enemy.flies and not board.touch(unit, enemy):
            ends = crossing(unit.at, goal, enemy.at, board.rules.contact)
            if ends and ends[1] >= 0:
                length = min(length, max(0, ends[0]))
    return length


def _over_ground(board: Board, unit: Unit, goal: Point, length: float, budget: float) -> float:
    borders = {
        end
        for area in board.areas_near(unit.at, length)
        for end in crossing(unit.at, goal, area.at, area.radius)
        if 0 < end < length
    }
    is_heavy_tanks = unit.arm == "tanks" and unit.weight == "heavy"
    for start, end in pairwise(sorted({0, length, *borders})):
        if end - start <= SLACK:
            continue
        ground = board.ground(along(unit.at, goal, (start + end) / 2))
        speed = ground.speed / 100 * (ground.heavy_tanks / 100 if is_heavy_tanks else 1)
        if budget * speed < end - start:
            return start + budget * speed
        budget -= (end - start) / speed
    return length
