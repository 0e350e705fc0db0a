"""Places for the units that the GM has not placed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import atan2, cos, pi, sin, tau
from statistics import fmean

from voevoda.systems.front.mechanics.geometry import Point, rounded

_ABREAST = 7
_SPACING = 1.5
_HALF_GAP = 3.0  # km from the centre: about a turn's march


@dataclass(frozen=True, slots=True)
class SideUnits:
    """One side's units: the places already given, and those who wait for one."""

    placed: Sequence[Point]
    line: Sequence[str]
    batteries: Sequence[str]


def form_up(sides: Mapping[str, SideUnits], centre: Point | None) -> dict[str, Point]:
    """Sides stand round the centre, the first in the west, with their batteries at the back."""
    count = max(2, len(sides))
    bearings = {side: pi - tau * index / count for index, side in enumerate(sides)}
    # Far enough out that neighbours' wings are two spacings apart.
    wing, wedge = _SPACING * (_ABREAST - 1) / 2, pi / count
    radius = max(_HALF_GAP, (_SPACING + wing * cos(wedge)) / sin(wedge))
    anchors = {side: middle(units.placed) for side, units in sides.items() if units.placed}
    if centre is None:
        ahead = [_step(at, bearings[side], -radius) for side, at in anchors.items()]
        centre = middle(ahead) if ahead else (0, 0)
    places: dict[str, Point] = {}
    for side, units in sides.items():
        if (anchor := anchors.get(side)) is None:
            bearing = _opposite(centre, anchors) if count == 2 and anchors else bearings[side]
            head = _step(centre, bearing, radius)
        else:
            bearing = atan2(anchor[1] - centre[1], anchor[0] - centre[0])
            head = _step(anchor, bearing, _SPACING)
        places |= _ranks(units, head, bearing)
    return places


def middle(points: Sequence[Point]) -> Point:
    return fmean(x for x, _ in points), fmean(y for _, y in points)


def _opposite(centre: Point, anchors: Mapping[str, Point]) -> float:
    x, y = middle(list(anchors.values()))
    return atan2(centre[1] - y, centre[0] - x)


def _ranks(units: SideUnits, head: Point, rearward: float) -> dict[str, Point]:
    ranks = [
        ids[first : first + _ABREAST]
        for ids in (units.line, units.batteries)
        for first in range(0, len(ids), _ABREAST)
    ]
    places = {}
    for depth, rank in enumerate(ranks):
        marker = _step(head, rearward, depth * _SPACING)
        for index, id_ in enumerate(rank):
            aside = (index - (len(rank) - 1) / 2) * _SPACING
            places[id_] = rounded(_step(marker, rearward + pi / 2, aside), 2)
    return places


def _step(start: Point, bearing: float, km: float) -> Point:
    return start[0] + km * cos(bearing), start[1] + km * sin(bearing)
