"""A clash as the GM's own rules see and change it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voevoda.core.dice import Dice
from voevoda.core.limits import MAX_UNITS
from voevoda.core.schema import parse
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.language.rule import Effect
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Number
from voevoda.kit.abilities.world import World
from voevoda.kit.army.classes import is_foot, is_mounted
from voevoda.kit.army.morale import Mood
from voevoda.kit.army.unit import TypedUnit
from voevoda.kit.pieces import of_side
from voevoda.systems.clash.abilities import passing
from voevoda.systems.clash.abilities.figures import FIELDS, figure_of
from voevoda.systems.clash.events.by_rules import Healed, MoodSet, UnitGone
from voevoda.systems.clash.events.fighting import LeaderChanged
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.deployment import raise_unit
from voevoda.systems.clash.state import Battle, Hits, OutBy, Unit
from voevoda.systems.clash.turn import morale
from voevoda.systems.clash.turn.casualties import count_casualties
from voevoda.systems.clash.turn.context import Round
from voevoda.systems.clash.turn.losses import take_hits, wound
from voevoda.systems.clash.turn.pools import roll_in_pools

if TYPE_CHECKING:
    from voevoda.systems.clash.orders import Order


def open_round(rules: Rules, battle: Battle, orders: dict[str, "Order"], dice: Dice) -> Round:
    """`battle` is a working copy. The round has an engine only if some rule may bear on it."""
    round_ = Round(rules, battle, orders, dice)
    if rules.has_own_abilities or rules.book.is_custom or _has_holders(battle):
        _give_engine(round_)
    return round_


def engine_of(rules: Rules, battle: Battle, dice: Dice) -> Engine:
    return _give_engine(Round(rules, battle.working_copy(), {}, dice))


def _has_holders(battle: Battle) -> bool:
    for group in (battle.units, battle.leaders, battle.sides):
        for piece in group.values():
            if piece.traits or piece.rule_state is not None:
                return True
    return battle.rule_state is not None


def _give_engine(round_: Round) -> Engine:
    round_.engine = engine = Engine(Armies(round_))
    round_.dice = engine.dice
    return engine


class Armies(World):
    rules: Rules
    state: Battle

    def __init__(self, round_: Round) -> None:
        super().__init__(round_.rules, battle := round_.battle, round_.events, round_.dice)
        self._round = round_
        self._groups: dict[str, Mapping[str, Any]] = {
            "unit": battle.units,
            "leader": battle.leaders,
            "side": battle.sides,
        }

    # The pieces

    @property
    def round(self) -> int:
        return self.state.rounds + 1

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        return self._groups

    def is_present(self, id_: str) -> bool:
        leader = self.state.leaders.get(id_)
        return super().is_present(id_) and (leader is None or self.state.is_here(leader))

    def types_of(self, id_: str) -> Collection[str]:
        return [name for unit in self.state.troops_of(id_) for name in self._types(unit)]

    def held_by(self, id_: str) -> Iterable[str]:
        unit = self.state.units.get(id_)
        return unit.keyed_traits if unit else ()

    def marks_of(self, id_: str) -> Iterable[str]:
        """An attack is made on an army, so a rule asks the army what its line has."""
        if id_ not in self.state.sides or (engine := self._round.engine) is None:
            return ()
        return [mark for unit in self.state.line(id_) for mark in engine.holdings.marks(unit)]

    def traits_of(self, id_: str) -> tuple[str, ...]:
        return (*super().traits_of(id_), *self.held_by(id_))

    def drop_traits(self, id_: str, names: Collection[str]) -> None:
        super().drop_traits(id_, names)
        self.update(id_, **{key: False for key in self.held_by(id_) if key in names})

    def bearer(self, id_: str, kinds: Collection[str]) -> str | None:
        if "unit" in kinds and (unit := self.state.unit_of(id_)):
            return unit
        return super().bearer(id_, kinds)

    def receivers(self, id_: str, effect: Effect) -> Iterable[str]:
        return passing.receivers(self.state, id_, effect)

    def hands_powers_on(self, id_: str) -> bool:
        return id_ not in self.state.units

    def party(self, moment: str, subject: str) -> Iterable[str]:
        return passing.party(self.state, moment, subject)

    def watched_as(self, subject: str) -> Iterable[str]:
        return passing.watched_as(self.state, subject)

    def commanded_by(self, actor: str) -> list[str]:
        battle = self.state
        if actor not in battle.sides:
            return []
        return [actor, *sorted(battle.active_leaders(actor)), *sorted(battle.active_units(actor))]

    def audience(self, id_: str) -> Audience:
        unit = self.state.units.get(id_)
        return None if unit is None or unit.seen else self.figures_audience(id_)

    def figures_audience(self, id_: str) -> Audience:
        side = self.side_of(id_)
        return None if side is None or self.rules.open_rosters else (side,)

    # Their figures

    def figure(self, id_: str, name: str) -> Number | None:
        return figure_of(self.rules, self.state, id_, name)

    def add(self, id_: str, name: str, by: Number) -> None:
        if field := FIELDS.get(name):
            value = round(getattr(self.piece(id_), field) + by, 6)
            self.update(id_, **{field: int(value) if value == int(value) else value})

    def commit(self) -> None:
        if self.state.outcome is not None and not self._round.is_joined:
            count_casualties(self.rules, self.state)  # the GM has ruled after the battle

    def save(self, id_: str, name: str, against: str | None) -> bool:
        return morale.save(self._round, id_, self.audience(id_))

    # Harm and its end

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        self._hit(id_, Hits(amount), source)

    def damage_of_kind(self, id_: str, amount: int, source: str | None, kind: str) -> None:
        self._hit(id_, Hits(amount, (kind,)), source)

    def is_hurt(self, id_: str) -> bool:
        side = self.state.sides[self.side_of(id_) or ""]
        return bool(side.pending) or any(unit.hits_taken for unit in self._patients(id_))

    def heal(self, id_: str, amount: int) -> None:
        """Hits on the units go first, and then those that the army carries over."""
        side, left = self.side_of(id_) or "", float(amount)
        for unit in self._patients(id_):
            healed = min(unit.hits_taken, left)
            unit.hits_taken, left = unit.hits_taken - healed, left - healed
        army = self.state.sides[side]
        army.pending, left = max(0, army.pending - left), max(0, left - army.pending)
        seen_by = self.figures_audience(id_)
        self.events.append(Healed(seen_by=seen_by, side=side, target=id_, hits=amount - left))

    def kill(self, id_: str, source: str | None) -> None:
        if unit := self.state.units.get(id_):
            self.events.append(UnitGone(side=unit.side, unit=id_, fate="destroyed"))
            self._round.bloodied.add(unit.side)
            self._round.lose_units([id_], "destroyed", source)
        else:
            self._put_out(id_, "episode")
            self._round.note_loss(id_, "destroyed", source)

    def rout(self, id_: str) -> None:
        if unit := self.state.units.get(id_):
            self.events.append(UnitGone(side=unit.side, unit=id_, fate="routed"))
            self._round.lose_units([id_], "routed")
        else:
            self._put_out(id_, "gm")
            self._round.note_loss(id_, "routed")

    def remove(self, id_: str) -> None:
        if unit := self.state.units.get(id_):
            seen_by = self.audience(id_)
            self.events.append(UnitGone(seen_by=seen_by, side=unit.side, unit=id_, fate="absent"))
            unit.status, unit.committed = "absent", False
        else:
            self._put_out(id_, "gm")

    # Newcomers and turncoats

    def check_sheet(self, sheet: Any) -> None:
        self._raise("", "", sheet)

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: Any) -> bool:
        if len(of_side(self.state.units, side)) >= MAX_UNITS:
            return False
        self.state.units[id_] = replace(self._raise(side, id_, sheet), name=name, came_late=True)
        return True

    def change_side(self, id_: str, side: str) -> None:
        """A unit goes over without its leaders, and a leader without his unit."""
        battle = self.state
        if len(of_side(self._groups[self.kind_of(id_) or ""], side)) >= MAX_UNITS:
            return
        if unit := battle.units.get(id_):
            unit.side, unit.committed, unit.seen = side, False, True
            for attached in (one for one in battle.leaders.values() if one.unit == id_):
                attached.unit = None
            return
        leader = battle.leaders[id_]
        if battle.sides[leader.side].general == id_:
            battle.sides[leader.side].general = None
        leader.side, leader.unit = side, None

    # The system's own words

    def can_volley(self, id_: str) -> bool:
        battle, unit = self.state, self.state.units[id_]
        if battle.is_surprised(unit.side) or battle.outcome == "no_battle":
            return False
        return unit.can_fight and not self.rules.can(unit, "cannot:attack")

    def volley(self, id_: str) -> None:
        unit = self.state.units[id_]
        _, scored = roll_in_pools(self._round, unit.side, {id_: unit}, alone=id_)
        for hits in scored:
            self._hit(self.state.enemy_of(unit.side), hits, id_)

    def feels_fear(self, id_: str) -> bool:
        return not self.rules.can(self.state.units[id_], "fearless")

    def test_morale(self, id_: str) -> None:
        morale.test_unit(self._round, id_)

    def set_mood(self, id_: str, mood: Mood) -> None:
        unit = self.state.units[id_]
        is_held = mood == "retreating" and self._round.has_power(id_, "cannot:retreat")
        unit.mood = "wavering" if is_held else mood
        self._round.tested.add(id_)
        seen_by = self.audience(id_)
        self.events.append(MoodSet(seen_by=seen_by, side=unit.side, unit=id_, mood=unit.mood))

    def _hit(self, id_: str, hits: Hits, source: str | None) -> None:
        if not hits.count:
            return
        if (unit := self.state.units.get(id_)) is None:
            if self._round.is_joined:
                take_hits(self._round, id_, hits, "rule", source)
            else:
                self.state.sides[id_].hits_due += (hits,)
            return
        self._round.disclose(id_, "toughness")
        if hits.count >= unit.toughness:
            self.kill(id_, source)
        else:
            wound(self._round, id_, hits.count)

    def _patients(self, id_: str) -> list[Unit]:
        battle = self.state
        return (
            [*battle.active_units(id_).values()] if id_ in battle.sides else battle.troops_of(id_)
        )

    def _put_out(self, id_: str, by: OutBy) -> None:
        leader = self.state.leaders[id_]
        leader.status, leader.out_by = "out", by
        self.events.append(LeaderChanged(side=leader.side, leader=id_, status="out"))

    def _raise(self, side: str, id_: str, sheet: Any) -> Unit:
        typed = parse(TypedUnit, sheet, rules=self.rules)
        return raise_unit(self.rules, self.state.scale, side, id_, typed)

    def _types(self, unit: Unit) -> list[str]:
        types = [unit.record.type] if unit.record.type else []
        if self.rules.is_siege_engine(unit):
            return [*types, "artillery"]
        return types + ["infantry"] * is_foot(unit.class_) + ["cavalry"] * is_mounted(unit.class_)
