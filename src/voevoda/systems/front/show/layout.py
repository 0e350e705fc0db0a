"""Pieces are far larger than the ground that units stand on, so crowded ones step aside."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb, dist
from typing import NamedTuple

from voevoda.core.scene import Point
from voevoda.kit.drawing.tokens import polar
from voevoda.systems.front.show.base_map import BaseMap
from voevoda.systems.front.show.symbols import NAME_WIDTH, name_lines

_LETTER = 7.4  # a bold letter of a name, in pixels
_STEP = 2
_MOST_STEPS = 150
_MOST_PAIRS = 400_000  # in all steps; so many pieces would not fit on the sheet anyway
_INSET = 26
_OFF_SHEET_INSET = 54  # leaves room for the coordinates of a piece that is off the sheet


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(at: Point, across: float, up: float) -> "Box":
        return Box(at[0] - across, at[1] - up, at[0] + across, at[1] + up)

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def lay_out(base: BaseMap, true: Mapping[str, Point], names: Mapping[str, str]) -> dict[str, Point]:
    """Where to draw each piece. Two that overlap both give way, so each stays on its own side."""
    spots = {
        id_: at if base.holds(at) else base.clamp(at, _OFF_SHEET_INSET) for id_, at in true.items()
    }
    for _ in range(min(_MOST_STEPS, _MOST_PAIRS // max(1, comb(len(spots), 2)))):
        boxes = {id_: footprint(spot, names[id_]) for id_, spot in spots.items()}
        clashes = [
            pair for pair in combinations(spots, 2) if overlap(*map(boxes.__getitem__, pair))
        ]
        if not clashes:
            break
        for number, (first, second) in enumerate(clashes):
            (x, y), (other_x, other_y) = spots[first], spots[second]
            gap = dist(spots[first], spots[second])
            # Pieces on one spot fan out by the golden angle.
            across, down = (
                ((x - other_x) * _STEP / gap, (y - other_y) * _STEP / gap)
                if gap
                else polar((0, 0), _STEP, 137.5 * number)
            )
            spots[first] = base.clamp((x + across, y + down), _INSET)
            spots[second] = base.clamp((other_x - across, other_y - down), _INSET)
    return spots


def footprint(at: Point, name: str) -> tuple[Box, Box]:
    """The piece, with room round it for arrows, and its name."""
    (x, y), half = at, min(NAME_WIDTH, _LETTER * len(name)) / 2
    tall = 3 + 6 * name_lines(name)
    return Box(x - 32, y - 26, x + 38, y + 28), Box.around((x, y + 25 + tall), half + 3, tall)


def overlap(first: Sequence[Box], second: Sequence[Box]) -> bool:
    return any(box.meets(other) for box in first for other in second)
