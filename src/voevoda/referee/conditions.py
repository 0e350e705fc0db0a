"""Conditional orders: checking them, firing them as a turn begins, and letting them stand."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from voevoda.core.events import Event
from voevoda.core.faults import Fault, Kind, Refusal, only_warnings
from voevoda.core.system import AnySystem
from voevoda.core.turns import Orders
from voevoda.core.viewers import Viewer, side_viewer
from voevoda.kit.abilities.conditional import THEN, condition_faults, is_conditional, reaction
from voevoda.kit.abilities.play.events import ConditionMet
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee.position import Position


def check(
    system: AnySystem, view: Any, viewer: Viewer, orders: Mapping[str, Any]
) -> Iterator[Fault]:
    """`System.check`, and the conditions too. What is to be done later draws no warnings now."""
    yield from system.check(view, viewer, orders)
    for actor, order in orders.items():
        if not (is_conditional(order) and isinstance(system, AbilitySystem)):
            continue
        try:
            faults = list(condition_faults(order, system.engine_of_view(view)))
            faults += (
                Fault(f.kind, f.message, (THEN, *f.path[1:]), hint=f.hint)
                for f in system.check(view, viewer, {actor: order.consequence(system.rules)})
                if f.kind is not Kind.WARNING
            )
        except Refusal as refusal:
            faults = list(refusal.faults)
        yield from (fault.under(actor) for fault in faults)


def fire_conditions(position: Position, orders: Orders[Any]) -> tuple[Orders[Any], list[Event]]:
    """The orders as the turn begins, and word of the conditions that hold already."""
    system, events = position.system, list[Event]()
    if not isinstance(system, AbilitySystem):
        return orders, events

    views: dict[str, Any] = {}

    def fired(side: str, actor: str, order: Any) -> Any:
        if not is_conditional(order):
            return order
        if side not in views:
            views[side] = position.view(side_viewer(side))
        return reaction(order, actor, side, lambda: system.engine_of_view(views[side]), events)

    return {s: {a: fired(s, a, o) for a, o in given.items()} for s, given in orders.items()}, events


def with_waiting(after: Position, orders: Orders[Any], events: Sequence[Event]) -> Orders[Any]:
    """The standing orders, with those that only wait for a condition which has not come."""
    system, standing = after.system, {side: dict(own) for side, own in after.standing.items()}
    met = {event.actor for event in events if isinstance(event, ConditionMet)}
    for side, given in orders.items() if after.outcome is None else ():
        viewer = side_viewer(side)
        for actor, order in given.items():
            if not is_conditional(order) or actor in met:
                continue
            main = order.unconditional()
            waits = system.holds(main) or main.model_dump() == type(order)().model_dump()
            if not waits or system.actors(after.state).get(actor) != side:
                continue
            if only_warnings(list(check(system, after.view(viewer), viewer, {actor: order}))):
                standing.setdefault(side, {})[actor] = order
    return standing
