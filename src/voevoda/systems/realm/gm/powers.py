"""What a GM can do in every system: bring in, take out and modify."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, illegal, refuse_errors, require_known, unknown
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.scenario import require_free_id
from voevoda.core.schema import parse
from voevoda.core.turns import Outcome
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.realm.mechanics.characters import (
    appointment_fault,
    busy_fault,
    default_commander,
    kill,
    needs_commanders,
)
from voevoda.systems.realm.mechanics.musters import NO_COMMANDER
from voevoda.systems.realm.mechanics.naming import if_unknown
from voevoda.systems.realm.orders import HOUSE_KEYS
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.setup.scenario import (
    ArmySpec,
    CharacterSpec,
    is_an_army,
    new_army,
    new_character,
)
from voevoda.systems.realm.state import Army, World, by_id


def bring_in(rules: Rules, world: World, side: str, id_: str, unit: Any) -> World:
    """An army, or else a character."""
    require_free_id(id_, world.armies, reserved=HOUSE_KEYS)
    world = world.working_copy()
    if not is_an_army(unit):
        make_room(of_side(world.characters, side))
        character = new_character(rules, id_, side, parse(CharacterSpec, unit, rules=rules))
        if character.knight and not character.combatant:
            raise Refusal(illegal(Msg("realm-fault-not-combatant", name=id_), "knight"))
        world.characters = by_id({**world.characters, id_: character})
        return world
    make_room(world.armies_of(side))
    army = new_army(id_, side, world.sides[side], parse(ArmySpec, unit, rules=rules))
    army.commander = army.commander or default_commander(rules, world, side)
    refuse_errors(_arrival_faults(rules, world, id_, army))
    world.add_army(id_, army)
    return world


def _arrival_faults(rules: Rules, world: World, id_: str, army: Army) -> Iterator[Fault]:
    yield from if_unknown("province", army.at, world.provinces, "at")
    if (who := army.commander) is None:
        if needs_commanders(rules, world, army.side):
            yield illegal(Msg(NO_COMMANDER, name=id_, side=army.side))
    elif fault := appointment_fault(rules, world, army.side, who) or busy_fault(world, who):
        yield fault.under("commander")


def take_out(world: World, id_: str) -> World:
    """An army disbands, a character counts as dead, and a house loses its armies and land."""
    world = world.working_copy()
    active = {key: army for key, army, _ in world.in_the_field()}
    require_known("fault-unknown-id", id_, names_in(active, world.characters, world.sides))
    if id_ in world.characters:
        kill(world, id_)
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
    require_known("fault-unknown-id", id_, names_in(world.armies, world.sides), "target")
    if figure != (wanted := "strength" if id_ in world.armies else "gold"):
        raise Refusal(unknown("fault-unknown-figure", figure, [wanted], "figure"))
    world = world.working_copy()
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
