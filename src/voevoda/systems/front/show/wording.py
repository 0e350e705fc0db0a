"""Places, sums and orders in words."""

from collections.abc import Iterator, Sequence

from voevoda.core.messages import Msg, Term, Text, joined, sum_of
from voevoda.core.system import Names
from voevoda.kit.terms import Terms
from voevoda.systems.front.events import Ordered
from voevoda.systems.front.mechanics.geometry import Point, rounded
from voevoda.systems.front.orders import Order


def place(at: Point) -> Text:
    x, y = rounded(rounded(at), 2)  # events keep a place to the metre, and must print alike
    return Msg("front-place", x=x, y=y)


def term(name: str) -> Text:
    return Term("front-term", name)


def reckoning(faces: Sequence[int], terms: Terms = ()) -> Text:
    """`dice (4+2) 6 + power 4 = 10`; a lone figure gets no total."""
    parts: list[tuple[Text, float]] = [(term(name), value) for name, value in terms]
    if len(faces) == 1:
        parts.insert(0, (Msg("story-die"), faces[0]))
    elif faces:
        shown = joined((face or "×" for face in faces), "+")
        parts.insert(0, (Msg("story-dice", faces=shown), sum(faces)))
    result = sum(value for _, value in parts)
    return joined((sum_of(parts), result), " = ") if len(parts) > 1 else sum_of(parts)


def main_order(order: Order | Ordered, names: Names) -> Iterator[Text]:
    action = Term("front-order", order.order)
    if order.to is not None:
        yield Msg("front-sent", action=action, to=place(order.to))
    elif order.target is not None:
        yield Msg("front-aimed", action=action, order=order.order, target=names[order.target])
    else:
        yield action
    if order.from_rear:
        yield Msg("front-from-rear")
    if order.spare:
        yield Msg("front-sparing", units=joined(names[id_] for id_ in order.spare))


def describe(order: Order, names: Names) -> Text:
    parts = list(main_order(order, names))
    if order.seize:
        parts.append(Msg("front-seizing"))
    if call := order.support:
        mission = Term("front-mission", call.mission)
        battery, target = names[call.battery], names[call.target]
        parts.append(Msg("front-calling", battery=battery, target=target, mission=mission))
    return joined(parts, "; ")
