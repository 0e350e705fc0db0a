"""One side's orders as the turn begins: who can be ordered, and what the orders do together."""

from collections.abc import Iterator, Mapping

from voevoda.core.faults import Fault, illegal, only_warnings, warning
from voevoda.core.messages import Msg, joined
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.action import uses_in
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.geometry.grids import cell_label
from voevoda.kit.pieces import not_own
from voevoda.systems.field.abilities.world import engine_of
from voevoda.systems.field.actions.base import ArmyActor, LeaderActor, UnitActor
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.mechanics.posts import claims_in, with_new_posts
from voevoda.systems.field.orders import ACTIONS, Order
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.view import View, imagined_board


def check_orders(
    rules: Rules, view: View, viewer: Viewer, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    board, side = imagined_board(rules, view), viewer.side or ""
    chain, valid = Chain(board, side), {}
    for id_, order in orders.items():
        faults = _own_faults(chain, id_, order)
        yield from (fault.under(id_) for fault in faults)
        if only_warnings(faults):
            valid[id_] = order
    # Only a warning: by the players' stage the post may be free.
    _, barred = with_new_posts(board, side, claims_in(board, side, valid))
    for id_, bar in barred.items():
        why = Msg(f"field-lapsed-{bar}", actor=board.leaders[id_].name)
        yield warning(Msg("field-warning-post", why=why)).under(id_, "post")
    _pay_for_abilities(chain, valid)
    to_pay_for = {id_: o for id_, o in valid.items() if id_ in board.units and not o.waits}
    reforming = {id_: order.formation is not None for id_, order in to_pay_for.items()}
    yield from (fault.under(id_) for id_, fault in chain.shortfalls(reforming))
    for id_, order in to_pay_for.items():
        yield from (fault.under(id_) for fault in _warnings(board, id_, order, to_pay_for))


def actor_of(rules: Rules, view: View, side: str, id_: str) -> UnitActor | LeaderActor | ArmyActor:
    return _actor(Chain(imagined_board(rules, view), side), id_)


def _actor(chain: Chain, id_: str) -> UnitActor | LeaderActor | ArmyActor:
    board = chain.board
    if id_ in board.units:
        return UnitActor(board, id_, board.units[id_], chain)
    if id_ in board.leaders:
        return LeaderActor(board, id_, board.leaders[id_])
    return ArmyActor(board, id_)


def _own_faults(chain: Chain, id_: str, order: Order) -> list[Fault]:
    board, side = chain.board, chain.side
    if id_ != side:
        piece = board.units.get(id_) or board.leaders.get(id_)
        if piece is None or piece.side != side:
            return [not_own(id_, side, board.units, board.leaders)]
        if piece.status != "active":
            return [illegal(Msg("field-fault-gone", name=id_))]
    actor = _actor(chain, id_)
    if order.waits and not isinstance(actor, UnitActor):  # anyone may be told to wait
        order = order.model_copy(update={"move": "hold"})
    own = ACTIONS.keys_of(type(actor))
    strays = [
        illegal(Msg("field-fault-stray-key", name=id_, key=key, names=joined(own)), key)
        for key in order.model_dump(exclude_defaults=True)
        if key not in own
    ]
    return strays or ACTIONS.faults(actor, order)


def _pay_for_abilities(chain: Chain, orders: Mapping[str, Order]) -> None:
    """Those that cost tactics points are paid for before any unit is."""
    if not (uses := uses_in(orders)):
        return
    engine = engine_of(chain.board.rules, chain.board.battle, NO_DICE)
    for id_, use in uses:
        if (payer := engine.bearer(id_, "leadership")) in chain.leaders:
            cost = dict(engine.book.abilities[use.name].cost).get("leadership", 0)
            chain.points[payer] = max(0, chain.points[payer] - int(cost))


def _warnings(board: Board, id_: str, order: Order, orders: Mapping[str, Order]) -> Iterator[Fault]:
    unit = board.units[id_]
    if board.is_falling_back(unit) and (order.attack or order.shoot):
        yield warning(Msg("field-warning-retreating", unit=id_))
    path = order.way(board, unit)
    for at in path[-1:] if board.rules.pass_friends else path:
        other = board.occupants.get(at, id_)
        stays = other not in orders or orders[other].pace == "hold"
        if other != id_ and board.units[other].side == unit.side and stays:
            yield warning(Msg("field-warning-blocked", unit=id_, other=other, at=cell_label(at)))
            return
