"""What must hold of a battle, whether it was typed or edited. Paths lead into the state."""

from collections.abc import Iterator
from typing import Any

from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.messages import Msg, Term, joined
from voevoda.core.scenario import id_faults
from voevoda.kit.army import command
from voevoda.kit.army.labels import class_name
from voevoda.kit.character_sheet import ATTRIBUTES, DERIVED
from voevoda.kit.geometry.grids import Cell, cell_label
from voevoda.kit.pieces import of_side
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.state import ANY, Army, Division, Unit

SMALLEST_DIVISION, LARGEST_DIVISION = 3, 8
# In orders these are keys, or stand for a target.
RESERVED_IDS = (ANY, ANY.title(), ANY.upper(), "unit", "leader", "withdraw")


def battle_faults(board: Board) -> Iterator[Fault]:
    battle = board.battle
    if broken := list(_map_faults(board)):
        yield from broken
        return
    places = [
        (part, id_) for part in ("sides", "units", "leaders") for id_ in getattr(battle, part)
    ]
    divisions = [("sides", s, "divisions", d) for s, a in battle.sides.items() for d in a.divisions]
    yield from id_faults([*places, *divisions], RESERVED_IDS)
    for part, group in (("units", battle.units), ("leaders", battle.leaders)):
        for id_ in group:
            if group[id_].side not in battle.sides:
                yield unknown("fault-unknown-side", group[id_].side, [*battle.sides], part, id_)
    for id_, unit in battle.units.items():
        yield from (fault.under("units", id_) for fault in _unit_faults(board, id_, unit))
    for id_, leader in battle.leaders.items():
        for figure in (name for name in (*ATTRIBUTES, *DERIVED) if name not in leader.figures):
            yield illegal(Msg("fault-missing"), "leaders", id_, "figures", figure)
    for side, army in battle.sides.items():
        yield from (fault.under("sides", side) for fault in _army_faults(board, side, army))


def _map_faults(board: Board) -> Iterator[Fault]:
    kinds: dict[Cell, str] = {}
    for kind, cells in board.map.terrain.items():
        path = ("map", "terrain", kind)
        if kind not in board.rules.terrain:
            yield unknown("fault-unknown-value", kind, list(board.rules.terrain), *path)
        for index, at in enumerate(cells):
            if not board.map.holds(at):
                yield _outside(board, at).under(*path, index)
            elif kinds.setdefault(at, kind) != kind:
                message = Msg("field-fault-two-terrains", at=cell_label(at), name=kinds[at])
                yield illegal(message, *path, index)


def _outside(board: Board, at: Cell) -> Fault:
    last = cell_label((board.map.width - 1, board.map.height - 1))
    return illegal(Msg("field-fault-outside", at=cell_label(at), last=last))


def sheet_faults(board: Board, id_: str, unit: Unit) -> Iterator[Fault]:
    """What is wrong with a unit, whoever else is on the map."""
    if fault := facing_fault(board, unit.facing):
        yield fault.under("facing")
    if unit.hp > unit.max_hp:
        yield illegal(Msg("fault-want-at-most", limit=unit.max_hp, value=unit.hp), "hp")
    formations = board.rules.formations
    if unit.formation not in formations:
        yield unknown("fault-unknown-value", unit.formation, list(formations), "formation")
    elif fault := formation_fault(board, id_, unit, unit.formation):
        yield fault.under("formation")
    if unit.at is not None and not board.map.holds(unit.at):
        yield _outside(board, unit.at).under("at")


def _unit_faults(board: Board, id_: str, unit: Unit) -> Iterator[Fault]:
    yield from sheet_faults(board, id_, unit)
    if unit.at is None:
        if unit.status == "active":
            yield illegal(Msg("field-fault-needs-place"), "at")
    elif not board.map.holds(unit.at):
        return
    elif board.entry_cost(unit, unit.at) is None:
        at, ground = cell_label(unit.at), Term("field-terrain", board.ground_name(unit.at))
        yield illegal(Msg("field-fault-impassable", unit=id_, at=at, ground=ground), "at")
    elif (other := board.occupants[unit.at]) != id_:
        yield illegal(Msg("field-fault-occupied", at=cell_label(unit.at), name=other), "at")


def _army_faults(board: Board, side: str, army: Army) -> Iterator[Fault]:
    yield from command.command_faults(side, _as_typed(board, side, army))
    present = board.army(side)
    if (
        sum(not unit.detached for unit in present.values()) > LARGEST_DIVISION
        and not army.divisions
    ):
        yield illegal(Msg("field-fault-needs-divisions", side=side, most=LARGEST_DIVISION))
    for id_, division in army.divisions.items():
        standing = sum(unit in present for unit in division.units)
        if len(division.units) < SMALLEST_DIVISION or standing > LARGEST_DIVISION:
            limits = {"least": SMALLEST_DIVISION, "most": LARGEST_DIVISION}
            message = Msg("field-fault-division-size", side=side, name=id_, **limits)
            yield illegal(message, "divisions", id_)
    commanders = [board.leaders.get(d.commander or "") for d in army.divisions.values()]
    general = board.leaders.get(army.general or "")
    all_taken = all(one and one is not general and one.is_in for one in commanders)
    if general and general.is_in and commanders and all_taken:
        yield illegal(Msg("field-fault-generals-own", side=side), "divisions")


def _as_typed(board: Board, side: str, army: Army) -> command.Army[Any]:
    """The army's ids and posts, in the form that the shared checks read."""
    units, leaders = of_side(board.units, side), of_side(board.leaders, side)
    divisions = dict(army.divisions)
    listed = {id_ for division in divisions.values() for id_ in division.units}
    detached = {id_: unit for id_, unit in board.units.items() if unit.detached}
    # A division still lists a unit that has gone over to the enemy, and newcomers need none.
    units |= {id_: unit for id_, unit in detached.items() if id_ in listed}
    if divisions:
        divisions[""] = Division(units=tuple(units.keys() & detached.keys() - listed))
    parts: dict[str, Any] = {"units": units, "leaders": leaders, "divisions": divisions}
    return command.Army[Any].model_construct(general=army.general, **parts)


def facing_fault(board: Board, facing: str) -> Fault | None:
    if facing in board.grid.facings:
        return None
    return illegal(Msg("field-fault-facing", name=facing, names=joined(board.grid.facings)))


def formation_fault(board: Board, id_: str, unit: Unit, formation: str) -> Fault | None:
    if board.can_form(unit, formation):
        return None
    name = Term("field-formation", formation)
    classes = joined(map(class_name, board.rules.formations[formation].classes))
    return illegal(Msg("field-fault-formation-class", unit=id_, name=name, classes=classes))
