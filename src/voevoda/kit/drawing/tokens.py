"""Pieces to stand on any map, and the arrows between them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import atan2, cos, dist, radians, sin

from voevoda.core.messages import Text
from voevoda.core.scene import Circle, Label, LegendEntry, Paint, Point, Polygon, Shape, Stroke
from voevoda.kit.drawing.palette import BLOOD, INK, PAPER, Livery

_OUTLINES = {
    "square": (
        (-0.7, -0.9), (0.7, -0.9), (0.9, -0.7), (0.9, 0.7),
        (0.7, 0.9), (-0.7, 0.9), (-0.9, 0.7), (-0.9, -0.7),
    ),
    "diamond": ((0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)),
    "shield": (
        (-0.92, -0.9), (0.92, -0.9), (0.92, 0.25), (0.6, 0.8),
        (0, 1.15), (-0.6, 0.8), (-0.92, 0.25),
    ),
}  # fmt: skip


def placed(points: Iterable[Point], at: Point, scale: float = 1) -> tuple[Point, ...]:
    return tuple((at[0] + x * scale, at[1] + y * scale) for x, y in points)


def polar(centre: Point, length: float, degrees: float) -> Point:
    """Degrees go clockwise from north."""
    angle = radians(degrees)
    return centre[0] + length * sin(angle), centre[1] - length * cos(angle)


def box(left: float, top: float, width: float, height: float, paint: Paint) -> Polygon:
    right, bottom = left + width, top + height
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)), paint)


def token(
    at: Point,
    radius: float,
    livery: Livery,
    sign: str = "",
    *,
    pick: object = None,
    faint: bool = False,
) -> Iterator[Shape]:
    paint = Paint(
        fill=livery.colour,
        stroke=INK,
        width=1.4,
        dash=(3, 2.5) if faint else (),
        opacity=0.5 if faint else 1,
    )
    if livery.outline == "round":
        yield Circle(at, radius, paint, pick)
    else:
        yield Polygon(placed(_OUTLINES[livery.outline], at, radius), paint, pick)
    if sign:
        yield Label(at, sign, radius * 1.35, INK if faint else livery.ink)


def facing_mark(at: Point, radius: float, degrees: float) -> Shape:
    """A point that sticks out from under a token."""
    corners = ((radius * 0.85, -36), (radius * 1.72, 0), (radius * 0.85, 36))
    points = tuple(polar(at, length, degrees + turn) for length, turn in corners)
    return Polygon(points, Paint(fill=INK, stroke=PAPER, width=0.8))


def badge(at: Point, text: str, *, alarm: bool = False) -> Iterator[Shape]:
    """A short figure on a plate, such as the hp."""
    width = 6.4 * len(text) + 5
    paint = Paint(fill=BLOOD if alarm else PAPER, stroke=INK, width=0.8)
    yield box(at[0] - width / 2, at[1] - 6.5, width, 13, paint)
    yield Label(at, text, 10, "#ffffff" if alarm else INK, bold=True)


def arrow(
    points: Sequence[Point], paint: Paint, *, start_gap: float = 0, end_gap: float = 0
) -> Iterator[Shape]:
    """An arrow that keeps clear of the tokens at its ends, and shows on any ground."""
    line = _trimmed(_trimmed(list(points), start_gap)[::-1], end_gap)[::-1]
    if len(line) > 1:
        yield Stroke(tuple(line), Paint(stroke=PAPER, width=paint.width + 2.4, opacity=0.7))
        yield Stroke(tuple(line), paint, arrow=True)


def arrowhead(stroke: Stroke) -> Polygon:
    (from_x, from_y), (x, y) = stroke.points[-2:]
    angle, size = atan2(y - from_y, x - from_x), 6 + 1.6 * stroke.paint.width
    x, y = x + cos(angle) * size * 0.35, y + sin(angle) * size * 0.35
    wings = ((x - size * cos(angle + turn), y - size * sin(angle + turn)) for turn in (0.45, -0.45))
    return Polygon(((x, y), *wings), replace(stroke.paint, fill=stroke.paint.stroke, stroke=None))


def bowed(start: Point, end: Point, bow: float) -> list[Point]:
    """A curve that bulges to its left, so that two facing arrows don't cover each other."""
    across = ((end[1] - start[1]) * bow, (start[0] - end[0]) * bow)
    shares = (step / 16 for step in range(17))
    return [
        (
            start[0] + (end[0] - start[0]) * share + across[0] * 4 * share * (1 - share),
            start[1] + (end[1] - start[1]) * share + across[1] * 4 * share * (1 - share),
        )
        for share in shares
    ]


def side_entry(livery: Livery, name: Text) -> LegendEntry:
    return LegendEntry(tuple(token((0, 0), 9, livery)), name)


def arrow_entry(paint: Paint, meaning: Text) -> LegendEntry:
    return LegendEntry((Stroke(((-12, 0), (12, 0)), paint, arrow=True),), meaning)


def _trimmed(line: list[Point], gap: float) -> list[Point]:
    while len(line) > 1 and (step := dist(line[0], line[1])) <= gap:
        gap -= step
        line = line[1:]
    if len(line) < 2 or not gap:
        return line
    (x, y), (next_x, next_y) = line[:2]
    share = gap / dist(line[0], line[1])
    return [(x + (next_x - x) * share, y + (next_y - y) * share), *line[1:]]
