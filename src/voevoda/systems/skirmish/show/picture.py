"""The battle as a map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term
from voevoda.core.scene import (
    Circle,
    Label,
    LegendEntry,
    Motion,
    Paint,
    Polygon,
    Scene,
    Shape,
    Token,
)
from voevoda.kit.drawing import tokens
from voevoda.kit.drawing.canvas import MELEE, SHOT, SIGNS, Canvas
from voevoda.kit.drawing.ground import Ground, ground
from voevoda.kit.drawing.hex_layout import HexLayout
from voevoda.kit.drawing.palette import GOLD, INK, MAGIC, PAPER
from voevoda.kit.geometry.grids import GRIDS
from voevoda.kit.geometry.hexes import Hex, distance
from voevoda.systems.skirmish.events import (
    Blow,
    Detached,
    Displaced,
    Fate,
    Joined,
    Moved,
    SpellCast,
)
from voevoda.systems.skirmish.mechanics.board import Board, as_hex
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.show.walls import colours, masonry, rubble
from voevoda.systems.skirmish.state import Unit, View, Wall

_Strike = Literal["melee", "shot", "spell"]
_Role = Literal["hero", "machine", "caster", "shooter", "rider", "undead", "foot"]

_SIGNS = SIGNS | {"hero": "★", "machine": "⚙", "caster": "✦", "undead": "☠"}
_ARROWS: dict[_Strike, Paint] = {
    "melee": MELEE,
    "shot": SHOT,
    "spell": Paint(stroke=MAGIC, width=2, dash=(8, 4, 1, 4)),
}
_OBJECTIVE = Paint(stroke=GOLD, width=3, dash=(7, 5))


def draw(rules: Rules, view: View, events: Sequence[Event]) -> Scene:
    painter = _Painter(rules, view)
    trail = chain(painter.losses(events), painter.moves(events), painter.attacks(events))
    return painter.scene(painter.ground(), trail, painter.units())


def motion(event: Event) -> Motion | None:
    if isinstance(event, Moved | Displaced | Joined | Detached):
        return Motion("move", event.unit, event.path)
    if isinstance(event, Blow | SpellCast):
        return Motion("strike", event.unit, target=event.target)
    is_gone = isinstance(event, Fate) and event.fate in ("dead", "starved", "left")
    return Motion("fall", event.unit) if isinstance(event, Fate) and is_gone else None


class _Painter(Canvas):
    def __init__(self, rules: Rules, view: View) -> None:
        names = {id_: side.name for id_, side in view.sides.items()}
        self.rules, self.view, self.board = rules, view, Board(rules, view)
        self.standing = {i: u for i, u in view.units.items() if u.on_field}
        taken = (unit.hex for unit in self.standing.values())
        super().__init__(HexLayout(*view.map.size, rules.labels), names, taken)

    def ground(self) -> Iterator[Shape]:
        walls = {wall.at: (id_, wall) for id_, wall in self.view.walls.items()}
        for at, kind in self.view.map.kinds.items():
            kind = "plain" if at in walls and walls[at][1].broken else kind
            meaning = None if kind == "plain" else Term("skirmish-terrain", kind)
            yield from self.cell(at, ground(kind, self.rules.terrain[kind].colour), meaning)
        for id_, wall in walls.values():
            yield from rubble(self.layout.centre(wall.at)) if wall.broken else self._wall(id_, wall)
        for id_, goal in self.view.objectives.items():
            paint = _OBJECTIVE
            if goal.holder:
                paint = replace(paint, stroke=self.liveries[goal.holder].colour)
            yield from (Polygon(self.layout.outline(at, 0.93), paint) for at in goal.hexes)
            held = Msg("skirmish-map-objective", name=goal.name, held=goal.held, rounds=goal.rounds)
            ring = Circle((0, 0), 10, replace(paint, width=2.4, dash=(4, 4)))
            self.legend["objective", id_] = LegendEntry((ring,), held)
        for zone in self.view.rule_state.zones if self.view.rule_state else ():
            cells = self.board.hexes_near(as_hex(zone.at), int(zone.radius))
            yield from self.zone(cells, zone.side, self.rules.book.title(zone.ability))
        busy = {*walls, *(at for goal in self.view.objectives.values() for at in goal.hexes)}
        for at in self.view.map.kinds:
            yield self.layout.coordinates(at, PAPER if at in busy else None)

    def _wall(self, id_: str, wall: Wall) -> Iterator[Shape]:
        light, dark = colours(wall)
        centre, scale = self.layout.centre(wall.at), 0.94 if wall.high else 0.8
        yield Polygon(self.layout.outline(wall.at, scale), Paint(fill=light, stroke=INK), pick=id_)
        rim = Paint(stroke=dark, width=5 if wall.high else 3, dash=(0.1, 9) if wall.high else ())
        yield Polygon(self.layout.outline(wall.at, scale), rim)
        if wall.kind == "gate" or wall.at not in self.taken:
            yield from masonry(wall, centre, 1)
        if wall.at not in self.taken:
            (x, y), hp = centre, f"{wall.hp}/{wall.max_hp}"
            yield Label((x, y + 31), wall.name, 9, INK, halo=PAPER, max_width=54, crowded="shift")
            yield from tokens.badge((x, y + 18), hp, alarm=wall.hp < wall.max_hp)
        look = Ground(light, lambda at, size: masonry(wall, (at[0], at[1] + 2), size / 2))
        meaning = Term("skirmish-wall", wall.kind)
        self.legend["wall", wall.kind] = self.layout.ground_entry(look, meaning)

    def losses(self, events: Sequence[Event]) -> Iterator[Shape]:
        for event in events:
            if not isinstance(event, Fate) or event.fate not in ("dead", "fled", "starved"):
                continue
            if unit := self.view.units.get(event.unit):
                fled = event.fate == "fled"
                meaning = Msg("skirmish-map-fled" if fled else "skirmish-map-dead")
                yield from self.fallen(event.at, unit.side, unit.name, meaning, fled=fled)

    def moves(self, events: Sequence[Event]) -> Iterator[Shape]:
        for event in events:
            if isinstance(event, Moved | Displaced | Joined | Detached) and len(event.path) > 1:
                unit = self.view.units.get(event.unit)
                side = unit.side if unit else None
                yield from self.move(event.path, side, Msg("skirmish-map-move"))

    def attacks(self, events: Sequence[Event]) -> Iterator[Shape]:
        return self.strikes(
            (start, end, _ARROWS[kind], Msg(f"skirmish-map-{kind}"))
            for start, end, kind in _strikes(events)
        )

    def units(self) -> Iterator[Token]:
        led = {unit.attached_to for unit in self.view.units.values() if unit.at}
        for id_, unit in self.standing.items():
            role, is_up = _role(unit), unit.status == "active"
            faint = not is_up or unit.invisible
            degrees = GRIDS["hex"].degrees(unit.facing) if is_up else None
            sign = _SIGNS[role] if role else "?"
            notes = self._notes(unit, is_led=id_ in led)
            yield self.piece(id_, unit.hex, unit.side, sign, degrees, notes, faint)
            if faint and is_up:
                sample = tuple(tokens.token((0, 0), 9, self.liveries[unit.side], faint=True))
                self.legend["invisible"] = LegendEntry(sample, Msg("skirmish-note-invisible"))
            if role:
                self.explain(sign, Msg(f"skirmish-map-{role}"))

    def _notes(self, unit: Unit, *, is_led: bool) -> Iterator[Shape]:
        at = unit.hex
        yield self.caption(at, unit.name)
        if not unit.hides("hp"):
            yield from self.strength(at, f"{unit.hp}/{unit.max_hp}", hurt=unit.hp < unit.max_hp)
        if is_led:
            yield from self.marks(at, [("★", GOLD, Msg("skirmish-map-leader"))])


def _strikes(events: Sequence[Event]) -> Iterator[tuple[Hex, Hex, _Strike]]:
    for event in events:
        if isinstance(event, Blow):
            is_melee = event.style != "shot" and distance(event.at, event.target_at) == 1
            yield event.at, event.target_at, "melee" if is_melee else "shot"
        elif isinstance(event, SpellCast) and event.at and event.at != event.target_at:
            yield event.at, event.target_at, "spell"


def _role(unit: Unit) -> _Role | None:
    if unit.hides("hp"):
        return None
    fits: dict[_Role, bool] = {
        "hero": unit.is_hero,
        "machine": "machine" in unit.traits,
        "caster": unit.magic is not None,
        "shooter": unit.missile is not None,
        "rider": unit.charge is not None,
        "undead": "undead" in unit.traits,
    }
    return next((role for role, is_so in fits.items() if is_so), "foot")
