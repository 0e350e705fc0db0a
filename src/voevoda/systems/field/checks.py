"""Errors and warnings in one side's orders, judged as the turn begins."""

from collections.abc import Iterable, Iterator, Mapping

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg, joined
from voevoda.kit.geometry.grids import cell_label
from voevoda.kit.pieces import names_in, not_own
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.mechanics.legality import unit_order_faults
from voevoda.systems.field.mechanics.posts import claims_in, reshuffled
from voevoda.systems.field.orders import ANY, LEADER_KEYS, SIDE_KEYS, UNIT_KEYS, Order


def check_orders(board: Board, side: str, orders: Mapping[str, Order]) -> Iterator[Fault]:
    chain, sound = Chain(board, side), {}
    for actor, order in orders.items():
        faults = list(_errors(chain, actor, order))
        yield from (fault.under(actor) for fault in faults)
        if not faults:
            sound[actor] = order
    # Only a warning: by the players' stage the post may be free.
    _, barred = reshuffled(board, side, claims_in(board, side, sound))
    for id_, bar in barred.items():
        why = Msg(f"field-lapsed-{bar}", name=board.leaders[id_].name)
        yield warning(Msg("field-warning-post", why=why)).under(id_, "post")
    to_pay_for = {id_: o for id_, o in sound.items() if id_ in board.units and not o.waits}
    yield from _shortfalls(chain, to_pay_for)
    for id_, order in to_pay_for.items():
        yield from (fault.under(id_) for fault in _warnings(board, id_, order, to_pay_for))


def _errors(chain: Chain, actor: str, order: Order) -> Iterable[Fault]:
    board, side = chain.board, chain.side
    if actor == side:
        return _strays(actor, order, SIDE_KEYS)
    owner = board.units.get(actor) or board.leaders.get(actor)
    if owner is None or owner.side != side:
        return [not_own(actor, side, board.units, board.leaders)]
    if owner.status != "active":
        return [illegal(Msg("field-fault-gone", name=actor))]
    if actor in board.leaders:
        return _strays(actor, order, LEADER_KEYS) or _deed_faults(board, side, actor, order)
    return _strays(actor, order, UNIT_KEYS) or _unit_faults(chain, actor, order)


def _strays(actor: str, order: Order, own: tuple[str, ...]) -> list[Fault]:
    foreign = (key for key in (*UNIT_KEYS, *LEADER_KEYS, *SIDE_KEYS) if key not in own)
    return [
        illegal(Msg("field-fault-stray-key", name=actor, key=key, names=joined(own)), key)
        for key in order.given(*foreign)
    ]


def _unit_faults(chain: Chain, id_: str, order: Order) -> Iterator[Fault]:
    board = chain.board
    for key in order.given("attack", "shoot", "towards"):
        named = getattr(order, key)
        if named != ANY and not (named in board.units and _can_be_named(board, id_, key, named)):
            known = {o: u.name for o, u in board.units.items() if _can_be_named(board, id_, key, o)}
            message = (
                "field-fault-unknown-goal" if key == "towards" else "field-fault-unknown-enemy"
            )
            yield unknown(message, named, {**known, ANY: ANY}, key)
    if not order.waits and not chain.takes_orders(id_):
        yield illegal(Msg("field-fault-out-of-reach", unit=id_))
    yield from unit_order_faults(board, id_, order)


def _can_be_named(board: Board, id_: str, key: str, other: str) -> bool:
    is_enemy = board.units[other].side != board.units[id_].side
    return board.units[other].at is not None and (other != id_ if key == "towards" else is_enemy)


def _deed_faults(board: Board, side: str, id_: str, order: Order) -> Iterator[Fault]:
    friends = names_in(board.army(side))
    deeds = {str(skill): deed for skill, deed in board.rules.deeds.items()}
    if order.check and order.join:
        yield illegal(Msg("field-fault-one-of", unit=id_, names="check, join"), "join")
    if order.post == "commander" and not board.battle.sides[side].divisions:
        yield illegal(Msg("field-lapsed-no_division", name=id_), "post")
    if order.target and not (order.check and deeds[order.check].has_target):
        yield illegal(Msg("field-fault-needless-target", name=id_), "target")
    for key in order.given("target", "join"):
        if getattr(order, key) not in friends:
            yield unknown("field-fault-unknown-friend", getattr(order, key), friends, key)


def _shortfalls(chain: Chain, orders: Mapping[str, Order]) -> Iterator[Fault]:
    """A fault for each payer who is short, at the first order that he can't afford."""
    bills: dict[str, list[tuple[str, str, int]]] = {}
    divisions = set()
    for id_, order in orders.items():
        if (division := chain.division_to_activate(id_)) and division not in divisions:
            divisions.add(division)
            bills.setdefault(chain.head, []).append((id_, division, chain.division_cost))
        cost, _ = chain.price(id_, formation=order.formation is not None)
        bills.setdefault(chain.payer(id_), []).append((id_, id_, cost))
    for payer, bill in bills.items():
        points = chain.points[payer]
        message = Msg(
            "field-fault-points" if payer != chain.side else "field-fault-points-leaderless",
            name=payer,
            points=points,
            cost=sum(cost for *_, cost in bill),
            bill=joined(joined((item, cost), " ") for _, item, cost in bill),
        )
        if unpaid := [id_ for id_, _, cost in bill if not chain.pay(payer, cost)]:
            yield illegal(message, unpaid[0])


def _warnings(board: Board, id_: str, order: Order, orders: Mapping[str, Order]) -> Iterator[Fault]:
    unit = board.units[id_]
    if board.is_cowed(unit) and (order.attack or order.shoot):
        yield warning(Msg("field-warning-retreating", unit=id_))
    path = routes.ordered_path(board, unit, order) or ()
    for at in path[-1:] if board.rules.pass_friends else path:
        other = board.occupants.get(at, id_)
        stays = other not in orders or orders[other].pace == "hold"
        if other != id_ and board.units[other].side == unit.side and stays:
            yield warning(Msg("field-warning-blocked", unit=id_, other=other, at=cell_label(at)))
            return
