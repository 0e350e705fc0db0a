"""A sheet of cells, and the address by which a fault names one."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, time, timedelta
from typing import Self, TypeAlias

from voevoda.core.faults import Fault, Refusal, unreadable
from voevoda.core.messages import Msg, Text, joined
from voevoda.formats.files import limits
from voevoda.formats.rosters.struck_text import STROKE, split_struck

MAX_FAULTS = 100  # reading stops there: with so many, it is surely the wrong table

Cell: TypeAlias = str | int | float | bool | date | time | timedelta

_FAILED_FORMULA = re.compile(r"#[^\W\d][\w/]*[!?]|#N/A|#Н/Д|(Err|Ошибка):\d{3}")


class FormulaError(str):
    """What a workbook shows in place of a failed formula's result, such as `#DIV/0!`."""


NO_RESULT = FormulaError("#FORMULA!")


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Sequence[Cell]]
    sheet: str | None = None  # None for text
    is_hidden: bool = False
    hidden_rows: Collection[int] = ()  # by number, from 1
    hidden_columns: Collection[int] = ()  # by index
    struck: Mapping[tuple[int, int], str] = field(default_factory=dict)  # by number and index

    def unstruck(self) -> Self:
        """With the struck text moved from the cells to `struck`."""
        rows, struck_out = [list(row) for row in self.rows], {}
        for number, row in enumerate(rows, 1):
            for at, cell in enumerate(row):
                if isinstance(cell, str) and STROKE in cell:
                    row[at], struck_out[number, at] = split_struck(cell)
        return replace(
            self, rows=rows, struck={at: text for at, text in struck_out.items() if text}
        )

    def filled_rows(self) -> Iterator[tuple[int, Sequence[Cell]]]:
        """Each with its number, from 1."""
        rows = ((n, row) for n, row in enumerate(self.rows, 1) if row.count("") < len(row))
        return ((n, row) for n, row in rows if any(map(text_of, row)))


@dataclass(frozen=True)
class CellAddress:
    """A row of a roster, or a cell of it."""

    file: str | None  # None for lines typed into the scenario itself
    sheet: str | None
    row: int
    column: int | None = None
    header: str = ""

    def at(self, column: int, header: str = "") -> "CellAddress":
        return CellAddress(self.file, self.sheet, self.row, column, header)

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


def is_formula_error(cell: Cell) -> bool:
    """A CSV file has only the text of a failed formula."""
    is_text = isinstance(cell, str) and _FAILED_FORMULA.fullmatch(cell.strip()) is not None
    return is_text or isinstance(cell, FormulaError)


def damaged() -> Refusal:
    return Refusal(unreadable(Msg("rosters-damaged")))


def too_many_cells() -> Refusal:
    sizes = {"rows": limits.MAX_ROWS, "columns": limits.MAX_COLUMNS, "cells": limits.MAX_CELLS}
    return Refusal(unreadable(Msg("rosters-extent", sheets=limits.MAX_SHEETS, **sizes)))


def too_many_bytes() -> Refusal:
    limit = limits.MAX_UNPACKED_BYTES // limits.MEGABYTE
    return Refusal(unreadable(Msg("rosters-unpacked", limit=limit)))


def shortened(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."


def _letter(column: int) -> str:
    higher, last = divmod(column, 26)
    return (_letter(higher - 1) if higher else "") + chr(ord("A") + last)
