"""A Hot Spot replays a stored turn by the rules that it was played by.

Games of format 1 hold turns that ran in phases with no house rule to say so. A replay hands the
system nothing but the state and the orders, so one of the orders carries the mark.
"""

from collections.abc import Iterable

from voevoda.core.turns import Orders, PlayedTurn
from voevoda.systems.front import events as ev
from voevoda.systems.front.orders import HOLD, Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle

_DEFAULTS_THEN = {"turn_order": "phases", "steady_needs_skill": False}


class _Marked(Order):
    pass


def orders_to_replay(rules: Rules, turn: PlayedTurn[Battle, Order], id_: str) -> Orders[Order]:
    """The turn's orders. If it is such a turn, the order of the unit `id_` is marked."""
    if rules.phased or not any(isinstance(e, ev.Phase) and e.name == "fire" for e in turn.events):
        return turn.orders
    side = turn.before.units[id_].side
    own = turn.orders.get(side, {})
    order = own.get(id_, HOLD)
    marked = _Marked.model_construct(order.model_fields_set, **dict(order))
    return {**turn.orders, side: {**own, id_: marked}}


def rules_for(rules: Rules, orders: Iterable[Order]) -> Rules:
    is_earlier = any(type(order) is _Marked for order in orders)
    return rules.model_copy(update=_DEFAULTS_THEN) if is_earlier else rules
