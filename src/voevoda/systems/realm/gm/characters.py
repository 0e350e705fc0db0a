"""What befalls characters on the ground, as the GM reports it."""

from collections.abc import Iterator
from typing import Literal

from voevoda.core.events import Event
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.core.schema import Name
from voevoda.core.viewers import Audience
from voevoda.systems.realm.events.characters import Appointed, Deed, Fate, Struck
from voevoda.systems.realm.gm.base import Entry, combatant, fit_to_fight, living, require, well
from voevoda.systems.realm.mechanics.characters import appointment_fault, busy_fault, kill, wound
from voevoda.systems.realm.mechanics.naming import find, to_id
from voevoda.systems.realm.rules import Positive, Rules
from voevoda.systems.realm.state import World
from voevoda.systems.realm.turn.context import Turn


class Absent(Entry):
    absent: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_ = living(world, self.absent, "absent")
        world.characters[id_].absent = True
        yield Fate(seen_by=_houses_of(world, id_), character=id_, fate="absent")


class Dead(Entry):
    dead: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        yield kill(world, living(world, self.dead, "dead"))


class Heal(Entry):
    heal: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_ = living(world, self.heal, "heal")
        character = world.characters[id_]
        character.hits, character.status = character.full_hits, "well"
        yield Fate(seen_by=_houses_of(world, id_), character=id_, fate="healed")


class Knight(Entry):
    knight: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_ = combatant(world, living(world, self.knight, "knight"), "knight")
        world.characters[id_].knight = True
        yield Fate(seen_by=None, character=id_, fate="knighted")


class Appoint(Entry):
    appoint: Name
    army: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        active = {id_: army for id_, army, _ in world.in_the_field()}
        id_, who = find("army", self.army, active, "army"), to_id(self.appoint, world.characters)
        fault = appointment_fault(rules, world, active[id_].side, who)
        if not fault and who != active[id_].commander:
            fault = busy_fault(world, who)
        if fault:
            raise Refusal(fault.under("appoint"))
        active[id_].commander, active[id_].turns_orphaned = who, 0
        yield Appointed(seen_by=None, character=who, army=id_)


class Hit(Entry):
    hit: Name
    by: Name
    count: Positive = 1
    zone: Literal["body", "head", "groin"] = "body"

    def perform(self, turn: Turn) -> None:
        """The GM's own rules have their say before the blow lands."""
        world = turn.world
        id_, by = _distinct(well(world, self.hit, "hit"), fit_to_fight(world, self.by, "by"), "by")
        victim, count = world.characters[id_], self.count if self.zone == "body" else 0
        count, terms = turn.abilities.harm(by, id_, count, ["in_person"])
        lost = victim.hits if count and not victim.combatant else min(count, victim.hits)
        victim.hits -= lost
        turn.events.append(
            Struck(
                seen_by=(victim.side,),
                character=id_,
                by=by,
                lost=lost,
                left=victim.hits,
                by_rules=terms,
            )
        )
        if not victim.hits:
            turn.events.append(wound(world, id_))


class Finish(Entry):
    finish: Name
    by: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_, by = living(world, self.finish, "finish"), fit_to_fight(world, self.by, "by")
        is_down = world.characters[id_].status == "wounded"
        require(is_down, Msg("realm-fault-not-wounded", name=id_), "finish")
        yield Deed(seen_by=_houses_of(world, id_, by), deed="finish", by=by, victim=id_)
        yield kill(world, id_)


class Poison(Entry):
    poison: Name
    by: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_, by = living(world, self.poison, "poison"), _plotter(world, self.by)
        is_immune = rules.has_power(world.characters[id_], "immune:poison")
        require(not is_immune, Msg("realm-fault-immune", name=id_), "poison")
        yield Deed(seen_by=(), deed="poison", by=by, victim=id_)
        yield kill(world, id_) if rules.poison == "dead" else wound(world, id_)


class Stealth(Entry):
    stealth: Name
    by: Name

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        id_, by = _distinct(living(world, self.stealth, "stealth"), _plotter(world, self.by), "by")
        yield Deed(seen_by=(), deed="stealth", by=by, victim=id_)
        yield kill(world, id_)


class Duel(Entry):
    duel: tuple[Name, Name]
    winner: Name
    kill: bool = False

    def act(self, rules: Rules, world: World) -> Iterator[Event]:
        first, second = (fit_to_fight(world, typed, "duel") for typed in self.duel)
        pair = _distinct(first, second, "duel")
        winner = to_id(self.winner, world.characters)
        require(winner in pair, Msg("realm-fault-not-in-duel", name=self.winner), "winner")
        loser = second if winner == first else first
        yield Deed(seen_by=_houses_of(world, *pair), deed="duel", by=winner, victim=loser)
        yield kill(world, loser) if self.kill else wound(world, loser)


def _houses_of(world: World, *characters: str) -> Audience:
    return tuple(sorted({world.characters[id_].side for id_ in characters}))


def _distinct(first: str, second: str, key: str) -> tuple[str, str]:
    require(first != second, Msg("realm-fault-named-twice", name=first), key)
    return first, second


def _plotter(world: World, typed: str) -> str:
    id_ = well(world, typed, "by")
    require(not world.characters[id_].combatant, Msg("realm-fault-is-combatant", name=id_), "by")
    return id_
