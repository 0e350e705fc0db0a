"""What a table's author has hidden or struck out is left out, with a warning each time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, unreadable, warning
from voevoda.core.messages import Msg
from voevoda.formats.rosters.columns import is_comment
from voevoda.formats.rosters.grids import CellAddress, Grid, shortened, text_of

_MAX_NOTES = 20


def note(address: CellAddress, key: str, value: str) -> Fault:
    return address.blame(warning(Msg(key, value=shortened(value))))


def abridged(notes: Sequence[Fault]) -> list[Fault]:
    """A filter may hide thousands of rows. The first note of each kind is always kept."""
    firsts = {_kind(fault): at for at, fault in reversed(list(enumerate(notes)))}.values()
    kept = [fault for at, fault in enumerate(notes) if at < _MAX_NOTES or at in firsts]
    if more := len(notes) - len(kept):
        kept.append(replace(warning(Msg("rosters-more-left-out", count=more)), file=notes[0].file))
    return kept


def _kind(fault: Fault) -> str:
    cause = fault.message.args.get("cause")
    return cause.key if isinstance(cause, Msg) else fault.message.key


def visible_part(
    grid: Grid,
    file: str | None,
    notes: list[Fault],
    *,
    header: int = 0,
    name: int | None = None,
    side: int | None = None,
) -> Grid:
    """The table as its author sees it. `name` and `side` are the columns that hold those.

    A side is kept even if hidden, since the rows below may go by it.
    """
    if not (grid.struck or grid.hidden_rows or grid.hidden_columns):
        return grid
    headers = [_typed(grid, header, at) for at in range(len(grid.rows[header - 1]) * bool(header))]
    columns = {at for at in range(len(headers)) if _is_all_struck(grid, header, at)}
    columns = {*columns, *grid.hidden_columns} - {side}
    notes += _of_columns(grid, CellAddress(file, grid.sheet, header or 1), headers, columns)
    rows = [["" if at in columns else cell for at, cell in enumerate(row)] for row in grid.rows]
    for number, cells in enumerate(rows[header:], header + 1):
        address = CellAddress(file, grid.sheet, number)
        typed = [at for at in range(len(cells)) if at not in columns and _typed(grid, number, at)]
        significant = [at for at in typed if at != side and not is_comment(_header(headers, at))]
        first = name if name in significant else next(iter(significant), None)
        if first is not None and (
            number in grid.hidden_rows or _is_all_struck(grid, number, first)
        ):
            key = "rosters-hidden-row" if number in grid.hidden_rows else "rosters-struck-row"
            notes.append(note(address, key, _typed(grid, number, first)))
            cells[:] = [_typed(grid, number, at) if at == side else "" for at in range(len(cells))]
        elif side in typed and _is_all_struck(grid, number, side):
            whose = unreadable(Msg("rosters-whose"))
            raise Refusal(address.at(side, headers[side]).blame(whose))
        else:
            notes += (
                note(
                    address.at(at, _header(headers, at)), "rosters-struck", grid.struck[number, at]
                )
                for at in typed
                if (number, at) in grid.struck and not is_comment(_header(headers, at))
            )
    return Grid(rows, grid.sheet)


def _of_columns(
    grid: Grid, address: CellAddress, headers: list[str], columns: Iterable[int]
) -> Iterator[Fault]:
    used = {at for row in grid.rows for at, cell in enumerate(row) if cell != ""}
    used.update(at for number, at in grid.struck if number != address.row)
    for at in sorted(used.intersection(columns)):
        if not is_comment(header := _header(headers, at)):
            key = "rosters-hidden-column" if at in grid.hidden_columns else "rosters-struck-column"
            yield address.at(at, header).blame(warning(Msg(key)))


def _header(headers: list[str], at: int) -> str:
    return headers[at] if at < len(headers) else ""


def _typed(grid: Grid, number: int, at: int) -> str:
    """What stands in a cell, else what was struck out of it."""
    return text_of(grid.rows[number - 1][at]) or grid.struck.get((number, at), "")


def _is_all_struck(grid: Grid, number: int, at: int) -> bool:
    return (number, at) in grid.struck and not text_of(grid.rows[number - 1][at])
