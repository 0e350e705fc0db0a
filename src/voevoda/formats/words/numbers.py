"""Numbers, cells and points, where a comma may be a decimal mark or may separate two numbers."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from voevoda.formats.words.lexicon import Match
from voevoda.formats.words.tokens import Token
from voevoda.kit.geometry.cell_labels import PAIRS, CellLabels

_WHOLE = re.compile(r"[-+]?\d{1,12}")
_FRACTION = re.compile(r"[-+]?\d{1,12}[.,]\d{1,40}")
_THOUSANDS_OR_DECIMAL = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


def number_of(text: str, *, whole: bool) -> float | None:
    if _WHOLE.fullmatch(text):
        return int(text)
    if whole or not _FRACTION.fullmatch(text) or _THOUSANDS_OR_DECIMAL.fullmatch(text):
        return None
    return float(text.replace(",", "."))


def pairs(tokens: Sequence[Token], at: int, *, whole: bool) -> Iterator[Match]:
    """`4,5`, `4, 5`, `4 5` or `4,5; 7`, with or without brackets."""
    is_bracketed = tokens[at].key == "("
    for end, texts in _two_numbers(tokens, at + is_bracketed):
        pair = tuple(number_of(text, whole=whole) for text in texts)
        is_closed = end < len(tokens) and tokens[end].key == ")"
        if len(pair) == 2 and None not in pair and (is_closed or not is_bracketed):
            yield Match(end + is_bracketed, pair)


def cells(tokens: Sequence[Token], at: int, labels: CellLabels) -> Iterator[Match]:
    """On a labelled map a pair is no cell: `2,3` would be taken for 0203, and is 0304."""
    if labels == PAIRS:
        yield from pairs(tokens, at, whole=True)
        return
    is_bracketed = tokens[at].key == "("
    first = at + is_bracketed
    for end in (first + 1, first + 2):
        parts = tokens[first:end]
        is_closed = end < len(tokens) and tokens[end].key == ")"
        is_joined = len(parts) == end - first and (
            len(parts) == 1 or parts[0].end == parts[1].start
        )
        cell = is_joined and labels.read("".join(part.text for part in parts))
        if cell and (is_closed or not is_bracketed):
            yield Match(end + is_bracketed, cell)


def _two_numbers(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, list[str]]]:
    ahead = tokens[at : at + 3]
    if not ahead or ahead[0].kind != "number":
        return
    yield at + 1, ahead[0].key.split(",")
    if len(ahead) > 1 and ahead[1].start > ahead[0].end:
        yield at + 2, [ahead[0].key, ahead[1].key]
    if len(ahead) > 2 and ahead[1].key in (",", ";"):
        yield at + 3, [ahead[0].key, ahead[2].key]


def format_number(number: float) -> str:
    """No exponent, and a decimal point even in Russian, since commas separate coordinates."""
    return str(int(number)) if number == int(number) else f"{Decimal(repr(number)):f}"
