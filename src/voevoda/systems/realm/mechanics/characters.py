"""Who may lead an army, and wounds and deaths."""

from collections.abc import Collection

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.kit.pieces import of_side
from voevoda.systems.realm.events.characters import Fate
from voevoda.systems.realm.mechanics.naming import unknown_id
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Army, World


def needs_commanders(rules: Rules, world: World, side: str) -> bool:
    """A house that lists no characters has nameless captains."""
    return not rules.captains and any(who.side == side for who in world.characters.values())


def free_commanders(
    rules: Rules, world: World, side: str, taken: Collection[str | None] = ()
) -> list[str]:
    """The house's combatants who could lead a new army this turn, in order of id."""
    busy = {army.commander for _, army, _ in world.in_the_field()}.union(taken)
    return [
        id_
        for id_, who in world.characters.items()
        if who.side == side and who.combatant and id_ not in busy
        if not world.why_leaderless(rules, id_)
    ]


def default_commander(
    rules: Rules, world: World, side: str, taken: Collection[str | None] = ()
) -> str | None:
    """For an army that names none."""
    return None if rules.captains else next(iter(free_commanders(rules, world, side, taken)), None)


def awaits_successor(world: World, army: Army) -> bool:
    return army.commander is not None and world.characters[army.commander].status == "dead"


def commander_fault(rules: Rules, world: World, side: str, id_: str) -> Fault | None:
    """Why a character could never lead an army of that house."""
    character = world.characters.get(id_)
    if character is None:
        return unknown_id("character", id_, of_side(world.characters, side))
    if rules.own_commanders and character.side != side:
        return illegal(Msg("realm-fault-commander-foreign", name=id_, side=side))
    if not character.combatant:
        return illegal(Msg("realm-fault-not-combatant", name=id_))
    return None


def appointment_fault(rules: Rules, world: World, side: str, id_: str) -> Fault | None:
    """Why a character can't take a command now, even if he is free."""
    if fault := commander_fault(rules, world, side, id_):
        return fault
    is_dead = world.characters[id_].status == "dead"
    return illegal(Msg("realm-fault-dead", name=id_)) if is_dead else None


def nomination_fault(rules: Rules, world: World, side: str, id_: str) -> Fault | None:
    """The same for a player's order, which must not tie up another house's character."""
    fault = appointment_fault(rules, world, side, id_)
    if not fault and world.characters[id_].side != side:
        return illegal(Msg("realm-fault-commander-through-gm", name=id_, side=side))
    return fault


def busy_fault(world: World, character: str) -> Fault | None:
    led = world.army_led_by(character)
    return already_commands(character, led) if led else None


def already_commands(character: str, army: str) -> Fault:
    return illegal(Msg("realm-fault-commander-busy", name=character, army=army))


def wound(world: World, id_: str, at: str | None = None) -> Fate:
    """A wound is its house's secret; a death is known to all."""
    character = world.characters[id_]
    character.hits, character.status = 0, "wounded"
    return Fate(seen_by=(character.side,), character=id_, fate="wounded", at=at)


def kill(world: World, id_: str, at: str | None = None) -> Fate:
    character = world.characters[id_]
    character.hits, character.status = 0, "dead"
    return Fate(seen_by=None, character=id_, fate="dead", at=at)
