"""What rules do to a battle. A turn does the same things through it, so that rules hear of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.limits import MAX_UNITS
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Number
from voevoda.systems.generals.abilities.pieces import Pieces
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.events import rulings
from voevoda.systems.generals.mechanics.forces import share_lost
from voevoda.systems.generals.mechanics.logistics import passengers
from voevoda.systems.generals.mechanics.rolls import passes, skill_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import HeroSheet, raise_hero, raise_unit, read_newcomer
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import MOST_ELEMENTS, WIPED_OUT, total
from voevoda.systems.generals.turn.ending import end_if_decided


def engine_of(rules: Rules, battle: Battle, dice: Dice) -> Engine:
    return Theatre(rules, battle.working_copy(), dice).engine


class Theatre(Pieces):
    """`is_a_turn` leaves the end of the battle to the turn, which has the pursuit to roll."""

    def __init__(
        self, rules: Rules, battle: Battle, dice: Dice, *, is_a_turn: bool = False
    ) -> None:
        super().__init__(rules, battle, list[Event](), dice)
        self._is_a_turn, self._roster_changed = is_a_turn, False
        self.escaped: list[str] = []
        self.engine = Engine(self)

    def commit(self) -> None:
        if self._roster_changed:
            self._roster_changed = False
            self._mend_roster()
        if not self._is_a_turn and self.state.outcome is None:
            end_if_decided(self)

    def save(self, id_: str, name: str, against: str | None) -> bool:
        side, roll = self.side_of(id_) or "", f"{id_}.check"
        parts = skill_parts(self.rules, self.state, id_ if id_ in self.state.heroes else side, name)
        success = self.dice.outcome(passes, roll, total(parts))
        self.events.append(
            rulings.SkillChecked(
                seen_by=(side,), rolls=(roll,), side=side, who=id_, parts=parts, success=success
            )
        )
        return success

    def gain(self, id_: str, name: str, by: Number) -> None:
        if name == "position":
            own, enemy = self.state.sides[id_], self.state.sides[self.state.enemy(id_)]
            lead = own.position - enemy.position
            self.set_lead(id_, max(lead + int(by), min(lead, 0)))
        elif (count := self.state.units[id_].count + int(by)) > 0:
            self.update(id_, count=min(count, MOST_ELEMENTS))
            self._roster_changed = True
        else:
            self.kill(id_, None)

    def set_lead(self, id_: str, lead: int) -> None:
        """Only one side has any position."""
        for other, side in self.state.sides.items():
            before, side.position = side.position, max(lead if other == id_ else -lead, 0)
            if side.position != before:
                self.events.append(
                    ev.PositionChanged(
                        seen_by=None, side=other, before=before, position=side.position
                    )
                )

    def change_conditions(self, name: str, value: str | bool) -> None:
        battle = self.state
        if getattr(battle, name) != value:
            setattr(battle, name, value)
            self.forces_changed()
            self.events.append(
                rulings.ConditionsChanged(seen_by=None, **battle.conditions._asdict())
            )

    # A side

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        side = self.state.sides[id_]
        before, side.casualties = side.casualties, min(side.casualties + amount, WIPED_OUT)
        taken = side.casualties - before
        self.events.append(
            ev.CasualtiesTaken(seen_by=None, side=id_, taken=taken, total=side.casualties)
        )
        for unit_id, unit in self.state.active(id_).items() if self.engine.is_on else ():
            if share_lost(unit, before) < unit.count <= share_lost(unit, side.casualties):
                self.engine.note("written_off", unit_id)
        if taken and side.casualties == WIPED_OUT:
            self.engine.died(id_, source)

    def is_hurt(self, id_: str) -> bool:
        return 0 < self.state.sides[self.side_of(id_) or ""].casualties < WIPED_OUT

    def heal(self, id_: str, amount: int) -> None:
        side = self.state.sides[id_]
        side.casualties -= (back := min(amount, side.casualties))
        self.events.append(
            rulings.Recovered(seen_by=None, side=id_, back=back, total=side.casualties)
        )

    def can_be_confused(self, id_: str) -> bool:
        side = self.state.sides[id_]
        return not (side.confused or self.rules.has_power(side, "fearless"))

    def confuse(self, id_: str) -> None:
        self.state.sides[id_].confused = True
        self.events.append(rulings.Confused(seen_by=(id_,), side=id_))

    def rally(self, id_: str) -> None:
        self.state.sides[id_].confused = False
        self.events.append(rulings.Steadied(seen_by=(id_,), side=id_))
        self.engine.note("rallies", id_)

    def escape(self, id_: str) -> None:
        if id_ not in self.escaped and self.state.sides[id_].casualties < WIPED_OUT:
            self.escaped.append(id_)
            self.engine.note("flees", id_)

    # A leader

    def wound(self, id_: str) -> None:
        self.hit(id_, "wounded", None)

    def hit(self, id_: str, harm: ev.Harm, source: str | None) -> None:
        """A second wound puts him out."""
        status: ev.Harm = "out" if harm == self.health(id_) == "wounded" else harm
        self._set_health(id_, status)
        seen_by = None if self.state.battle else self.audience(id_)
        self.events.append(ev.LeaderHit(seen_by=seen_by, status=status, **self._who(id_)))
        if status == "dead":
            self.engine.died(id_, source)
        else:
            self.engine.note("wounded", id_)

    def cure(self, id_: str) -> None:
        self._set_health(id_, "ok")
        self.events.append(rulings.Cured(seen_by=self.audience(id_), **self._who(id_)))

    def _set_health(self, id_: str, status: str) -> None:
        if id_ in self.commanders:
            self.update(self.commanders[id_].side, commander=status)
        else:
            self.update(id_, status=status)

    def _who(self, id_: str) -> Mapping[str, Any]:
        if hero := self.state.heroes.get(id_):
            return {"side": hero.side, "hero": id_, "name": hero.name}
        side = self.commanders[id_].side
        return {"side": side, "hero": None, "name": self.state.sides[side].commander_name}

    # Any piece

    def kill(self, id_: str, source: str | None) -> None:
        if id_ in self.state.sides:
            self.damage(id_, WIPED_OUT, source)
        elif unit := self.state.units.get(id_):
            self._tell(id_, "destroyed")
            self.update(id_, status="destroyed")
            self._roster_changed = True
            self.engine.died(id_, source)
            if not self.state.active(unit.side):
                self.damage(unit.side, WIPED_OUT, source)
        else:
            self.hit(id_, "dead", source)

    def rout(self, id_: str) -> None:
        """A commander takes his side with him."""
        if id_ in self.state.sides or id_ in self.commanders:
            self.escape(self.side_of(id_) or "")
        else:
            self._detach(id_, "fled")
            self.engine.note("flees", id_)

    def remove(self, id_: str) -> None:
        if id_ in self.state.sides:
            self.escape(id_)
        elif id_ in self.commanders:
            self._tell(id_, "left")
            self._set_health(id_, "out")
        else:
            self._detach(id_, "left")

    def _detach(self, id_: str, fate: rulings.Fate) -> None:
        self._tell(id_, fate)
        self.state.detach(id_)
        self.forces_changed()
        self._roster_changed = True
        if (unit := self.state.units.get(id_)) and not self.state.active(unit.side):
            self.escape(unit.side)

    def _tell(self, id_: str, fate: rulings.Fate) -> None:
        side = self.side_of(id_) or ""
        self.events.append(rulings.Gone(seen_by=self.audience(id_), side=side, who=id_, fate=fate))

    def check_sheet(self, sheet: Any) -> None:
        read_newcomer(self.rules, sheet)

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: Any) -> bool:
        battle = self.state
        typed = read_newcomer(self.rules, sheet).model_copy(update={"name": name})
        if len(self.own(side, "hero" if isinstance(typed, HeroSheet) else "unit")) >= MAX_UNITS:
            return False
        if isinstance(typed, HeroSheet):
            battle.heroes[id_] = raise_hero(id_, side, typed)
        else:
            battle.units[id_] = raise_unit(self.rules, id_, side, typed)
        self.forces_changed()
        self._roster_changed = True
        return True

    def change_side(self, id_: str, side: str) -> None:
        """A commander stays with his side. A side that has no unit left is beaten."""
        if id_ in self.commanders:
            return
        old = self.side_of(id_) or ""
        self.update(id_, side=side, turned=not self.piece(id_).turned)
        self._roster_changed = True
        if id_ in self.state.units and not self.state.active(old):
            self.damage(old, WIPED_OUT, None)

    def _mend_roster(self) -> None:
        """Nobody rides in, leads or lists a unit that has gone, shrunk or changed sides."""
        battle = self.state
        for side in battle.sides:
            aboard = passengers(battle.active(side))
            for id_, unit in battle.units.items():
                if (
                    unit.side == side
                    and unit.carried_by
                    and (id_ not in aboard or unit.weight is None)
                ):
                    self.update(id_, carried_by=None)
        for id_, hero in battle.heroes.items():
            if hero.leads and self.side_of(hero.leads) != hero.side:
                self.update(id_, leads=None)
        battle.formations = {
            id_: replace(
                f, members=tuple(m for m in f.members if self.side_of(m) in (None, f.side))
            )
            for id_, f in battle.formations.items()
        }
