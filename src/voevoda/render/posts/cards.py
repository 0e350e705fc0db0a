"""Cards to print and hand out at a live game."""

from collections.abc import Iterator
from functools import cache

from voevoda.core.messages import Msg
from voevoda.core.story import Line, Table, called
from voevoda.kit.abilities.in_force import item_text
from voevoda.kit.abilities.state import BATTLE
from voevoda.referee.events import DiceWanted
from voevoda.referee.player_report import PlayerReport
from voevoda.render.posts.document import Block, BlockWriter, Heading, Paragraph, TableBlock
from voevoda.render.posts.forces import sentence_of, summary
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
    """Whoever holds rules, and has no row, gets a card for those alone."""

    @cache  # an army has many units, and few rules
    def explained(key: str) -> str:
        return write(sentence_of(report, key) or "")

    def rules_of(id_: str) -> Iterator[Block]:
        for item in report.in_force[id_]:
            yield Paragraph(
                write(Msg("ability-sentence", text=item_text(item))), explained(item.rule)
            )

    holders = {id_: report.names.get(id_, id_) for id_ in report.in_force if id_ != BATTLE}
    by_label = {write(name): id_ for id_, name in holders.items()}
    by_label |= {write(called(id_, name)): id_ for id_, name in holders.items()}
    for table in (part for part in summary(report) if isinstance(part, Table)):
        columns = [write(column) for column in table.columns[1:]]
        for name, *cells in table.rows:
            rows = tuple(row for row in zip(columns, map(write, cells), strict=True) if row[1])
            id_ = by_label.get(write(name), BATTLE)
            rules = rules_of(id_) if holders.pop(id_, None) else ()
            yield [Heading(write(name), 2), TableBlock(write(table.title), ("", ""), rows), *rules]
    for id_, name in holders.items():
        yield [write.heading(name, 2), *rules_of(id_)]
