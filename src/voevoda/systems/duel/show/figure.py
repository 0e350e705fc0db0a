"""One fighter drawn from the front: his armour, his arms and his wounds."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal

from voevoda.core.scene import Circle, Label, Paint, Point, Polygon, Shape, Stroke
from voevoda.kit.drawing.palette import BLOOD, INK, PAPER, Livery
from voevoda.kit.drawing.tokens import placed
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.armour import Armour
from voevoda.systems.duel.tables.body import PAIRED, Flank, Location
from voevoda.systems.duel.tables.weapons import UNARMED

Outline = tuple[Point, ...]
Covering = Literal["bare", "leather", "cloth", "mail", "plate"]

HEIGHT = 250
COVERINGS: Mapping[Covering, str] = {
    "bare": "#f3ddc0",
    "leather": "#b9824a",
    "cloth": "#a9b97f",
    "mail": "#aab6c2",
    "plate": "#5d6b7a",
}
_WOOD, _STEEL = "#7a5230", "#47505a"

# From the crown down; a paired location is given for his left, which is the picture's right.
_OUTLINES: Mapping[Location, Outline] = {
    "upper_head": ((-15, 17), (-13, 7), (-7, 1), (0, 0), (7, 1), (13, 7), (15, 17)),
    "lower_head": ((-15, 17), (15, 17), (14, 29), (7, 39), (-7, 39), (-14, 29)),
    "face": ((-9, 17), (9, 17), (8, 28), (4, 33), (-4, 33), (-8, 28)),
    "neck": ((-7, 39), (7, 39), (10, 48), (-10, 48)),
    "chest": ((-10, 48), (10, 48), (20, 51), (24, 68), (23, 86), (-23, 86), (-24, 68), (-20, 51)),
    "belly": ((-12, 86), (12, 86), (11, 118), (-11, 118)),
    "side": ((12, 86), (23, 86), (20, 104), (22, 118), (11, 118)),
    "groin": ((-11, 118), (11, 118), (3, 138), (-3, 138)),
    "shoulder": ((20, 51), (32, 53), (39, 63), (24, 70)),
    "upper_arm": ((24, 70), (39, 63), (46, 91), (33, 95)),
    "elbow": ((33, 95), (46, 91), (49, 102), (36, 106)),
    "forearm": ((36, 106), (49, 102), (54, 129), (44, 131)),
    "hand": ((44, 131), (54, 129), (58, 140), (53, 147), (45, 144)),
    "hip": ((11, 118), (22, 118), (26, 138), (3, 138)),
    "thigh": ((3, 138), (26, 138), (25, 180), (8, 180)),
    "knee": ((8, 180), (25, 180), (25, 194), (9, 194)),
    "shin": ((9, 194), (25, 194), (23, 236), (12, 236)),
    "foot": ((12, 236), (23, 236), (34, 246), (34, 250), (11, 250)),
}
_SHIELD: Outline = ((-1, -1), (1, -1), (1, 0.2), (0.6, 0.85), (0, 1.25), (-0.6, 0.85), (-1, 0.2))
_SHIELD_RADII = {"small": 13, "medium": 19, "large": 25}
_GRIP: Point = (-51, 138)


def covering(piece: Armour) -> Covering:
    if piece.mail or piece.cloth:
        return "mail" if piece.mail else "cloth"
    return "plate" if piece.cutting >= 5 else "leather"


def wound_mark(at: Point, level: int) -> Iterator[Shape]:
    yield Circle(at, 6 + level * 0.7, Paint(fill=BLOOD, stroke=PAPER, width=1.2))
    yield Label(at, level, 10, "#ffffff", bold=True)


def draw_body(
    arena: Arena, fighter: Fighter, top: Point, pick: Callable[[Location], object]
) -> Iterator[Shape]:
    """Each location in the colour of what covers it."""
    opacity = 1 if fighter.is_active else 0.45
    worn = list(arena.armour(fighter).values())
    for location in _OUTLINES:
        over = [piece for piece in worn if location in piece.covers]
        look = covering(max(over, key=lambda piece: piece.cutting)) if over else "bare"
        paint = Paint(fill=COVERINGS[look], stroke=INK, width=0.8, opacity=opacity)
        flanks: tuple[Flank, ...] = ("left", "right") if location in PAIRED else ("left",)
        for flank in flanks:
            yield Polygon(placed(_outline(location, flank), top), paint, pick(location))


def draw_figure(arena: Arena, fighter: Fighter, top: Point, livery: Livery) -> Iterator[Shape]:
    opacity = 1 if fighter.is_active else 0.45
    yield from draw_body(arena, fighter, top, lambda _: fighter.id)
    if shield := arena.shield(fighter):
        centre = (top[0] + 66, top[1] + (58 if fighter.shield_position == "high" else 132))
        paint = Paint(fill=livery.colour, stroke=INK, width=1.4, opacity=opacity * 0.9)
        yield Polygon(placed(_SHIELD, centre, _SHIELD_RADII[shield.size]), paint, fighter.id)
    if fighter.weapon != UNARMED:
        yield from _weapon(arena, fighter, (top[0] + _GRIP[0], top[1] + _GRIP[1]), opacity)
    yield from _wounds(fighter, top)


def _outline(location: Location, flank: Flank | None) -> Outline:
    return tuple((-x if flank == "right" else x, y) for x, y in _OUTLINES[location])


def _wounds(fighter: Fighter, top: Point) -> Iterator[Shape]:
    places = [(wound.location, wound.side) for wound in fighter.wounds]
    for at, wound in enumerate(fighter.wounds):
        points = placed(_outline(wound.location, wound.side), top)
        x, y = (sum(point[axis] for point in points) / len(points) for axis in (0, 1))
        y += 8 if wound.location == "lower_head" else 0  # clear of the face
        earlier, fellows = places[:at].count(places[at]), places.count(places[at])
        yield from wound_mark((x + 12 * (earlier - (fellows - 1) / 2), y), wound.level)


def _weapon(arena: Arena, fighter: Fighter, grip: Point, opacity: float) -> Iterator[Shape]:
    def line(colour: str, width: float, *points: Point) -> Shape:
        # It leans away from the body.
        leaning = ((x + y * 0.2, y - x * 0.2) for x, y in points)
        return Stroke(placed(leaning, grip), Paint(stroke=colour, width=width, opacity=opacity))

    held = arena.arm(fighter, fighter.weapon)
    kind, length = held.proficiency, 8 + 17 * arena.weapon(fighter).reach
    if kind == "bow":
        yield line(_WOOD, 3, *((-(1 - (y / 60) ** 2) * 14 + 8, y) for y in range(-60, 61, 10)))
        yield line(INK, 0.8, (8, -60), (8, 60))
    elif kind in ("crossbow", "firearm"):
        yield line(_WOOD, 5, (0, 14), (0, -48))
        if kind == "crossbow":
            yield line(_STEEL, 2.5, (-22, -34), (-11, -42), (0, -44), (11, -42), (22, -34))
    elif kind in ("sword_1h", "sword_2h", "dagger"):
        yield line(_STEEL, 3.5, (0, 12), (0, -length))
        yield line(INK, 3, (-9, -9), (9, -9))
    else:
        yield line(_WOOD, 3.5, (0, 90 if length > 90 else 14), (0, -min(length, 122)))
        is_blunt, end = kind.startswith("blunt"), -min(length, 122)
        yield line(_STEEL, 12 if is_blunt else 5, (0, end + 4), (0, end - 10))
