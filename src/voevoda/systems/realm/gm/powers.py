"""What a GM can do in every system: bring in, take out, modify and edit."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, illegal, refuse_errors, unknown
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.core.spelling import canonical
from voevoda.core.turns import Outcome
from voevoda.systems.realm.founding import new_army, new_character
from voevoda.systems.realm.naming import missing, names_in
from voevoda.systems.realm.orders import HOUSE_KEYS
from voevoda.systems.realm.relations import relations
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.scenario import ArmySpec, CharacterSpec
from voevoda.systems.realm.soundness import (
    already_commands,
    appointment_fault,
    mirror_borders,
    relation_faults,
    world_faults,
)
from voevoda.systems.realm.state import Character, World, by_id

_ARMY_KEYS = ("strength", "commander", "at")


def bring_in(rules: Rules, world: World, side: str, id_: str, unit: Any) -> World:
    """An army, or else a character."""
    if id_ in HOUSE_KEYS:
        raise Refusal(illegal(Msg("fault-id-reserved", name=id_)))
    world = world.copy()
    if not (isinstance(unit, dict) and any(canonical(key) in _ARMY_KEYS for key in unit)):
        make_room([who for who in world.characters.values() if who.side == side])
        character = new_character(rules, id_, side, parse(CharacterSpec, unit))
        if character.knight and not character.combatant:
            raise Refusal(illegal(Msg("realm-fault-not-combatant", name=id_), "knight"))
        world.characters = by_id({**world.characters, id_: character})
        return world
    make_room(world.armies_of(side))
    spec = parse(ArmySpec, unit)
    refuse_errors(_arrival_faults(world, side, spec))
    world.add_army(id_, new_army(id_, side, world.sides[side], spec))
    return world


def _arrival_faults(world: World, side: str, spec: ArmySpec) -> Iterator[Fault]:
    if spec.at and spec.at not in world.provinces:
        yield missing("province", spec.at, world.provinces, "at")
    if spec.commander and (fault := appointment_fault(world, side, spec.commander)):
        yield fault.under("commander")
    elif spec.commander and (led := world.army_led_by(spec.commander)):
        yield already_commands(spec.commander, led).under("commander")


def take_out(world: World, id_: str) -> World:
    """An army disbands, a character counts as dead, and a house loses its armies and land."""
    world = world.copy()
    active = {key: army for key, army, _ in world.in_the_field()}
    known = names_in(active) | names_in(world.characters) | names_in(world.sides)
    if id_ not in known:
        raise Refusal(unknown("fault-unknown-id", id_, known))
    if id_ in world.characters:
        world.characters[id_].status, world.characters[id_].hits = "dead", 0
    for key, army in active.items():
        if id_ in (key, army.side):
            army.remove("disbanded")
    if id_ in world.sides:
        world.sides[id_].gold = world.sides[id_].extra_gold
        for land in world.provinces.values():
            land.owner = None if land.owner == id_ else land.owner
    world.settle_castles()
    return world


def adjust(world: World, id_: str, figure: str, by: int) -> World:
    """An army's strength in battle, or a house's gold in each turn."""
    known = names_in(world.armies) | names_in(world.sides)
    if id_ not in known:
        raise Refusal(unknown("fault-unknown-id", id_, known, "target"))
    if figure != (wanted := "strength" if id_ in world.armies else "gold"):
        raise Refusal(unknown("fault-unknown-figure", figure, [wanted], "figure"))
    world = world.copy()
    if id_ in world.armies:
        world.armies[id_].modifier += by
    else:
        world.sides[id_].gold += by
        world.sides[id_].extra_gold += by
    return world


def declare(world: World, outcome: Outcome) -> World:
    """The battles of a waiting turn will never be fought out."""
    battles = {} if world.paused else world.battles
    return replace(world, declared=outcome, battles=battles, results=())


def accept_edit(world: World) -> World:
    world = world.copy()
    alliances, wars = world.relations.alliances, world.relations.wars
    refuse_errors(
        (
            *world_faults(world),
            *(fault.under("relations") for fault in relation_faults(world, alliances, wars)),
            *_record_faults(world),
        )
    )
    world.relations = relations(alliances, wars)
    mirror_borders(world)
    for army in world.armies.values():
        if army.status != "active":
            army.remove(army.status)
        elif army.at is None or not army.strength:
            army.remove("destroyed")
    for character in world.characters.values():
        _settle_health(character)
    world.settle_castles()
    return world


def _settle_health(character: Character) -> None:
    if character.status == "well" and not character.hits:
        character.status = "wounded"
    if character.status != "well":
        character.hits = 0


def _record_faults(world: World) -> Iterator[Fault]:
    """Ids that an edit has put into tournaments, battles or results."""
    for id_, lists in world.tournaments.items():
        paired = (entrant for pair in (*lists.draw, *lists.pairs) for entrant in pair)
        for entrant in filter(None, (*paired, *lists.through, lists.bye, lists.champion)):
            if entrant not in world.characters:
                yield missing("character", entrant, world.characters, "tournaments", id_)
        for first, second in lists.pairs:
            if first == second:
                yield illegal(Msg("realm-fault-named-twice", name=first), "tournaments", id_)
    for at in (*world.battles, *(result.at for result in world.results)):
        if at not in world.provinces:
            yield missing("province", at, world.provinces, "battles")
    for result in world.results:
        for victim in (*result.wounded, *result.killed):
            if victim not in world.characters:
                yield missing("character", victim, world.characters, "results")
