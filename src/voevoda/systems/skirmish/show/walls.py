"""How walls and their rubble look."""

from collections.abc import Iterator

from voevoda.core.scene import Circle, Paint, Point, Polygon, Shape, Stroke
from voevoda.kit.drawing import tokens
from voevoda.kit.drawing.palette import INK
from voevoda.systems.skirmish.state import Wall

_STONE, _TIMBER = ("#c9c7c2", "#8a8782"), ("#d2b48a", "#96703f")


def colours(wall: Wall) -> tuple[str, str]:
    """Light and dark."""
    return _STONE if _is_stone(wall) else _TIMBER


def rubble(centre: Point) -> Iterator[Shape]:
    stones = ((-24, -8), (-14, 16), (22, -12), (12, 22), (26, 8), (-2, -18), (-27, 7), (3, 4))
    for index, at in enumerate(tokens.placed(stones, centre)):
        yield Circle(at, 2.5 + index % 3, Paint(fill=_STONE[1]))


def _is_stone(wall: Wall) -> bool:
    return wall.loopholes or wall.defence > 4


def masonry(wall: Wall, centre: Point, scale: float) -> Iterator[Shape]:
    """A gate's doors, courses of stone, a palisade's logs or a barricade's crossed figures."""
    light, dark = colours(wall)

    def placed(*points: Point) -> tuple[Point, ...]:
        return tokens.placed(points, centre, scale)

    if wall.kind == "gate":
        arch = (tokens.polar((0, -8), 13, degrees) for degrees in range(-90, 91, 15))
        yield Polygon(placed(*arch, (13, 12), (-13, 12)), Paint(fill="#5d4224", stroke=INK))
        yield Stroke(placed((0, -21), (0, 12)), Paint(stroke=light))
    elif _is_stone(wall):
        for row in range(3):
            for column in range(3 - row % 2):
                (corner,) = placed((14 * column + row % 2 * 7 - 21, 8 * row - 16))
                yield tokens.box(*corner, 13 * scale, 7 * scale, Paint(fill=dark, opacity=0.75))
    elif wall.high:
        for x in range(-16, 17, 8):
            log = placed((x - 3.3, 9), (x - 3.3, -13), (x, -20), (x + 3.3, -13), (x + 3.3, 9))
            yield Polygon(log, Paint(fill=dark))
    else:
        for x in (-13, 0, 13):
            for lean in (-6, 6):
                stake = placed((x - lean, 6), (x + lean, -14))
                yield Stroke(stake, Paint(stroke=dark, width=3 * scale))
