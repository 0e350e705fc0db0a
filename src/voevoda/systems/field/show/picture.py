"""The battle as a map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, product
from typing import Literal, cast

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.scene import LegendEntry, Motion, Paint, Scene, Shape, Stroke, Token
from voevoda.kit.army.classes import is_foot
from voevoda.kit.drawing import tokens
from voevoda.kit.drawing.canvas import MELEE, MOVE, SHOT, SIGNS, Canvas
from voevoda.kit.drawing.grid_layout import SquareLayout
from voevoda.kit.drawing.ground import ground
from voevoda.kit.drawing.hex_layout import HexLayout
from voevoda.kit.drawing.palette import BLOOD, GOLD, INK
from voevoda.kit.geometry.cell_labels import CellLabels
from voevoda.kit.geometry.grids import GRIDS, Cell
from voevoda.systems.field.events.by_rules import Shifted
from voevoda.systems.field.events.units import Activated, Attacked, Retreated, Stepped, UnitLost
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.tables import LINE, PLAIN
from voevoda.systems.field.view import UnitView, View

_Role = Literal["foot", "shooter", "rider", "flyer", "engine", "monster", "signals"]

_ROLES = SIGNS | {"flyer": "☁", "engine": "⚙", "monster": "☠", "signals": "⚑"}
_CHARGE, _RETREAT = replace(MOVE, width=3.6, dash=()), replace(MOVE, width=2.2, dash=(1, 6))
_SHIFT = replace(MOVE, width=2.2, dash=(2, 3, 9, 3))
_ZONE = Paint(stroke=INK, width=3.2, opacity=0.45)
_ZONE_SCALES = (0.985, 0.925)
_FORMATIONS = {"shield_wall": "▬", "testudo": "▦", "square": "□", "wedge": "Λ", "open": "∴"}
_OTHER_FORMATION = "◆"
_CONDITIONS = {
    "defend": ("◗", INK, "field-stance-defend"),
    "ready": ("◎", INK, "field-stance-ready"),
    "unseen": ("◌", INK, "field-note-unseen"),
    "disordered": ("≈", BLOOD, "field-term-disordered"),
    "wavering": ("!", BLOOD, "army-mood-wavering"),
    "retreating": ("‼", BLOOD, "army-mood-retreating"),
    "inspired": ("☀", "#1d7a46", "army-mood-inspired"),
}


def draw(rules: Rules, view: View, events: Sequence[Event]) -> Scene:
    painter = _Painter(view, rules.labels)
    coordinates = map(painter.layout.coordinates, painter.cells)
    ground = chain(painter.ground(rules), painter.rule_zones(rules), painter.zones(), coordinates)
    trail = chain(painter.losses(events), painter.moves(events), painter.attacks(events))
    return painter.scene(ground, trail, painter.units(rules))


def motion(event: Event) -> Motion | None:
    if isinstance(event, Activated | Retreated | Stepped | Shifted):
        return Motion("move", event.unit, event.path)
    if isinstance(event, Attacked):
        return Motion("strike", event.unit, target=event.target)
    return Motion("fall", event.unit) if isinstance(event, UnitLost) else None


class _Painter(Canvas):
    def __init__(self, view: View, labels: CellLabels) -> None:
        layout = HexLayout if view.map.grid == "hex" else SquareLayout
        names = {side: army.name for side, army in view.sides.items()}
        self.standing = {unit.at: id_ for id_, unit in view.units.items() if unit.at}
        super().__init__(layout(view.map.width, view.map.height, labels), names, self.standing)
        self.view, self.grid = view, GRIDS[view.map.grid]
        self.cells = list(product(range(view.map.width), range(view.map.height)))

    def ground(self, rules: Rules) -> Iterator[Shape]:
        for at in self.cells:
            kind = self.view.map.kinds.get(at, PLAIN)
            meaning = None if kind == PLAIN else Term("field-terrain", kind)
            yield from self.cell(at, ground(kind, rules.terrain[kind].colour), meaning)

    def rule_zones(self, rules: Rules) -> Iterator[Shape]:
        for zone in self.view.rule_state.zones if self.view.rule_state else ():
            centre = cast("Cell", zone.at)
            cells = (at for at in self.cells if self.grid.distance(centre, at) <= zone.radius)
            yield from self.zone(cells, zone.side, rules.book.title(zone.ability))

    def zones(self) -> Iterator[Shape]:
        """The border of each control zone that the viewer knows."""
        for id_, leader in self.view.leaders.items():
            army, centre = self.view.sides[leader.side], self.view.units[leader.unit].at
            if not leader.hides("control") and leader.is_in and army.is_led_by(id_) and centre:
                yield from self._border(centre, leader.control, leader.side)
                sample = (Stroke(((-12, 0), (12, 0)), _ZONE),)
                self.legend["zone"] = LegendEntry(sample, Msg("field-stat-control"))

    def _border(self, centre: Cell, radius: int, side: str) -> Iterator[Shape]:
        """Just inside the zone, and at each side's own depth, so that no border hides another."""
        grid, paint = self.grid, replace(_ZONE, stroke=self.liveries[side].colour)
        scale = _ZONE_SCALES[list(self.liveries).index(side)]
        for at in (at for at in self.cells if grid.distance(centre, at) == radius):
            for direction, beyond in enumerate(grid.neighbours(at)):
                if grid.distance(centre, beyond) > radius and self.view.map.holds(beyond):
                    yield Stroke(self.layout.edge(at, direction, scale), paint)

    def losses(self, events: Sequence[Event]) -> Iterator[Shape]:
        for event in reversed(events):
            if isinstance(event, UnitLost) and event.unit in self.view.units:
                unit, meaning = self.view.units[event.unit], Msg(f"field-map-{event.status}")
                fled = event.status != "destroyed"
                yield from self.fallen(event.at, unit.side, unit.name, meaning, fled=fled)

    def moves(self, events: Sequence[Event]) -> Iterator[Shape]:
        for event in events:
            if not isinstance(event, Activated | Retreated | Stepped | Shifted):
                continue
            if len(event.path) > 1 and event.unit in self.view.units:
                paint, meaning = MOVE, Msg("field-map-move")
                if isinstance(event, Retreated):
                    paint, meaning = _RETREAT, Msg("field-map-retreat")
                elif isinstance(event, Shifted):
                    paint, meaning = _SHIFT, Msg("field-map-shift")
                elif isinstance(event, Activated) and event.pace == "charge":
                    paint, meaning = _CHARGE, Msg("field-pace-charge")
                yield from self.move(event.path, self.view.units[event.unit].side, meaning, paint)

    def attacks(self, events: Sequence[Event]) -> Iterator[Shape]:
        looks = {True: (SHOT, Msg("field-style-shot")), False: (MELEE, Msg("field-style-melee"))}
        made = (event for event in events if isinstance(event, Attacked))
        return self.strikes((event.at, event.target_at, *looks[event.shot]) for event in made)

    def units(self, rules: Rules) -> Iterator[Token]:
        for at, id_ in self.standing.items():
            unit = self.view.units[id_]
            role, degrees = _role(rules, unit), self.grid.degrees(unit.facing)
            self.explain(_ROLES[role], Msg(f"field-map-{role}"))
            yield self.piece(id_, at, unit.side, _ROLES[role], degrees, self._notes(id_, at, unit))

    def _notes(self, id_: str, at: Cell, unit: UnitView) -> Iterator[Shape]:
        yield self.caption(at, unit.name)
        strength = f"{unit.hp}/{unit.max_hp}" if unit.is_known else str(unit.men)
        # A lone monster or engine loses hp and no men.
        hurt = unit.hp < unit.max_hp if unit.is_known else unit.men < unit.full_men
        yield from self.strength(at, strength, hurt=hurt)
        meaning = Msg("field-map-hp" if unit.is_known else "field-map-men")
        self.legend.setdefault(meaning, LegendEntry(tuple(tokens.badge((0, 0), strength)), meaning))
        yield from self.marks(at, list(self._marks(id_, unit)))

    def _marks(self, id_: str, unit: UnitView) -> Iterator[tuple[str, str, Text]]:
        leaders = self.view.leaders.items()
        present = [other for other, one in leaders if one.unit == id_ and one.is_in]
        if self.view.sides[unit.side].general in present:
            yield "♚", GOLD, Msg("field-map-general")
        elif present:
            yield "★", GOLD, Msg("field-map-leader")
        if unit.formation != LINE:
            sign = _FORMATIONS.get(unit.formation, _OTHER_FORMATION)
            yield sign, INK, Term("field-formation", unit.formation)
        flags = (name for name in ("unseen", "disordered") if getattr(unit, name))
        for condition in (unit.stance, *flags, unit.mood):
            if condition in _CONDITIONS:
                sign, colour, key = _CONDITIONS[condition]
                yield sign, colour, Msg(key)


def _role(rules: Rules, unit: UnitView) -> _Role:
    if not is_foot(unit.class_):
        return "flyer" if unit.class_ == "flyer" else "rider"
    melee, weapon = unit.melee_weapon, unit.ranged_weapon
    if any(rules.weapon_named(name or "").siege for name in (melee, weapon)):
        return "engine"
    if (row := rules.unit_types.get(unit.type or "")) and (row.signals or row.men == 1):
        return "signals" if row.signals else "monster"
    throws = rules.weapon_named(weapon or "") is rules.weapons["thrown"]
    return "foot" if weapon is None or throws else "shooter"
