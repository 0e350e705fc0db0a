"""The rows of a table that has a header, whatever stands above it and beside it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from voevoda.core.faults import Fault, Refusal, collect, refuse_errors, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.specs import DictOf, ListOf
from voevoda.formats.rosters.cells import is_boolean
from voevoda.formats.rosters.columns import ID, SIDE, Column, Columns, is_comment
from voevoda.formats.rosters.grids import (
    MAX_FAULTS,
    Cell,
    CellAddress,
    Grid,
    is_formula_error,
    shortened,
    text_of,
)
from voevoda.formats.rosters.hidden_rows import note, visible_part
from voevoda.formats.rosters.rows import TOTALS, Row, refuse_too_many

_MAX_TITLE_ROWS = 30
_MAX_TITLE_CELLS = 2  # as in `Сторона | Север`


def find_header(grid: Grid, columns: Columns) -> tuple[int, int] | None:
    """The number of the header's row, and how many of its cells are known."""
    best: tuple[int, int] | None = None
    for number, cells in islice(grid.filled_rows(), _MAX_TITLE_ROWS):
        headers = [text for text in map(text_of, cells) if text and not is_comment(text)]
        known = sum(columns.find(header) is not None for header in headers)
        if known >= 2 and 2 * known >= len(headers):
            return number, known
        if known > (best[1] if best else 0):
            best = number, known
    return best


def read_table(
    grid: Grid, columns: Columns, file: str | None, notes: list[Fault], delimiter: str = ""
) -> list[Row]:
    if (found := find_header(grid, columns)) is None:
        example = ", ".join(list(columns.row_spec.fields)[:6])
        fault = unreadable(Msg("rosters-no-header", names=example))
        raise Refusal(CellAddress(file, grid.sheet, 1).blame(fault))
    paths = [c and c.path for c in map(columns.find, map(text_of, grid.rows[found[0] - 1]))]
    name = next((paths.index(path) for path in (("name",), ID) if path in paths), None)
    side = paths.index(SIDE) if SIDE in paths else None
    grid = visible_part(grid, file, notes, header=found[0], name=name, side=side)
    headers = [text_of(cell) for cell in grid.rows[found[0] - 1]]
    by_index = dict(enumerate(map(columns.find, headers)))
    body = []
    for number, cells in grid.filled_rows():
        texts, address = [text_of(cell) for cell in cells], CellAddress(file, grid.sheet, number)
        filled = list(filter(None, texts))
        if number < found[0] and len(filled) > _MAX_TITLE_CELLS:
            notes.append(note(address, "rosters-above-header", ", ".join(filled)))
        elif number <= found[0] or _is_skipped(texts, headers):
            continue
        elif label := _total(texts, by_index, name):
            notes.append(note(address, "rosters-total", label))
        else:
            body.append((number, cells))
    refuse_too_many(len(body))
    faults = list(_header_faults(CellAddress(file, grid.sheet, found[0]), headers, body, columns))
    refuse_errors(faults)
    rows: list[Row] = []
    for number, cells in body:
        if len(faults) >= MAX_FAULTS:
            break
        row = Row(columns.row_spec, CellAddress(file, grid.sheet, number))
        if delimiter == "," and len(cells) > len(headers):
            faults.append(row.address.blame(unreadable(Msg("rosters-long-row"))))
            continue
        faults += _fill(row, cells, headers, by_index)
        if row.side is None and rows and SIDE in row.addresses:
            row.side = rows[-1].side  # named once, above its units
        rows.append(row)
    refuse_errors(faults)
    # A column of tick boxes runs on below the last unit.
    return [row for row in rows if row.id or any(v is not False for v in row.data.values())]


def _is_skipped(texts: Sequence[str], headers: Sequence[str]) -> bool:
    """A comment, or a repeat of the header."""
    first = next(filter(None, texts))
    is_header = all(text in ("", header) for text, header in zip(texts, headers, strict=False))
    is_repeat = is_header and (len(headers) == 1 or sum(map(bool, texts)) > 1)
    return is_repeat or first.startswith("# ")


def _total(
    texts: Sequence[str], by_index: dict[int, Column | None], name: int | None
) -> str | None:
    """The label of a row of totals. `Всего Двое` with a template beside it is a unit."""
    first = next(at for at, text in enumerate(texts) if text)
    for at in (first, name):
        if at is not None and at < len(texts) and (found := TOTALS.match(texts[at])):
            others = ((text, by_index.get(n)) for n, text in enumerate(texts) if n > at)
            has_words = any(column and _is_a_word(text, column) for text, column in others)
            return None if has_words and found["doubtful"] else texts[at]
    return None


def _header_faults(
    address: CellAddress,
    headers: list[str],
    body: list[tuple[int, Sequence[Cell]]],
    columns: Columns,
) -> Iterator[Fault]:
    used = {at for _, cells in body for at, cell in enumerate(cells) if cell != ""}
    seen = set()
    for at, header in enumerate(headers):
        if (column := columns.find(header)) is None:
            if at in used and is_formula_error(header):
                yield address.at(at).blame(unreadable(Msg("rosters-formula", value=header)))
            elif header and at in used and not is_comment(header):
                yield address.at(at).blame(columns.unknown(header))
        elif column.path in seen:
            yield address.at(at).blame(unreadable(Msg("rosters-column-twice", name=header)))
        else:
            seen.add(column.path)


def _fill(
    row: Row, cells: Sequence[Cell], headers: list[str], by_index: dict[int, Column | None]
) -> Iterator[Fault]:
    for at in range(max(len(cells), len(headers))):
        cell = cells[at] if at < len(cells) else ""
        header = headers[at] if at < len(headers) else ""
        faults: list[Fault] = []
        if column := by_index.get(at):
            row.addresses[column.path] = row.address.at(at, header)
            with collect(faults):
                row.put(column, cell)
            row.label = row.label or (text_of(cell) if _is_a_word(cell, column) else "")
        elif not header and (text := text_of(cell)) and not (at == 0 and _is_numbering(text)):
            faults.append(unreadable(Msg("rosters-no-column", value=shortened(text))))
        yield from map(row.address.at(at, header).blame, faults)


def _is_a_word(cell: Cell, column: Column) -> bool:
    """Whether the cell could name a row that has no name. A template could, but `да` could not."""
    is_plural = isinstance(column.spec, ListOf | DictOf)
    is_a_kind = column.path != SIDE and not is_plural and not is_boolean(column.spec)
    return is_a_kind and text_of(cell)[:1].isalpha()


def _is_numbering(text: str) -> bool:
    return text.rstrip(".)").isdecimal()
