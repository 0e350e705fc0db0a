"""From a scenario to a battle."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, collect, illegal, refuse_errors, warning
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.schema import dump
from voevoda.core.turns import Change
from voevoda.kit.army.command import TypedLeader, id_places
from voevoda.kit.army.morale import break_point
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.invariants import RESERVED_IDS, battle_faults
from voevoda.systems.field.setup.roster import build_leader, build_unit
from voevoda.systems.field.setup.scenario import FieldScenario, SideSheet, UnitSheet
from voevoda.systems.field.state import Army, Battle, Division, Map

# The most men in an army that each scale is advised for.
_ADVISED_MEN = {"platoon": 600, "company": 3000, "battalion": 12_000}


def deploy(rules: Rules, scenario: FieldScenario, dice: Dice) -> Change[Battle]:
    refuse_errors(id_faults(id_places(scenario.sides), RESERVED_IDS))
    battle = Battle(
        scale=scenario.scale,
        map=Map(**scenario.map.model_dump(exclude={"picture"})),
        sides={side: _army(side, sheet) for side, sheet in scenario.sides.items()},
        leaders={},
        units={},
    )
    faults: list[Fault] = []
    for side, army in scenario.sides.items():
        for id_, unit in army.units.items():
            with collect(faults, "sides", side, "units", id_):
                battle.units[id_] = build_unit(rules, id_, side, unit, scenario.scale)
                battle.sheets[id_] = dump(UnitSheet, unit, as_typed=True)
        for id_, leader in army.leaders.items():
            with collect(faults, "sides", side, "leaders", id_):
                battle.leaders[id_] = build_leader(id_, side, leader)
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
        traits=sheet.traits,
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
