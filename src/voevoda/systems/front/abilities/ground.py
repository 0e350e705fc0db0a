"""What rules do on the map: finding room, pushing units, and changing the terrain."""

from math import cos, dist, inf, pi, sin, sqrt
from typing import NamedTuple, cast

from voevoda.kit.abilities.state import Zone
from voevoda.systems.front.mechanics.extent import WORLD
from voevoda.systems.front.mechanics.geometry import Point, along, crossing, rounded, within
from voevoda.systems.front.mechanics.routes import until_contact
from voevoda.systems.front.setup.scenario import MAX_AREAS
from voevoda.systems.front.state import Area
from voevoda.systems.front.turn.context import Turn

_ELBOW_ROOM = 0.1  # km between a unit that a rule places and any other
_GOLDEN_ANGLE = pi * (3 - sqrt(5))
_MOST_TRIES = 50


class Heading(NamedTuple):
    east: float
    north: float
    most: float = inf  # a unit that is pulled goes no further than the place that pulls it


# Clockwise from the north.
COMPASS = tuple(Heading(sin(step * pi / 4), cos(step * pi / 4)) for step in range(8))


def centre_of(zone: Zone) -> Point:
    return cast("Point", zone.at)


def room_near(turn: Turn, place: Point) -> Point:
    """The place itself, or if a unit stands there, the first free one on a spiral round it."""
    taken = [unit.at for unit in turn.units.values() if unit.on_field]
    for step in range(_MOST_TRIES):
        gap, angle = 2 * _ELBOW_ROOM * sqrt(step), step * _GOLDEN_ANGLE
        at = rounded(WORLD.clamp((place[0] + gap * cos(angle), place[1] + gap * sin(angle))), 2)
        if not any(within(at, other, _ELBOW_ROOM) for other in taken):
            break
    return at


def heading(at: Point, source: Point, *, towards: bool) -> Heading:
    if not (gap := dist(at, source)):
        return Heading(0, 0, 0)
    east, north = (at[0] - source[0]) / gap, (at[1] - source[1]) / gap
    return Heading(-east, -north, gap) if towards else Heading(east, north)


def push(turn: Turn, id_: str, way: Heading, km: float, *, tramples: bool) -> list[str]:
    """It stops as a move does, unless it tramples: then it goes through all that it passes."""
    unit, km = turn.units[id_], min(km, way.most)
    start = unit.at
    goal = WORLD.clamp((start[0] + way.east * km, start[1] + way.north * km))
    if within(start, goal, 0):
        return []
    length = dist(start, goal)
    if not tramples:
        length = until_contact(turn, unit, goal, length)

    def is_in_the_way(at: Point) -> bool:
        ends = crossing(start, goal, at, turn.rules.contact / 2)
        return bool(ends) and sum(ends) > 0 and ends[0] <= length

    turn.displace(id_, along(start, goal, length))
    others = (pair for pair in sorted(turn.units.items()) if tramples and pair[0] != id_)
    return [key for key, u in others if u.active and not u.flies and is_in_the_way(u.at)]


def lay_area(turn: Turn, id_: str, kind: str, place: Point, radius: float) -> None:
    """Units keep their works. With no radius, it is about the ground of one unit."""
    area = Area("", kind, rounded(place), radius or turn.rules.contact / 2)
    areas = turn.battle.terrain
    if len(areas) >= MAX_AREAS or area in list(areas.values())[-1:]:
        return
    before = {key: turn.natural_cover(unit) for key, unit in turn.units.items()}
    turn.battle.terrain = {**areas, id_: area}
    turn.forget_ground()
    for key, unit in turn.units.items():
        unit.cover = max(0, unit.cover + turn.natural_cover(unit) - before[key])
