"""What follows from the GM's edit, and what an edit can't do."""

from voevoda.core.faults import Fault, collect, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.casualties import end_if_empty, remove_unit
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.invariants import battle_faults
from voevoda.systems.field.setup.roster import sheet_of
from voevoda.systems.field.state import Battle


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    board = Board(rules, edited.working_copy())
    refuse_errors([*battle_faults(board), *_record_faults(rules, edited)])
    for id_, unit in board.units.items():
        if unit.hp == 0 or unit.status == "destroyed":
            unit.hp, unit.status = 0, "destroyed"
        if unit.at is not None and unit.status != "active":
            remove_unit(board, id_, unit.status)
    present = {id_: leader for id_, leader in board.leaders.items() if leader.is_in}
    refuse_errors(
        illegal(Msg("field-fault-gone", name=leader.unit), "leaders", id_, "unit")
        for id_, leader in present.items()
        if board.units[leader.unit].at is None
    )
    for leader in present.values():
        leader.has_fallen = False
    if board.battle.outcome is None:
        end_if_empty(board)
    return board.battle


def _record_faults(rules: Rules, battle: Battle) -> list[Fault]:
    """Faults in what only the GM sees: the waiting episodes, and the sheets."""
    ids = [*battle.units, *battle.leaders]
    faults = [
        unknown("fault-unknown-id", episode.target, ids, "episodes", index)
        for index, episode in enumerate(battle.episodes)
        if episode.target not in ids
    ]
    for id_ in ids:
        if id_ not in battle.sheets:
            faults.append(illegal(Msg("fault-missing"), "sheets", id_))
        elif id_ in battle.units:
            with collect(faults, "sheets", id_):
                sheet_of(rules, battle, id_)
    return faults
