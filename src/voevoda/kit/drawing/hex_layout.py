"""A grid of hexes to draw a battle on."""

from math import sqrt

from voevoda.core.scene import Point
from voevoda.kit.drawing.grid_layout import GridLayout
from voevoda.kit.drawing.tokens import polar
from voevoda.kit.geometry.hexes import Hex

RADIUS = 48.0
_HEIGHT = RADIUS * sqrt(3)


class HexLayout(GridLayout):
    corners = tuple(polar((0, 0), RADIUS, degrees) for degrees in range(30, 390, 60))
    label_place = (-21, -34)

    @property
    def width(self) -> float:
        return RADIUS * (1.5 * self.columns + 0.5)

    @property
    def height(self) -> float:
        return _HEIGHT * (self.rows + (0.5 if self.columns > 1 else 0))

    def centre(self, at: Hex) -> Point:
        column, row = at
        return RADIUS * (1 + 1.5 * column), _HEIGHT * (row + 0.5 + column % 2 / 2)
