"""The signs of the map, each drawn round a point."""

from collections.abc import Iterator

from voevoda.core.scene import Circle, Label, Paint, Point, Polygon, Shape, Stroke
from voevoda.kit.drawing.palette import BLOOD, INK, PAPER
from voevoda.kit.drawing.tokens import box, placed, polar
from voevoda.systems.realm.show.heraldry import Arms

SHIELD_WIDTH = 33
_SHIELD = ((-14, -17), (14, -17), (14, 6), (10, 13), (0, 19), (-10, 13), (-14, 6))
_CASTLE = (
    (-11, 9), (-11, -10), (-8.5, -10), (-8.5, -7), (-6.5, -7), (-6.5, -10), (-4, -10), (-4, -3),
    (4, -3), (4, -10), (6.5, -10), (6.5, -7), (8.5, -7), (8.5, -10), (11, -10), (11, 9),
)  # fmt: skip
_GATE = ((-2.8, 9), (-2.8, 3), (0, 0.6), (2.8, 3), (2.8, 9))
_PARAPET = (
    (-16, 20), (-16, 9), (-10, 9), (-10, 13), (-3.5, 13), (-3.5, 9), (3.5, 9), (3.5, 13), (10, 13),
    (10, 9), (16, 9), (16, 20),
)  # fmt: skip
_STONE = Paint(fill="#e9e4d8", stroke=INK, width=1.1)


def shield(at: Point, arms: Arms, mark: str, strength: int) -> Iterator[Shape]:
    x, y = at
    yield Polygon(placed(_SHIELD, at, 1.09), Paint(fill=PAPER, stroke=PAPER, width=1.5))
    yield Polygon(placed(_SHIELD, at), Paint(fill=arms.colour, stroke=INK, width=1.4))
    yield Label((x, y - 10), mark, 9.5, arms.ink, bold=True, max_width=26)
    yield Label((x, y + 3), strength, 16 if strength < 100 else 11, arms.ink, bold=True)


def small_shield() -> Iterator[Shape]:
    """For the legend."""
    yield Polygon(placed(_SHIELD, (0, 0), 0.65), Paint(fill=PAPER, stroke=INK, width=1.2))
    yield Label((0, 0), 5, 12, INK, bold=True)


def parapet(at: Point, scale: float = 1) -> Shape:
    """Before the shield of an army that is inside a castle."""
    return Polygon(placed(_PARAPET, (at[0], at[1] + 1.5), scale), _STONE)


def besieger_mark(at: Point) -> Shape:
    return Polygon(placed(_SHIELD, at, 1.22), Paint(stroke=BLOOD, width=2.4, dash=(3, 4)))


def flag(at: Point, arms: Arms) -> Iterator[Shape]:
    yield box(at[0] - 12, at[1] - 8, 24, 16, Paint(fill=arms.colour, stroke=INK, width=0.9))
    yield Label(at, arms.monogram, 10.5, arms.ink, bold=True, max_width=22)


def castle(at: Point) -> Iterator[Shape]:
    yield Polygon(placed(_CASTLE, at), _STONE)
    yield Polygon(placed(_GATE, at), Paint(fill=INK))


def siege_ring(at: Point, radius: float = 16) -> Iterator[Shape]:
    yield Circle(at, radius, Paint(fill="#ffd9cf", stroke=BLOOD, width=2.4, dash=(3, 4)))


def swords(at: Point, *, pending: bool = False) -> Iterator[Shape]:
    fill, ink = ("#ffd84d", INK) if pending else (BLOOD, "#ffffff")
    yield Circle(at, 11.5, Paint(fill=fill, stroke=INK, width=1.1))
    for lean in (-1, 1):
        blade, guard = ((-6 * lean, 6), (6 * lean, -6)), ((-6 * lean, 1), (-lean, 6))
        yield from (
            Stroke(placed(line, at), Paint(stroke=ink, width=1.8)) for line in (blade, guard)
        )


def peak(at: Point, size: float) -> Iterator[Shape]:
    outline = ((-1, 0.6), (0, -0.9), (1, 0.6))
    yield Polygon(placed(outline, at, size), Paint(fill="#d9d0bd", stroke="#4d4234", width=1))
    yield Polygon(placed(((0, -0.9), (1, 0.6), (0.15, 0.6)), at, size), Paint(fill="#76684f"))


def compass(at: Point, ink: str) -> Iterator[Shape]:
    yield Circle(at, 17, Paint(stroke=ink, width=1))
    for degrees in range(0, 360, 90):
        for lean, fill in ((-45, ink), (45, PAPER)):
            blade = (at, polar(at, 7, degrees + lean), polar(at, 28, degrees))
            yield Polygon(blade, Paint(fill=fill, stroke=ink, width=0.8))
