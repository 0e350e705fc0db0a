"""What a turn has changed, found by comparing the viewer's summaries before and after it."""

from collections.abc import Iterable, Iterator

from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line, Table
from voevoda.render.posts.document import BlockWriter


def changes(
    before: Iterable[Table | Line], after: Iterable[Table | Line], write: BlockWriter
) -> Iterator[Line]:
    """A line for each table whose watched cells differ, and each of the lines that is new.

    A row that comes or goes is an event, which the story tells.
    """
    old_lines, old_cells = set[str](), dict[tuple[str, ...], str]()
    for part in before:
        if isinstance(part, Line):
            old_lines.add(write(part.text))
        else:
            old_cells |= _cells(part, write)
    for part in after:
        if isinstance(part, Line):
            if write(part.text) not in old_lines:
                yield Line(part.text, style=part.style)
            continue
        by_column: dict[str, list[Text]] = {}
        for place, value in _cells(part, write).items():
            if old_cells.get(place, value) != value:
                _, name, column = place
                by_column.setdefault(column, []).append(joined((name, value or "—"), " — "))
        if by_column:
            columns = (
                Msg("story-changed-column", column=_in_a_sentence(column), cells=joined(cells))
                for column, cells in by_column.items()
            )
            yield Line(Msg("story-changed", whose=part.title, changes=joined(columns, "; ")))


def _cells(table: Table, write: BlockWriter) -> dict[tuple[str, ...], str]:
    """By the table's title, the row's name and the column's heading."""
    title, watched = write(table.title), table.columns if table.watched is None else table.watched
    return {
        (title, write(row[0]), write(column)): write(row[at])
        for at, column in enumerate(table.columns)
        if at and column in watched
        for row in table.rows
    }


def _in_a_sentence(heading: str) -> str:
    return heading if heading.isupper() else heading[:1].lower() + heading[1:]
