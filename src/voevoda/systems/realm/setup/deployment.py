"""From a scenario to the world before its first turn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, Where, illegal, refuse_errors, warning
from voevoda.core.messages import Msg, joined
from voevoda.core.scenario import id_faults
from voevoda.core.turns import Change
from voevoda.systems.realm.mechanics.characters import default_commander, needs_commanders
from voevoda.systems.realm.mechanics.clock import Clock, minutes_after
from voevoda.systems.realm.mechanics.relations import relations
from voevoda.systems.realm.orders import HOUSE_KEYS
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.setup.invariants import mirror_borders, relation_faults, world_faults
from voevoda.systems.realm.setup.scenario import (
    ClockSpec,
    MapSpec,
    RealmScenario,
    new_army,
    new_character,
)
from voevoda.systems.realm.state import Army, Backdrop, Character, House, Province, World, by_id

_LAST_TURN = 12
_REGION_SIZES = range(4, 7)


def deploy(rules: Rules, scenario: RealmScenario, dice: Dice) -> Change[World]:
    refuse_errors(id_faults(_id_places(scenario), HOUSE_KEYS))
    world = _world(rules, scenario)
    refuse_errors(
        (
            *(_in_scenario(world, fault) for fault in world_faults(rules, world)),
            *relation_faults(world, scenario.alliances, scenario.wars),
            *_shared_homes(scenario),
            *_seat_faults(world, scenario),
        )
    )
    mirror_borders(world)
    refuse_errors(_muster_faults(rules, world))
    world.refill_gold(rules)
    for army in world.armies.values():
        army.commander = army.commander or default_commander(rules, world, army.side)
    return Change(world, warnings=list(_warnings(rules, world)))


def skip_turns(world: World, count: int) -> World:
    """A scenario's clock counts from the first turn."""
    clock = world.clock
    for _ in range(count):
        clock = clock.advanced() if clock else None
    return replace(world, turn=count, clock=clock)


def _id_places(scenario: RealmScenario) -> Iterator[Where]:
    yield from (("provinces", id_) for id_ in scenario.provinces)
    for side, house in scenario.sides.items():
        yield "sides", side
        yield from (("sides", side, "characters", id_) for id_ in house.characters)
        yield from (("sides", side, "armies", id_) for id_ in house.armies)


def _world(rules: Rules, scenario: RealmScenario) -> World:
    lords = {house.home: side for side, house in scenario.sides.items()}
    provinces = {
        id_: Province(
            land.name or id_,
            land.region,
            land.pos,
            land.neighbours,
            land.castle,
            land.owner if "owner" in land.model_fields_set else lords.get(id_),
            land.population,
            land.wealth,
            terrain=land.terrain,
            traits=land.traits,
        )
        for id_, land in scenario.provinces.items()
    }
    houses: dict[str, House] = {}
    armies: dict[str, Army] = {}
    characters: dict[str, Character] = {}
    for side, spec in scenario.sides.items():
        mustered = spec.mustered or bool(spec.armies)
        house = House(spec.name or side, spec.rank, spec.home, spec.liege, spec.colour, mustered)
        houses[side], house.traits = house, spec.traits
        armies |= {id_: new_army(id_, side, house, army) for id_, army in spec.armies.items()}
        for id_, character in spec.characters.items():
            characters[id_] = new_character(rules, id_, side, character)
    clock = scenario.clock
    return World(
        0,
        scenario.last_turn or (clock and len(clock.ends)) or _LAST_TURN,
        by_id(provinces),
        by_id(houses),
        by_id(armies),
        by_id(characters),
        relations(scenario.alliances, scenario.wars),
        _clock(clock) if clock else None,
        _backdrop(scenario.map),
    )


def _backdrop(spec: MapSpec | None) -> Backdrop | None:
    """Odds draw no map, so for them the picture is not measured."""
    return Backdrop(spec.picture, spec.size, spec.names) if spec and spec.size else None


def _clock(spec: ClockSpec) -> Clock:
    first = minutes_after(spec.start, spec.turn_minutes) if spec.start else spec.ends[0]
    return Clock(first, spec.ends[1:], spec.turn_minutes, spec.close_minutes, spec.time_zone)


def _in_scenario(world: World, fault: Fault) -> Fault:
    """A scenario lists armies and characters under their houses."""
    group, id_ = fault.path[0], str(fault.path[1])
    if group not in ("armies", "characters"):
        return fault
    side = world.armies[id_].side if group == "armies" else world.characters[id_].side
    if fault.path[-1] == "at" and world.armies[id_].at == world.sides[side].home:
        return replace(fault, path=("sides", side, "home"))
    return fault.under("sides", side)


def _shared_homes(scenario: RealmScenario) -> Iterator[Fault]:
    for id_, land in scenario.provinces.items():
        lords = sorted(side for side, house in scenario.sides.items() if house.home == id_)
        if len(lords) > 1 and "owner" not in land.model_fields_set:
            message = Msg("realm-fault-shared-home", name=id_, sides=joined(lords))
            yield illegal(message, "provinces", id_)


def _seat_faults(world: World, scenario: RealmScenario) -> Iterator[Fault]:
    for id_, seat in scenario.players.items():
        for actor in seat.commands or ():
            if actor in world.characters or actor in world.provinces:
                yield illegal(Msg("realm-fault-seat-army", name=actor), "players", id_, "commands")


def _muster_faults(rules: Rules, world: World) -> Iterator[Fault]:
    """The scenario's armies are the first muster, and must be within its limits."""
    raised, armies, wealths = Counter[str](), Counter[str](), world.wealths()
    for _, army, _ in world.in_the_field():
        raised[army.side] += army.strength
        armies[army.side] += 1
    for side, house in world.sides.items():
        path = ("sides", side, "armies")
        if armies[side] > (limit := rules.army_limits[house.rank]):
            yield illegal(Msg("realm-fault-too-many-armies", side=side, limit=limit), *path)
        if not rules.muster_limits:
            continue
        if raised[side] > (people := world.home_of(side).population):
            message = Msg("realm-fault-muster-people", side=side, total=raised[side], limit=people)
            yield illegal(message, *path)
        camp = world.relations.camp(side)
        total = sum(raised[member] for member in camp)
        wealth = sum(wealths[member] for member in camp)
        if side == camp[0] and total > wealth:
            message = Msg(
                "realm-fault-muster-wealth", sides=joined(camp), total=total, limit=wealth
            )
            yield illegal(message, *path)


def _warnings(rules: Rules, world: World) -> Iterator[Fault]:
    # Not refused, since a stored scenario must always open.
    for id_, army in world.armies.items():
        if army.commander is None and needs_commanders(rules, world, army.side):
            message = Msg("realm-warn-captain", name=id_, side=army.side)
            yield warning(message, "sides", army.side, "armies", id_)
    regions = Counter(land.region for land in world.provinces.values() if land.region)
    for region, size in regions.items():
        if size not in _REGION_SIZES:
            yield warning(Msg("realm-warn-region", name=region, size=size), "provinces")
    for id_, land in world.provinces.items():
        if not land.neighbours and len(world.provinces) > 1:
            yield warning(Msg("realm-warn-cut-off", name=id_), "provinces", id_)
