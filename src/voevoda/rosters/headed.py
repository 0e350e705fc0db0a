"""The rows of a table that has a header, whatever stands above it and beside it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from voevoda.core.faults import Fault, Refusal, collect, refuse_errors, unreadable
from voevoda.core.messages import Msg
from voevoda.files.shapes import Keyed, Listed
from voevoda.rosters.cells import is_truth
from voevoda.rosters.columns import SIDE, Column, Columns, is_remark
from voevoda.rosters.grids import MOST_FAULTS, Cell, Grid, Spot, shortened, text_of
from voevoda.rosters.rows import Row, refuse_too_many

_MOST_TITLE_ROWS = 30
# `Total War Guard` may be a unit, but `Итого по коннице` is not.
_TOTALS = re.compile(
    r"(итого|всего|общий итог|subtotal|grand total|total (for|of))\b|(сумма|итог|totals?|sum)\W*$",
    re.IGNORECASE,
)


def find_header(grid: Grid, columns: Columns) -> tuple[int, int] | None:
    """The number of the header's row, and how many of its cells are known."""
    best: tuple[int, int] | None = None
    for number, cells in islice(grid.filled_rows(), _MOST_TITLE_ROWS):
        headers = [text for text in map(text_of, cells) if text and not is_remark(text)]
        known = sum(columns.meant(header) is not None for header in headers)
        if known >= 2 and 2 * known >= len(headers):
            return number, known
        if known > (best[1] if best else 0):
            best = number, known
    return best


def read_table(grid: Grid, columns: Columns, file: str | None, delimiter: str = "") -> list[Row]:
    if (found := find_header(grid, columns)) is None:
        example = ", ".join(list(columns.sheet.fields)[:6])
        fault = unreadable(Msg("rosters-no-header", names=example))
        raise Refusal(Spot(file, grid.sheet, 1).blame(fault))
    headers = [text_of(cell) for cell in grid.rows[found[0] - 1]]
    body = [(n, cells) for n, cells in grid.filled_rows() if n > found[0]]
    body = [(n, cells) for n, cells in body if not _is_aside(cells, headers)]
    refuse_too_many(len(body))
    meant = dict(enumerate(map(columns.meant, headers)))
    faults = list(_header_faults(Spot(file, grid.sheet, found[0]), headers, body, columns))
    refuse_errors(faults)
    rows: list[Row] = []
    for number, cells in body:
        if len(faults) >= MOST_FAULTS:
            break
        row = Row(columns.sheet, Spot(file, grid.sheet, number))
        if delimiter == "," and len(cells) > len(headers):
            faults.append(row.spot.blame(unreadable(Msg("rosters-long-row"))))
            continue
        faults += _fill(row, cells, headers, meant)
        if row.side is None and rows and SIDE in row.spots:
            row.side = rows[-1].side  # named once, above its units
        rows.append(row)
    refuse_errors(faults)
    # A column of tick boxes runs on below the last unit.
    return [row for row in rows if row.id or any(v is not False for v in row.data.values())]


def _is_aside(cells: Sequence[Cell], headers: Sequence[str]) -> bool:
    """A row of totals, a remark, or the header over again."""
    texts = [text_of(cell) for cell in cells]
    first = next(filter(None, texts))
    is_header = all(text in ("", header) for text, header in zip(texts, headers, strict=False))
    is_repeat = is_header and (len(headers) == 1 or sum(map(bool, texts)) > 1)
    return is_repeat or first.startswith("# ") or _TOTALS.match(first) is not None


def _header_faults(
    spot: Spot, headers: list[str], body: list[tuple[int, Sequence[Cell]]], columns: Columns
) -> Iterator[Fault]:
    used = {at for _, cells in body for at, cell in enumerate(cells) if cell != ""}
    seen = set()
    for at, header in enumerate(headers):
        if (column := columns.meant(header)) is None:
            if header and at in used and not is_remark(header):
                yield spot.at(at).blame(columns.unknown(header))
        elif column.path in seen:
            yield spot.at(at).blame(unreadable(Msg("rosters-column-twice", name=header)))
        else:
            seen.add(column.path)


def _fill(
    row: Row, cells: Sequence[Cell], headers: list[str], meant: dict[int, Column | None]
) -> Iterator[Fault]:
    for at in range(max(len(cells), len(headers))):
        cell = cells[at] if at < len(cells) else ""
        header = headers[at] if at < len(headers) else ""
        faults: list[Fault] = []
        if column := meant.get(at):
            row.spots[column.path] = row.spot.at(at, header)
            with collect(faults):
                row.put(column, cell)
            row.label = row.label or (text_of(cell) if _is_a_word(cell, column) else "")
        elif not header and (text := text_of(cell)) and not (at == 0 and _is_numbering(text)):
            faults.append(unreadable(Msg("rosters-no-column", value=shortened(text))))
        yield from map(row.spot.at(at, header).blame, faults)


def _is_a_word(cell: Cell, column: Column) -> bool:
    """Whether a row with no name could be called by it, as by a template but not by a `да`."""
    is_plural = isinstance(column.shape, Listed | Keyed)
    is_a_kind = column.path != SIDE and not is_plural and not is_truth(column.shape)
    return is_a_kind and text_of(cell)[:1].isalpha()


def _is_numbering(text: str) -> bool:
    return text.rstrip(".)").isdecimal()
