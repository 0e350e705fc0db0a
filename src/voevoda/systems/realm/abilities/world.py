"""What the GM's own rules can do to a realm."""

from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.faults import refuse_errors
from voevoda.core.limits import MAX_UNITS
from voevoda.core.schema import parse
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Number
from voevoda.kit.pieces import of_side
from voevoda.systems.realm.abilities.figures import Figures
from voevoda.systems.realm.events.battles import Destroyed, Weakened
from voevoda.systems.realm.events.characters import Fate
from voevoda.systems.realm.events.own_rules import (
    Displaced,
    HitsChanged,
    Restored,
    Revolted,
    SentAway,
    TerrainChanged,
)
from voevoda.systems.realm.mechanics.characters import (
    appointment_fault,
    busy_fault,
    default_commander,
    kill,
    wound,
)
from voevoda.systems.realm.mechanics.naming import if_unknown
from voevoda.systems.realm.rules import LARGEST_NUMBER, Rules
from voevoda.systems.realm.setup.scenario import (
    ArmySpec,
    CharacterSpec,
    is_an_army,
    new_army,
    new_character,
)
from voevoda.systems.realm.state import World, by_id
from voevoda.systems.realm.turn.aftermath import find_refuge
from voevoda.systems.realm.turn.context import Turn


def open_turn(rules: Rules, world: World, dice: Dice) -> Turn:
    """Over a working copy. A GM's entry has one too."""
    turn = Turn(rules, world.working_copy(), dice)
    turn.abilities = Engine(RealmWorld(turn))
    turn.dice = turn.abilities.dice
    return turn


def engine_of(rules: Rules, world: World, dice: Dice) -> Engine:
    return open_turn(rules, world, dice).abilities


class RealmWorld(Figures):
    def commit(self) -> None:
        for id_, army, _ in self.state.in_the_field():
            if not army.strength:
                self.kill(id_, None)
            elif army.besieging and self.turn.has_power(id_, "cannot:besiege"):
                army.besieging = False
        if not self.turn.is_paid:  # later, the turn's own phases see to castles
            self.state.settle_castles()
        super().commit()

    def damage(self, id_: str, amount: int, source: str | None) -> None:
        if army := self.state.armies.get(id_):
            old, army.strength = army.strength, max(0, army.strength - amount)
            at, new = army.at or "", army.strength
            self.events.append(
                Weakened(seen_by=None, army=id_, at=at, old=old, new=new, cause="rule")
            )
            if not army.strength:
                self.kill(id_, source)
        elif (who := self.state.characters[id_]).hits:
            self._set_hits(id_, max(0, who.hits - amount))
            if not who.hits:
                self.events.append(wound(self.state, id_))

    def is_hurt(self, id_: str) -> bool:
        """An army has no full strength, so it can always take more."""
        who = self.state.characters.get(id_)
        return who is None or who.hits < who.full_hits

    def heal(self, id_: str, amount: int) -> None:
        if army := self.state.armies.get(id_):
            old, army.strength = army.strength, min(army.strength + amount, LARGEST_NUMBER)
            self.events.append(Restored(seen_by=None, army=id_, old=old, new=army.strength))
            return
        who = self.state.characters[id_]
        self._set_hits(id_, min(who.hits + amount, who.full_hits))
        if who.status == "wounded":
            who.status = "well"
            self.events.append(Fate(seen_by=(who.side,), character=id_, fate="healed"))

    def kill(self, id_: str, source: str | None) -> None:
        at = self.place(id_) or ""
        if army := self.state.armies.get(id_):
            army.remove("destroyed")
            self.events.append(Destroyed(seen_by=None, army=id_, at=at, cause="rule"))
        else:
            self.events.append(kill(self.state, id_))
        self.turn.abilities.died(id_, source, at)

    def rout(self, id_: str) -> None:
        """A retreat without a battle. An army that has nowhere to go stays."""
        if (army := self._army_of(id_)) is None:
            return
        turn, at = self.turn, self.place(army) or ""
        turn.origin.setdefault(army, at)
        turn.locate_armies()
        if refuge := find_refuge(turn, army, at, ()):
            self._displace(army, refuge, fled=True)
            turn.retreated.add(army)
            turn.abilities.note("flees", army)

    def remove(self, id_: str) -> None:
        """As the entry `take_out`; a province is left with no owner."""
        state = self.state
        if land := state.provinces.get(id_):
            if land.owner is not None:
                self.events.append(Revolted(seen_by=None, at=id_, loser=land.owner))
            land.owner, land.siege = None, 0
            state.settle_loyalties()
            return
        self.turn.abilities.left(id_, self.place(id_))
        if id_ in state.armies:
            state.armies[id_].remove("disbanded")
        else:
            kill(state, id_)
        self.events.append(SentAway(seen_by=None, who=id_))

    def check_sheet(self, sheet: Any) -> None:
        state = self.state
        if not is_an_army(sheet):
            new_character(self.rules, "", "", parse(CharacterSpec, sheet, rules=self.rules))
            return
        spec = parse(ArmySpec, sheet, rules=self.rules)
        refuse_errors(
            (
                *if_unknown("province", spec.at, state.provinces, "at"),
                *if_unknown("character", spec.commander, state.characters, "commander"),
            )
        )

    def summon(self, side: str, id_: str, name: str, sheet: Any, near: str | None) -> bool:
        """An army whose commander can't come gets the first free one, or else a captain."""
        state, rules = self.state, self.rules
        if id_ in state.tournaments:
            return False
        if not is_an_army(sheet):
            if len(of_side(state.characters, side)) >= MAX_UNITS:
                return False
            who = new_character(rules, id_, side, parse(CharacterSpec, sheet, rules=rules))
            who.name, who.knight = name, who.knight and who.combatant
            state.characters = by_id({**state.characters, id_: who})
            return True
        if len(state.armies_of(side)) >= MAX_UNITS:
            return False
        spec = parse(ArmySpec, sheet, rules=rules)
        army = new_army(id_, side, state.sides[side], spec)
        army.name, army.at, leader = name, spec.at or near or army.at, army.commander
        if not leader or appointment_fault(rules, state, side, leader) or busy_fault(state, leader):
            army.commander = default_commander(rules, state, side)
        state.add_army(id_, army)
        return True

    def change_side(self, id_: str, side: str) -> None:
        """An army and its commander go over together."""
        state = self.state
        if land := state.provinces.get(id_):
            land.owner, land.siege = side, 0
        elif (key := self._army_of(id_)) is None:
            state.characters[id_].side = side
        else:
            army = state.armies[key]
            army.side = side
            self.turn.commands.pop(key, None)
            if army.commander:
                state.characters[army.commander].side = side
        state.settle_loyalties()

    def teleport(self, id_: str, place: str) -> None:
        """A commander takes his army with him."""
        if (army := self._army_of(id_)) is not None and self.place(army) != place:
            self._displace(army, place, fled=False)
            self.turn.abilities.note("moves", army)

    def set_terrain(self, kind: str, place: str, radius: Number) -> None:
        for at in self.places_within(place, radius):
            if (land := self.state.provinces[at]).terrain != kind:
                land.terrain = kind
                self.events.append(TerrainChanged(seen_by=None, at=at, terrain=kind))

    def _army_of(self, id_: str) -> str | None:
        return self.bearer(id_, ("army",))

    def _displace(self, id_: str, to: str, *, fled: bool) -> None:
        army = self.state.armies[id_]
        self.events.append(
            Displaced(seen_by=None, army=id_, start=army.at or "", end=to, fled=fled)
        )
        army.at, army.inside, army.besieging = to, False, False
        self.turn.abilities.note("enters", id_)

    def _set_hits(self, id_: str, hits: int) -> None:
        who = self.state.characters[id_]
        self.events.append(HitsChanged(seen_by=(who.side,), character=id_, old=who.hits, new=hits))
        who.hits = hits
