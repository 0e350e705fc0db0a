"""A translated report before any markup. Every string is plain text, and formats escape it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias, TypeVar

from voevoda.core.messages import Msg, Text
from voevoda.core.story import Line, Table
from voevoda.language.translator import Translator
from voevoda.render.posts.prose import in_prose
from voevoda.render.posts.wordings import Rewording, Wording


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
class PrivacyMark(Paragraph):
    """Says who may read a document. A document that is split repeats it in each part."""


@dataclass(frozen=True, slots=True)
class Narration:
    """The GM's own text, line by line."""

    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TableBlock:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    folded: bool = False  # under a spoiler


@dataclass(frozen=True, slots=True)
class SmallPrint:
    title: str
    lines: tuple[str, ...]


Block: TypeAlias = Heading | Paragraph | Narration | TableBlock | SmallPrint
BlockT = TypeVar("BlockT", bound=Block)

# Control codes, the marks that reverse the text after them, and what UTF-8 or XML can't hold.
UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_BRACKETED = re.compile(r" \(([^()]+)\)")


def one_line(text: str) -> str:
    """Without line breaks or control codes, which could forge a line or steer a terminal."""
    return " ".join(UNSAFE.sub(" ", text).split())


def map_text(block: BlockT, change: Callable[[str], str]) -> BlockT:
    """The block with every one of its strings changed."""

    def changed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        return change(value) if isinstance(value, str) else value

    return replace(block, **{name: changed(getattr(block, name)) for name in block.__match_args__})


def without_ids(blocks: Iterable[Block], names: Mapping[str, str]) -> list[Block]:
    """For a page, where a piece needs its id beside its name only if it has a namesake."""
    counts = Counter(names.values())

    def shorter(found: re.Match[str]) -> str:
        name = names.get(found[1], "")
        is_plain = counts[name] == 1 and found.string.endswith(name, 0, found.start())
        return "" if is_plain else found[0]

    return [map_text(block, partial(_BRACKETED.sub, shorter)) for block in blocks]


class BlockWriter:
    """Translates messages, and turns lines and tables into blocks."""

    def __init__(self, language: str, wordings: Iterable[Wording] = ()) -> None:
        self.language, self.translate = language, Translator(language)
        self.rewording = Rewording(wordings, self.translate)

    def __call__(self, text: Text) -> str:
        return one_line(self.translate(in_prose(text, self.translate, self.reworded)))

    def reworded(self, message: Msg) -> Text:
        return self.rewording(message)

    def heading(self, text: Text, level: int) -> Heading:
        return Heading(self(text), level)

    def narration(self, text: str) -> Narration:
        return Narration(tuple(map(one_line, text.split("\n"))))

    def small_print(self, title: Text, lines: Iterable[Text]) -> SmallPrint:
        return SmallPrint(self(title), tuple(map(self, lines)))

    def blocks(self, parts: Iterable[Line | Table]) -> Iterator[Block]:
        for part in parts:
            if isinstance(part, Table):
                rows = tuple(tuple(map(self, row)) for row in part.rows)
                yield TableBlock(self(part.title), tuple(map(self, part.columns)), rows)
            elif part.style == "heading":
                yield self.heading(part.text, 3)
            elif part.style == "private":
                yield PrivacyMark(self(part.text), strong=True)
            else:
                yield Paragraph(self(part.text), self(part.detail or ""), part.style == "strong")
