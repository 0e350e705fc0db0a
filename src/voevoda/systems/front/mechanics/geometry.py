"""Points on the plain, in kilometres: x grows to the east and y to the north."""

from math import dist, sqrt
from typing import Annotated, TypeAlias

from pydantic import Field

EDGE = 100_000
# Every limit of distance is inclusive, to a millimetre.
SLACK = 1e-6

Coordinate = Annotated[float, Field(ge=-EDGE, le=EDGE, allow_inf_nan=False)]
Point: TypeAlias = tuple[Coordinate, Coordinate]


def within(first: Point, second: Point, limit: float) -> bool:
    return dist(first, second) <= limit + SLACK


def along(start: Point, goal: Point, length: float) -> Point:
    """The point that far from `start` on the line to `goal`."""
    whole = dist(start, goal)
    if not whole:
        return start
    share = length / whole
    x, y = start
    return rounded((x + (goal[0] - x) * share, y + (goal[1] - y) * share), 9)


def crossing(start: Point, goal: Point, centre: Point, radius: float) -> tuple[float, ...]:
    """How far from `start` the line to `goal` enters a circle and leaves it, if it touches it."""
    whole = dist(start, goal)
    east, north = (goal[0] - start[0]) / whole, (goal[1] - start[1]) / whole
    x, y = centre[0] - start[0], centre[1] - start[1]
    ahead, aside = x * east + y * north, abs(x * north - y * east)
    if aside > radius + SLACK:
        return ()
    half = sqrt(max(0, radius**2 - aside**2))
    return ahead - half, ahead + half


def rounded(point: Point, digits: int = 3) -> Point:
    """Adding zero drops the sign of a negative zero."""
    return round(point[0], digits) + 0.0, round(point[1], digits) + 0.0
