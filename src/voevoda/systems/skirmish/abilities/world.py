"""A skirmish as the GM's own rules see and change it."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.language.numbers import is_negative
from voevoda.kit.abilities.language.rule import Effect, Modifier
from voevoda.kit.abilities.play import effects
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Number
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.abilities.world import World
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.abilities import ground, newcomers
from voevoda.systems.skirmish.events import Fate
from voevoda.systems.skirmish.mechanics.board import Board, as_hex
from voevoda.systems.skirmish.mechanics.casualties import set_status
from voevoda.systems.skirmish.rules import PER_ROUND, Rules
from voevoda.systems.skirmish.state import Battle, Unit
from voevoda.systems.skirmish.turn import saves
from voevoda.systems.skirmish.turn.context import Round
from voevoda.systems.skirmish.turn.phase import Phase, figures_audience

# An attached hero shares his unit's hex, and his unit shields him.
_NOT_FOR_THE_ATTACHED = (effects.damage, effects.push, effects.teleport)


def open_round(board: Board, dice: Dice, *, is_under_way: bool = True) -> Round:
    round_ = Round(board, dice, [], is_under_way)
    round_.abilities = Engine(Field(round_))
    round_.dice = round_.abilities.dice
    return round_


def engine_of(rules: Rules, battle: Battle, dice: Dice) -> Engine:
    return open_round(Board(rules, battle.working_copy()), dice, is_under_way=False).abilities


def engine_on(board: Board) -> Engine:
    """To be asked questions only, since it copies nothing."""
    return open_round(board, NO_DICE, is_under_way=False).abilities


class Field(World):
    state: Battle
    rules: Rules

    def __init__(self, round_: Round) -> None:
        super().__init__(round_.board.rules, round_.board.battle, round_.events, round_.dice)
        self.turn, self._board, self._units = round_, round_.board, round_.board.units
        self._groups: dict[str, Mapping[str, Any]] = {"unit": self._units, "side": self.state.sides}
        self._pending: Phase | None = None
        # Of those whose powers have changed since `commit`: whether a rule kept them invisible.
        self._were_cloaked: dict[str, bool] = {}

    # The pieces

    @property
    def round(self) -> int:
        return self.state.round + 1

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        return self._groups

    def piece(self, id_: str) -> Any:
        return self._units.get(id_) or super().piece(id_)

    def is_present(self, id_: str) -> bool:
        unit = self._units.get(id_)
        return id_ in self.state.sides if unit is None else unit.at is not None

    def is_awake(self, id_: str) -> bool:
        unit = self._units.get(id_)
        return id_ in self.state.sides if unit is None else unit.status == "active"

    def can_be_aimed_at(self, id_: str) -> bool:
        unit = self._units.get(id_)
        return id_ in self.state.sides if unit is None else unit.on_field

    def relation(self, side: str, other: str) -> str:
        return "friend" if self.state.allied(side, other) else "enemy"

    def types_of(self, id_: str) -> Collection[str]:
        if (unit := self._units.get(id_)) is None:
            return ()
        if unit.hero_class:
            return unit.hero_class, "hero"
        template = unit.template or self.state.sheets.get(id_, {}).get("template")
        return [template] if template else ()

    def held_by(self, id_: str) -> Iterable[str]:
        if (unit := self._units.get(id_)) is None:
            return ()
        at = unit.at or self.turn.left_at.get(id_)
        return (*unit.conditions, *(self._board.terrain(at).abilities if at else ()))

    def receivers(self, id_: str, effect: Effect) -> Iterable[str]:
        if (unit := self._units.get(id_)) is None:
            return (id_,)
        if effect.word.argument == "morale" and isinstance(effect.value, Modifier):
            is_spared = _lowers(effect.value) and self.rules.has_power(unit, "steadfast")
        elif effect.word.act is effects.flee:
            is_spared = self.turn.shows_power(id_, "fearless")
        else:
            is_spared = unit.attached_to is not None and effect.word.act in _NOT_FOR_THE_ATTACHED
        return () if is_spared else (id_,)

    def commanded_by(self, actor: str) -> list[str]:
        unit = self._units[actor]
        is_able = unit.can_act and not unit.is_fleeing and actor not in self.turn.lapsed
        return [actor] if is_able and not self.rules.has_power(unit, "cannot:use") else []

    def audience(self, id_: str) -> Audience:
        return self._board.audience(self._units[id_]) if id_ in self._units else None

    def figures_audience(self, id_: str) -> Audience:
        unit = self._units.get(id_)
        return figures_audience(self._board, unit) if unit else None

    # Their figures

    def figure(self, id_: str, name: str) -> Number | None:
        unit = self._units[id_]
        match name:
            case "mobility":
                return unit.mobility - unit.mobility_owed
            case "max_hp":
                return unit.max_hp - unit.max_hp_owed
            case "wounds":
                return unit.max_hp - unit.hp
        return self.rules.per_round(unit, name) if name in PER_ROUND else getattr(unit, name)

    def add(self, id_: str, name: Any, by: Number) -> None:
        unit = self._units[id_]
        mobility, was_fleeing = unit.mobility, unit.is_fleeing
        if name == "charge":
            super().add(id_, name, by)
        elif name == "max_hp":
            unit.resize(int(by))
        elif name not in PER_ROUND:  # those are kept in their bonuses alone
            unit.modify(name, int(by))
        if unit.mobility != mobility:
            self.turn.extra_points[id_] += unit.mobility - mobility
        if unit.is_fleeing != was_fleeing:
            self._phase.review(id_, was_fleeing=was_fleeing)

    def update(self, id_: str, **fields: Any) -> None:
        unit = self._units.get(id_)
        if unit is None or not _changes_powers(unit, fields):
            super().update(id_, **fields)
            return
        self._were_cloaked.setdefault(id_, self._board.is_cloaked(unit))
        was_fleeing = unit.is_fleeing
        super().update(id_, **fields)
        if unit.is_fleeing != was_fleeing:
            self._phase.review(id_, was_fleeing=was_fleeing)

    def commit(self) -> None:
        phase, self._pending = self._pending, None
        if phase is not None:
            phase.take_effect()
        if self._were_cloaked:
            changed, self._were_cloaked = self._were_cloaked, {}
            self._board.review_sight()
            for id_, was_cloaked in changed.items():
                self._follow_powers(id_, was_cloaked=was_cloaked)

    def _follow_powers(self, id_: str, *, was_cloaked: bool) -> None:
        unit = self._units[id_]
        if not unit.on_field:
            return
        is_cloaked = self._board.is_cloaked(unit)
        is_uncloaked = was_cloaked and not is_cloaked and not self.rules.has_stealth(unit)
        if is_cloaked and not was_cloaked:
            self.turn.hide(id_)
        elif is_uncloaked or self.rules.has_power(unit, "cannot:hide"):
            self.turn.reveal(id_)
        ground.make_way(self.turn, id_)

    # The map

    def distance(self, first: Hex, second: Hex) -> int:
        return hexes.distance(first, second)

    def near(self, kind: str, place: Hex, distance: Number) -> Iterable[str]:
        board, radius = self._board, int(distance)
        if kind != "unit" or 3 * radius * radius > len(board.occupants):
            return self._groups[kind]
        there = list(filter(None, map(board.occupants.get, hexes.within(as_hex(place), radius))))
        return [*there, *(hero for id_ in there for hero in board.leaders.get(id_, ()))]

    def is_on_map(self, place: Any) -> bool:
        return place in self.state.map.kinds

    def places_within(self, place: Hex, distance: Number | None) -> list[Hex]:
        return self._board.hexes_near(as_hex(place), None if distance is None else int(distance))

    def terrain_at(self, place: Hex) -> Collection[str]:
        return [self._board.terrain_id(place)]

    def teleport(self, id_: str, place: Hex) -> None:
        ground.teleport(self.turn, id_, as_hex(place))

    def heading(self, id_: str, source: Hex, *, towards: bool) -> int:
        unit, source = self._units[id_], as_hex(source)
        # From its own hex it is pushed backwards.
        to_source = unit.direction
        if source != unit.at:
            to_source = hexes.bearing(unit.hex, source, unit.direction)
        return to_source if towards else (to_source + 3) % 6

    def headings(self) -> list[int]:
        return list(range(6))

    def push(self, id_: str, heading: int, distance: Number, *, tramples: bool) -> list[str]:
        return ground.push(self.turn, id_, heading, max(1, int(distance)), tramples=tramples)

    def set_terrain(self, kind: str, place: Hex, radius: Number) -> None:
        ground.reshape(self.turn, kind, as_hex(place), int(radius))

    # Harm and its end

    def save(self, id_: str, name: str, against: str | None) -> bool:
        if id_ not in self._units:
            return True
        if name == "morale":
            return saves.roll_morale(self.turn, id_)
        return saves.roll_saves(self.turn, id_, against if against in self._units else None)

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        self._phase.hurt(id_, amount, source if source in self._units else None)

    def is_hurt(self, id_: str) -> bool:
        return self._units[id_].hp < self._units[id_].max_hp

    def heal(self, id_: str, amount: int) -> None:
        self._phase.healing[id_] += amount

    def kill(self, id_: str, source: str | None) -> None:
        """At once, so that a later step of the rule finds its hex free."""
        self.commit()
        if (unit := self._units[id_]).at is not None:
            self.damage(id_, unit.hp + unit.is_hero, source)
            self.commit()

    def rout(self, id_: str) -> None:
        self.commit()
        if (unit := self._units[id_]).at is not None:
            fled = Fate(seen_by=self.audience(id_), unit=id_, fate="fled", at=unit.hex)
            self.turn.meet_fates([fled, *set_status(self._board, id_, "fled")])

    def remove(self, id_: str) -> None:
        self.commit()
        if self._units[id_].at is not None:
            ground.leave(self.turn, id_)

    # Newcomers and turncoats

    def check_sheet(self, sheet: Any) -> None:
        newcomers.check_sheet(self.rules, sheet)

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: Hex | None) -> bool:
        self.commit()
        return newcomers.summon(self._board, side, id_, name, sheet, near and as_hex(near))

    def change_side(self, id_: str, side: str) -> None:
        newcomers.change_side(self._phase, id_, side)

    @property
    def _phase(self) -> Phase:
        self._pending = self._pending or Phase(self.turn)
        return self._pending


def _lowers(modifier: Modifier) -> bool:
    if modifier.how == "times":
        return modifier.amount.number < 1
    return modifier.how == "add" and is_negative(modifier.amount)


def _changes_powers(unit: Unit, fields: Mapping[str, Any]) -> bool:
    new = fields.get("rule_state", unit.rule_state)
    return fields.get("traits", unit.traits) != unit.traits or unit.powers != (
        new.powers if new else ()
    )
