"""The map: ground, objectives, ranges, the last turn's moves and fire, and the units."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term
from voevoda.core.scene import (
    Circle,
    Label,
    LegendEntry,
    Motion,
    Paint,
    Point,
    Polygon,
    Scene,
    Shape,
    Stroke,
    Token,
)
from voevoda.kit.drawing.palette import BLOOD, FAINT_INK, GOLD, INK, PAPER, livery
from voevoda.kit.drawing.tokens import arrow, arrow_entry, bowed, placed, polar, side_entry, token
from voevoda.kit.drawing.zones import ZoneLooks
from voevoda.systems.front import events as ev
from voevoda.systems.front.abilities.ground import centre_of
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.extent import extent_of
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.show import symbols
from voevoda.systems.front.show.base_map import BaseMap, terrain_entry
from voevoda.systems.front.show.layout import Box, footprint, lay_out, overlap
from voevoda.systems.front.show.symbols import RADIUS
from voevoda.systems.front.show.wording import place
from voevoda.systems.front.state import Unit, View

_MOVE = Paint(stroke=FAINT_INK, width=2, dash=(1, 5))
_CONTACT = Paint(stroke=BLOOD, width=2.2)
_LONG_FIRE = Paint(stroke=BLOOD, width=1.5, dash=(7, 5))
_RANGE = Paint(stroke=FAINT_INK, width=1.3, dash=(10, 6), opacity=0.75)
_SIGHT_LIMIT = Paint(stroke="#9aa3ad", width=5)
_LEAST_ZONE = 6  # pixels
_ROOM_FOR_A_PIECE = 50
_FLAG = ((0, 8), (0, -12), (11, -8), (0, -4))


def draw(rules: Rules, view: View, events: Sequence[Event]) -> Scene:
    own = [id_ for id_, side in view.sides.items() if not side.hides("reserves")]
    watcher = own[0] if rules.fog and len(own) == 1 else None
    return _Map(Board(rules, view), events, watcher).scene()


def motion(event: Event) -> Motion | None:
    if isinstance(event, ev.Moved) and event.start and event.end:
        return Motion("move", event.unit, (event.start, event.end))
    if isinstance(event, ev.Fire):
        return Motion("strike", event.shooter, target=event.target)
    return None


class _Map:
    def __init__(self, board: Board, events: Sequence[Event], watcher: str | None) -> None:
        self.board, self.battle, self.watcher = board, board.battle, watcher
        self.moves = [e for e in events if isinstance(e, ev.Moved) and e.start and e.end]
        self.fire = [e for e in events if isinstance(e, ev.Fire) and e.target in board.units]
        # A unit that has just left the field stays on the map for one turn.
        left = {event.unit for event in events if isinstance(event, ev.StatusChanged)}
        self.units = {
            id_: unit for id_, unit in board.units.items() if unit.on_field or id_ in left
        }
        self.zones = self.battle.rule_state.zones if self.battle.rule_state else ()
        self.zone_looks = ZoneLooks()
        self.zone_legend: dict[object, LegendEntry] = {}  # of those that have been drawn
        ground = [unit.at for unit in self.units.values() if not unit.flies]
        rough = BaseMap(extent_of(self.battle, ground))
        self.base = BaseMap(extent_of(self.battle, ground, _ROOM_FOR_A_PIECE / rough.scale))
        self.liveries = {side: livery(index) for index, side in enumerate(self.battle.sides)}
        self.true = {id_: self.base.at(unit.at) for id_, unit in self.units.items()}
        self.spots = lay_out(self.base, self.true, {i: u.name for i, u in self.units.items()})
        self.taken = [b for i, u in self.units.items() for b in footprint(self.spots[i], u.name)]

    def scene(self) -> Scene:
        shapes = (
            *self.base.background(self.battle),
            *self._zones(),
            *self._sight_limit(),
            *self._ranges(),
            *self._objectives(),
            *self._pins(),
        )
        return Scene(
            self.base.right + 6,
            self.base.height,
            shapes,
            tuple(self._legend()),
            self.base.frame,
            trail=(*self._moves(), *self._fire()),
            tokens=tuple(self._pieces()),
            overlay=tuple(replace(name, crowded="shift") for name in self._place_names()),
        )

    def _place_names(self) -> Iterator[Label]:
        for goal in self.battle.objectives.values():
            at = self._beside(goal.at, goal.radius, goal.name)
            yield Label(at, goal.name, 12, "#7a5800", bold=True, halo=PAPER, max_width=150)
        for area in self.battle.terrain.values():
            if area.name and self.base.holds(self.base.at(area.at)):
                at = self._beside(area.at, area.radius, area.name)
                yield Label(at, area.name, 11, FAINT_INK, halo=PAPER, max_width=150)

    def _zones(self) -> Iterator[Shape]:
        for zone in self.zones:
            at, km = centre_of(zone), max(zone.radius, _LEAST_ZONE / self.base.scale)
            if self.base.holds(self.base.at(at), -km * self.base.scale):
                name = self.board.rules.book.title(zone.ability)
                colours = self.liveries[zone.side] if zone.side else None
                wash, rim = self.zone_looks.paints(name, colours)
                self.zone_legend[name, zone.side] = self.zone_looks.entry(name, colours)
                yield self.base.disc(at, km, wash)
                yield from self.base.ring(at, km, rim)

    def _beside(self, centre: Point, km: float, name: str) -> Point:
        """Claim room for a name by a circle: above it if that is free."""
        (x, y), half = self.base.at(centre), min(150, 8 * len(name)) / 2
        gap = max(km * self.base.scale, 14) + 9
        places = [
            place
            for far in (gap, gap + 20, gap + 40)
            for place in ((x, y - far), (x, y + far), (x + far + half, y), (x - far - half, y))
            if self.base.holds(place, 9)
        ]
        free = (at for at in places if not overlap([Box.around(at, half, 8)], self.taken))
        at = next(free, self.base.clamp((x, y - gap), 9))
        self.taken.append(Box.around(at, half, 8))
        return at

    def _sight_limit(self) -> Iterator[Shape]:
        """The edge of what the viewer's side sees."""
        board, side = self.board, self.watcher or ""
        circles = {
            i: (self.units[i].at, board.sight_of(self.units[i])) for i in board.friends(side)
        }
        furthest = max((sight for _, sight in circles.values()), default=0)
        for at, sight in circles.values():
            eyes = [circles[id_] for id_ in board.friends_near(side, at, sight + furthest)]
            yield from self.base.ring(at, sight, _SIGHT_LIMIT, merged_with=eyes)

    def _ranges(self) -> Iterator[Shape]:
        rules = self.board.rules
        for unit in self.units.values():
            colour = self.liveries[unit.side].colour
            if unit.active and not unit.flies:
                yield self.base.disc(unit.at, rules.contact, Paint(fill=colour, opacity=0.1))
            if self._shoots_far(unit):
                yield from self.base.ring(unit.at, unit.range, replace(_RANGE, stroke=colour))

    def _objectives(self) -> Iterator[Shape]:
        for id_, goal in self.battle.objectives.items():
            colour = self.liveries[goal.holder].colour if goal.holder else PAPER
            yield self.base.disc(goal.at, goal.radius, Paint(stroke=GOLD, width=2.6), id_)
            if goal.holder:  # the flag may be under a piece
                inner = max(0, goal.radius - 3 / self.base.scale)
                yield self.base.disc(goal.at, inner, Paint(stroke=colour, width=3))
            yield _flag(self.base.at(goal.at), colour)

    def _moves(self) -> Iterator[Shape]:
        for move in self.moves:
            assert move.start is not None and move.end is not None
            start, end = self.base.at(move.start), self.base.at(move.end)
            if self.base.holds(start) or self.base.holds(end):
                start, end = self.base.clip(start, end), self.base.clip(end, start)
                gap = RADIUS + 6 if dist(self.spots.get(move.unit, start), end) < 1 else 5
                yield from arrow((start, end), _MOVE, end_gap=gap)

    def _pins(self) -> Iterator[Shape]:
        """A piece that had to stand aside points to its true place."""
        for id_, spot in self.spots.items():
            true = self.true[id_]
            if not self.base.holds(true):
                below = RADIUS + 19 + 12 * symbols.name_lines(self.units[id_].name)
                at = spot[0], spot[1] + below
                text = place(self.units[id_].at)
                yield Label(at, text, 10, INK, halo=PAPER, max_width=80, crowded="shift")
            elif spot != true:
                yield from _pin(true, spot, self.liveries[self.units[id_].side].colour)

    def _fire(self) -> Iterator[Shape]:
        shots = {(e.shooter, e.target): _is_close(e) for e in self.fire if e.target in self.spots}
        for (shooter, target), is_close in shots.items():
            end = self.spots[target]
            start = self.spots.get(shooter or "") or polar(end, 58, 315)
            bow = min(0.16, 18 / max(1, dist(start, end)))
            yield from arrow(
                bowed(start, end, bow),
                _CONTACT if is_close else _LONG_FIRE,
                start_gap=RADIUS + 3,
                end_gap=RADIUS + 8,
            )
            if shooter not in self.spots:
                yield Label(polar(end, 49, 315), "?", 14, BLOOD, bold=True, halo=PAPER)

    def _pieces(self) -> Iterator[Token]:
        for id_, unit in self.units.items():
            colours = self.liveries[unit.side]
            yield symbols.piece(id_, unit, self.spots[id_], colours, dug_in=self._is_dug(id_))

    def _shoots_far(self, unit: Unit) -> bool:
        is_armed = unit.active and not self.board.ban(unit, "attack", "shoot")
        return is_armed and unit.range > self.board.rules.contact

    def _is_dug(self, id_: str) -> bool:
        unit = self.units[id_]
        return unit.active and unit.cover > self.board.natural_cover(unit)

    def _legend(self) -> Iterator[LegendEntry]:
        for side, colours in self.liveries.items():
            yield side_entry(colours, self.battle.sides[side].name)
        for arm in dict.fromkeys(unit.arm for unit in self.units.values()):
            frame = Circle((0, 0), 11, Paint(fill=PAPER, stroke=INK))
            sample = (frame, *symbols.arm_sign(arm, (0, 0), 11, INK))
            yield LegendEntry(sample, Term("front-type", arm))
        yield from map(terrain_entry, dict.fromkeys(a.kind for a in self.battle.terrain.values()))
        yield from self._marks()

    def _marks(self) -> Iterator[LegendEntry]:
        rules = self.board.rules
        if self.battle.objectives:
            yield LegendEntry((_flag((-4, 2), PAPER),), Msg("front-legend-objective"))
        yield from self.zone_legend.values()
        for colour, key in ((BLOOD, "front-column-strength"), (GOLD, "front-column-morale")):
            yield LegendEntry(tuple(symbols.bars((0, -2), 0.7, colour, 22)), Msg(key))
        pips = tuple(Circle((x, 0), 2, Paint(fill=INK)) for x in (-5, 0, 5))
        yield LegendEntry(pips, Msg("front-legend-weight"))
        zone = Circle((0, 0), 11, Paint(fill=FAINT_INK, opacity=0.2))
        yield LegendEntry((zone,), Msg("front-legend-contact", km=rules.contact))
        if any(map(self._is_dug, self.units)):
            yield LegendEntry((symbols.trench((0, 0), 9),), Msg("front-legend-works"))
        if any(map(self._shoots_far, self.units.values())):
            yield LegendEntry((Stroke(((-12, 0), (12, 0)), _RANGE),), Msg("front-stat-range"))
        if not all(unit.active for unit in self.units.values()):
            faint = token((0, 0), 10, livery(0), faint=True)
            yield LegendEntry(tuple(faint), Msg("front-legend-out"))
        if any(self.spots[id_] != at and self.base.holds(at) for id_, at in self.true.items()):
            pin = _pin((-7, 5), (9, -7), FAINT_INK)
            yield LegendEntry(pin, Msg("front-legend-pin"))
        if self.watcher:
            yield LegendEntry(
                (Stroke(((-10, 0), (10, 0)), _SIGHT_LIMIT),), Msg("front-legend-sight")
            )
        if self.moves:
            yield arrow_entry(_MOVE, Msg("front-legend-move"))
        if any(map(_is_close, self.fire)):
            yield arrow_entry(_CONTACT, Msg("front-style-contact"))
        if not all(map(_is_close, self.fire)):
            yield arrow_entry(_LONG_FIRE, Msg("front-style-barrage"))


def _is_close(fire: ev.Fire) -> bool:
    return isinstance(fire, ev.Hit) and fire.style == "contact"


def _pin(true: Point, spot: Point, colour: str) -> tuple[Shape, Shape]:
    line = Stroke((true, spot), Paint(stroke=INK, width=1))
    return line, Circle(true, 3.5, Paint(fill=colour, stroke=INK))


def _flag(at: Point, colour: str) -> Shape:
    return Polygon(placed(_FLAG, at), Paint(fill=colour, stroke=INK, width=1.3))
