"""What follows from hp and morale: death, fainting, waking and flight."""

from collections.abc import Iterable, Iterator

from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.events import Fate
from voevoda.systems.skirmish.mechanics.attachment import take_back
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.state import Status, Unit


def update_statuses(board: Board, ids: Iterable[str]) -> list[Fate]:
    """Set those units' statuses by their figures, and take the dead and the fled off the map."""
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
    """Yields what becomes of the unit's leaders."""
    unit = board.units[id_]
    unit.status = status
    if status != "active" and unit.attached_to:
        host = board.units[unit.attached_to]
        for stat, by in take_back(unit, host).items():
            host.modify(stat, by)
    if status in ("active", "unconscious"):
        return
    at = unit.hex
    board.place(id_, None)
    if unit.attached_to:
        board.detach(id_, None)
    for leader_id in list(board.leaders.get(id_, ())):
        leader = board.units[leader_id]
        if status == "fled" or (room := nearest_room(board, leader, at)) is None:
            leader.status = "fled"
            yield Fate(seen_by=None, unit=leader_id, fate="fled", at=at)
        else:
            leader.lends, leader.lends_edge = {}, None
            board.detach(leader_id, room)
            yield Fate(seen_by=None, unit=leader_id, fate="alone", at=room)


def nearest_room(board: Board, unit: Unit, at: Hex) -> Hex | None:
    around = (
        near for ring in board.sets.rings(board.sets.one(at)) for near in board.sets.listed(ring)
    )
    return next((near for near in around if board.has_room(unit, near)), None)
