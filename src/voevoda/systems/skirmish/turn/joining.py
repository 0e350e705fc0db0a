"""Heroes join and leave their units."""

from collections.abc import Mapping, Sequence

from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.events import Detached, Joined
from voevoda.systems.skirmish.mechanics import routes
from voevoda.systems.skirmish.mechanics.attachment import attachment_fault, lend, take_back
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.orders import Detach, Order
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.troops import Stat
from voevoda.systems.skirmish.turn.context import Mover, Round
from voevoda.systems.skirmish.turn.phase import Phase

_REAR_FIRST = (3, 2, 4, 1, 5, 0)  # turns from the unit's facing


def can_join(board: Board, hero: str, host: str) -> bool:
    return (
        attachment_fault(board.rules, board.units, hero, host) is None
        and not board.units[host].is_fleeing
    )


def join_units(round_: Round, movers: Sequence[Mover]) -> None:
    """The last step of a hero's move, which needs no turn."""
    board, phase = round_.board, Phase(round_)
    for mover in movers:
        hero, host_id = mover.unit, mover.order.join
        if host_id is None or not hero.can_act:
            continue
        if not can_join(board, mover.id, host_id):
            round_.fail(mover.id, "cannot_join")
            mover.is_stuck = True
            continue
        host = board.units[host_id]
        cost = board.entry_cost(hero.side, host.hex) or 0
        if hexes.distance(hero.hex, host.hex) == 1 and mover.can_pay(cost):
            round_.reveal(mover.id)
            path, seen_by = (hero.hex, host.hex), board.audience(host)
            round_.events.append(Joined(seen_by=seen_by, unit=mover.id, host=host_id, path=path))
            board.attach(mover.id, host_id)
            _change(phase, host_id, lend(board.rules, hero, host))
        elif not routes.can_reach(board, hero, routes.beside_goal(board, host.hex)):
            round_.fail(mover.id, "no_route")
            mover.is_stuck = True
        elif not mover.order.repeat:
            round_.fail(mover.id, "not_joined_yet")
    phase.apply()


def detach_heroes(round_: Round, orders: Mapping[str, Order]) -> None:
    """`orders` has those of attached heroes too, who have no other part in the round."""
    board, phase = round_.board, Phase(round_)
    for id_ in board.units:
        order = orders[id_].detach if id_ in orders else None
        if order is None or (host_id := board.units[order.hero].attached_to) is None:
            continue
        hero, host = board.units[order.hero], board.units[host_id]
        if hero.status != "active" or (to := _exit(board, host, order)) is None:
            round_.fail(id_, "cannot_detach")
            continue
        path, seen_by = (host.hex, to), board.audience(host)
        round_.events.append(Detached(seen_by=seen_by, unit=order.hero, host=host_id, path=path))
        board.detach(order.hero, to)
        _change(phase, host_id, take_back(hero, host))
    phase.apply()


def _exit(board: Board, host: Unit, order: Detach) -> Hex | None:
    around = hexes.neighbours(host.hex)
    exits = (around[(host.direction + turn) % 6] for turn in _REAR_FIRST)
    return next(
        (at for at in exits if order.to in (None, at) and board.has_room(host.side, at)), None
    )


def _change(phase: Phase, id_: str, changes: Mapping[Stat, int]) -> None:
    for stat, by in changes.items():
        phase.modify(id_, stat, by, willingly=True)
