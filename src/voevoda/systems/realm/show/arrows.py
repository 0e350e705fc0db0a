"""Arrows from province to province, routed so that no token or name hides their heads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import dist
from typing import TypeAlias

from voevoda.core.scene import Circle, Label, Paint, Point, Polygon, Shape
from voevoda.kit.drawing.tokens import arrow, bowed
from voevoda.systems.realm.show.regions import between

Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

_BOWS = (0.12, 0.22, 0.32, 0.42, -0.14, -0.26, -0.38)  # the best first
_MARGIN = 7  # half an arrowhead's width
_SHORTEST = 30
_FROM_CENTRE = 30
_APART = 11  # between the middles of two arrows
_STEPS = 4  # to each piece of a curve


@dataclass(frozen=True, slots=True)
class Way:
    start: str
    end: str
    paint: Paint


def arrows(
    signs: Sequence[Shape], ways: Iterable[Way], centres: Mapping[str, Point]
) -> tuple[list[Shape], list[Shape]]:
    """The arrows that have room between the signs, and those that must be drawn over them."""
    boxes = [box for sign in signs if (box := _box_round(sign))]
    free, crowded = list[Shape](), list[Shape]()
    drawn: list[Point] = []
    for way in ways:
        start, end = centres[way.start], centres[way.end]
        curves = [_finer(bowed(start, end, bow)) for bow in _BOWS]
        clear = [line for curve in curves if (line := _clear_stretch(curve, boxes))]
        lines = clear or [curve[len(curve) // 4 : -len(curve) // 4] for curve in curves]
        line = min(lines, key=lambda line: _crowds(line, drawn))
        drawn += line[::2]
        (free if clear else crowded).extend(arrow(line, way.paint))
    return free, crowded


def _clear_stretch(curve: Sequence[Point], boxes: Sequence[Box]) -> list[Point]:
    """The longest part of a curve that touches no sign, or nothing if that is too short."""
    left, top, right, bottom = _bounds(curve)
    near = [b for b in boxes if b[0] < right and left < b[2] and b[1] < bottom and top < b[3]]

    def is_clear(point: Point) -> bool:
        if min(dist(point, curve[0]), dist(point, curve[-1])) < _FROM_CENTRE:
            return False
        return not any(b[0] < point[0] < b[2] and b[1] < point[1] < b[3] for b in near)

    longest = max((list(run) for ok, run in groupby(curve, is_clear) if ok), key=len, default=[])
    return longest if longest and dist(longest[0], longest[-1]) >= _SHORTEST else []


def _crowds(line: Sequence[Point], drawn: Sequence[Point]) -> int:
    """How many of its middle and its head lie on another arrow."""
    spots = (line[len(line) // 2], line[-1])
    return sum(any(dist(spot, point) < _APART for point in drawn) for spot in spots)


def _finer(curve: Sequence[Point]) -> list[Point]:
    shares = [step / _STEPS for step in range(_STEPS)]
    return [*(between(*piece, share) for piece in pairwise(curve) for share in shares), curve[-1]]


def _box_round(sign: Shape) -> Box | None:
    match sign:
        case Polygon():
            return _bounds(sign.points)
        case Circle(centre=(x, y), radius=radius):
            return _bounds(((x - radius, y - radius), (x + radius, y + radius)))
        case Label(at=(x, y), size=size):
            letters = len(sign.text) if isinstance(sign.text, str) else 3
            width = min(0.68 * size * letters, sign.max_width or float("inf"))
            left = x if sign.anchor == "start" else x - width / 2
            return _bounds(((left, y - size / 2), (left + width, y + size / 2)))
    return None


def _bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) + _MARGIN, max(ys) + _MARGIN
