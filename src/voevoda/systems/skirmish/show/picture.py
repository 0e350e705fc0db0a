"""The battle as a map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term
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
)
from voevoda.kit import tokens
from voevoda.kit.ground import Ground, ground
from voevoda.kit.hex_sheet import HexSheet, ground_entry
from voevoda.kit.hexes import FACINGS, Hex, distance
from voevoda.kit.palette import BLOOD, FAINT_INK, GOLD, INK, MAGIC, PAPER, livery
from voevoda.systems.skirmish.events import Blow, Fate, Moved, SpellCast
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Unit, Wall
from voevoda.systems.skirmish.view import Glimpse, View

_TOKEN = 17.0
_LIFT = 9.0  # a token sits above the middle of its hex, to leave room for its name
_SIGNS = {
    "hero": "★",
    "machine": "⚙",
    "caster": "✦",
    "shooter": "➶",
    "rider": "♞",
    "undead": "☠",
    "foot": "⚔",
}
_ARROWS = {
    "move": Paint(stroke=FAINT_INK, width=2.6, dash=(7, 4)),
    "melee": Paint(stroke=BLOOD, width=3.4),
    "shot": Paint(stroke=BLOOD, width=2, dash=(1, 4)),
    "spell": Paint(stroke=MAGIC, width=2, dash=(8, 4, 1, 4)),
}
_OBJECTIVE = Paint(stroke=GOLD, width=3, dash=(7, 5))
_STONE, _TIMBER = ("#c9c7c2", "#8a8782"), ("#d2b48a", "#96703f")


def draw(rules: Rules, view: View, events: Sequence[Event]) -> Scene:
    painter = _Painter(rules, view)
    shapes = (
        *painter.ground(),
        *painter.losses(events),
        *painter.moves(events),
        *painter.units(),
        *painter.attacks(events),
        *painter.captions(),
    )
    return Scene(painter.sheet.width, painter.sheet.height, shapes, tuple(painter.legend.values()))


class _Painter:
    """Whatever is drawn adds itself to the legend."""

    def __init__(self, rules: Rules, view: View) -> None:
        self.rules, self.view, self.sheet = rules, view, HexSheet(*view.map.size)
        self.liveries = {side: livery(index) for index, side in enumerate(view.sides)}
        self.legend: dict[object, LegendEntry] = {
            ("side", id_): tokens.side_entry(self.liveries[id_], side.name)
            for id_, side in view.sides.items()
        }
        self.standing = {i: u for i, u in view.units.items() if u.at and not u.attached_to}
        self.occupied = {unit.at for unit in self.standing.values()}

    def spot(self, at: Hex) -> Point:
        x, y = self.sheet.centre(at)
        return x, y - _LIFT

    def ground(self) -> Iterator[Shape]:
        walls = {wall.at: (id_, wall) for id_, wall in self.view.walls.items()}
        for at, kind in self.view.map.kinds.items():
            kind = "plain" if at in walls and walls[at][1].broken else kind
            look = ground(kind, self.rules.terrain[kind].colour)
            yield from self.sheet.cell(at, look)
            if kind != "plain":
                self.legend["ground", kind] = ground_entry(look, Term("skirmish-terrain", kind))
        for id_, wall in walls.values():
            yield from self._rubble(wall) if wall.broken else self._wall(id_, wall)
        for id_, goal in self.view.objectives.items():
            paint = _OBJECTIVE
            if goal.holder:
                paint = replace(paint, stroke=self.liveries[goal.holder].colour)
            yield from (Polygon(self.sheet.outline(at, 0.93), paint) for at in goal.hexes)
            meaning = Msg(
                "skirmish-map-objective", name=goal.name, held=goal.held, rounds=goal.rounds
            )
            ring = Circle((0, 0), 10, replace(paint, width=2.4, dash=(4, 4)))
            self.legend["objective", id_] = LegendEntry((ring,), meaning)
        yield from map(self.sheet.coordinates, self.view.map.kinds)

    def _wall(self, id_: str, wall: Wall) -> Iterator[Shape]:
        light, dark = _STONE if wall.loopholes or wall.defence > 4 else _TIMBER
        centre, scale = self.sheet.centre(wall.at), 0.94 if wall.high else 0.8
        yield Polygon(self.sheet.outline(wall.at, scale), Paint(fill=light, stroke=INK), pick=id_)
        rim = Paint(stroke=dark, width=5 if wall.high else 3, dash=(0.1, 9) if wall.high else ())
        yield Polygon(self.sheet.outline(wall.at, scale), rim)
        if wall.kind == "gate":
            arch = [tokens.polar((centre[0], centre[1] - 8), 13, d) for d in range(-90, 91, 15)]
            posts = tokens.placed(((13, 12), (-13, 12)), centre)
            yield Polygon((*arch, *posts), Paint(fill="#5d4224", stroke=INK))
            yield Stroke(tokens.placed(((0, -21), (0, 12)), centre), Paint(stroke=light))
        elif wall.at not in self.occupied:
            for row in range(3):
                for column in range(3 - row % 2):
                    left, top = centre[0] - 21 + 14 * column + row % 2 * 7, centre[1] - 16 + 8 * row
                    yield tokens.box(left, top, 13, 7, Paint(fill=dark, opacity=0.75))
        meaning = Term("skirmish-wall", wall.kind)
        self.legend["wall", wall.kind] = ground_entry(
            Ground("#5d4224" if wall.kind == "gate" else light), meaning
        )

    def _rubble(self, wall: Wall) -> Iterator[Shape]:
        stones = ((-24, -8), (-14, 16), (22, -12), (12, 22), (26, 8), (-2, -18), (-27, 7), (3, 4))
        for index, at in enumerate(tokens.placed(stones, self.sheet.centre(wall.at))):
            yield Circle(at, 2.5 + index % 3, Paint(fill=_STONE[1]))

    def losses(self, events: Sequence[Event]) -> Iterator[Shape]:
        for event in events:
            if not isinstance(event, Fate) or event.fate not in ("dead", "fled", "starved"):
                continue
            if event.at in self.occupied or event.unit not in self.view.units:
                continue
            unit, (x, y) = self.view.units[event.unit], self.spot(event.at)
            self.occupied.add(event.at)
            sign = "⚐" if event.fate == "fled" else "✕"
            yield from tokens.token(
                (x, y), _TOKEN * 0.8, self.liveries[unit.side], sign, faint=True
            )
            yield Label(
                (x, y + 31), unit.name, 9.5, FAINT_INK, halo=PAPER, max_width=74, max_lines=2
            )
            meaning = Msg("skirmish-map-fled" if event.fate == "fled" else "skirmish-map-dead")
            self.legend["sign", sign] = LegendEntry((Label((0, 0), sign, 18, INK),), meaning)

    def moves(self, events: Sequence[Event]) -> Iterator[Shape]:
        for event in events:
            if isinstance(event, Moved) and len(event.path) > 1:
                unit = self.view.units.get(event.unit)
                colour = self.liveries[unit.side].colour if unit else FAINT_INK
                points = [self.spot(at) for at in event.path]
                yield Circle(points[0], 4, Paint(fill=colour))
                yield from tokens.arrow(
                    points, replace(_ARROWS["move"], stroke=colour), end_gap=_TOKEN + 3
                )
                self._explain("move")

    def attacks(self, events: Sequence[Event]) -> Iterator[Shape]:
        strokes: dict[tuple[Hex, Hex, str], None] = {}
        for event in events:
            if isinstance(event, Blow):
                is_melee = event.style != "shot" and distance(event.at, event.target_at) == 1
                strokes[event.at, event.target_at, "melee" if is_melee else "shot"] = None
            elif isinstance(event, SpellCast) and event.at and event.at != event.target_at:
                strokes[event.at, event.target_at, "spell"] = None
        for start, end, kind in strokes:
            curve = tokens.bowed(self.spot(start), self.spot(end), 0.16 if kind == "melee" else 0.1)
            yield from tokens.arrow(curve, _ARROWS[kind], start_gap=_TOKEN + 3, end_gap=_TOKEN + 3)
            self._explain(kind)

    def _explain(self, kind: str) -> None:
        self.legend["arrow", kind] = tokens.arrow_entry(_ARROWS[kind], Msg(f"skirmish-map-{kind}"))

    def units(self) -> Iterator[Shape]:
        for id_, unit in self.standing.items():
            at, role = self.spot(unit.at or (0, 0)), _role(unit)
            faint = unit.status != "active" or (isinstance(unit, Unit) and unit.invisible)
            if unit.status == "active":
                yield tokens.facing_mark(at, _TOKEN, 60 * FACINGS.index(unit.facing))
            yield from tokens.token(at, _TOKEN, replace(self.liveries[unit.side], colour=PAPER))
            sign = _SIGNS[role] if role else "?"
            yield from tokens.token(
                at, _TOKEN, self.liveries[unit.side], sign, pick=id_, faint=faint
            )
            if role:
                sample = (Label((0, 0), sign, 18, INK),)
                self.legend["sign", sign] = LegendEntry(sample, Msg(f"skirmish-map-{role}"))

    def captions(self) -> Iterator[Shape]:
        leaders = {u.attached_to: u for u in self.view.units.values() if u.attached_to and u.at}
        for wall in self.view.walls.values():
            x, y = self.sheet.centre(wall.at)
            if not wall.broken and wall.at not in self.occupied:
                yield Label((x, y + 31), wall.name, 9, INK, halo=PAPER, max_width=54)
                yield from tokens.badge(
                    (x, y + 18), f"{wall.hp}/{wall.max_hp}", alarm=wall.hp < wall.max_hp
                )
        for id_, unit in self.standing.items():
            x, y = self.spot(unit.at or (0, 0))
            yield Label(
                (x, y + 38), unit.name, 10.5, INK, bold=True, halo=PAPER, max_width=76, max_lines=2
            )
            if isinstance(unit, Unit):
                yield from tokens.badge(
                    (x - 30, y), f"{unit.hp}/{unit.max_hp}", alarm=unit.hp < unit.max_hp
                )
            if id_ in leaders:
                yield Label((x + 25, y), "★", 17, GOLD, halo=INK)
                sample = (Label((0, 0), "★", 16, GOLD, halo=INK),)
                self.legend["leader"] = LegendEntry(sample, Msg("skirmish-map-leader"))


def _role(unit: Unit | Glimpse) -> str | None:
    if isinstance(unit, Glimpse):
        return None
    fits = {
        "hero": unit.is_hero,
        "machine": "machine" in unit.traits,
        "caster": unit.magic is not None,
        "shooter": unit.missile is not None,
        "rider": unit.charge is not None,
        "undead": "undead" in unit.traits,
    }
    return next((role for role, is_so in fits.items() if is_so), "foot")
