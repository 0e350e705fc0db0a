"""Where a move may lead, and how the unit may face at its end."""

from collections.abc import Sequence
from itertools import pairwise

from voevoda.core.faults import Fault
from voevoda.core.messages import Msg, Term
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry.grids import Cell, Compass, cell_label
from voevoda.systems.field.actions.base import UnitActor
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.setup.invariants import facing_fault
from voevoda.systems.field.tables import Pace


def ask_route(ask: Ask, actor: UnitActor, pace: Pace) -> None:
    holding = actor.fault("field-fault-hold-moves") if pace == "hold" else None
    to = _ask_cell(ask, actor, pace, holding)
    path = _ask_path(ask, actor, pace, holding or actor.one_of(ask, "path", "to"))
    barred = holding or actor.one_of(ask, "towards", "to", "path")
    if pace == "charge":
        barred = barred or actor.fault("field-fault-charge-line")
    towards = actor.pick_unit(ask, "towards", "field-ask-towards", barred, friends_too=True)
    if pace in ("run", "charge") and not (to or path or towards):
        ask.require(actor.fault("field-fault-where").under("move"))

    def check(facing: Compass) -> Fault | None:
        if fault := facing_fault(actor.board, facing):
            return fault
        if pace == "hold" and facing != actor.unit.facing and not actor.board.rules.hold_turns:
            return actor.fault("field-fault-hold-turns")
        return _way_fault(actor, pace, to, path, facing) if pace in ("run", "charge") else None

    is_forced = pace == "charge" or (pace == "hold" and not actor.board.rules.hold_turns)
    if ask.more() or not (towards or is_forced):
        barred = actor.one_of(ask, "face", "towards") if pace == "run" else None
        offer = offers.facings(actor.board.grid.facings)
        ask.pick("face", "field-ask-face", offer, check, barred=barred)


def _ask_cell(ask: Ask, actor: UnitActor, pace: Pace, barred: Fault | None) -> Cell | None:
    board, unit, more = actor.board, actor.unit, ask.more()
    found: set[Cell] = set()  # by the search for a form, which need not search again for each

    def cells() -> Sequence[Cell]:
        if pace == "charge":
            return routes.charge_lane(board, unit)
        found.update(way.end for way in routes.ways(board, unit, pace))
        return sorted(found if more else found - {unit.cell})

    def check(at: Cell) -> Fault | None:
        if at in found:
            return None
        fault = _entry_fault(actor, pace, at) or _way_fault(actor, pace, at, (), None)
        return fault or _short_charge(actor, pace, board.grid.distance(unit.cell, at))

    return ask.pick("to", "field-ask-to", offers.cells(cells), check, barred=barred)


def _ask_path(ask: Ask, actor: UnitActor, pace: Pace, barred: Fault | None) -> routes.Path:
    if not ask.more():
        return ()
    board, start = actor.board, actor.unit.cell
    path = ask.pick_list(
        "path",
        lambda at: Msg("field-ask-path", number=at + 1),
        lambda path: offers.cells(board.grid.neighbours(path[-1] if path else start)),
        # A typed path is judged whole, so that a refusal gives its whole cost.
        lambda path, at: _way_fault(actor, pace, None, ask.typed("path") or (*path, at), None),
        barred=barred,
    )
    entered = sum(at != start for at in path)
    if path and (fault := _short_charge(actor, pace, entered)):
        ask.require(fault.under("path"))
    return tuple(path)


def _entry_fault(actor: UnitActor, pace: Pace, at: Cell) -> Fault | None:
    board = actor.board
    if not board.map.holds(at):
        return actor.fault("field-fault-off-map", at=cell_label(at))
    if board.entry_cost(actor.unit, at) is None:
        key = "field-fault-impassable"
    elif pace == "charge" and not board.can_charge_into(actor.unit, at):
        key = "field-fault-charge-ground"
    else:
        return None
    return actor.fault(key, at=cell_label(at), ground=Term("field-terrain", board.ground_name(at)))


def _way_fault(
    actor: UnitActor, pace: Pace, to: Cell | None, typed: routes.Path, face: Compass | None
) -> Fault | None:
    board, unit = actor.board, actor.unit
    path = routes.ordered_path(board, unit, pace, to, typed, face)
    speed, told = unit.speed(pace), Msg(f"field-pace-{pace}")
    if pace == "charge":
        ahead = tuple(board.grid.ray(unit.cell, unit.facing, len(path or ())))
        if path != ahead or face not in (None, unit.facing):
            return actor.fault("field-fault-charge-line")
    if path is None:
        return actor.fault("field-fault-no-way", pace=told, speed=speed)
    for at, step in pairwise((unit.cell, *path)):
        if step not in board.grid.neighbours(at):
            return actor.fault("field-fault-gap", at=cell_label(at), to=cell_label(step))
        if fault := _entry_fault(actor, pace, step):
            return fault
    if (cost := routes.path_cost(board, unit, pace, path, face)) > speed:
        return actor.fault("field-fault-too-far", pace=told, speed=speed, cost=int(cost))
    return None


def _short_charge(actor: UnitActor, pace: Pace, cells: int) -> Fault | None:
    least = actor.board.rules.charge_minimum
    is_short = pace == "charge" and cells < least
    return actor.fault("field-fault-charge-short", least=least) if is_short else None
