"""From a scenario to a battle, and from its survivors to the next scenario."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import Any

from voevoda.core.faults import Fault, collect, illegal, refuse_errors, warning
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.schema import dump
from voevoda.core.turns import Change
from voevoda.kit.army.command import TypedLeader, id_places
from voevoda.kit.army.morale import break_point
from voevoda.systems.field.board import Board
from voevoda.systems.field.roster import raise_leader, raise_unit
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.scenario import FieldScenario, SideSheet, UnitSheet
from voevoda.systems.field.soundness import (
    LARGEST_DIVISION,
    RESERVED_IDS,
    SMALLEST_DIVISION,
    battle_faults,
)
from voevoda.systems.field.state import Army, Battle, Division, Map

# The most men in an army that each scale is advised for.
_ADVISED_MEN = {"platoon": 600, "company": 3000, "battalion": 12_000}
_OF_ONE_BATTLE = ("damage", "disordered", "stance", "division")


def deploy(rules: Rules, scenario: FieldScenario) -> Change[Battle]:
    refuse_errors(id_faults(id_places(scenario.sides), RESERVED_IDS))
    battle = Battle(
        scale=scenario.scale,
        map=Map(**dict(scenario.map)),
        sides={side: _army(side, sheet) for side, sheet in scenario.sides.items()},
        leaders={},
        units={},
    )
    faults: list[Fault] = []
    for side, army in scenario.sides.items():
        for id_, unit in army.units.items():
            with collect(faults, "sides", side, "units", id_):
                battle.units[id_] = raise_unit(rules, id_, side, unit, scenario.scale)
                battle.sheets[id_] = dump(UnitSheet, unit, as_typed=True)
        for id_, leader in army.leaders.items():
            with collect(faults, "sides", side, "leaders", id_):
                battle.leaders[id_] = raise_leader(id_, side, leader)
                battle.sheets[id_] = dump(TypedLeader, leader, as_typed=True)
    refuse_errors(faults)
    faults += (_in_the_scenario(battle, fault) for fault in battle_faults(Board(rules, battle)))
    return Change(battle, warnings=refuse_errors([*faults, *_size_faults(battle)]))


def _army(side: str, sheet: SideSheet) -> Army:
    return Army(
        name=sheet.name or side,
        general=sheet.general,
        divisions={id_: Division(**dict(group)) for id_, group in sheet.divisions.items()},
        break_point=break_point(len(sheet.units)),
    )


def _in_the_scenario(battle: Battle, fault: Fault) -> Fault:
    if fault.path[0] != "units":
        return fault
    return replace(fault, path=("sides", battle.units[str(fault.path[1])].side, *fault.path))


def _size_faults(battle: Battle) -> Iterator[Fault]:
    for side, army in battle.sides.items():
        general = battle.leaders.get(army.general or "")
        if general and len(army.divisions) > general.leadership:
            message = Msg("field-fault-many-divisions", side=side, most=general.leadership)
            yield illegal(message, "sides", side, "divisions")
        men = sum(unit.full_men for unit in battle.units.values() if unit.side == side)
        if men > (most := _ADVISED_MEN.get(battle.scale, men)):
            yield warning(Msg("field-warning-scale", side=side, men=men, most=most), "sides", side)


def survivors(battle: Battle) -> dict[str, Any]:
    """Every unit that was not destroyed, with its losses, where it first stood."""
    sides = {side: left for side in battle.sides if (left := _what_is_left(battle, side))["units"]}
    return {"scale": battle.scale, "map": dump(Map, battle.map), "sides": sides}


def _what_is_left(battle: Battle, side: str) -> dict[str, Any]:
    army = battle.sides[side]
    units = {
        id_: {key: value for key, value in battle.sheets[id_].items() if key not in _OF_ONE_BATTLE}
        | {"damage": unit.max_hp - unit.hp}
        for id_, unit in battle.units.items()
        if unit.side == side and unit.status != "destroyed"
    }
    leaders = {
        id_: battle.sheets[id_] | {"unit": leader.unit}
        for id_, leader in battle.leaders.items()
        if leader.unit in units and not leader.has_fallen
    }
    general = army.general if army.general in leaders else None
    return {
        "name": army.name,
        "general": general,
        "leaders": leaders,
        "divisions": dump(dict[str, Division], _regrouped(army, [*units], [*leaders], general)),
        "units": units,
    }


def _regrouped(
    army: Army, units: list[str], leaders: list[str], general: str | None
) -> dict[str, Division]:
    """The old divisions if none has shrunk too far; or else as few as will do, of even sizes."""
    groups = {
        id_: Division(
            name=old.name,
            commander=old.commander if old.commander in leaders else None,
            units=tuple(unit for unit in old.units if unit in units),
        )
        for id_, old in army.divisions.items()
    }
    if all(SMALLEST_DIVISION <= len(group.units) <= LARGEST_DIVISION for group in groups.values()):
        return groups
    if len(units) <= LARGEST_DIVISION:
        return {}
    generals_first = sorted(groups, key=lambda id_: groups[id_].commander not in (None, general))
    kept = generals_first[: ceil(len(units) / LARGEST_DIVISION)]
    in_line = [unit for id_ in generals_first for unit in groups[id_].units]
    cuts = [len(in_line) * index // len(kept) for index in range(len(kept) + 1)]
    return {
        id_: replace(groups[id_], units=tuple(in_line[cuts[index] : cuts[index + 1]]))
        for index, id_ in enumerate(kept)
    }
