"""A roster of any form, as rows."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from voevoda.core.faults import Fault, Refusal, suggest, unknown, unreadable, warning
from voevoda.core.messages import Msg
from voevoda.formats.files.glossary import folded
from voevoda.formats.files.limits import MAX_ROSTER_BYTES
from voevoda.formats.files.text import decode_text, within_limit
from voevoda.formats.files.yaml_repair import unfenced
from voevoda.formats.rosters.columns import Columns, is_comment
from voevoda.formats.rosters.delimited import DELIMITERS, split_text
from voevoda.formats.rosters.grids import CellAddress, Grid, text_of
from voevoda.formats.rosters.header_tables import find_header, read_table
from voevoda.formats.rosters.hidden_rows import abridged
from voevoda.formats.rosters.lines import read_lines
from voevoda.formats.rosters.places import Place
from voevoda.formats.rosters.rows import Row
from voevoda.formats.rosters.struck_text import with_strokes
from voevoda.formats.rosters.workbooks.reader import is_workbook, read_workbook

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods")

_NAMED_DELIMITER = re.compile(r"\A\"?sep=.\"?$", re.MULTILINE)  # Excel's own first line


@dataclass(frozen=True)
class Roster:
    """Text, or the sheets of a workbook that are not empty."""

    file: str | None
    text: str = ""
    sheets: Sequence[Grid] = ()
    size: int = 0  # unpacked

    @classmethod
    def of(cls, content: bytes, file: str) -> Self:
        if not is_workbook(within_limit(content, file, MAX_ROSTER_BYTES)):
            return cls.of_text(decode_text(content, file), file, len(content))
        try:
            sheets, size = read_workbook(content)
        except Refusal as refusal:
            raise _in_file(refusal, file) from None
        return cls(file, sheets=[grid for grid in sheets if any(grid.filled_rows())], size=size)

    @classmethod
    def of_text(cls, text: str, file: str | None = None, size: int = 0) -> Self:
        return cls(file, with_strokes(_NAMED_DELIMITER.sub("", text)), size=size)

    @property
    def cells(self) -> int:
        return sum(len(row) for grid in self.sheets for row in grid.rows)

    def sheet_called(self, names: Iterable[str], *, hidden: bool = False) -> Grid | None:
        """The sheet with one of these names. Earlier names win."""
        sheets = {
            folded(grid.sheet or ""): grid
            for grid in reversed(self.sheets)
            if hidden or not grid.is_hidden
        }
        return next((sheets[folded(name)] for name in names if folded(name) in sheets), None)

    def hidden_sheets(self, read: Collection[str | None]) -> list[Fault]:
        """A warning for each that was not read."""
        names = (grid.sheet for grid in self.sheets if grid.is_hidden and grid.sheet not in read)
        messages = (Msg("rosters-hidden-sheet", name=name or "") for name in names)
        return abridged([replace(warning(message), file=self.file) for message in messages])

    def sheet(self, typed: str | None, likely: Sequence[str], place: Place | None) -> Grid | None:
        """The sheet so named, else one with a likely name, else the only roster; None for text."""
        if not self.sheets:
            return None
        names = [grid.sheet or "" for grid in self.sheets]
        shown = [grid for grid in self.sheets if not grid.is_hidden]
        if typed in names:
            return self.sheets[names.index(typed)]
        if grid := self.sheet_called([typed] if typed else likely, hidden=bool(typed)):
            return grid
        if not typed and (grid := self.sheet_called(likely, hidden=True)):
            # Another sheet, such as the other side's, must not stand in for it.
            fault = unreadable(Msg("rosters-needed-sheet-hidden", name=grid.sheet or ""))
            raise Refusal(replace(fault, file=self.file))
        if place and len(shown) > 1:
            columns = Columns(place)
            shown = [grid for grid in shown if (find_header(grid, columns) or (0, 0))[1] >= 2]
        if not typed and len(shown) == 1:
            return shown[0]
        fault = unreadable(Msg("rosters-which-sheet")).hinting(suggest("", names))
        fault = unknown("rosters-unknown-sheet", typed, names) if typed else fault
        raise Refusal(replace(fault, file=self.file))

    def rows(self, place: Place, sheet: Grid | None) -> tuple[list[Row], list[Fault]]:
        """The rows, and a warning for all that was left out."""
        columns = Columns(place)
        notes: list[Fault] = []
        try:
            if sheet:
                rows = read_table(sheet, columns, self.file, notes)
            else:
                rows = self._from_text(columns, notes)
            if not rows:
                raise Refusal(unreadable(Msg("rosters-empty")), *abridged(notes))
        except Refusal as refusal:
            raise _in_file(refusal, self.file) from None
        return rows, abridged(notes)

    def _from_text(self, columns: Columns, notes: list[Fault]) -> list[Row]:
        """A table if some delimiter gives it a header; else lines."""
        tables = []
        for delimiter in DELIMITERS:
            grid, is_whole = split_text(unfenced(self.text), delimiter)
            if (header := find_header(grid, columns)) and self._is_table(grid, columns, *header):
                tables.append((header[1], delimiter, grid, is_whole))
        if not tables:
            return read_lines(self.text, columns, self.file, notes)
        _, delimiter, grid, is_whole = max(tables, key=lambda table: table[0])
        if not is_whole:
            address = CellAddress(self.file, None, len(grid.rows) + 1)
            raise Refusal(address.blame(unreadable(Msg("rosters-quote"))))
        return read_table(grid, columns, self.file, notes, delimiter)

    def _is_table(self, grid: Grid, columns: Columns, header_row: int, known: int) -> bool:
        """A pasted line may hold a key or two as well, but it starts with a name."""
        if (self.file or "").casefold().endswith((".csv", ".tsv")) and known >= 2:
            return True
        header = [text for text in map(text_of, grid.rows[header_row - 1]) if text]
        has_figures = any(map(str.isdigit, "".join(header)))
        if known >= 2:
            return not has_figures and (
                is_comment(header[0]) or columns.find(header[0]) is not None
            )
        is_first = header_row == next(grid.filled_rows())[0]
        return (
            is_first
            and columns.exactly(header[0]) is not None
            and ":" not in header[0]
            and not has_figures
        )


def _in_file(refusal: Refusal, file: str | None) -> Refusal:
    return Refusal(*(replace(fault, file=file) for fault in refusal.faults))
