"""An order to a unit, a leader's deed, or an army's withdrawal."""

from collections.abc import Iterator
from typing import Any

from voevoda.core.faults import Fault, Refusal, Where, collect, refuse_errors, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.kit.abilities.conditional import Conditional
from voevoda.kit.actions.action import Actions, with_actions_in
from voevoda.systems.field import actions
from voevoda.systems.field.actions.base import ArmyActor
from voevoda.systems.field.actions.deed import Deed
from voevoda.systems.field.actions.fight import Fight
from voevoda.systems.field.actions.move import Move
from voevoda.systems.field.actions.post import TakePost
from voevoda.systems.field.actions.repeat import Repeat
from voevoda.systems.field.actions.step import Step
from voevoda.systems.field.actions.use import Use
from voevoda.systems.field.actions.withdraw import Withdraw

_WAIT = ("wait", "ждать")


@with_actions_in(actions)
class Order(Move, Fight, Step, Repeat, Deed, TakePost, Withdraw, Use, Conditional):  # type: ignore[misc]
    """Listed here are only the actions whose keys other code reads."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"move": "wait" if canonical(data) in _WAIT else data}
        return data


ACTIONS = Actions(Order, separator=", ")


def split_orders(side: str, data: Any) -> list[TypedOrder]:
    """A list whose items name their `unit` or `leader`, or a mapping from ids to orders."""
    if isinstance(data, dict) and not any(canonical(k) in ("unit", "leader") for k in data):
        return list(_from_mapping(side, data))
    if not isinstance(data, list | dict):
        raise Refusal(unreadable(Msg("field-fault-orders-shape")))
    items = enumerate(data) if isinstance(data, list) else [(None, data)]
    faults: list[Fault] = []
    orders = []
    for index, item in items:
        path = () if index is None else (index,)
        with collect(faults, *path):
            orders.append(_from_item(side, item, path))
    refuse_errors(faults)
    return orders


def _from_mapping(side: str, data: dict[Any, Any]) -> Iterator[TypedOrder]:
    for key, order in data.items():
        if canonical(key) in ACTIONS.keys_of(ArmyActor):
            yield TypedOrder(side, {key: order})
        else:
            yield TypedOrder(str(key), order, (key,))


def _from_item(side: str, item: Any, path: Where) -> TypedOrder:
    keys = {key: canonical(key) for key in item} if isinstance(item, dict) else {}
    naming = [key for key, spelt in keys.items() if spelt in ("unit", "leader")]
    if len(naming) == 1 and isinstance(item[naming[0]], str | int):
        rest = {key: value for key, value in item.items() if key not in naming}
        return TypedOrder(str(item[naming[0]]), rest, path)
    if not naming and not set(keys.values()).isdisjoint(ACTIONS.keys_of(ArmyActor)):
        return TypedOrder(side, item, path)
    raise Refusal(unreadable(Msg("field-fault-orders-shape")))
