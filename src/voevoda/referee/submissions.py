"""Reading and checking submitted orders, in words or as data. Nothing is stored here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from voevoda.core.faults import Fault, Refusal, faults_under, only_warnings, refuse_errors
from voevoda.core.schema import Name, parse
from voevoda.core.turns import ByActor, Orders, TypedOrder
from voevoda.core.viewers import Viewer
from voevoda.referee.order_reader import OrderReader
from voevoda.referee.orders import take_orders
from voevoda.referee.position import Position

if TYPE_CHECKING:
    from voevoda.formats.words.codec import OrderCodec


@dataclass(frozen=True, slots=True)
class Echo:
    """How a line of words was read."""

    line: int | None
    typed: str
    actor: str
    read: str


@dataclass(frozen=True)
class CheckedOrders:
    """The result of checking a submission. `submitted` holds its own orders, by actor."""

    orders: Orders[Any]  # every side's orders after it, so never shown to a player
    faults: tuple[Fault, ...] = ()
    submitted: Mapping[str, Any] = field(default_factory=dict)
    echoes: tuple[Echo, ...] = ()
    word: str | None = None

    @property
    def ok(self) -> bool:
        return only_warnings(self.faults)


def codec_of(position: Position, viewer: Viewer, orders: Orders[Any] | None = None) -> "OrderCodec":
    """Reads and prints the orders of a side or a seat, knowing only what it may."""
    from voevoda.formats.words.codec import OrderCodec
    from voevoda.formats.words.phrasebooks import phrasebook_of

    system, view = position.system, position.view(viewer, orders)
    return OrderCodec(system, phrasebook_of(system, position.state, view, viewer.side or ""))


def try_orders(
    position: Position,
    orders: Orders[Any],
    viewer: Viewer,
    typed: Any,
    *,
    language: str | None = "en",
    together: bool = False,
) -> CheckedOrders:
    """Read and check a text, or data. With no `language` there are no echoes."""
    reader = OrderReader(position, viewer.side or "", lambda: codec_of(position, viewer, orders))

    def check(split: list[TypedOrder]) -> CheckedOrders:
        try:
            merged, submitted, warnings = take_orders(
                position, orders, viewer, split, reader.validate, together=together
            )
        except Refusal as refusal:
            return CheckedOrders(orders, refusal.faults)
        return CheckedOrders(merged, tuple(warnings), submitted)

    if isinstance(typed, ByActor):  # from a form or a bot, so there is nothing to read
        split = [TypedOrder(actor, order, (actor,)) for actor, order in typed.orders.items()]
        return check(split)
    try:
        split = reader.read(typed)
        refuse_errors(reader.parsed.faults)
        with faults_under("word"):
            word = None if reader.word is None else parse(Name, str(reader.word))
        checked = replace(check(split), word=word)
    except Refusal as refusal:
        checked = CheckedOrders(orders, refusal.faults)
    echoes = tuple(
        Echo(one.line.number, one.line.text.strip(), one.actor, reader.codec.echo(one, language))
        for one in reader.parsed.lines
        if language
    )
    return replace(checked, faults=tuple(reader.place(checked.faults)), echoes=echoes)
