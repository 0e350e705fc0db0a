"""Units, their moves and their blows on a sheet of cells."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from voevoda.core.messages import Text
from voevoda.core.scene import Circle, Label, LegendEntry, Paint, Point, Scene, Shape, Stroke
from voevoda.kit import tokens
from voevoda.kit.grid_sheet import GridSheet
from voevoda.kit.grids import Cell
from voevoda.kit.ground import Ground
from voevoda.kit.palette import BLOOD, FAINT_INK, INK, PAPER, livery

TOKEN = 17.0
MOVE = Paint(stroke=FAINT_INK, width=2.6, dash=(7, 4))
MELEE = Paint(stroke=BLOOD, width=3.4)
SHOT = Paint(stroke=BLOOD, width=2, dash=(1, 4))

_LIFT = 9.0  # a token sits above the middle of its cell, to leave room for its name
_LETTER = 6.5  # about the width of one, in a name
_GAP = TOKEN + 3


class Canvas:
    """Whatever is drawn with a meaning adds itself to the legend."""

    def __init__(self, sheet: GridSheet, sides: Mapping[str, Text]) -> None:
        """`sides` are ids with their names."""
        self.sheet = sheet
        self.liveries = {side: livery(index) for index, side in enumerate(sides)}
        self._epitaphs: list[Shape] = []  # drawn last, above the arrows
        self.legend: dict[object, LegendEntry] = {
            ("side", side): tokens.side_entry(self.liveries[side], name)
            for side, name in sides.items()
        }

    def scene(self, shapes: Iterable[Shape]) -> Scene:
        drawn = (*shapes, *self._epitaphs)
        return Scene(self.sheet.width, self.sheet.height, drawn, tuple(self.legend.values()))

    def spot(self, at: Cell) -> Point:
        x, y = self.sheet.centre(at)
        return x, y - _LIFT

    def cell(self, at: Cell, look: Ground, meaning: Text | None) -> Iterator[Shape]:
        yield from self.sheet.cell(at, look)
        if meaning is not None:
            self.legend["ground", meaning] = self.sheet.ground_entry(look, meaning)

    def explain(self, sign: str, meaning: Text) -> None:
        self.legend["sign", sign] = LegendEntry((Label((0, 0), sign, 18, INK),), meaning)

    def piece(
        self, at: Cell, side: str, sign: str, degrees: float | None, pick: str, faint: bool = False
    ) -> Iterator[Shape]:
        spot, colours = self.spot(at), self.liveries[side]
        if degrees is not None:
            yield tokens.facing_mark(spot, TOKEN, degrees)
        if faint:
            yield from tokens.token(spot, TOKEN, replace(colours, colour=PAPER))
        yield from tokens.token(spot, TOKEN, colours, sign, pick=pick, faint=faint)

    def caption(self, at: Cell, name: str, room: float = 76) -> Shape:
        x, y = self.spot(at)
        may_wrap = " " in name and len(name) * _LETTER > room
        place = x, y + (38 if may_wrap else 34)
        return Label(place, name, 10.5, INK, bold=True, halo=PAPER, max_width=room, max_lines=2)

    def fallen(self, at: Cell, side: str, name: Text, sign: str, meaning: Text) -> Iterator[Shape]:
        x, y = self.spot(at)
        yield from tokens.token((x, y), TOKEN * 0.8, self.liveries[side], sign, faint=True)
        self._epitaphs.append(
            Label((x, y + 31), name, 9.5, FAINT_INK, halo=PAPER, max_width=74, max_lines=2)
        )
        self.explain(sign, meaning)

    def move(
        self, path: Sequence[Cell], side: str | None, meaning: Text, paint: Paint = MOVE
    ) -> Iterator[Shape]:
        """In the side's colour, from the first cell of `path`."""
        colour = self.liveries[side].colour if side else FAINT_INK
        points = [self.spot(at) for at in path]
        is_pale = side is not None and self.liveries[side].ink == INK
        yield Circle(points[0], 4, Paint(fill=colour, stroke=INK if is_pale else None))
        for shape in tokens.arrow(points, replace(paint, stroke=colour), end_gap=_GAP):
            if is_pale and isinstance(shape, Stroke) and shape.arrow:
                yield replace(shape, paint=replace(paint, stroke=INK, width=paint.width + 1.6))
            yield shape
        self.legend["arrow", meaning] = tokens.arrow_entry(paint, meaning)

    def strike(self, start: Cell, end: Cell, paint: Paint, meaning: Text) -> Iterator[Shape]:
        curve = tokens.bowed(self.spot(start), self.spot(end), 0.16 if paint is MELEE else 0.1)
        yield from tokens.arrow(curve, paint, start_gap=_GAP, end_gap=_GAP)
        self.legend["arrow", meaning] = tokens.arrow_entry(paint, meaning)
