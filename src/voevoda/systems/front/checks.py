"""What is wrong with a side's orders as the turn begins."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import dist

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg
from voevoda.kit.pieces import not_own
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.orders import (
    AT_A_TARGET,
    STRIKES,
    TO_A_POINT,
    Action,
    Call,
    Order,
)
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Unit


def check_orders(board: Board, side: str, orders: Mapping[str, Order]) -> Iterator[Fault]:
    calls: Counter[str] = Counter()
    for id_, order in orders.items():
        if id_ not in board.units or board.units[id_].side != side:
            yield not_own(id_, side, board.units).under(id_)
        elif board.units[id_].active:
            yield from (fault.under(id_) for fault in _order_faults(board, id_, order))
            if call := order.support:
                found = _call_faults(board, id_, call, calls[call.battery])
                yield from (fault.under(id_, "support") for fault in found)
                calls[call.battery] += 1
        elif board.units[id_].status != "broken":
            yield illegal(Msg("front-fault-gone", name=id_), id_)
        elif order.model_dump(exclude_defaults=True, exclude={"from_rear"}) != {"order": "recover"}:
            yield illegal(Msg("front-fault-broken", name=id_), id_)
        else:
            yield from (fault.under(id_) for fault in _doubts(board, board.units[id_], order))


def suits(rules: Rules, unit: Unit, action: Action) -> bool:
    if action in STRIKES:
        return unit.arm == STRIKES[action]
    if action == "dig_in":
        return rules.takes_cover(unit.arm)
    return not (unit.flies and action == "disengage")


def _order_faults(board: Board, id_: str, order: Order) -> Iterator[Fault]:
    unit, action = board.units[id_], order.order
    if not suits(board.rules, unit, action):
        key = f"front-fault-only-{STRIKES[action]}" if action in STRIKES else "front-fault-in-air"
        yield illegal(Msg(key, name=id_, order=action), "order")
        return
    for key, value, takers in (("to", order.to, TO_A_POINT), ("target", order.target, AT_A_TARGET)):
        if value is None and action in takers:
            yield illegal(Msg(f"front-fault-needs-{key}", order=action))
        elif value is not None and action not in takers:
            message = Msg("front-fault-spare-key", order=action, key=key, orders=", ".join(takers))
            yield illegal(message, key)
    if order.target is not None and action in AT_A_TARGET:
        yield from _target_faults(board, id_, order.target, shoots=action in STRIKES)
    for index, spared in enumerate(order.spare):
        if spared not in board.units or board.units[spared].side == unit.side:
            yield unknown("front-fault-no-enemy", spared, _foes(board, unit), "spare", index)
        elif spared == order.target and action in STRIKES:
            yield illegal(Msg("front-fault-spared-target", name=spared), "spare", index)
    if order.seize and not board.officers(id_):
        yield illegal(Msg("front-fault-no-officer", name=id_), "seize")
    yield from _doubts(board, unit, order)


def _doubts(board: Board, unit: Unit, order: Order) -> Iterator[Fault]:
    if order.order in TO_A_POINT and order.order != "disengage" and board.is_pinned(unit):
        yield warning(Msg("front-warn-pinned"))
    if order.order == "recover" and not board.battle.sides[unit.side].reserves:
        yield warning(Msg("front-warn-no-reserves"))


def _foes(board: Board, unit: Unit) -> dict[str, str]:
    return {id_: board.units[id_].name for id_ in board.enemies(unit.side)}


def _target_faults(board: Board, id_: str, target: str, *, shoots: bool) -> Iterator[Fault]:
    unit = board.units[id_]
    if not board.is_enemy(unit.side, target):
        yield unknown("front-fault-no-enemy", target, _foes(board, unit), "target")
    elif shoots and not board.in_range(unit, enemy := board.units[target]):
        km = dist(unit.at, enemy.at)
        message = Msg("front-fault-range", name=id_, target=target, km=km, range=unit.range)
        yield illegal(message, "target")
    elif shoots and not board.can_aim(unit, board.units[target]):
        message = Msg("front-warn-no-spotter", name=target, km=board.rules.spotter_range)
        yield warning(message, "target")


def batteries(board: Board, caller: str) -> list[str]:
    return [id_ for id_ in board.units if _can_answer(board, id_, caller)]


def _can_answer(board: Board, id_: str, caller: str) -> bool:
    unit = board.units[id_]
    is_friend = id_ != caller and unit.side == board.units[caller].side
    return is_friend and unit.active and board.answers_calls(unit)


def _call_faults(board: Board, id_: str, call: Call, earlier: int) -> Iterator[Fault]:
    if call.battery not in board.units or not _can_answer(board, call.battery, id_):
        known = {battery: board.units[battery].name for battery in batteries(board, id_)}
        key = "front-fault-no-battery" if board.rules.air_support else "front-fault-no-artillery"
        yield unknown(key, call.battery, known, "from")
        return
    left = board.calls_left(board.units[call.battery])
    if left <= earlier:
        key = "front-fault-battery-called" if left > 0 else "front-fault-battery-spent"
        yield illegal(Msg(key, name=call.battery), "from")
    yield from _target_faults(board, call.battery, call.target, shoots=True)
