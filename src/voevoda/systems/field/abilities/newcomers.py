"""Units that a rule brings in, or hands to the other side."""

from dataclasses import replace
from typing import Any

from voevoda.core.faults import refuse_errors, require_known
from voevoda.core.limits import MAX_UNITS
from voevoda.core.schema import canonical_keys, dump, parse
from voevoda.kit.geometry.grids import Cell
from voevoda.kit.pieces import of_side
from voevoda.systems.field.setup.invariants import LARGEST_DIVISION, sheet_faults
from voevoda.systems.field.setup.roster import build_unit
from voevoda.systems.field.setup.scenario import Reinforcement
from voevoda.systems.field.turn import sight
from voevoda.systems.field.turn.context import Turn


def check_sheet(turn: Turn, sheet: Any) -> None:
    typed = _read(turn, sheet, (0, 0))
    unit = build_unit(turn.rules, typed.type or "", "", typed, turn.battle.scale)
    refuse_errors(sheet_faults(turn, unit.name, unit))
    if typed.division is not None:
        divisions = [id_ for army in turn.battle.sides.values() for id_ in army.divisions]
        require_known("fault-unknown-id", typed.division, divisions, "division")


def summon(turn: Turn, side: str, id_: str, name: str, sheet: Any, near: Cell | None) -> bool:
    """With no place it comes beside its army, and with no facing it faces the nearest enemy."""
    battle, friends = turn.battle, (unit.cell for unit in turn.army(side).values())
    typed = _read(turn, sheet, near or next(friends, (0, 0))).model_copy(update={"name": name})
    unit = build_unit(turn.rules, id_, side, typed, battle.scale)
    unit.at = None
    at = turn.nearest_room(unit, typed.at)
    if at is None or len(of_side(turn.units, side)) >= MAX_UNITS:
        return False
    if "facing" not in _keys(sheet) and (enemy := turn.foes(side).nearest(at)):
        unit.facing = turn.grid.bearing(at, turn.units[enemy].cell, unit.facing)
    unit.at, unit.detached = at, not _joins(turn, side, id_, typed.division)
    turn.units[id_] = unit
    turn.has_readied |= unit.stance == "ready"
    turn.index()
    battle.recount(side)
    placed = typed.model_copy(update={"at": at, "facing": unit.facing})
    battle.sheets = {**battle.sheets, id_: dump(Reinforcement, placed, as_typed=True)}
    sight.hide_newcomers(turn)
    return True


def change_side(turn: Turn, id_: str, side: str) -> None:
    """Its leaders go over with it, and lose their posts."""
    unit = turn.units[id_]
    army = turn.battle.sides[unit.side]
    staff = {name: leader for name, leader in turn.leaders.items() if leader.unit == id_}
    if army.general in staff:
        army.lost_its_general |= staff[army.general].is_in
        army.general = None
    army.divisions = {
        name: replace(division, commander=None) if division.commander in staff else division
        for name, division in army.divisions.items()
    }
    for leader in staff.values():
        leader.side = side
    unit.side, unit.detached, unit.defected = side, True, not unit.defected
    unit.stance, unit.aiming = None, False
    turn.turncoats.update((id_, *staff))
    turn.halted.add(id_)
    turn.index()
    turn.abilities.then(turn.end_if_empty)


def _keys(sheet: Any) -> dict[str, Any]:
    return {"type": sheet} if isinstance(sheet, str) else canonical_keys(sheet)


def _read(turn: Turn, sheet: Any, at: Cell) -> Reinforcement:
    return parse(Reinforcement, {"at": at, "facing": "n", **_keys(sheet)}, rules=turn.rules)


def _joins(turn: Turn, side: str, id_: str, name: str | None) -> bool:
    """Put it in that division, if its side has one of that name with room for it."""
    army = turn.battle.sides[side]
    if name is None or (old := army.divisions.get(name)) is None:
        return False
    if len(turn.army(side).keys() & old.units) >= LARGEST_DIVISION:
        return False
    army.divisions = {**army.divisions, name: replace(old, units=(*old.units, id_))}
    return True
