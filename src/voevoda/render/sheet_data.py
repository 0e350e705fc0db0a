"""Forces and losses as tables whose figures are numbers that a spreadsheet can add up."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from voevoda.core.messages import Msg, Term, Text
from voevoda.core.story import Line, Table
from voevoda.referee.player_report import PlayerReport
from voevoda.render.posts import forces
from voevoda.render.posts.document import BlockWriter


@dataclass(frozen=True)
class Percent:
    points: int


Cell: TypeAlias = str | float | Percent


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


_OUT_OF = re.compile(r"(\d{1,9})/(\d{1,9})")
_FIGURE = re.compile(r"([−+]?(?:0|[1-9]\d{0,8}))(%?)")
_BLANKS = ("", "—", "?")


def roster_sheets(report: PlayerReport, write: BlockWriter) -> list[Sheet]:
    """The tables of the post. Those with the same columns, one to a side, become one."""
    summary = list(forces.summary(report))
    alike: dict[tuple[Text, ...], list[Table]] = {}
    for table in (part for part in summary if isinstance(part, Table)):
        alike.setdefault(table.columns, []).append(table)
    sheets = [_merged(tables, write) for tables in alike.values()]
    notes = [
        [" ".join(write(text) for text in (line.text, line.detail) if text)]
        for line in summary
        if isinstance(line, Line)
    ]
    title = write(Msg("publish-notes"))
    return [*sheets, Sheet(title, [title], notes)] if notes or not sheets else sheets


def loss_sheet(start_view: Any, report: PlayerReport, write: BlockWriter) -> Sheet:
    """`report` must include every turn."""
    seen = [part for turn in report.turns for part in (turn.before, turn.played, turn.amendments)]
    seen += [report.coming.entered] if report.coming else []
    events = [event for part in seen for event in part.events]
    losses = list(report.system.losses(start_view, events, report.view))
    figures = list(dict.fromkeys(figure for loss in losses for figure in loss.figures))
    rows: list[list[Cell]] = [
        [
            *map(write, (loss.side, loss.unit, Term("publish-status", loss.status))),
            *(loss.figures.get(figure, "") for figure in figures),
        ]
        for loss in losses
    ]
    columns = [write(Msg(f"publish-column-{key}")) for key in ("side", "unit", "status")]
    columns += [write(Msg(f"publish-column-{figure}")) for figure in figures]
    return Sheet(write(Msg("publish-losses")), columns, rows)


def _merged(tables: Sequence[Table], write: BlockWriter) -> Sheet:
    first, rows = tables[0], [row for table in tables for row in table.rows]
    heads = list(map(write, first.columns))
    columns: list[tuple[str, Sequence[Cell]]] = [(heads[0], [write(row[0]) for row in rows])]
    for index, head in enumerate(heads[1:], 1):
        columns += _typed_columns(head, [row[index] for row in rows], write)
    title = write(first.title) if len(tables) == 1 else ""
    if len(tables) > 1:
        sides = [write(table.title) for table in tables for _ in table.rows]
        columns.insert(0, (write(Msg("publish-column-side")), sides))
    return Sheet(
        title or write(Msg("publish-rosters")),
        [head for head, _ in columns],
        list(zip(*(cells for _, cells in columns), strict=True)),
    )


def _typed_columns(
    head: str, texts: Sequence[Text], write: BlockWriter
) -> Iterator[tuple[str, list[Cell]]]:
    """A column of `4/6` becomes two, since Excel would read it as the fourth of June."""
    worded = list(map(write, texts))
    shares = [_OUT_OF.fullmatch(text) for text in worded]
    if any(shares) and all(s or text in _BLANKS for s, text in zip(shares, worded, strict=True)):
        for group, name in enumerate((head, write(Msg("publish-column-full", column=head))), 1):
            yield name, [int(s[group]) if s else t for s, t in zip(shares, worded, strict=True)]
    else:
        yield head, list(_cells(texts, worded))


def _cells(texts: Iterable[Text], worded: Iterable[str]) -> Iterator[Cell]:
    for text, words in zip(texts, worded, strict=True):
        if isinstance(text, int | float):
            yield round(text, 3)
        elif figure := _FIGURE.fullmatch(words):
            number = int(figure[1].replace("−", "-"))
            yield Percent(number) if figure[2] else number
        else:
            yield words
