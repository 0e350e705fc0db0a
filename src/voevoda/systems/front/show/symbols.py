"""A unit's piece: the sign of its arm, as staff maps draw it, over bars of Strength and Morale."""

from collections.abc import Iterator
from math import cos, radians, sin

from voevoda.core.scene import Circle, Label, Paint, Point, Polygon, Shape, Stroke, Token
from voevoda.kit.drawing.palette import BLOOD, GOLD, INK, PAPER, Livery
from voevoda.kit.drawing.tokens import badge, box, placed, polar, token
from voevoda.systems.front.state import Unit
from voevoda.systems.front.tables import Arm

RADIUS = 14
NAME_WIDTH = 104
WORKS = Paint(stroke="#5b4326", width=2)

_RISING, _FALLING = ((-0.6, 0.6), (0.6, -0.6)), ((-0.6, -0.6), (0.6, 0.6))
_TRACK = tuple(
    (side * (0.34 + 0.32 * sin(radians(angle))), -side * 0.32 * cos(radians(angle)))
    for side in (1, -1)
    for angle in range(0, 181, 30)
)
_WINGS = ((-0.72, -0.36), (0.72, 0.36), (0.72, -0.36), (-0.72, 0.36))
_PIPS = {"light": (0,), "medium": (-2.5, 2.5), "heavy": (-5, 0, 5)}


def arm_sign(arm: Arm, at: Point, radius: float, colour: str) -> Iterator[Shape]:
    line = Paint(stroke=colour, width=1.7)
    if arm in ("infantry", "cavalry", "mechanised"):
        yield Stroke(placed(_RISING, at, radius), line)
    if arm in ("infantry", "mechanised"):
        yield Stroke(placed(_FALLING, at, radius), line)
    if arm in ("mechanised", "tanks"):
        yield Polygon(placed(_TRACK, at, radius), line)
    if arm == "artillery":
        yield Circle(at, radius * 0.32, Paint(fill=colour))
    if arm == "aircraft":
        yield Polygon(placed(_WINGS, at, radius), Paint(fill=colour))


def trench(at: Point, radius: float) -> Shape:
    teeth = (polar(at, radius + 2.5 * (step % 2), step * 15) for step in range(24))
    return Polygon(tuple(teeth), WORKS)


def piece(id_: str, unit: Unit, at: Point, livery: Livery, *, dug_in: bool) -> Token:
    (x, y), lines = at, name_lines(unit.name)
    pip = Paint(fill=INK, stroke=PAPER, width=0.8)
    body = (
        *([trench(at, RADIUS + 4)] if dug_in else []),
        *token(at, RADIUS, livery, faint=not unit.active),
        *arm_sign(unit.arm, at, RADIUS, livery.ink if unit.active else INK),
        *(Circle((x + offset, y - RADIUS - 3), 2, pip) for offset in _PIPS[unit.weight]),
    )
    name_at = (x, y + RADIUS + 13 + 6 * lines)
    notes = (
        *badge((x + RADIUS + 7, y - RADIUS + 3), str(unit.strength), alarm=not unit.active),
        *bars((x, y + RADIUS + 3), unit.strength / unit.max_strength, BLOOD),
        *bars((x, y + RADIUS + 7), unit.morale / unit.max_morale, GOLD),
        Label(name_at, unit.name, 11, INK, True, "middle", PAPER, NAME_WIDTH, lines, "shift"),
    )
    return Token(id_, at, RADIUS, body, notes)


def name_lines(name: str) -> int:
    return 1 if len(name) <= 17 else 2


def bars(at: Point, share: float, colour: str, width: float = 28) -> Iterator[Shape]:
    left = at[0] - width / 2
    yield box(left, at[1], width, 4, Paint(fill=PAPER, stroke=INK, width=0.6))
    yield box(left, at[1], width * share, 4, Paint(fill=colour, stroke=INK, width=0.6))
