"""Places as players give them: a cell, a landmark, a flank, or so far in some direction."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import atan2, cos, dist, radians, sin
from typing import Any

from voevoda.core.choices import Choice
from voevoda.core.scene import Point
from voevoda.formats.posts.things import Surroundings
from voevoda.kit.geometry.grids import Compass, Grid

COMPASS: tuple[Compass, ...] = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_SIDES = {"left": "w", "right": "e"}  # as the map is seen
_TRIED = 3
_FARTHEST = 200

Offered = Callable[[], Choice | None]


@dataclass(frozen=True, slots=True)
class Heading:
    way: str  # a point of the compass, `forward`, `back`, `left` or `right`
    distance: float | None = None


@dataclass(frozen=True, slots=True)
class Landmark:
    id: str
    arc: str | None = None  # `flank` or `rear`, of a unit
    distance: float | None = None  # how far to go towards it


def spots(
    around: Surroundings, actor: str, place: Heading | Landmark, offered: Offered
) -> Iterator[Any]:
    """The cells or points that may be meant, the likeliest first."""
    if (start := around.spot(actor)) is None:
        return
    if (grid := around.grid) is None:
        yield from _points(around, actor, start, place, offered)
    elif isinstance(place, Heading):
        yield from _cells_ahead(grid, start, around.things[actor].facing, place, offered)
    else:
        yield from _cells_near(around, grid, start, place, offered)


def facing_towards(around: Surroundings, actor: str, start: Any, goal: Any) -> Any:
    facing = around.things[actor].facing
    if around.grid is None or None in (start, goal, facing) or start == goal:
        return None
    return around.grid.bearing(start, goal, facing)


def distance_between(around: Surroundings, first: Any, second: Any) -> float:
    if first is None or second is None:
        return _FARTHEST
    return around.grid.distance(first, second) if around.grid else dist(first, second)


def nearest_enemy(around: Surroundings, start: Any) -> Any:
    things = around.things.values()
    foes = (t for t in things if t.side not in (None, around.side) and t.spots and not t.is_ground)
    at = (foe.spots[0] for foe in foes if not foe.is_gone)
    return min(at, key=lambda spot: distance_between(around, start, spot), default=None)


def _reach(offered: Offered) -> list[Any]:
    choice = offered()
    return [tuple(option.value) for option in choice.options] if choice else []


def _cells_ahead(
    grid: Grid, start: Any, facing: Any, heading: Heading, offered: Offered
) -> Iterator[Any]:
    way = _SIDES.get(heading.way, heading.way)
    if way in ("forward", "back"):
        way = facing if way == "forward" else grid.opposite(facing)
    length = min(int(heading.distance or _FARTHEST), _FARTHEST)
    if way in grid.facings:
        ray = list(grid.ray(start, way, length))
    else:  # between two facings
        east, north = (round(part) for part in _vector(way))
        ray = [(start[0] + east * n, start[1] - north * n) for n in range(1, length + 1)]
    if heading.distance and ray:
        yield ray[-1]
    reach = set(_reach(offered))
    yield from [cell for cell in ray if cell in reach][::-1][:_TRIED]


def _cells_near(
    around: Surroundings, grid: Grid, start: Any, place: Landmark, offered: Offered
) -> Iterator[Any]:
    thing = around.things[place.id]
    cells: Sequence[Any] = thing.spots
    if not thing.is_ground:
        cells = [
            cell
            for cell in grid.neighbours(cells[0])
            if not (place.arc and thing.facing)
            or grid.arc(cells[0], thing.facing, cell) == place.arc
        ]
    taken = {t.spots[0] for t in around.things.values() if t.spots and not t.is_ground} - {start}
    cells = sorted(cells, key=lambda c: (c in taken, grid.distance(start, c), dist(start, c)))
    if not place.distance:
        yield from cells[:_TRIED]
    if cells and not place.arc:
        within = (
            c for c in _reach(offered) if grid.distance(start, c) <= (place.distance or _FARTHEST)
        )
        yield from sorted(within, key=lambda c: (grid.distance(c, cells[0]), dist(c, cells[0])))[:2]


def _points(
    around: Surroundings, actor: str, start: Point, place: Heading | Landmark, offered: Offered
) -> Iterator[Point]:
    if isinstance(place, Landmark):
        goal = around.spot(place.id)
        if not place.distance:
            yield goal
            return
    elif place.way in ("forward", "back"):
        goal = nearest_enemy(around, start)
    else:
        east, north = _vector(_SIDES.get(place.way, place.way))
        goal = start[0] + east, start[1] + north
    if goal is None:
        return
    length = place.distance
    if not length and (choice := offered()) and choice.bounds:
        length = (choice.bounds[2] - choice.bounds[0]) / 2
    length = (length or 0) * (-1 if isinstance(place, Heading) and place.way == "back" else 1)
    angle = atan2(goal[1] - start[1], goal[0] - start[0])
    yield round(start[0] + length * cos(angle), 2), round(start[1] + length * sin(angle), 2)


def _vector(way: str) -> Point:
    """East and north."""
    angle = radians(45 * list[str](COMPASS).index(way))
    return sin(angle), cos(angle)
