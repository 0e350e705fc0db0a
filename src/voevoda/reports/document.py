"""A worded report before any markup. Every string in it is plain text, and formats escape it."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from voevoda.core.messages import Text
from voevoda.core.story import Line, Table
from voevoda.language.translator import Translator


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int  # 1 to 3


@dataclass(frozen=True, slots=True)
class Paragraph:
    """One line of text, with the arithmetic behind it."""

    text: str
    detail: str = ""
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Prose:
    """The GM's own words, line by line."""

    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Grid:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class SmallPrint:
    title: str
    lines: tuple[str, ...]


Block: TypeAlias = Heading | Paragraph | Prose | Grid | SmallPrint


def one_line(text: str) -> str:
    """Without line breaks or control codes, which could forge a line or steer a terminal."""
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


class Writer:
    """Words messages into blocks."""

    def __init__(self, language: str) -> None:
        self._translate = Translator(language)

    def __call__(self, text: Text) -> str:
        return one_line(self._translate(text))

    def heading(self, text: Text, level: int) -> Heading:
        return Heading(self(text), level)

    def prose(self, text: str) -> Prose:
        return Prose(tuple(map(one_line, text.split("\n"))))

    def small_print(self, title: Text, lines: Iterable[Text]) -> SmallPrint:
        return SmallPrint(self(title), tuple(map(self, lines)))

    def blocks(self, parts: Iterable[Line | Table]) -> Iterator[Block]:
        for part in parts:
            if isinstance(part, Table):
                rows = tuple(tuple(map(self, row)) for row in part.rows)
                yield Grid(self(part.title), tuple(map(self, part.columns)), rows)
            elif part.style == "heading":
                yield self.heading(part.text, 3)
            else:
                yield Paragraph(self(part.text), self(part.detail or ""), part.style == "strong")
