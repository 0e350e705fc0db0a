"""The sheets of an xlsx or ods workbook, and the cells of delimited text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.files.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS
from voevoda.files.text import clean_text
from voevoda.rosters.grids import Cell, Grid
from voevoda.rosters.packing import Repacked, damaged, repacked, too_wide

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods")
DELIMITERS = "\t;,|"

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_RULE = re.compile(r"[-|:+= ]*")  # under the header of a Markdown table


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLD_OR_LOCKED))


def read_workbook(content: bytes) -> tuple[list[Grid], int]:
    """The sheets, and their size once unpacked."""
    if content.startswith(_OLD_OR_LOCKED):
        raise Refusal(unreadable(Msg("rosters-old-format")))
    from python_calamine import CalamineError

    packed = repacked(content)
    try:
        return list(_sheets(packed)), packed.size
    except BaseException as error:
        # A fault inside the reader, which is written in Rust, arrives as a class with no import.
        is_panic = type(error).__name__ == "PanicException"
        if is_panic or isinstance(error, CalamineError | ValueError | OverflowError | OSError):
            raise damaged() from None
        raise


def _sheets(packed: Repacked) -> Iterator[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(packed.content))
    area = 0
    if len(workbook.sheets_metadata) > MAX_SHEETS:
        raise too_wide()
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_index(index)
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False) if sheet.end else []
        if (area := area + sum(map(len, rows))) > MAX_CELLS:
            raise too_wide()
        merges = [(*first, last[0]) for first, last in sheet.merged_cell_ranges or ()]
        _fill_down(rows, merges + (packed.merges[index] if index < len(packed.merges) else []))
        cleaned = [[clean_text(c) if c and type(c) is str else c for c in row] for row in rows]
        yield Grid(cleaned, about.name, about.visible != SheetVisibleEnum.Visible)


def _fill_down(rows: list[list[Cell]], merges: Iterable[tuple[int, int, int]]) -> None:
    """A cell that is merged over several rows speaks for each of them."""
    for first, column, last in merges:
        if first >= len(rows) or column >= len(rows[first]) or rows[first][column] == "":
            continue
        for below in range(first + 1, min(last + 1, len(rows))):
            if rows[below][column] != "":
                break
            rows[below][column] = rows[first][column]


def split_text(text: str, delimiter: str) -> tuple[Grid, bool]:
    """The rows that can be read, and whether that is all: a stray quotation mark ends them."""
    lines = text.split("\n", MAX_ROWS)
    if len(lines) > MAX_ROWS and lines.pop().strip(f"\n {DELIMITERS}"):
        raise too_wide()
    if delimiter == "|":
        lines = ["" if _RULE.fullmatch(line) else line for line in lines]
    quoting: Any = csv.QUOTE_NONE if delimiter == "|" else csv.QUOTE_MINIMAL
    # A space after a closing quote is harmless, and would count as a stray quote.
    padding = re.compile(rf'" {{1,100}}(?=[{delimiter}]|$)')
    reader = csv.reader(
        (padding.sub('"', line) + "\n" for line in lines),
        delimiter=delimiter,
        quoting=quoting,
        skipinitialspace=True,
        strict=True,
    )
    rows: list[list[str]] = []
    area = 0
    try:
        for row in reader:
            rows.append(row[:MAX_COLUMNS])
            if any(row[MAX_COLUMNS:]) or (area := area + len(rows[-1])) > MAX_CELLS:
                raise too_wide()
    except csv.Error:
        return Grid(rows), False
    return Grid(rows), True
