"""What players call a cell: `1,2`, or as on a printed map `B3` or `0203`."""

import re
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal, TypeAlias

LabelStyle: TypeAlias = Literal["pairs", "letters", "digits"]

_LOOKALIKES = str.maketrans("АВСЕНКМОРТХУ", "ABCEHKMOPTXY")
_LETTERS = re.compile(r"([A-Z]{1,2})([1-9]\d{0,2})")
_DIGITS = re.compile(r"(\d\d)(\d\d)|(\d{3})(\d{3})")


@dataclass(frozen=True)
class CellLabels:
    """Pairs count from 0, as files do. The other two count from 1, as printed maps do."""

    style: LabelStyle = "pairs"

    def text(self, at: tuple[int, int]) -> str:
        column, row = at
        if self.style == "pairs" or column < 0 or row < 0:
            return f"{column},{row}"
        if self.style == "letters":
            return f"{_letters(column)}{row + 1}"
        width = 2 if max(at) < 99 else 3
        return f"{column + 1:0{width}}{row + 1:0{width}}"

    def read(self, typed: str) -> tuple[int, int] | None:
        """The cell of a printed label. Russian letters that look like Latin ones pass for them."""
        text = typed.strip().upper().translate(_LOOKALIKES)
        if self.style == "letters" and (found := _LETTERS.fullmatch(text)):
            *first, last = map(ascii_uppercase.index, found[1])
            return last + 26 * (first[0] + 1 if first else 0), int(found[2]) - 1
        if self.style == "digits" and (found := _DIGITS.fullmatch(text)):
            column, row = (int(part) - 1 for part in found.groups() if part)
            return (column, row) if min(column, row) >= 0 else None
        return None


PAIRS = CellLabels()


class CellLabel(str):
    """A cell in a message. It reads as a pair, unless its system has other labels."""

    cell: tuple[int, int]


def _letters(column: int) -> str:
    higher, last = divmod(column, 26)
    return (_letters(higher - 1) if higher else "") + ascii_uppercase[last]
