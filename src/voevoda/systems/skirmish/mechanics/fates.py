"""What follows from hp and morale: death, fainting, waking and flight."""

from collections.abc import Iterable, Iterator

from voevoda.systems.skirmish.events import Fate
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.roster import withdraw_bonus
from voevoda.systems.skirmish.state import Status, Unit


def settle(board: Board, ids: Iterable[str]) -> list[Fate]:
    """Give those units the status that their figures call for, and clear the field of the gone."""
    units = board.units
    # Leaders first: a unit is judged without the bonus of a hero who has fallen.
    present = sorted((i for i in ids if units[i].at), key=lambda i: units[i].attached_to is None)
    audiences = {id_: board.audience(units[id_]) for id_ in present}
    fates = []
    for id_ in present:
        unit = units[id_]
        if not unit.is_hero:
            unit.hp = max(0, unit.hp)
        status = _due_status(board, unit)
        if unit.at and status != unit.status:
            fate = "woke" if status == "active" else status
            fates.append(Fate(seen_by=audiences[id_], unit=id_, fate=fate, at=unit.hex))
        if unit.at:
            fates += set_status(board, id_, status)
    return fates


def _due_status(board: Board, unit: Unit) -> Status:
    if unit.status in ("dead", "fled"):
        return unit.status
    if unit.hp <= 0:
        return "unconscious" if unit.is_hero and unit.hp == 0 else "dead"
    leaves = unit.is_fleeing and board.rules.flight == "instant" and unit.attached_to is None
    return "fled" if leaves else "active"


def set_status(board: Board, id_: str, status: Status) -> Iterator[Fate]:
    """Yields what becomes of the unit's leader."""
    unit = board.units[id_]
    unit.status = status
    if status != "active" and unit.attached_to:
        withdraw_bonus(unit, board.units[unit.attached_to])
    if status in ("active", "unconscious"):
        return
    at = unit.hex
    board.place(id_, None)
    if unit.attached_to:
        del board.leaders[unit.attached_to]
        unit.attached_to = None
    if (leader_id := board.leaders.pop(id_, None)) is None:
        return
    leader = board.units[leader_id]
    if status == "fled":
        leader.status = "fled"
        yield Fate(seen_by=None, unit=leader_id, fate="fled", at=at)
    else:
        leader.attached_to, leader.lends, leader.lends_edge = None, {}, None
        board.place(leader_id, at)
        yield Fate(seen_by=None, unit=leader_id, fate="alone", at=at)
