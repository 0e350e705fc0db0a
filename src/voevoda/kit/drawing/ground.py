"""How kinds of terrain look, on any map."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import pi, sin

from voevoda.core.scene import Circle, Paint, Point, Polygon, Shape, Stroke
from voevoda.kit.drawing.tokens import placed


@dataclass(frozen=True, slots=True)
class Ground:
    colour: str
    # Draws a small sign at a point and a scale, so that colour is not the only cue.
    sign: Callable[[Point, float], Iterator[Shape]] | None = None


def _tree(at: Point, scale: float) -> Iterator[Shape]:
    half = ((0, -9), (4, -2), (2, -2), (6.5, 5), (1, 5), (1, 8))
    crown = (*half, *((-x, y) for x, y in reversed(half)))
    yield Polygon(placed(crown, at, scale), Paint(fill="#6c9658"))


def _mound(at: Point, scale: float) -> Iterator[Shape]:
    outline = ((x * 2.2 - 11, 4 - 9 * sin(x * pi / 10) ** 1.5) for x in range(10))
    yield Stroke(placed([*outline, (11, 4)], at, scale), Paint(stroke="#a4834a", width=1.6))


def _reeds(at: Point, scale: float) -> Iterator[Shape]:
    paint = Paint(stroke="#62806c", width=1.2)
    for line in (((-8, 4), (8, 4)), ((0, 4), (0, -6)), ((-2, 4), (-5, -3)), ((2, 4), (5, -3))):
        yield Stroke(placed(line, at, scale), paint)


def _wave(at: Point, scale: float) -> Iterator[Shape]:
    line = ((x * 1.25 - 10, 2 * sin(x * pi / 4)) for x in range(17))
    yield Stroke(placed(line, at, scale), Paint(stroke="#e4f1f8", width=1.5))


def _crag(at: Point, scale: float) -> Iterator[Shape]:
    yield Polygon(
        placed(((-10, 7), (-2, -9), (3, -1), (5, -4), (11, 7)), at, scale), Paint(fill="#7f7a74")
    )
    yield Polygon(placed(((-10, 7), (-2, -9), (-1, 7)), at, scale), Paint(fill="#d9d5ce"))


def _stones(at: Point, scale: float) -> Iterator[Shape]:
    for place, radius in zip(
        placed(((-5, 3), (4, 4), (1, -4)), at, scale), (3, 2, 2.4), strict=True
    ):
        yield Circle(place, radius * scale, Paint(fill="#9a8f78"))


def _battlement(at: Point, scale: float) -> Iterator[Shape]:
    half = ((2, -7), (2, -3), (5, -3), (5, -7), (9, -7), (9, 7))
    outline = (*half, *((-x, y) for x, y in reversed(half)))
    yield Polygon(placed(outline, at, scale), Paint(fill="#8a8782"))


def _dot(at: Point, scale: float) -> Iterator[Shape]:
    yield Circle(at, 2.2 * scale, Paint(fill="#000000", opacity=0.22))


GROUNDS = {
    "plain": Ground("#ece5c6"),
    "forest": Ground("#b4cd98", _tree),
    "hill": Ground("#e0c892", _mound),
    "swamp": Ground("#bccbb6", _reeds),
    "water": Ground("#96c3dd", _wave),
    "rock": Ground("#b5b0a8", _crag),
    "rough": Ground("#d5cdb4", _stones),
    "fort": Ground("#c9c7c2", _battlement),
}
GROUNDS |= {"woods": GROUNDS["forest"], "heavy": GROUNDS["forest"], "broken": GROUNDS["hill"]}
_SPARE_COLOURS = ("#d9c2d6", "#c7dbd9", "#e6c8b4", "#cfd0e8", "#dcdca6", "#d8cbbd")


def ground(kind: str, colour: str | None = None) -> Ground:
    """The look of a terrain. One that a GM added gets a colour that depends on its name."""
    spare = Ground(_SPARE_COLOURS[zlib.crc32(kind.encode()) % len(_SPARE_COLOURS)], _dot)
    look = GROUNDS.get(kind, spare)
    return Ground(colour, look.sign) if colour else look
