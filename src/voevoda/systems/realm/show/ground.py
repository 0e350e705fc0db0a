"""What lies under the tokens: a drawn continent, or the GM's own picture."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import dist
from statistics import StatisticsError, linear_regression

from voevoda.core.messages import Msg
from voevoda.core.scene import (
    Circle,
    Frame,
    LegendEntry,
    Paint,
    Picture,
    Point,
    Polygon,
    Shape,
    Stroke,
)
from voevoda.kit.drawing.palette import INK
from voevoda.kit.drawing.tokens import bowed, box
from voevoda.systems.realm.show import pieces
from voevoda.systems.realm.show.heraldry import Arms, blend
from voevoda.systems.realm.show.regions import Edge, Land, build_land
from voevoda.systems.realm.state import Backdrop
from voevoda.systems.realm.view import View

_SEA, _SEA_INK, _WILDS = "#5d8299", "#23404f", "#efe6cb"
_SHALLOWS = ((42, "#678ca2"), (26, "#7599ad"), (12, "#8aadbd"))
_ROUTE = Paint(stroke="#16252e", width=2.4, dash=(1, 6))
_PICTURE_SIDES = (900, 2000)  # the least and most that its longer side is drawn at


@dataclass(frozen=True)
class Ground:
    width: float
    height: float
    centres: dict[str, Point]
    shapes: tuple[Shape, ...]
    legend: tuple[LegendEntry, ...] = ()
    frame: Frame | None = None


def ground_of(view: View, arms: Mapping[str, Arms]) -> Ground:
    return _pictured(view, view.map, arms) if view.map else _drawn(view, arms)


def _pictured(view: View, backdrop: Backdrop, arms: Mapping[str, Arms]) -> Ground:
    longer = max(backdrop.size)
    scale = min(max(longer, _PICTURE_SIDES[0]), _PICTURE_SIDES[1]) / longer
    width, height = (side * scale for side in backdrop.size)
    shapes: list[Shape] = [Picture(backdrop.picture, (0, 0), width, height)]
    centres = {}
    for id_, land in view.provinces.items():
        assert land.pos is not None
        centres[id_] = (land.pos[0] * scale, land.pos[1] * scale)
        colour = arms[land.owner].colour if land.owner else _WILDS
        shapes.append(Circle(centres[id_], 46, Paint(fill=colour, opacity=0.35), id_))
    return Ground(width, height, centres, tuple(shapes), frame=Frame((0, 0), (1 / scale,) * 2))


def _drawn(view: View, arms: Mapping[str, Arms]) -> Ground:
    ids, provinces = list(view.provinces), list(view.provinces.values())
    number = {id_: index for index, id_ in enumerate(ids)}
    borders = tuple(
        (index, number[other])
        for index, province in enumerate(provinces)
        for other in province.neighbours
        if index < number[other]
    )
    land = build_land(tuple(province.pos for province in provinces), borders)
    inland = [edge for edge in land.edges if edge.outside is not None and edge.is_visible]
    ridges = [edge for edge in inland if (edge.inside, edge.outside) not in borders]
    shapes = list(_sea(land))
    for id_, province, outline in zip(ids, provinces, land.outlines, strict=True):
        fill = blend(arms[province.owner].tint, _WILDS, 0.15) if province.owner else _WILDS
        shapes.append(Polygon(outline, Paint(fill=fill, stroke=fill), id_))
    for edge in land.edges:
        if edge.outside is None:
            paint = Paint(stroke="#33474f", width=1.7)
        elif provinces[edge.inside].owner == provinces[edge.outside].owner:
            paint = Paint(stroke="#5b5142", width=1, dash=(4, 4))
        else:
            paint = Paint(stroke="#4a4033", width=1.6)
        shapes.append(Stroke(edge.points, paint))
    shapes += _mountains(ridges)
    shapes += [_route(land.centres[a], land.centres[b]) for a, b in land.routes]
    shapes.append(box(0, 0, land.width, land.height, Paint(stroke=INK, width=2)))
    legend = []
    if ridges:
        peaks = (*pieces.peak((-4, -1), 8), *pieces.peak((5, 2), 7))
        legend.append(LegendEntry(peaks, Msg("realm-legend-mountains")))
    if land.routes:
        sample = Stroke(((-12, 0), (12, 0)), _ROUTE)
        legend.append(LegendEntry((sample,), Msg("realm-legend-route")))
    centres = dict(zip(ids, land.centres, strict=True))
    frame = _frame([(centres[id_], p.pos) for id_, p in view.provinces.items() if p.pos])
    return Ground(land.width, land.height, centres, tuple(shapes), tuple(legend), frame)


def _frame(placed: list[tuple[Point, Point]]) -> Frame | None:
    """The closest fit of pixels to the GM's own positions, since the drawing evens them out."""
    pixels, given = [pixel for pixel, _ in placed], [pos for _, pos in placed]
    try:
        across, down = (
            linear_regression([p[axis] for p in pixels], [p[axis] for p in given])
            for axis in (0, 1)
        )
    except StatisticsError:  # too few positions, or all in a row
        return None
    return Frame((across.intercept, down.intercept), (across.slope, down.slope))


def _sea(land: Land) -> Iterator[Shape]:
    yield box(0, 0, land.width, land.height, Paint(fill=_SEA))
    coast = [edge.points for edge in land.edges if edge.outside is None]
    for width, colour in _SHALLOWS:
        yield from (
            Stroke((*line[:-1:3], line[-1]), Paint(stroke=colour, width=width)) for line in coast
        )
    corners = [(x, y) for y in (land.height - 42, 42) for x in (land.width - 42, 42)]
    emptiest = max(corners, key=lambda corner: min(dist(corner, c) for c in land.centres))
    yield from pieces.compass(emptiest, _SEA_INK)


def _mountains(ridges: list[Edge]) -> Iterator[Shape]:
    """Along the borders that can't be crossed. The nearer peaks hide the further."""
    spots = [point for ridge in ridges for point in ridge.points[1:-1:3] or ridge.points[:1]]
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        yield from pieces.peak((x, y), 7.5 + (round(x) + round(y)) % 4)


def _route(start: Point, end: Point) -> Shape:
    curve = bowed(start, end, 0.08)
    clear = [point for point in curve if min(dist(point, start), dist(point, end)) > 44]
    return Stroke(tuple(clear if len(clear) > 1 else curve), _ROUTE)
