"""Setting a battle up from its scenario."""

from collections.abc import Iterator

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault, Where, collect, illegal, refuse_errors
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.schema import dump
from voevoda.core.turns import Change
from voevoda.systems.skirmish.events import Fate
from voevoda.systems.skirmish.mechanics.attachment import attach
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import update_statuses
from voevoda.systems.skirmish.mechanics.reach import NEAREST
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.invariants import ground_faults, placement_faults
from voevoda.systems.skirmish.setup.roster import build_unit
from voevoda.systems.skirmish.setup.scenario import (
    SideSheet,
    SkirmishScenario,
    UnitSheet,
    WallSheet,
)
from voevoda.systems.skirmish.state import Battle, Map, Objective, Side, Siege, Unit, Wall


def deploy(rules: Rules, scenario: SkirmishScenario, dice: Dice) -> Change[Battle]:
    faults = [*id_faults(_id_places(scenario), [NEAREST]), *_side_faults(scenario)]
    battle = _empty_field(rules, scenario)
    sheets = {
        id_: (side, sheet) for side, s in scenario.sides.items() for id_, sheet in s.units.items()
    }
    for id_, (side, sheet) in sheets.items():
        with collect(faults, "sides", side, "units", id_):
            battle.units[id_] = build_unit(rules, id_, side, battle.sides[side], sheet)
            battle.sheets[id_] = dump(UnitSheet, sheet, as_typed=True)
    failed = sheets.keys() - battle.units.keys()
    for id_, (side, sheet) in sheets.items():
        if sheet.attached_to and not failed & {id_, sheet.attached_to}:
            with collect(faults, "sides", side, "units", id_):
                attach(rules, battle.units, id_, sheet.attached_to)
    faults += ground_faults(battle)
    if all(wall.side in battle.sides for wall in battle.walls.values()):
        for id_, fault in placement_faults(rules, battle):
            faults.append(fault.under("sides", battle.units[id_].side, "units", id_, "at"))
    refuse_errors(faults)
    return Change(battle, _apply_sieges_and_wounds(rules, battle, scenario))


def _empty_field(rules: Rules, scenario: SkirmishScenario) -> Battle:
    return Battle(
        map=Map(scenario.map.size, scenario.map.terrain),
        sides={
            id_: Side(side.name or id_, side.team or id_, side.faction, side.image)
            for id_, side in scenario.sides.items()
        },
        units={},
        walls={id_: _build_wall(rules, id_, sheet) for id_, sheet in scenario.walls.items()},
        objectives={
            id_: Objective(goal.name or id_, goal.hexes, goal.rounds, goal.side)
            for id_, goal in scenario.objectives.items()
        },
        sieges={
            id_: Siege(side.siege_turns, side.technologies)
            for id_, side in scenario.sides.items()
            if side.siege_turns or side.technologies
        },
    )


def _build_wall(rules: Rules, id_: str, sheet: WallSheet) -> Wall:
    figures = dict(rules.walls[sheet.kind]) | sheet.model_dump(exclude_none=True)
    return Wall(**{"name": id_, "max_hp": figures["hp"], **figures})


def _id_places(scenario: SkirmishScenario) -> Iterator[Where]:
    yield from (("sides", side) for side in scenario.sides)
    for side, sheet in scenario.sides.items():
        yield from (("sides", side, "units", id_) for id_ in sheet.units)
    yield from (("walls", id_) for id_ in scenario.walls)
    yield from (("objectives", id_) for id_ in scenario.objectives)


def _side_faults(scenario: SkirmishScenario) -> Iterator[Fault]:
    if len({side.team or id_ for id_, side in scenario.sides.items()}) < 2:
        yield illegal(Msg("skirmish-fault-one-team"), "sides")


def _apply_sieges_and_wounds(
    rules: Rules, battle: Battle, scenario: SkirmishScenario
) -> list[Event]:
    board = Board(rules, battle)
    events: list[Event] = []
    for id_, unit in battle.units.items():
        side = scenario.sides[unit.side]
        sheet = side.units[id_]
        loss = siege_loss(rules, side, sheet.siege_turns)
        weaken(rules, unit, loss, 0 if scenario.rested else sheet.wounds)
        if unit.status == "dead":
            events.append(Fate(seen_by=board.audience(unit), unit=id_, fate="starved", at=unit.hex))
    return [*events, *update_statuses(board, list(battle.units))]


def weaken(rules: Rules, unit: Unit, loss: int, wounds: int) -> None:
    """Take a siege's `loss` from its figures, and then its wounds, unless it has starved."""
    for stat in ("attack", "defence", "hp"):
        unit.modify(stat, -loss)
    if rules.siege_weakens_missile:
        unit.modify("missile", -loss)
    unit.start_max_hp = unit.max_hp
    if unit.hp <= 0:
        unit.status = "dead"
    else:
        unit.hp -= wounds


def siege_loss(rules: Rules, side: SideSheet | Siege, own_turns: int | None) -> int:
    eased = rules.storehouse_turns if "storehouse" in side.technologies else 0
    turns = max(0, (side.siege_turns if own_turns is None else own_turns) - eased)
    return turns // rules.supply_divisor if "supply" in side.technologies else turns
