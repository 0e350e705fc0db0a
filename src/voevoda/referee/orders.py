"""Accepting orders, and tracking whose are still owed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from voevoda.core.faults import (
    Fault,
    Kind,
    Refusal,
    Where,
    collect,
    illegal,
    refuse_errors,
    warning,
)
from voevoda.core.messages import Msg, Text
from voevoda.core.spelling import canonical
from voevoda.core.turns import Due, Orders, TypedOrder
from voevoda.core.viewers import Viewer, side_viewer
from voevoda.formats.files.normalise import normalise_orders
from voevoda.referee.conditions import check
from voevoda.referee.position import Position
from voevoda.referee.records import GameHead


@dataclass(frozen=True)
class OrderStatus:
    side: str
    actor: str
    holder: str
    status: Literal["missing", "given", "holding", "standing", "optional"]
    order: Any = None
    stage: Text | None = None


def require_orders_open(head: GameHead, position: Position) -> None:
    if head.closed or position.outcome is not None:
        raise Refusal(illegal(Msg("fault-game-closed" if head.closed else "fault-game-over")))
    if head.wait is not None:
        raise Refusal(illegal(Msg("fault-orders-locked")))


def take_orders(
    position: Position,
    orders: Orders[Any],
    viewer: Viewer,
    split: Iterable[TypedOrder],
    validate: Callable[[Any], Any],
    *,
    together: bool = False,
) -> tuple[Orders[Any], dict[str, Any], list[Fault]]:
    """All orders after a submission, its own orders, and the warnings. Refuses with every fault."""
    system, side = position.system, viewer.side or ""
    faults: list[Fault] = []
    submitted: dict[str, Any] = {}
    places: dict[str, Where] = {}
    for typed in split:
        if typed.actor in places:
            faults.append(illegal(Msg("fault-order-twice", name=typed.actor), *typed.path))
        elif not viewer.commands(side, typed.actor):
            faults.append(_not_yours(position, viewer, typed.actor).under(*typed.path))
        else:
            with collect(faults, *typed.path):
                submitted[typed.actor] = validate(typed.data)
        places[typed.actor] = typed.path
    if together:
        own_so_far = {side: orders.get(side, {})}
        merged = {**orders, **system.merge_orders(position.state, own_so_far, side, submitted)}
    else:
        merged = dict(system.merge_orders(position.state, orders, side, submitted))
    for fault in check(system, position.view(viewer, merged), viewer, merged.get(side, {})):
        actor = str(fault.path[0]) if fault.path else None
        if actor in submitted:
            faults.append(replace(fault, path=(*places[actor], *fault.path[1:])))
        elif fault.kind is not Kind.WARNING or actor is None:
            own = actor is None or viewer.commands(side, actor)
            faults.append(fault if own else illegal(Msg("fault-seats-clash")))
    return merged, submitted, refuse_errors(faults)


def _not_yours(position: Position, viewer: Viewer, actor: str) -> Fault:
    if viewer.only is None:
        seat = position.holder(viewer.side or "", actor)
        return illegal(Msg("fault-other-seat", name=actor, seat=seat))
    # The same message for a rival's unit and for an unknown id, so that hidden units stay hidden.
    message = Msg("fault-not-your-seat", name=actor, names=", ".join(sorted(viewer.only)))
    return illegal(message)


def still_legal(position: Position, orders: Orders[Any]) -> tuple[Orders[Any], list[Fault]]:
    """The orders that survive a change of the position, and a warning for each that does not."""
    kept = {side: dict(given) for side, given in orders.items()}
    warnings = []
    for side, given in kept.items():
        viewer = side_viewer(side)
        for fault in list(check(position.system, position.view(viewer, kept), viewer, given)):
            if fault.kind is not Kind.WARNING and fault.path and fault.path[0] in given:
                actor = str(fault.path[0])
                del given[actor]
                name = position.names.get(actor, actor)
                message = Msg("fault-order-dropped", name=name, cause=fault.message)
                warnings.append(warning(message, side, actor))
    return kept, warnings


def keep_legal_answers(
    position: Position, before: Orders[Any], after: Orders[Any], side: str
) -> tuple[Orders[Any], list[Fault]]:
    """`after`, with the other sides' answers that its change cancelled but that are still legal.

    There is a warning for each actor who must be asked again.
    """
    orders, _ = still_legal(position, {**before, side: after[side]})
    again = (position.names[due.actor] for due in newly_owed(position, before, orders))
    return orders, [warning(Msg("fault-asked-again", name=name)) for name in again]


def newly_owed(position: Position, before: Orders[Any], after: Orders[Any]) -> list[Due]:
    if not position.system.has_stages:
        return []
    were_owed, owed = (
        position.system.awaiting(position.state, position.with_standing(orders))
        for orders in (before, after)
    )
    return [due for due in owed if due not in were_owed]


def drop_illegal_standing_orders(before: Position, after: Position) -> Position:
    """`after`, without the standing orders that this change has made illegal."""
    if not after.standing:
        return after
    was, now = (still_legal(position, after.standing)[0] for position in (before, after))
    standing = {
        side: {a: order for a, order in orders.items() if a in now[side] or a not in was[side]}
        for side, orders in after.standing.items()
    }
    return replace(after, standing=standing)


def statuses(position: Position, orders: Orders[Any], viewer: Viewer) -> Iterator[OrderStatus]:
    """The state of each order that the viewer may see, for the coming turn."""
    system = position.system
    in_force = position.with_standing(orders)
    owed = {(due.side, due.actor): due for due in system.awaiting(position.state, in_force)}
    listed = [(side, actor) for actor, side in system.actors(position.state).items()]
    listed += [(side, actor) for side, given in orders.items() for actor in given]
    for side, actor in dict.fromkeys([*listed, *owed]):
        if not viewer.commands(side, actor):
            continue
        order, holder = in_force.get(side, {}).get(actor), position.holder(side, actor)
        if due := owed.get((side, actor)):
            yield OrderStatus(side, actor, holder, "missing", order, due.stage)
        elif actor in orders.get(side, {}):
            yield OrderStatus(
                side, actor, holder, "holding" if system.holds(order) else "given", order
            )
        elif order is not None:
            yield OrderStatus(side, actor, holder, "standing", order)


def optional_orders(
    position: Position, listed: Iterable[OrderStatus], viewer: Viewer
) -> Iterator[OrderStatus]:
    """The viewer's actors who may be given an order, and neither owe nor have one."""
    if position.system.has_stages:  # there an actor can only answer what he is asked
        return
    known = {status.actor for status in listed}
    for actor, side in position.system.actors(position.state).items():
        if actor not in known and viewer.commands(side, actor):
            yield OrderStatus(side, actor, position.holder(side, actor), "optional")


def split_amendments(position: Position, data: Any) -> tuple[Any, str | None, Any]:
    """Split a submission or a script's turn into the rest, the amendments' key, and its value."""
    wanted = position.system.amendment_key
    if wanted is None or not isinstance(data, Mapping):
        return data, None, None
    keys = [key for key in data if _own_key(position, key) == wanted]
    if not keys:
        return data, None, None
    return {key: value for key, value in data.items() if key != keys[0]}, keys[0], data[keys[0]]


def _own_key(position: Position, key: Any) -> str:
    (normalised,) = normalise_orders(type(position.system), {key: None}, position.names)
    return canonical(str(normalised))


def split_word(data: Any) -> tuple[Any, Any]:
    """Split a submission into the rest and the player's `word`."""
    if isinstance(data, Mapping):
        return {key: value for key, value in data.items() if key != "word"}, data.get("word")
    if isinstance(data, list):
        words = [item for item in data if isinstance(item, Mapping) and list(item) == ["word"]]
        return [item for item in data if item not in words], words[-1]["word"] if words else None
    return data, None
