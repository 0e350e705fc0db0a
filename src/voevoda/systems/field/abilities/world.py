"""A battle on the map as the GM's own rules see and change it."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.language.rule import Effect
from voevoda.kit.abilities.play import effects
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Number, Zone
from voevoda.kit.abilities.world import World
from voevoda.kit.army.classes import is_foot, is_mounted
from voevoda.kit.character_sheet import USUAL_FIGURE, Skill
from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.systems.field.abilities import newcomers
from voevoda.systems.field.events.by_rules import Healed, Hurt
from voevoda.systems.field.events.leaders import DeedDone
from voevoda.systems.field.mechanics.casualties import remove_leader
from voevoda.systems.field.mechanics.powers import has_power, keyed_abilities
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Battle, Gone, Unit
from voevoda.systems.field.tables import Deed
from voevoda.systems.field.turn import attacks, morale, shifts, sight
from voevoda.systems.field.turn.context import Turn

# These act on a leader himself. All other harm, and all moves, fall on his unit.
_PERSONAL = (effects.die, effects.flee, effects.leave)


def open_turn(rules: Rules, before: Battle, dice: Dice) -> Turn:
    turn = Turn(rules, before, dice)
    turn.abilities = Engine(Battlefield(turn))
    turn.dice = turn.abilities.dice
    return turn


def engine_of(rules: Rules, battle: Battle, dice: Dice) -> Engine:
    return open_turn(rules, battle, dice).abilities


class Battlefield(World):
    rules: Rules
    state: Battle

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn.rules, turn.battle, turn.events, turn.dice)
        self._turn, self._units, self._leaders = turn, turn.units, turn.leaders
        self._groups: dict[str, Mapping[str, Any]] = {
            "unit": turn.units,
            "leader": turn.leaders,
            "side": turn.battle.sides,
        }
        self._unsure: set[str] = set()  # units that may have lost their right to their ground

    # The pieces

    @property
    def round(self) -> int:
        return self._turn.before.turn + 1

    def groups(self) -> Mapping[str, Mapping[str, Any]]:
        return self._groups

    def unit_of(self, id_: str) -> Unit | None:
        """The unit itself, or the one that the leader is with."""
        return self._units.get(self._unit_id(id_))

    def division_of(self, id_: str) -> str | None:
        army = self.state.sides.get(self.side_of(id_) or "")
        divisions = army.divisions.items() if army else ()
        return next((name for name, one in divisions if self._unit_id(id_) in one.units), None)

    def weapons_of(self, unit: Unit) -> list[str]:
        rows = (self.rules.weapon_row(arms.weapon) for arms in (unit.melee, unit.ranged) if arms)
        return list(filter(None, rows))

    def types_of(self, id_: str) -> Collection[str]:
        if (unit := self.unit_of(id_)) is None:
            return ()
        arm = "infantry" if is_foot(unit.class_) else "cavalry" if is_mounted(unit.class_) else ""
        return unit.type or "", unit.class_, arm

    def held_by(self, id_: str) -> Iterable[str]:
        if (unit := self._units.get(id_)) is None:
            return ()
        rules, at = self.rules, self._last_cell(id_)
        return (
            *keyed_abilities(unit),
            *(self._turn.ground(at).abilities if at else ()),
            *rules.formations[unit.formation].abilities,
            *(name for row in self.weapons_of(unit) for name in rules.weapons[row].abilities),
        )

    def traits_of(self, id_: str) -> tuple[str, ...]:
        unit = self._units.get(id_)
        return (*super().traits_of(id_), *(keyed_abilities(unit) if unit else ()))

    def drop_traits(self, id_: str, names: Collection[str]) -> None:
        super().drop_traits(id_, names)
        if unit := self._units.get(id_):
            self.update(id_, **{key: False for key in keyed_abilities(unit) if key in names})

    def bearer(self, id_: str, kinds: Collection[str]) -> str | None:
        """A leader's figures are his unit's too, and a general's his side's."""
        if (own := super().bearer(id_, kinds)) is not None:
            return own
        if "unit" in kinds:
            return self._leaders[id_].unit if id_ in self._leaders else None
        army = self.state.sides.get(self.side_of(id_) or "")
        staff = self._staff(id_) if id_ in self._units else ()
        if army and army.general and (army.general in staff or id_ in self.state.sides):
            return army.general if self.is_present(army.general) else None
        return next(iter(staff), None)

    def receivers(self, id_: str, effect: Effect) -> Iterable[str]:
        """What only a unit can have passes from a leader to his, and from a side to all its own."""
        if id_ in self._units or effect.is_momentary or not self._is_for_units(effect):
            return (id_,)
        if id_ in self.state.sides:
            return list(self._turn.army(id_))
        return (id_ if effect.word.act in _PERSONAL else self._unit_id(id_),)

    def hands_powers_on(self, id_: str) -> bool:
        return id_ not in self._units

    def party(self, moment: str, subject: str) -> Iterable[str] | None:
        """What a unit does, its leaders and its side do."""
        if (unit := self._units.get(subject)) is None:
            return None
        return subject, unit.side, *self._staff(subject)

    def audience(self, id_: str) -> Audience:
        if unit := self.unit_of(id_):
            return unit.audience
        return None if self.piece(id_) else ()  # a view lacks those that are unseen

    def figures_audience(self, id_: str) -> Audience:
        side = self.side_of(id_)
        return self.audience(id_) if self.rules.open_figures or side is None else (side,)

    # Their figures

    def figure(self, id_: str, name: str) -> Number | None:
        if name == "lost":
            return self.state.lost(id_)
        if (unit := self._units.get(id_)) is None:
            return super().figure(id_, name)
        if name == "move":
            return unit.move[0] + unit.bonus(name)
        if name == "men":
            return unit.full_men - unit.men_lost
        if name == "range":
            return unit.ranged.range + unit.bonus(name) if unit.ranged else None
        return None if name == "ammo" and not unit.ranged else super().figure(id_, name)

    def add(self, id_: str, name: str, by: Number) -> None:
        if name not in ("move", "range"):  # the unit works these out from the rules' shares
            super().add(id_, name, by)

    def update(self, id_: str, **fields: Any) -> None:
        super().update(id_, **fields)
        if id_ in self._units and not fields.keys().isdisjoint(("rule_state", "traits")):
            self._unsure.add(id_)
            if has_power(self.rules, self._units[id_], "unseen"):
                self._turn.hiders.add(id_)

    def commit(self) -> None:
        while self._unsure:
            self._unsure.remove(id_ := min(self._unsure))
            shifts.find_footing(self._turn, id_)
        sight.look(self._turn)

    def can_change(self, id_: str, name: str, value: Any) -> bool:
        unit = self._units[id_]
        if name == "formation" and not self._turn.can_form(unit, value):
            return False
        is_spared = value is True and has_power(self.rules, unit, "keeps_order")
        return getattr(unit, name) != value and not is_spared

    def set_condition(self, id_: str, name: str, value: Any) -> None:
        """Its mood, its formation or its disorder."""
        setattr(self._units[id_], name, value)
        if name == "mood":
            self._turn.fresh_moods.add(id_)

    # The map

    def place(self, id_: str) -> Cell | None:
        unit = self.unit_of(id_)
        return unit.at if unit else None

    def distance(self, first: Cell, second: Cell) -> int:
        return self._turn.grid.distance(first, second)

    def near(self, kind: str, place: Cell, distance: Number) -> Iterable[str]:
        if kind != "unit":
            return self._groups[kind]
        armies = (self._turn.foes(side, unseen_too=True) for side in self.state.sides)
        return [id_ for army in armies for id_ in army.within(place, distance)]

    def is_on_map(self, place: Any) -> bool:
        is_a_cell = isinstance(place, tuple) and all(isinstance(x, int) for x in place)
        return is_a_cell and self.state.map.holds(place)

    def is_in_zone(self, id_: str, zone: Zone) -> bool:
        at: Any = zone.at
        cell = self._last_cell(id_) if id_ in self._units else None
        return cell is not None and self.distance(cell, at) <= zone.radius

    def places_within(self, place: Cell | None, distance: Number | None) -> list[Cell]:
        return list(self._turn.cells_around(place or (0, 0), distance))

    def terrain_at(self, place: Cell) -> Collection[str]:
        return [self._turn.ground_name(place)]

    def set_terrain(self, kind: str, place: Cell, radius: Number) -> None:
        cells = self.places_within(place, radius)
        self._turn.map = self.state.map = self.state.map.with_terrain(kind, cells)
        self._unsure.update(filter(None, map(self._turn.occupants.get, cells)))

    def teleport(self, id_: str, place: Cell) -> None:
        unit = self._units[id_]
        if (at := self._turn.nearest_room(unit, place)) not in (None, unit.at):
            shifts.shift(self._turn, id_, (unit.cell, at), "teleport")

    def heading(self, id_: str, source: Cell, *, towards: bool) -> Compass:
        unit, grid = self._units[id_], self._turn.grid
        is_on_it = unit.at == source
        facing_it = unit.facing if is_on_it else grid.bearing(unit.cell, source, unit.facing)
        return facing_it if towards else grid.opposite(facing_it)

    def headings(self) -> list[Compass]:
        return list(self._turn.grid.facings)

    def push(self, id_: str, heading: Compass, distance: Number, *, tramples: bool) -> list[str]:
        return shifts.push(self._turn, id_, heading, int(distance), tramples=tramples)

    # Rolls

    def save(self, id_: str, name: str, against: str | None) -> bool:
        unit_id = self._unit_id(id_)
        return unit_id in self._units and morale.save(self._turn, unit_id)

    def check(self, id_: str, skill: Skill) -> bool:
        """A leader's check. A unit with none fails it."""
        leader = self.bearer(id_, ("leader",))
        if leader is None or self.rules.has_power(self._leaders[leader], "cannot:check"):
            return False
        deed, roll = self.rules.deeds.get(skill, Deed()), f"{leader}.check"
        figure = deed.figure or USUAL_FIGURE[skill]
        check = self._turn.check(leader, roll, skill, figure, is_a_moment=False)
        self.events.append(
            DeedDone(
                seen_by=self.audience(leader),
                rolls=(roll,),
                leader=leader,
                skill=skill,
                target=None,
                check=check,
                needed=deed.successes,
            )
        )
        return check.successes >= deed.successes

    def test_morale(self, id_: str) -> None:
        self._turn.abilities.then(partial(morale.test_morale, self._turn, id_))

    def retreat(self, id_: str) -> None:
        morale.retreat(self._turn, id_)

    def strike(self, id_: str, targets: Collection[str]) -> None:
        units = {self._unit_id(target) for target in targets}
        self._turn.abilities.then(partial(attacks.strike_freely, self._turn, id_, units))

    # Harm and its end

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        unit = self._units[id_]
        if unit.at is not None:
            men_lost, left = morale.take_hp(unit, amount), unit.full_men - unit.men_lost
            self.events.append(
                Hurt(seen_by=unit.audience, unit=id_, damage=amount, lost=men_lost, left=left)
            )
            morale.after_damage(self._turn, id_, source=source)

    def is_hurt(self, id_: str) -> bool:
        unit = self.unit_of(id_)
        return unit is not None and unit.hp < unit.max_hp

    def heal(self, id_: str, amount: int) -> None:
        unit = self._units[id_]
        gained = min(amount, unit.max_hp - unit.hp)
        unit.hp += gained
        left = unit.full_men - unit.men_lost
        self.events.append(Healed(seen_by=unit.audience, unit=id_, hp=gained, left=left))

    def kill(self, id_: str, source: str | None) -> None:
        self._lose(id_, "destroyed", source)

    def rout(self, id_: str) -> None:
        if id_ in self._leaders or not has_power(self.rules, self._units[id_], "cannot:flee"):
            self._lose(id_, "routed")

    def remove(self, id_: str) -> None:
        self._lose(id_, "withdrawn")

    def check_sheet(self, sheet: Any) -> None:
        newcomers.check_sheet(self._turn, sheet)

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: Cell | None) -> bool:
        return newcomers.summon(self._turn, side, id_, name, sheet, near)

    def change_side(self, id_: str, side: str) -> None:
        newcomers.change_side(self._turn, id_, side)

    def _lose(self, id_: str, status: Gone, source: str | None = None) -> None:
        if id_ in self._units:
            self._turn.lose(id_, status, source)
            return
        self.events.append(remove_leader(self.state, id_, is_a_loss=status != "withdrawn"))
        self._leaders[id_].has_fallen = status == "destroyed"
        self._turn.note_loss(id_, status, source, self.place(id_))

    def _last_cell(self, id_: str) -> Cell | None:
        """The rules of its ground still answer a unit's end."""
        return self._units[id_].at or self._turn.last_cells.get(id_)

    def _unit_id(self, id_: str) -> str:
        return self._leaders[id_].unit if id_ in self._leaders else id_

    def _staff(self, unit_id: str) -> list[str]:
        if not self._turn.leaders_with(unit_id):
            return []
        return [id_ for id_, one in self._leaders.items() if one.unit == unit_id and one.is_in]

    def _is_for_units(self, effect: Effect) -> bool:
        """Harm, moves, powers, and the figures of units."""
        word, figures = effect.word, self.rules.vocabulary.figures
        if word.argument in figures:
            return not figures[word.argument].of
        if word.argument in ("cannot", "reroll"):
            powers = (f"{word.argument}:{name}" for name in effect.value)
            return not all(map(self.rules.vocabulary.bearers_of, powers))
        return word.of is not None or bool(word.argument)
