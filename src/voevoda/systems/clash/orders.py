"""A side's orders for one round."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model
from voevoda.core.spelling import canonical
from voevoda.core.turns import TypedOrder
from voevoda.systems.clash.setup.scenario import TRUTH_OR_WORD, Walls


class Order(Model):
    """With no keys it is the default bot's order."""

    commit: tuple[Id, ...] | None = None
    losses: tuple[Id, ...] = ()
    catch: tuple[Id, ...] = ()
    checks: dict[Id, Annotated[str, row_of("deeds")] | None] = Field(default_factory=dict)
    withdraw: Annotated[Literal[False, True, "now"], TRUTH_OR_WORD] = False
    pursue: bool = True

    @property
    def only_checks(self) -> bool:
        return self.model_fields_set == {"checks"}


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


def whole_order(side: str, given: Mapping[str, Order]) -> Order:
    """The side's order, with its leaders' checks put back in."""
    order = given.get(side, DEFAULTS)
    checks = {id_: skill for part in given.values() for id_, skill in part.checks.items()}
    return order if checks == order.checks else order.model_copy(update={"checks": checks})


def frontage(own: Walls | None, enemy: Walls | None) -> int | None:
    """How many units a side may commit; None in the open."""
    limits = [own.capacity] if own else []
    limits += [enemy.capacity + enemy.breaches] if enemy else []
    return min(limits, default=None)


DEFAULTS = Order()
