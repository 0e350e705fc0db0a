"""A clause's patterns, spelt out as every sequence of words and placeholders that they allow."""

import re
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from voevoda.formats.words.tokens import Token, tokens_of

_PIECE = re.compile(r"\{[^}]*\}|[()\[\]|]|[^{()\[\]|]+")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True, slots=True)
class Placeholder:
    slot: str
    case: str | None = None


Element: TypeAlias = Token | Placeholder


@cache
def spellings(pattern: str) -> tuple[str, ...]:
    """Every expansion of `(a|b)` and `[optional]`. The first is the one to print."""
    pieces = _PIECE.findall(pattern)[::-1]
    return tuple(dict.fromkeys(" ".join(text.split()) for text in _choices(pieces, None)))


def _choices(pieces: list[str], closer: str | None) -> list[str]:
    done: list[str] = []
    texts = [""]
    while pieces and (piece := pieces.pop()) != closer:
        if piece == "|":
            done, texts = done + texts, [""]
            continue
        inner = _choices(pieces, _CLOSERS[piece]) if piece in _CLOSERS else [piece]
        texts = [text + more for text in texts for more in [""] * (piece == "[") + inner]
    return done + texts


def parts_of(spelling: str) -> list[str | Placeholder]:
    pieces = re.split(r"(\{[^}]*\})", spelling)
    return [
        Placeholder(*found.groups()) if (found := _PLACEHOLDER.fullmatch(p)) else p
        for p in pieces
        if p
    ]


@cache
def sequences(pattern: str) -> tuple[tuple[Element, ...], ...]:
    return tuple(_elements(spelling) for spelling in spellings(pattern))


def _elements(spelling: str) -> tuple[Element, ...]:
    elements: list[Element] = []
    for part in parts_of(spelling):
        elements += [Placeholder(part.slot)] if isinstance(part, Placeholder) else tokens_of(part)
    return tuple(elements)
