"""The parts of a report that a system supplies. They hold messages, never markup."""

from dataclasses import dataclass
from typing import Literal

from voevoda.core.messages import Msg, Text, joined

Style = Literal["plain", "strong", "heading", "private"]


def called(id_: str, name: str) -> str:
    """A name with its id, which is what orders need."""
    return name if name.casefold() == id_.casefold() else f"{name} ({id_})"


@dataclass(frozen=True, slots=True)
class Line:
    text: Text
    detail: Text | None = None  # the arithmetic behind it
    style: Style = "plain"


@dataclass(frozen=True, slots=True)
class Table:
    title: Text
    columns: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    # The columns whose changes a short post sums up; None for all.
    watched: tuple[Text, ...] | None = None


def in_one_sentence(cause: Line, effect: Line) -> Line:
    """The effect must open with a name, a figure or a small letter."""
    details = [line.detail for line in (cause, effect) if line.detail]
    return Line(
        Msg("story-and-so", cause=cause.text, effect=effect.text),
        joined(details, "; ") if details else None,
        effect.style if cause.style == "plain" else cause.style,
    )
