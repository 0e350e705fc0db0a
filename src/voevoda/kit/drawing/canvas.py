"""Units, their moves and their blows on a grid of cells."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from voevoda.core.messages import Text
from voevoda.core.scene import (
    Circle,
    Label,
    LegendEntry,
    Paint,
    Point,
    Polygon,
    Scene,
    Shape,
    Stroke,
    Token,
)
from voevoda.kit.drawing import tokens
from voevoda.kit.drawing.grid_layout import GridLayout
from voevoda.kit.drawing.ground import Ground
from voevoda.kit.drawing.palette import BLOOD, FAINT_INK, GOLD, INK, PAPER, livery
from voevoda.kit.drawing.zones import ZoneLooks
from voevoda.kit.geometry.grids import Cell

TOKEN = 17.0
MOVE = Paint(stroke=FAINT_INK, width=2.6, dash=(7, 4))
MELEE = Paint(stroke=BLOOD, width=3.4)
SHOT = Paint(stroke=BLOOD, width=2, dash=(1, 4))
SIGNS = {"foot": "⚔", "shooter": "➶", "rider": "♞"}

_LIFT = 9.0  # a token sits above the middle of its cell, to leave room for its name
_LETTER = 6.5  # about the width of one, in a name
_NAME_ROOM = 68  # clear of the marks in the next column
_GAP = TOKEN + 3
_PAST_THE_FACING_MARK = TOKEN * 1.9


class Canvas:
    """Whatever is drawn with a meaning adds itself to the legend."""

    def __init__(
        self, layout: GridLayout, sides: Mapping[str, Text], taken: Iterable[Cell]
    ) -> None:
        """`sides` are ids with their names, and `taken` are the cells where pieces stand."""
        self.layout, self.taken = layout, set(taken)
        self.liveries = {side: livery(index) for index, side in enumerate(sides)}
        self._facings: dict[Cell, float] = {}
        self._zones = ZoneLooks()
        self._epitaphs: list[Shape] = []  # drawn above the arrows
        self.legend: dict[object, LegendEntry] = {
            ("side", side): tokens.side_entry(self.liveries[side], name)
            for side, name in sides.items()
        }

    def scene(
        self, ground: Iterable[Shape], trail: Iterable[Shape], pieces: Iterable[Token]
    ) -> Scene:
        layers = tuple(ground), (*trail, *self._epitaphs), tuple(pieces)  # they fill the legend
        size, legend = (self.layout.width, self.layout.height), tuple(self.legend.values())
        return Scene(*size, layers[0], legend, trail=layers[1], tokens=layers[2])

    def spot(self, at: Cell) -> Point:
        x, y = self.layout.centre(at)
        return x, y - _LIFT

    def cell(self, at: Cell, look: Ground, meaning: Text | None) -> Iterator[Shape]:
        yield from self.layout.cell(at, look)
        if meaning is not None:
            self.legend["ground", meaning] = self.layout.ground_entry(look, meaning)

    def zone(self, cells: Iterable[Cell], side: str | None, name: Text) -> Iterator[Shape]:
        colours = self.liveries[side] if side else None
        paints = self._zones.paints(name, colours)
        for at in cells:
            yield from (Polygon(self.layout.outline(at, 0.86), paint) for paint in paints)
        self.legend["zone", name, side] = self._zones.entry(name, colours)

    def explain(self, sign: str, meaning: Text) -> None:
        self.legend["sign", sign] = LegendEntry((Label((0, 0), sign, 18, INK),), meaning)

    def piece(
        self,
        id_: str,
        at: Cell,
        side: str,
        sign: str,
        degrees: float | None,
        notes: Iterable[Shape],
        faint: bool = False,
    ) -> Token:
        """`notes` are made after the body, since they keep clear of its facing mark."""
        spot, colours, body = self.spot(at), self.liveries[side], list[Shape]()
        if degrees is not None:
            body.append(tokens.facing_mark(spot, TOKEN, degrees))
            self._facings[at] = degrees
        if faint:
            body += tokens.token(spot, TOKEN, replace(colours, colour=PAPER))
        body += tokens.token(spot, TOKEN, colours, sign, faint=faint)
        return Token(id_, spot, TOKEN, tuple(body), tuple(notes))

    def caption(self, at: Cell, name: str) -> Shape:
        x, y = self.spot(at)
        may_wrap = " " in name and len(name) * _LETTER > _NAME_ROOM
        place = x, y + (39 if may_wrap else 35)
        return Label(place, name, 10.5, INK, True, "middle", PAPER, _NAME_ROOM, 2, "shift")

    def strength(self, at: Cell, figure: str, *, hurt: bool) -> Iterator[Shape]:
        """A badge within the piece's own cell: under it, or over it if it faces south."""
        x, y = self.spot(at)
        is_above = 90 < self._facings.get(at, 0) < 270
        return tokens.badge((x, y - 21 if is_above else y + 21), figure, alarm=hurt)

    def marks(self, at: Cell, signs: Sequence[tuple[str, str, Text]]) -> Iterator[Shape]:
        """A column beside the piece. Each sign has its colour and its meaning."""
        x, y = self.spot(at)
        x += -28 if 0 < self._facings.get(at, 0) < 180 else 28
        for row, (sign, colour, meaning) in enumerate(signs):
            label = Label((0, 0), sign, 15, colour, bold=True, halo=PAPER)
            if colour == GOLD:  # too pale for the ground
                label = Label((0, 0), sign, 17, colour, halo=INK)
            self.legend["mark", meaning] = LegendEntry((label,), meaning)
            yield replace(label, at=(x, y + 14 * (row - (len(signs) - 1) / 2)), crowded="shift")

    def fallen(
        self, at: Cell, side: str, name: Text, meaning: Text, *, fled: bool
    ) -> Iterator[Shape]:
        """Nothing, if the cell has a piece already."""
        if at in self.taken:
            return
        self.taken.add(at)
        (x, y), sign = self.spot(at), "⚐" if fled else "✕"
        yield from tokens.token((x, y), TOKEN * 0.8, self.liveries[side], sign, faint=True)
        self._epitaphs.append(
            Label((x, y + 31), name, 9.5, FAINT_INK, False, "middle", PAPER, _NAME_ROOM, 2, "shift")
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

    def strikes(self, made: Iterable[tuple[Cell, Cell, Paint, Text]]) -> Iterator[Shape]:
        """Each has its start, its end, its look and its meaning. Like ones are drawn once."""
        for start, end, paint, meaning in dict.fromkeys(made):
            curve = tokens.bowed(self.spot(start), self.spot(end), 0.16 if paint is MELEE else 0.1)
            gap = _GAP if paint is MELEE else _PAST_THE_FACING_MARK
            yield from tokens.arrow(curve, paint, start_gap=gap, end_gap=_GAP)
            self.legend["arrow", meaning] = tokens.arrow_entry(paint, meaning)
