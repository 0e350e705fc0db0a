"""How far a unit gets along a straight line."""

from itertools import pairwise
from math import dist
from typing import Any

from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.geometry import SLACK, Point, along, crossing, within
from voevoda.systems.front.state import Unit

FULL, HALF, DOUBLE = 1.0, 0.5, 2.0
_STEP_IN = 0.001  # km beyond a border


def destination(
    board: Board, unit: Unit, goal: Point, pace: float, *, short_by: float = 0
) -> Point:
    """Where a move toward `goal` ends. `pace` multiplies the unit's movement."""
    length, budget = dist(unit.at, goal) - short_by, unit.move * pace
    if length <= SLACK or budget <= 0 or board.ban(unit, "move"):
        return unit.at
    if board.is_airborne(unit):
        return along(unit.at, goal, min(length, budget))
    length = until_contact(board, unit, goal, min(length, budget * board.rules.best_speed))
    covered = _over_ground(board, unit, goal, length, budget)
    return along(unit.at, goal, covered) if covered > SLACK else unit.at


def until_contact(board: Board, unit: Unit, goal: Point, length: float) -> float:
    """How far it gets before it meets a ground enemy, other than those that it already touches."""
    near = board.enemies_near(unit.side, unit.at, length + board.rules.contact + SLACK)
    if not (near and board.rules.stop_at_contact):
        return length
    if board.is_airborne(unit) or board.can(unit, "infiltrates"):
        return length
    for id_ in near:
        enemy = board.units[id_]
        if not board.is_airborne(enemy) and not board.touch(unit, enemy):
            ends = crossing(unit.at, goal, enemy.at, board.rules.contact)
            if ends and ends[1] >= 0:
                length = min(length, max(0, ends[0]))
    return length


def thresholds(board: Board, start: Point, end: Point) -> list[Point]:
    """Where the way between them comes into an area, an objective or a zone, the nearest first."""
    battle, length = board.battle, dist(start, end)
    circles: list[Any] = [*board.areas_near(start, length), *battle.objectives.values()]
    circles += battle.rule_state.zones if battle.rule_state else ()
    outside = (one for one in circles if not within(start, one.at, one.radius))
    chords = filter(None, (crossing(start, end, one.at, one.radius) for one in outside))
    gaps = {min(near + _STEP_IN, (near + far) / 2) for near, far in chords if near >= 0}
    stops = (
        along(start, end, gap) if gap < length else end
        for gap in sorted(gaps)
        if gap <= length + _STEP_IN
    )
    return list(dict.fromkeys(stops))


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
        if speed < 1 and board.can(unit, "all_terrain"):
            speed = 1
        if budget * speed < end - start:
            return start + budget * speed
        budget -= (end - start) / speed
    return length
