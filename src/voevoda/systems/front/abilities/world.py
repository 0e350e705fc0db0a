"""A battle on the front as the GM's own rules see and change it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from math import dist
from typing import TYPE_CHECKING, Any

from voevoda.core.dice import Dice
from voevoda.core.faults import refuse_errors
from voevoda.core.limits import MAX_UNITS
from voevoda.core.schema import canonical_keys, parse
from voevoda.core.viewers import Audience, audience_of
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Number, Zone
from voevoda.kit.abilities.world import World
from voevoda.kit.pieces import of_side
from voevoda.systems.front import events as ev
from voevoda.systems.front.abilities import ground
from voevoda.systems.front.abilities.vocabulary import SKILLS
from voevoda.systems.front.mechanics.extent import WORLD, extent_of
from voevoda.systems.front.mechanics.geometry import Point, along, rounded, within
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup.deployment import RESERVED
from voevoda.systems.front.setup.roster import add_units, unit_faults
from voevoda.systems.front.setup.scenario import UnitSheet
from voevoda.systems.front.state import Area, Battle, Unit
from voevoda.systems.front.tables import MOST, USUAL_STRENGTH
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.morale import check_morale, shift_morale, suffer_loss

if TYPE_CHECKING:  # the actions that make up an order import this module
    from voevoda.systems.front.orders import Order

# The figures that a unit stores with the rules' shares in them. The rest have theirs added on use.
_STORED = ("power", "armour", "move", "range", "rating")


def open_turn(rules: Rules, battle: Battle, orders: dict[str, "Order"], dice: Dice) -> Turn:
    turn = Turn(rules, battle.working_copy(), orders, dice)
    turn.abilities = Engine(Field(turn))
    turn.dice = turn.abilities.dice
    return turn


def engine_of(rules: Rules, battle: Battle, dice: Dice) -> Engine:
    return open_turn(rules, battle, {}, dice).abilities


class Field(World):
    state: Battle

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn.rules, turn.battle, turn.events, turn.dice)
        self.turn, self._units, self._round = turn, turn.units, turn.battle.turn + 1
        self._groups: dict[str, Mapping[str, Any]] = {
            "unit": self._units,
            "side": self.state.sides,
            "objective": self.state.objectives,
            "area": self._areas(),
        }
        self._losses: list[tuple[str, int, str | None]] = []  # whose, how much, and by whom
        self._disheartened: list[str] = []

    # The pieces

    @property
    def round(self) -> int:
        return self._round

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        return self._groups

    def side_of(self, id_: str) -> str | None:
        goal = self.state.objectives.get(id_)
        return super().side_of(id_) if goal is None else goal.holder

    def types_of(self, id_: str) -> Collection[str]:
        unit = self._units.get(id_)
        return (unit.type, unit.arm) if unit else ()

    def held_by(self, id_: str) -> Iterable[str]:
        if (unit := self._units.get(id_)) is None:
            return ()
        held = self._other_traits(id_)
        return held if unit.flies else [*held, *self.turn.ground(unit.at).abilities]

    def traits_of(self, id_: str) -> tuple[str, ...]:
        return (*super().traits_of(id_), *(self._other_traits(id_) if id_ in self._units else ()))

    def drop_traits(self, id_: str, names: Collection[str]) -> None:
        super().drop_traits(id_, names)
        if id_ in self._units and "anti_air" in names:
            self._units[id_].anti_air = False
        for key, officer in self.state.officers.items():
            if officer.unit == id_:
                kept = tuple(trait for trait in officer.traits if trait not in names)
                self.state.officers[key] = replace(officer, traits=kept)
        self.turn.forget_units()

    def _other_traits(self, id_: str) -> list[str]:
        """Its officers', and the one that has a key of its own on a unit's sheet."""
        held = [trait for officer in self.turn.officers(id_) for trait in officer.traits]
        return [*held, "anti_air"] if self._units[id_].anti_air else held

    def commanded_by(self, actor: str) -> list[str]:
        """Any unit may call on its side, and on the objectives that the side holds."""
        if (unit := self._units.get(actor)) is None:
            return [actor]
        held = (id_ for id_, goal in self.state.objectives.items() if goal.holder == unit.side)
        return [actor, unit.side, *sorted(held)]

    def audience(self, id_: str) -> Audience:
        return self.turn.seeing(id_) if id_ in self._units else None

    def figures_audience(self, id_: str) -> Audience:
        return (id_,) if id_ in self.state.sides else self.audience(id_)

    def update(self, id_: str, **fields: Any) -> None:
        self.turn.has_changed = True
        if id_ in self.state.sides:
            self.state.sides[id_] = replace(self.state.sides[id_], **fields)
        elif id_ in self.state.objectives:
            self.state.objectives[id_] = replace(self.state.objectives[id_], **fields)
        else:
            before = self._gifts(id_)
            super().update(id_, **fields)
            if self._gifts(id_) != before:
                self.turn.forget_sight()

    def _gifts(self, id_: str) -> object:
        """All that rules give a piece that could bear on who sees whom."""
        kept = self.rule_state(id_)
        return kept.bonuses, kept.powers, getattr(self.piece(id_), "traits", ())

    # Their figures

    def figure(self, id_: str, name: str) -> Number | None:
        if (unit := self._units.get(id_)) is None or name in _STORED:
            return super().figure(id_, name)
        own = self._own_figure(id_, unit, name)
        return None if own is None else own + unit.bonus(name)

    def _own_figure(self, id_: str, unit: Unit, name: str) -> Number | None:
        turn, rules = self.turn, self.turn.rules
        if name in SKILLS:
            known = (getattr(officer, name) for officer in turn.officers(id_))
            rating: int = unit.rating - unit.bonus("rating")
            return max((skill for skill in known if skill is not None), default=rating)
        if name == "works":
            return turn.works_of(unit) if rules.takes_cover(unit.arm) else None
        others = {
            "sight": rules.sight,
            "spotting": rules.spotter_range,
            "damage_dice": rules.dice["damage"],
            "losses": unit.lost,
        }
        return others[name] if name in others else super().figure(id_, name)

    def add(self, id_: str, name: str, by: Number) -> None:
        if name in _STORED:
            super().add(id_, name, by)

    def gain(self, id_: str, name: str, by: Number) -> None:
        if name == "reserves":
            self.update(id_, reserves=min(MOST, max(0, self.state.sides[id_].reserves + int(by))))
            return
        unit = self._units[id_]
        if name == "works":
            unit.cover = min(MOST, unit.cover + max(int(by), -self.turn.works_of(unit)))
        elif name == "strength":
            self._shift_strength(id_, int(by), None)
        elif shift_morale(self.turn, id_, int(by)) < 0:
            self._disheartened.append(id_)

    def commit(self) -> None:
        losses, self._losses = self._losses, []
        disheartened, self._disheartened = self._disheartened, []
        for id_, loss, source in losses:
            suffer_loss(self.turn, id_, loss, source)
        for id_ in disheartened:
            if self._units[id_].active:
                check_morale(self.turn, id_)

    def save(self, id_: str, name: str, against: str | None) -> bool:
        return id_ in self._units and self.turn.saves(id_, name)

    # Harm and its end

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        self._tell_strength(id_, self._shift_strength(id_, -amount, source))

    def is_hurt(self, id_: str) -> bool:
        return self._units[id_].strength < self._units[id_].max_strength

    def heal(self, id_: str, amount: int) -> None:
        self._tell_strength(id_, self._shift_strength(id_, amount, None))

    def kill(self, id_: str, source: str | None) -> None:
        self.damage(id_, self._units[id_].strength, source)

    def rout(self, id_: str) -> None:
        self.turn.set_status(id_, "routed")

    def remove(self, id_: str) -> None:
        if id_ in self._units:
            self.turn.set_status(id_, "withdrawn")

    def _shift_strength(self, id_: str, by: int, source: str | None) -> int:
        unit = self._units[id_]
        by = max(-unit.strength, min(by, unit.max_strength - unit.strength))
        unit.strength += by
        if by < 0:
            self._losses.append((id_, -by, source))
        return by

    def _tell_strength(self, id_: str, by: int) -> None:
        if by:
            seen_by, left = self.audience(id_), self._units[id_].strength
            self.turn.record(ev.StrengthChanged(seen_by=seen_by, unit=id_, by=by, strength=left))

    # Newcomers and turncoats

    def check_sheet(self, sheet: Any) -> None:
        refuse_errors(unit_faults(self.turn.rules, self._sheet(sheet, (0, 0))))

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: Point | None) -> bool:
        if id_ in RESERVED or len(of_side(self._units, side)) >= MAX_UNITS:
            return False
        typed = self._sheet(sheet, near or self._rallying_point(side))
        at = ground.room_near(self.turn, typed.at)
        placed = typed.model_copy(update={"at": at, "name": name})
        add_units(self.turn.rules, self.state, side, {id_: placed})
        self.turn.forget_units()
        return True

    def change_side(self, id_: str, side: str) -> None:
        """Its officers serve no other side, so they leave the game."""
        turn, officers = self.turn, self.state.officers
        self._units[id_].side = side
        officers |= {key: replace(o, unit=None) for key, o in officers.items() if o.unit == id_}
        turn.orders.pop(id_, None)
        turn.withdrawing.discard(id_)
        turn.forget_units()

    def _sheet(self, sheet: Any, at: Point) -> UnitSheet:
        keys = {"type": sheet} if isinstance(sheet, str) else canonical_keys(sheet)
        size = {} if "soldiers" in keys else {"strength": USUAL_STRENGTH}
        return parse(UnitSheet, {"at": at, **size, **keys}, rules=self.rules)

    def _rallying_point(self, side: str) -> Point:
        """For a newcomer who was given no place: by the side's first unit."""
        own = (unit.at for unit in self._units.values() if unit.side == side)
        return next(own, None) or extent_of(self.state).spot(0.5, 0.5)

    # The map

    def distance(self, first: Point, second: Point) -> float:
        return round(dist(first, second), 6)

    def near(self, kind: str, place: Point, distance: Number) -> Iterable[str]:
        if kind != "unit":
            return super().near(kind, place, distance)
        turn, sides = self.turn, self.state.sides
        return [id_ for side in sides for id_ in turn.friends_near(side, place, distance)]

    def is_on_map(self, place: Any) -> bool:
        return WORLD.clamp(place) == tuple(place)

    def towards(self, start: Point, goal: Point, distance: Number | None) -> Point:
        # A little short, so that rounding leaves it in range.
        reach = dist(start, goal) if distance is None else max(0, distance - 0.01)
        return rounded(along(start, goal, min(reach, dist(start, goal))), 2)

    def is_in_zone(self, id_: str, zone: Zone) -> bool:
        return id_ in self._units and super().is_in_zone(id_, zone)

    def zone_audience(self, zone: Zone) -> Audience:
        """In fog, a side's zone is seen by others only if they see some of its ground."""
        turn, at = self.turn, ground.centre_of(zone)
        if not turn.rules.fog or zone.side is None:
            return None
        active = (unit for unit in self._units.values() if unit.active)
        sides = (u.side for u in active if within(u.at, at, turn.sight_of(u) + zone.radius))
        return audience_of((zone.side, *sides), self.state.sides)

    def terrain_at(self, place: Point) -> Collection[str]:
        return [self.turn.terrain_id(place)]

    def teleport(self, id_: str, place: Point) -> None:
        if not within(self._units[id_].at, place, 0):
            self.turn.displace(id_, ground.room_near(self.turn, place))

    def heading(self, id_: str, source: Point, *, towards: bool) -> ground.Heading:
        return ground.heading(self._units[id_].at, source, towards=towards)

    def headings(self) -> list[ground.Heading]:
        return list(ground.COMPASS)

    def push(
        self, id_: str, heading: ground.Heading, distance: Number, *, tramples: bool
    ) -> list[str]:
        return ground.push(self.turn, id_, heading, distance, tramples=tramples)

    def set_terrain(self, kind: str, place: Point, radius: Number) -> None:
        free_id = next(id_ for id_ in _numbered(kind) if self._is_free(id_))
        ground.lay_area(self.turn, free_id, kind, place, radius)
        self._groups["area"] = self._areas()

    def _is_free(self, id_: str) -> bool:
        return self.piece(id_) is None and id_ not in self.state.terrain

    def _areas(self) -> Mapping[str, Area]:
        """An area may share its id with another piece, which is then the one that the id means."""
        areas, state = self.state.terrain, self.state
        shared = areas.keys() & {*state.units, *state.sides, *state.objectives}
        if not shared:
            return areas
        return {f"{id_} (terrain)" if id_ in shared else id_: area for id_, area in areas.items()}


def _numbered(stem: str) -> Iterator[str]:
    return (f"{stem}_{number}" for number in count(1))
