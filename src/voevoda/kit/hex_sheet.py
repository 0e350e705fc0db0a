"""A sheet of hexes to draw a battle on."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from voevoda.core.messages import Text
from voevoda.core.scene import Label, LegendEntry, Paint, Point, Polygon, Shape
from voevoda.kit.ground import Ground
from voevoda.kit.hexes import Hex
from voevoda.kit.palette import FAINT_INK
from voevoda.kit.tokens import placed, polar

RADIUS = 48.0
_HEIGHT = RADIUS * sqrt(3)
_GRID = "#b3a884"
_SIGN_PLACES = ((-22, -4), (22, -4), (0, 20))


@dataclass(frozen=True, slots=True)
class HexSheet:
    columns: int
    rows: int

    @property
    def width(self) -> float:
        return RADIUS * (1.5 * self.columns + 0.5)

    @property
    def height(self) -> float:
        return _HEIGHT * (self.rows + (0.5 if self.columns > 1 else 0))

    def centre(self, at: Hex) -> Point:
        column, row = at
        return RADIUS * (1 + 1.5 * column), _HEIGHT * (row + 0.5 + column % 2 / 2)

    def outline(self, at: Hex, scale: float = 1) -> tuple[Point, ...]:
        return _corners(self.centre(at), RADIUS * scale)

    def cell(self, at: Hex, ground: Ground) -> Iterator[Shape]:
        yield Polygon(self.outline(at), Paint(fill=ground.colour, stroke=_GRID), pick=list(at))
        if ground.sign:
            for place in placed(_SIGN_PLACES, self.centre(at)):
                yield from ground.sign(place, 1)

    def coordinates(self, at: Hex, halo: str | None = None) -> Shape:
        x, y = self.centre(at)
        return Label(
            (x - 21, y - 34), f"{at[0]},{at[1]}", 9.5, FAINT_INK, anchor="start", halo=halo
        )


def ground_entry(ground: Ground, name: Text) -> LegendEntry:
    cell = Polygon(_corners((0, 0), 13), Paint(fill=ground.colour, stroke=_GRID))
    return LegendEntry((cell, *(ground.sign((0, 0), 0.8) if ground.sign else ())), name)


def _corners(centre: Point, radius: float) -> tuple[Point, ...]:
    return tuple(polar(centre, radius, degrees) for degrees in range(30, 390, 60))
