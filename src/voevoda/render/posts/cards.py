"""Cards to print and hand out at a live game."""

from collections.abc import Iterator

from voevoda.core.story import Line, Table
from voevoda.referee.events import DiceWanted
from voevoda.referee.player_report import PlayerReport
from voevoda.render.posts.document import Block, BlockWriter, Heading, TableBlock
from voevoda.render.posts.story import event_lines


def cards(report: PlayerReport, language: str) -> list[list[Block]]:
    """A card for each fight that the turn waits for; with none, one for each row of the forces."""
    write = BlockWriter(language)
    mark = list(write.blocks([Line(report.owner, style="private")] if report.owner else []))
    # A fight's card is for those who fight it, and holds nothing else.
    return list(_fights(report, write)) or [[*card, *mark] for card in _forces(report, write)]


def _fights(report: PlayerReport, write: BlockWriter) -> Iterator[list[Block]]:
    waiting = report.coming and report.coming.waiting
    for event in waiting.events if waiting else ():
        if not isinstance(event, DiceWanted) and not event.rolls:
            yield list(
                write.blocks(event_lines(report.system, [event], report.names, write.language))
            )


def _forces(report: PlayerReport, write: BlockWriter) -> Iterator[list[Block]]:
    tables = (part for part in report.system.summarise(report.view) if isinstance(part, Table))
    for table in tables:
        columns = [write(column) for column in table.columns[1:]]
        for name, *cells in table.rows:
            rows = tuple(row for row in zip(columns, map(write, cells), strict=True) if row[1])
            yield [Heading(write(name), 2), TableBlock(write(table.title), ("", ""), rows)]
