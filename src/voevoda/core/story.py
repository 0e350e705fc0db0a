"""The parts of a report that a system supplies. They hold messages, never markup."""

from dataclasses import dataclass
from typing import Literal

from voevoda.core.messages import Text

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
