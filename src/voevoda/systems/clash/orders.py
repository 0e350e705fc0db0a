"""A side's orders for one round, and their check."""

from collections.abc import Iterator, Mapping
from typing import Any

from voevoda.core.faults import Fault, Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.conditional import Conditional
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.kit.pieces import not_own, of_side
from voevoda.systems.clash import actions
from voevoda.systems.clash.actions.base import ArmyActor, LeaderActor
from voevoda.systems.clash.actions.check import MakeChecks
from voevoda.systems.clash.actions.commit import Commit
from voevoda.systems.clash.actions.losses import LoseFirst
from voevoda.systems.clash.actions.pursue import Pursue
from voevoda.systems.clash.actions.use import Use
from voevoda.systems.clash.actions.withdraw import Withdraw
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.view import View


@with_actions_in(actions)
class Order(Commit, MakeChecks, LoseFirst, Withdraw, Pursue, Use, Conditional):  # type: ignore[misc]  # actors differ
    """With no keys it is the default bot's order."""


ACTIONS = Actions(Order)
DEFAULTS = Order()


def split_orders(side: str, data: Any) -> Iterator[TypedOrder]:
    """Each leader's check is an order of its own, so that his player can hand it in alone."""
    if not isinstance(data, dict):
        raise Refusal(unreadable(Msg("clash-fault-orders-shape")))
    key = next((key for key in data if canonical(key) == "checks"), None)
    checks = data.get(key)
    if not checks or not isinstance(checks, dict):
        yield TypedOrder(side, data)
        return
    if rest := {other: value for other, value in data.items() if other != key}:
        yield TypedOrder(side, rest)
    for leader, skill in checks.items():
        yield TypedOrder(str(leader), {key: {leader: skill}})


def join_orders(side: str, orders: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    checks = {id_: skill for one in orders.values() for id_, skill in one.get("checks", {}).items()}
    return {**orders.get(side, {}), **({"checks": checks} if checks else {})}


def whole_order(side: str, given: Mapping[str, Order]) -> Order:
    """The side's order, with its leaders' checks put back in."""
    if not given:
        return DEFAULTS
    order = given.get(side, DEFAULTS)
    checks = {id_: skill for part in given.values() for id_, skill in part.checks.items()}
    return order if checks == order.checks else order.model_copy(update={"checks": checks})


def holds(order: Order) -> bool:
    """Only a leader can do nothing: an army with no orders fights."""
    return order.model_fields_set == {"checks"} and not any(order.checks.values())


def actor_of(rules: Rules, view: View, side: str, id_: str) -> ArmyActor | LeaderActor:
    return (ArmyActor if id_ == side else LeaderActor)(rules, view, side, id_)


def check_orders(
    rules: Rules, view: View, viewer: Viewer, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    """Whoever is given a check, `MakeChecks` tells why he can make none."""
    side = viewer.side or ""
    for id_, order in orders.items():
        if id_ == side or id_ in order.checks or id_ in of_side(view.leaders, side):
            faults = ACTIONS.faults(actor_of(rules, view, side, id_), order)
        else:
            faults = [not_own(id_, side, view.leaders)]
        yield from (fault.under(id_) for fault in faults)
