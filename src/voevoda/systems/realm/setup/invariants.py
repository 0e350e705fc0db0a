"""What must hold of any world, whether a scenario made it or the GM edited it."""

from collections.abc import Iterator

from voevoda.core.art import COLOUR
from voevoda.core.faults import Fault, illegal, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.systems.realm.mechanics.characters import already_commands, commander_fault
from voevoda.systems.realm.mechanics.naming import if_unknown
from voevoda.systems.realm.mechanics.relations import Groups
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World


def world_faults(rules: Rules, world: World) -> Iterator[Fault]:
    """Paths are those of the state."""
    yield from _province_faults(world)
    for id_, land in world.provinces.items():
        if land.terrain is not None and land.terrain not in rules.terrain:
            path = ("provinces", id_, "terrain")
            yield unknown("fault-unknown-value", land.terrain, list(rules.terrain), *path)
    yield from _house_faults(world)
    for id_, character in world.characters.items():
        yield from if_unknown("house", character.side, world.sides, "characters", id_, "side")
        if character.knight and not character.combatant:
            yield illegal(Msg("realm-fault-not-combatant", name=id_), "characters", id_, "knight")
    for id_, army in world.armies.items():
        yield from if_unknown("house", army.side, world.sides, "armies", id_, "side")
        yield from if_unknown("province", army.at, world.provinces, "armies", id_, "at")
        if army.commander is not None:
            fault = commander_fault(rules, world, army.side, army.commander)
            led = world.army_led_by(army.commander)
            if not fault and army.at is not None and led is not None and led != id_:
                fault = already_commands(army.commander, led)
            if fault:
                yield fault.under("armies", id_, "commander")
    if world.clock:
        yield from (fault.under("clock") for fault in world.clock.faults())


def relation_faults(world: World, alliances: Groups, wars: Groups) -> Iterator[Fault]:
    allied: set[str] = set()
    for key, groups in (("alliances", alliances), ("wars", wars)):
        for index, group in enumerate(groups):
            for side in group:
                yield from if_unknown("house", side, world.sides, key, index)
    for index, group in enumerate(alliances):
        for side in sorted(allied.intersection(group)):
            yield illegal(Msg("realm-fault-two-alliances", name=side), "alliances", index)
        allied.update(group)
    for index, war in enumerate(wars):
        if len(set(war)) != 2:
            yield illegal(Msg("realm-fault-two-houses"), "wars", index)
        elif any(set(war) <= set(group) for group in alliances):
            message = Msg("realm-fault-allies-at-war", first=war[0], second=war[1])
            yield illegal(message, "wars", index)


def _province_faults(world: World) -> Iterator[Fault]:
    placed: dict[tuple[float, float], str] = {}
    for id_, land in world.provinces.items():
        path = ("provinces", id_)
        for neighbour in land.neighbours:
            if neighbour == id_:
                yield illegal(Msg("realm-fault-own-neighbour", name=id_), *path, "neighbours")
            yield from if_unknown("province", neighbour, world.provinces, *path, "neighbours")
        yield from if_unknown("house", land.owner, world.sides, *path, "owner")
        if land.pos and placed.setdefault(land.pos, id_) != id_:
            message = Msg("realm-fault-same-pos", name=id_, other=placed[land.pos])
            yield illegal(message, *path, "pos")
        if world.map:
            width, height = world.map.size
            if not (land.pos and 0 <= land.pos[0] <= width and 0 <= land.pos[1] <= height):
                message = Msg("realm-fault-off-picture", name=id_, size=f"{width}×{height}")
                yield illegal(message, *path, "pos")


def _house_faults(world: World) -> Iterator[Fault]:
    for id_, house in world.sides.items():
        yield from if_unknown("province", house.home, world.provinces, "sides", id_, "home")
        if house.liege == id_:
            yield illegal(Msg("realm-fault-own-liege", name=id_), "sides", id_, "liege")
        yield from if_unknown("house", house.liege, world.sides, "sides", id_, "liege")
        if house.colour is not None and not COLOUR.fullmatch(house.colour):
            yield unreadable(Msg("fault-colour", value=house.colour), "sides", id_, "colour")


def mirror_borders(world: World) -> None:
    """A border listed on either side counts."""
    borders = {id_: set(land.neighbours) for id_, land in world.provinces.items()}
    for id_, land in world.provinces.items():
        for neighbour in land.neighbours:
            borders[neighbour].add(id_)
    for id_, land in world.provinces.items():
        land.neighbours = tuple(sorted(borders[id_]))
