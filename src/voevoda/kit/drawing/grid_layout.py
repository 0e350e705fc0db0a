"""A grid of cells to draw a battle on."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from voevoda.core.messages import Text
from voevoda.core.scene import Label, LegendEntry, Paint, Point, Polygon, Shape
from voevoda.kit.drawing.ground import Ground
from voevoda.kit.drawing.palette import FAINT_INK
from voevoda.kit.drawing.tokens import placed
from voevoda.kit.geometry.cell_labels import PAIRS, CellLabels
from voevoda.kit.geometry.grids import Cell

_GRID = "#b3a884"
_SIGN_PLACES = ((-22, -4), (22, -4), (0, 20))
_LEGEND_SCALE = 0.27
_SQUARE = 88.0


@dataclass(frozen=True)
class GridLayout(ABC):
    columns: int
    rows: int
    labels: CellLabels = PAIRS

    # Both from the middle of a cell. The corners go clockwise from north.
    corners: ClassVar[tuple[Point, ...]]
    label_place: ClassVar[Point]

    @property
    @abstractmethod
    def width(self) -> float: ...

    @property
    @abstractmethod
    def height(self) -> float: ...

    @abstractmethod
    def centre(self, at: Cell) -> Point: ...

    def outline(self, at: Cell, scale: float = 1) -> tuple[Point, ...]:
        return placed(self.corners, self.centre(at), scale)

    def edge(self, at: Cell, direction: int, scale: float = 1) -> tuple[Point, Point]:
        """The side shared with a neighbour. Directions count clockwise from north."""
        outline = self.outline(at, scale)
        return outline[direction - 1], outline[direction]

    def cell(self, at: Cell, ground: Ground) -> Iterator[Shape]:
        yield Polygon(self.outline(at), Paint(fill=ground.colour, stroke=_GRID), pick=list(at))
        yield from self.signs(self.centre(at), ground)

    @staticmethod
    def signs(centre: Point, ground: Ground) -> Iterator[Shape]:
        if ground.sign:
            for place in placed(_SIGN_PLACES, centre):
                yield from ground.sign(place, 1)

    def coordinates(self, at: Cell, halo: str | None = None) -> Shape:
        (place,) = placed([self.label_place], self.centre(at))
        text = self.labels.text(at)
        return Label(place, text, 9.5, FAINT_INK, anchor="start", halo=halo, crowded="fade")

    @classmethod
    def ground_entry(cls, ground: Ground, name: Text) -> LegendEntry:
        outline = placed(cls.corners, (0, 0), _LEGEND_SCALE)
        cell = Polygon(outline, Paint(fill=ground.colour, stroke=_GRID))
        return LegendEntry((cell, *(ground.sign((0, 0), 0.8) if ground.sign else ())), name)


class SquareLayout(GridLayout):
    corners = placed(((1, -1), (1, 1), (-1, 1), (-1, -1)), (0, 0), _SQUARE / 2)
    label_place = (-41, -36)

    @property
    def width(self) -> float:
        return _SQUARE * self.columns

    @property
    def height(self) -> float:
        return _SQUARE * self.rows

    def centre(self, at: Cell) -> Point:
        return _SQUARE * (at[0] + 0.5), _SQUARE * (at[1] + 0.5)
