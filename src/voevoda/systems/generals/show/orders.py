"""An order in words."""

from collections.abc import Iterator

from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.schema import dump
from voevoda.core.system import Names
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.setup.scenario import UnitSheet
from voevoda.systems.generals.show.words import term
from voevoda.systems.generals.tables.troops import OUTFIT


def describe(order: Order, names: Names) -> Text:
    return joined(
        [*_day(order, names), *_round(order, names)] or [Msg("generals-order-none")], "; "
    )


def _day(order: Order, names: Names) -> Iterator[Text]:
    if order.move:
        yield Msg(f"generals-move-{order.move}")
    for id_, sheet in order.hire.items():
        details = joined(_details(sheet))
        yield Msg("generals-order-hire", name=sheet.name or id_, count=sheet.count, details=details)
    if order.disband:
        yield Msg("generals-order-disband", names=joined(names.get(i, i) for i in order.disband))


def _details(sheet: UnitSheet) -> Iterator[Text]:
    """Figures that the player set himself are shown as typed, for the GM to approve."""
    for key, value in dump(UnitSheet, sheet, as_typed=True).items():
        if key in ("name", "count") or value is None:
            continue
        if key == "type" or key in OUTFIT:
            yield term(OUTFIT.get(key, key), value)
        else:
            yield joined((key, joined(value, " ") if isinstance(value, list) else value), ": ")


def _round(order: Order, names: Names) -> Iterator[Text]:
    if order.strategy:
        yield term("strategy", order.strategy)
    if order.risk:
        yield Msg("generals-order-risk", risk=signed(order.risk))
    for id_, risk in order.heroes.items():
        yield Msg("generals-order-hero", name=names.get(id_, id_), risk=signed(risk))
    if order.if_slow:
        yield Msg("generals-order-if_slow", strategy=term("strategy", order.if_slow))
    if order.accept_parley:
        yield Msg("generals-order-parley")
    if "pursuit" in order.model_fields_set:
        yield Msg("generals-order-pursuit", wish=Msg(f"generals-wish-{order.pursuit}"))
