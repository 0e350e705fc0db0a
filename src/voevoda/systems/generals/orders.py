"""A side's order for one turn, and its check. Nothing here depends on the enemy's secrets."""

from collections.abc import Iterator, Mapping
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.messages import Msg, joined
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.conditional import Conditional
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.systems.generals import actions
from voevoda.systems.generals.actions.base import Actor, Approaching, Fighting, Moment
from voevoda.systems.generals.actions.disband import Disband
from voevoda.systems.generals.actions.hire import Hire
from voevoda.systems.generals.actions.move import MOVES, Move
from voevoda.systems.generals.actions.pursuit import Pursue
from voevoda.systems.generals.actions.risk import TakeRisks
from voevoda.systems.generals.actions.strategy import AcceptParley, ChooseStrategy, ReserveStrategy
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.view import View, imagined_field


@with_actions_in(actions)
class Order(  # type: ignore[misc]  # actors differ
    Move,
    Disband,
    Hire,
    ChooseStrategy,
    TakeRisks,
    ReserveStrategy,
    AcceptParley,
    Pursue,
    Conditional,
):
    """These are asked for and applied in this sequence, and any other action after them."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        """A bare word is a move or a strategy, and `hold` is no order at all."""
        if not isinstance(data, str):
            return data
        if canonical(data) == "hold":
            return {}
        return {"move" if canonical(data) in MOVES else "strategy": data}


ACTIONS = Actions(Order, hold=Msg("generals-order-none"))


def split_orders(side: str, data: Any) -> list[TypedOrder]:
    """The order itself, or the order under the side's id."""
    if isinstance(data, dict) and list(data) == [side] and side not in Order.model_fields:
        return [TypedOrder(side, data[side], (side,))]
    return [] if data == {} else [TypedOrder(side, data)]


def actor_of(rules: Rules, view: View, side: str, id_: str) -> Actor:
    field = imagined_field(rules, view)
    if view.phase == "campaign":
        return Approaching(field, side, view.sides[side].at_base, field.battle.active(side))
    return Fighting(field, side) if view.phase == "battle" else Actor(field, side)


def check_orders(
    rules: Rules, view: View, viewer: Viewer, orders: Mapping[str, Order]
) -> Iterator[Fault]:
    side = viewer.side or ""
    for id_, order in orders.items():
        if id_ == side:
            actor = actor_of(rules, view, side, side)
            faults = list(_out_of_phase(actor, order)) or ACTIONS.faults(actor, order)
        else:
            faults = [unknown("fault-unknown-id", id_, [side])]
        yield from (fault.under(id_) for fault in faults)


def _out_of_phase(actor: Actor, order: Order) -> Iterator[Fault]:
    for key, value in order.model_dump(exclude_defaults=True).items():
        if key not in ACTIONS.keys_of(type(actor)):
            named = joined(value) if isinstance(value, dict | tuple) else str(value).lower()
            typed = joined((key, named), ": ")
            yield illegal(
                actor.message(f"generals-fault-in-{actor.battle.phase}", order=typed), key
            )


def apply_actions(
    moment: Moment, rules: Rules, battle: Battle, orders: Mapping[str, Order], dice: Dice
) -> Iterator[Event]:
    for side, action, order in ACTIONS.due(moment, orders):
        yield from action.apply(order, rules, battle, side, dice)
