"""A sheet of cells, and how a fault is pointed at one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from typing import TypeAlias

from voevoda.core.faults import Fault
from voevoda.core.messages import Msg, Text, joined

MOST_FAULTS = 100  # reading stops there: a table that bad is not the table that was meant

Cell: TypeAlias = str | int | float | bool | date | time | timedelta


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Sequence[Cell]]
    sheet: str | None = None  # None for text
    is_hidden: bool = False

    def filled_rows(self) -> Iterator[tuple[int, Sequence[Cell]]]:
        """Each with its number, from 1."""
        rows = ((n, row) for n, row in enumerate(self.rows, 1) if row.count("") < len(row))
        return ((n, row) for n, row in rows if any(map(text_of, row)))


@dataclass(frozen=True)
class Spot:
    """A row of a roster, or a cell of it."""

    file: str | None  # None for lines typed into the scenario itself
    sheet: str | None
    row: int
    column: int | None = None
    header: str = ""

    def at(self, column: int, header: str = "") -> "Spot":
        return replace(self, column=column, header=header)

    def blame(self, fault: Fault) -> Fault:
        parts: list[Text] = [] if self.sheet is None else [Msg("rosters-sheet", name=self.sheet)]
        parts.append(Msg("rosters-row", number=str(self.row)))
        if self.column is not None:
            key = "rosters-titled-column" if self.header else "rosters-column"
            parts.append(Msg(key, letter=_letter(self.column), header=shortened(self.header)))
        if fault.path:
            parts.append(".".join(map(str, fault.path)))
        message = Msg("rosters-at", place=joined(parts), cause=fault.message)
        return replace(fault, message=message, file=self.file, path=())


def text_of(cell: Cell) -> str:
    """With single spaces, and a whole number without its `.0`."""
    if isinstance(cell, float):
        return f"{cell:.15g}"  # the digits that a spreadsheet shows
    return " ".join(str(cell).split())


def shortened(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."


def _letter(column: int) -> str:
    higher, last = divmod(column, 26)
    return (_letter(higher - 1) if higher else "") + chr(ord("A") + last)
