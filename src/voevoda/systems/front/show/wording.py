"""Places, sums and orders in words."""

from collections.abc import Sequence

from voevoda.core.messages import Msg, Term, Text, joined, sum_of
from voevoda.core.system import Names
from voevoda.kit.terms import Terms
from voevoda.systems.front.mechanics.geometry import Point, rounded


def place(at: Point) -> Text:
    x, y = rounded(rounded(at), 2)  # events keep a place to the metre, and must print alike
    return Msg("front-place", x=x, y=y)


def term(name: str) -> Text:
    return Term("front-term", name)


def roll_sum(faces: Sequence[int], terms: Terms = ()) -> Text:
    """`dice (4+2) 6 + power 4 = 10`; a lone figure gets no total."""
    parts: list[tuple[Text, float]] = [(term(name), value) for name, value in terms]
    if len(faces) == 1:
        parts.insert(0, (Msg("story-die"), faces[0]))
    elif faces:
        shown = joined((face or "×" for face in faces), "+")
        parts.insert(0, (Msg("story-dice", faces=shown), sum(faces)))
    result = sum(value for _, value in parts)
    return joined((sum_of(parts), result), " = ") if len(parts) > 1 else sum_of(parts)


def order_text(kind: str, to: Point | None, target: str | None, names: Names) -> Text:
    action = Term("front-order", kind)
    if to is not None:
        return Msg("front-sent", action=action, to=place(to))
    if target is not None:
        return Msg("front-aimed", action=action, order=kind, target=names[target])
    return action
