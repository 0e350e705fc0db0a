"""A skirmish as the GM's own rules see and change it."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.limits import MAX_UNITS
from voevoda.core.schema import dump, parse
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Number
from voevoda.kit.abilities.world import World
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import Hex
from voevoda.kit.pieces import of_side
from voevoda.systems.skirmish.events import Fate, Moved
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import nearest_room, set_status
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.roster import build_unit
from voevoda.systems.skirmish.setup.scenario import UnitSheet
from voevoda.systems.skirmish.state import Battle, Map, Side
from voevoda.systems.skirmish.turn.context import Round
from voevoda.systems.skirmish.turn.phase import Phase, figures_audience


def open_round(board: Board, dice: Dice, events: list[Event]) -> Round:
    round_ = Round(board, dice, events)
    round_.abilities = Engine(Field(round_))
    round_.dice = round_.abilities.dice
    return round_


def engine_of(rules: Rules, battle: Battle, dice: Dice) -> Engine:
    return open_round(Board(rules, battle.working_copy()), dice, []).abilities


class Field(World):
    state: Battle

    def __init__(self, round_: Round) -> None:
        super().__init__(round_.board.rules, round_.board.battle, round_.events, round_.dice)
        self._round, self._board = round_, round_.board
        self._groups: dict[str, Mapping[str, Any]] = {
            "unit": self.state.units,
            "side": self.state.sides,
        }
        self._pending: Phase | None = None

    @property
    def round(self) -> int:
        return self.state.round + 1

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        return self._groups

    def is_present(self, id_: str) -> bool:
        unit = self.state.units.get(id_)
        return id_ in self.state.sides if unit is None else unit.status == "active"

    def relation(self, side: str, other: str) -> str:
        return "friend" if self.state.allied(side, other) else "enemy"

    def types_of(self, id_: str) -> Collection[str]:
        unit = self.state.units.get(id_)
        return [unit.hero_class] if unit and unit.hero_class else []

    def held_by(self, id_: str) -> Iterable[str]:
        at = self.place(id_)
        return () if at is None else self._board.terrain(at).abilities

    def audience(self, id_: str) -> Audience:
        return self._board.audience(self.state.units[id_]) if id_ in self.state.units else None

    def figures_audience(self, id_: str) -> Audience:
        unit = self.state.units.get(id_)
        return figures_audience(self._board, unit) if unit else None

    def figure(self, id_: str, name: str) -> Number | None:
        unit = self.state.units[id_]
        return (
            unit.mobility - unit.mobility_owed if name == "mobility" else super().figure(id_, name)
        )

    def add(self, id_: str, name: Any, by: Number) -> None:
        unit = self.state.units[id_]
        hp, was_fleeing = unit.hp, unit.is_fleeing
        unit.modify("hp" if name == "max_hp" else name, int(by))
        unit.hp = max(1, unit.hp) if hp > 0 else hp  # a modifier neither kills nor wakes
        if unit.is_fleeing != was_fleeing:
            self._phase.review(id_, was_fleeing=was_fleeing)

    def commit(self) -> None:
        phase, self._pending = self._pending, None
        if phase is not None:
            phase.take_effect()

    def distance(self, first: Hex, second: Hex) -> int:
        return hexes.distance(first, second)

    def is_on_map(self, place: Any) -> bool:
        return place in self.state.map.kinds

    def places_within(self, place: Hex, distance: Number | None) -> list[Hex]:
        near = (
            at
            for at in self.state.map.kinds
            if distance is None or hexes.distance(place, at) <= distance
        )
        return sorted(near, key=lambda at: hexes.distance(place, at))

    def terrain_at(self, place: Hex) -> Collection[str]:
        return [self._board.terrain_id(place)]

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        self._phase.hurt(id_, amount, source)

    def is_hurt(self, id_: str) -> bool:
        return self.state.units[id_].hp < self.state.units[id_].max_hp

    def heal(self, id_: str, amount: int) -> None:
        self._phase.healing[id_] += amount

    def kill(self, id_: str, source: str | None) -> None:
        unit = self.state.units[id_]
        self._phase.hurt(id_, unit.hp + unit.is_hero, source)

    def rout(self, id_: str) -> None:
        unit = self.state.units[id_]
        fled = Fate(seen_by=self.audience(id_), unit=id_, fate="fled", at=unit.hex)
        self._round.meet_fates([fled, *set_status(self._board, id_, "fled")])

    def remove(self, id_: str) -> None:
        unit = self.state.units[id_]
        left = Fate(seen_by=self.audience(id_), unit=id_, fate="left", at=unit.hex)
        self.events += [left, *set_status(self._board, id_, "fled")]

    def check_sheet(self, sheet: Any) -> None:
        side = Side("", "", None, 0)
        build_unit(self._board.rules, "", "", side, self._sheet(sheet, (0, 0)))

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: Hex | None) -> bool:
        board, battle = self._board, self.state
        typed = self._sheet(sheet, near or (0, 0))
        at = nearest_room(board, side, battle.map.nearest(typed.at or (0, 0)))
        if at is None or len(of_side(battle.units, side)) >= MAX_UNITS:
            return False
        typed = typed.model_copy(update={"at": at, "name": name})
        unit = battle.units[id_] = build_unit(board.rules, id_, side, battle.sides[side], typed)
        unit.start_max_hp, unit.hp = unit.max_hp, max(1, unit.hp - typed.wounds)
        battle.sheets = {**battle.sheets, id_: dump(UnitSheet, typed, as_typed=True)}
        board.index()
        return True

    def teleport(self, id_: str, place: Hex) -> None:
        unit = self.state.units[id_]
        if not unit.on_field or unit.at == place:
            return
        start = unit.hex
        if (at := nearest_room(self._board, unit.side, self.state.map.nearest(place))) is not None:
            self._board.place(id_, at)
            self.events.append(
                Moved(seen_by=self.audience(id_), unit=id_, path=(start, at), facing=unit.facing)
            )
            self._round.abilities.note("moves", id_)

    def set_terrain(self, kind: str, place: Hex, radius: Number) -> None:
        old = self.state.map
        changed = set(self.places_within(place, radius))
        terrain = {
            k: tuple(at for at in area if at not in changed) for k, area in old.terrain.items()
        }
        terrain[kind] = (*terrain.get(kind, ()), *sorted(changed))
        self.state.map = Map(old.size, {k: area for k, area in terrain.items() if area})
        self._board.index()

    @property
    def _phase(self) -> Phase:
        self._pending = self._pending or Phase(self._round)
        return self._pending

    def _sheet(self, sheet: Any, at: Hex) -> UnitSheet:
        keys = {"template": sheet} if isinstance(sheet, str) else sheet
        return parse(UnitSheet, {"at": at, "facing": "n", **keys}, rules=self.rules)
