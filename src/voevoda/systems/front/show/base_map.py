"""The map under the pieces: its scale, grid, terrain and scale bar."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, floor, log10

from voevoda.core.messages import Msg, Term
from voevoda.core.scene import (
    Frame,
    Label,
    LegendEntry,
    Paint,
    Picture,
    Point,
    Polygon,
    Shape,
    Stroke,
)
from voevoda.kit.drawing.ground import GROUNDS, Ground, ground
from voevoda.kit.drawing.palette import FAINT_INK, INK, PAPER
from voevoda.kit.drawing.tokens import box, placed, polar
from voevoda.systems.front.mechanics.extent import Extent
from voevoda.systems.front.mechanics.geometry import within
from voevoda.systems.front.state import Area, Battle
from voevoda.systems.front.tables import OPEN

_WIDEST, _TALLEST = 900, 760
_NARROWEST = 300
_GUTTER = 34  # for the figures along the left edge
_FOOT = 52  # for those along the bottom, and the scale bar
_SIGN_SPACING = 30


def _houses(colour: str, *corners: Point) -> Ground:
    def sign(at: Point, scale: float) -> Iterator[Shape]:
        for left, top in placed(corners, at, scale):
            yield box(left, top, 7 * scale, 6 * scale, Paint(fill="#8d8177"))

    return Ground(colour, sign)


_GROUNDS = {
    OPEN: GROUNDS["plain"],
    "light_urban": _houses("#e2d3c3", (-3, -3)),
    "heavy_urban": _houses("#c9bdb3", (-9, -8), (1, -8), (-9, 1), (1, 1)),
}


class BaseMap:
    """Turns kilometres into pixels."""

    def __init__(self, extent: Extent) -> None:
        wide, tall = max(extent.east - extent.west, 1), max(extent.north - extent.south, 1)
        self.scale = min(_WIDEST / wide, _TALLEST / tall)
        across, up = (max(_NARROWEST / self.scale, side) / 2 for side in (wide, tall))
        x, y = extent.spot(0.5, 0.5)
        self.extent = Extent(x - across, y - up, x + across, y + up)
        self.left, self.right = _GUTTER, _GUTTER + 2 * across * self.scale
        self.bottom = 2 * up * self.scale
        self.height = self.bottom + _FOOT

    @property
    def frame(self) -> Frame:
        km = 1 / self.scale
        return Frame((self.extent.west - self.left * km, self.extent.north), (km, -km))

    def at(self, point: Point) -> Point:
        x, y = point[0] - self.extent.west, self.extent.north - point[1]
        return self.left + x * self.scale, y * self.scale

    def clamp(self, pixel: Point, inset: float = 0) -> Point:
        x = min(max(pixel[0], self.left + inset), self.right - inset)
        return x, min(max(pixel[1], inset), self.bottom - inset)

    def holds(self, pixel: Point, inset: float = 0) -> bool:
        return self.clamp(pixel, inset) == pixel

    def clip(self, pixel: Point, toward: Point) -> Point:
        """Where the line from `pixel` to a point on the sheet first lies on the sheet."""
        edge = self.clamp(pixel)
        axes = zip(pixel, edge, toward, strict=True)
        share = max(((on - at) / (to - at) for at, on, to in axes if on != at), default=0)
        return pixel[0] + (toward[0] - pixel[0]) * share, pixel[1] + (toward[1] - pixel[1]) * share

    def ring(
        self,
        centre: Point,
        km: float,
        paint: Paint,
        merged_with: Sequence[tuple[Point, float]] = (),
    ) -> Iterator[Shape]:
        """The arcs of a circle that lie on the sheet, and outside some other circles."""
        others = [(self.at(at), radius * self.scale - 0.1) for at, radius in merged_with]

        def shows(pixel: Point) -> bool:
            return self.holds(pixel) and not any(within(pixel, at, radius) for at, radius in others)

        for is_shown, run in groupby(self._circle(centre, km, 720), shows):
            if is_shown and len(points := tuple(run)) > 1:
                yield Stroke((*points[:-1:4], points[-1]), paint)

    def disc(self, centre: Point, km: float, paint: Paint, pick: object = None) -> Shape:
        return Polygon(tuple(map(self.clamp, self._circle(centre, km, 90))), paint, pick)

    def _circle(self, centre: Point, km: float, steps: int) -> Iterator[Point]:
        return (polar(self.at(centre), km * self.scale, 360 * k / steps) for k in range(steps + 1))

    def background(self, battle: Battle) -> Iterator[Shape]:
        size = (self.right - self.left, self.bottom)
        yield box(self.left, 0, *size, Paint(fill=_GROUNDS[OPEN].colour))
        if battle.map and battle.map.picture:
            (left, bottom), (right, top) = map(self.at, battle.map.corners)
            yield Picture(battle.map.picture, (left, top), right - left, bottom - top)
        for area in battle.terrain.values():
            yield from self._area(area, over_picture=bool(battle.map and battle.map.picture))
        yield from self._grid()
        yield box(self.left, 0, *size, Paint(stroke=INK, width=1.2))
        yield from self._scale_bar()

    def _area(self, area: Area, *, over_picture: bool) -> Iterator[Shape]:
        look = _ground_of(area.kind)
        paint = Paint(fill=look.colour, stroke="#a99f84", opacity=0.35 if over_picture else 1)
        yield self.disc(area.at, area.radius, paint)
        if look.sign is None or over_picture:
            return
        centre, radius = self.at(area.at), area.radius * self.scale
        for row in range(int(self.bottom / _SIGN_SPACING) + 1):
            for column in range(int(self.right / _SIGN_SPACING) + 1):
                at = ((column + row % 2 / 2) * _SIGN_SPACING, row * _SIGN_SPACING)
                if within(at, centre, radius - 8) and self.holds(at, 8):
                    yield from look.sign(at, 0.65)

    def _step(self, least_pixels: float) -> float:
        """The shortest round distance that takes that many pixels."""
        km = least_pixels / self.scale
        unit = 10.0 ** floor(log10(km))
        return next(unit * times for times in (1, 2, 5, 10) if unit * times >= km)

    def _grid(self) -> Iterator[Shape]:
        step, paint = self._step(44), Paint(stroke=FAINT_INK, width=0.6, opacity=0.3)
        west, south, east, north = self.extent
        for line in range(ceil(west / step - 1e-9), floor(east / step + 1e-9) + 1):
            x = self.at((line * step, 0))[0]
            yield Stroke(((x, 0), (x, self.bottom)), paint)
            yield Label((x, self.bottom + 11), line * step, 11, FAINT_INK, max_width=42)
        for line in range(ceil(south / step - 1e-9), floor(north / step + 1e-9) + 1):
            y = self.at((0, line * step))[1]
            yield Stroke(((self.left, y), (self.right, y)), paint)
            yield Label((self.left - 5, y), line * step, 11, FAINT_INK, anchor="end", max_width=44)

    def _scale_bar(self) -> Iterator[Shape]:
        km, top = self._step(80), self.bottom + 34
        part = km * self.scale / 5
        for index in range(5):
            paint = Paint(fill=PAPER if index % 2 else INK, stroke=INK)
            yield box(self.left + index * part, top, part, 6, paint)
        label = Msg("front-km", km=km)
        yield Label((self.left + 5 * part + 8, top + 3), label, 12, INK, anchor="start")


def _ground_of(kind: str) -> Ground:
    return _GROUNDS.get(kind) or ground(kind)


def terrain_entry(kind: str) -> LegendEntry:
    look = _ground_of(kind)
    sign = look.sign((0, 0), 0.75) if look.sign else ()
    swatch = box(-11, -11, 22, 22, Paint(fill=look.colour, stroke="#a99f84"))
    return LegendEntry((swatch, *sign), Term("front-terrain", kind))
