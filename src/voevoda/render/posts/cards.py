"""Cards to print and hand out at a live game."""

from collections.abc import Callable, Iterator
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
    return list(fight_cards(report, write)) or [[*card, *mark] for card in _forces(report, write)]


def fight_cards(report: PlayerReport, write: BlockWriter) -> Iterator[list[Block]]:
    waiting = report.coming and report.coming.waiting
    for event in waiting.events if waiting else ():
        if not isinstance(event, DiceWanted) and not event.rolls:
            yield list(
                write.blocks(event_lines(report.system, [event], report.names, write.language))
            )


def card_of(
    report: PlayerReport, id_: str, write: BlockWriter
) -> tuple[list[tuple[str, str]], list[Paragraph]]:
    """One piece's figures from all the tables, and the rules that it holds."""
    name = report.names[id_]
    labels = {write(called(id_, name))}
    if list(report.names.values()).count(name) == 1:
        labels.add(write(name))
    rows = (cells for label, _, cells in _rows(report, write) if label in labels)
    return [cell for cells in rows for cell in cells], list(_rules_reader(report, write)(id_))


def _forces(report: PlayerReport, write: BlockWriter) -> Iterator[list[Block]]:
    """Whoever holds rules, and has no row, gets a card for those alone."""
    rules_of = _rules_reader(report, write)
    holders = {id_: report.names.get(id_, id_) for id_ in report.in_force if id_ != BATTLE}
    by_label = {write(name): id_ for id_, name in holders.items()}
    by_label |= {write(called(id_, name)): id_ for id_, name in holders.items()}
    for label, title, cells in _rows(report, write):
        id_ = by_label.get(label, BATTLE)
        rules = rules_of(id_) if holders.pop(id_, None) else ()
        yield [Heading(label, 2), TableBlock(title, ("", ""), cells), *rules]
    for id_, name in holders.items():
        yield [write.heading(name, 2), *rules_of(id_)]


def _rows(
    report: PlayerReport, write: BlockWriter
) -> Iterator[tuple[str, str, tuple[tuple[str, str], ...]]]:
    """Each row's first cell, its table's title, and its other cells with their headings."""
    for table in (part for part in summary(report) if isinstance(part, Table)):
        title, columns = write(table.title), [write(column) for column in table.columns[1:]]
        for name, *cells in table.rows:
            headed = zip(columns, map(write, cells), strict=True)
            yield write(name), title, tuple(cell for cell in headed if cell[1])


def _rules_reader(report: PlayerReport, write: BlockWriter) -> Callable[[str], Iterator[Paragraph]]:
    @cache  # an army has many units, and few rules
    def explained(key: str) -> str:
        return write(sentence_of(report, key) or "")

    def rules_of(id_: str) -> Iterator[Paragraph]:
        for item in report.in_force.get(id_, ()):
            text = write(Msg("ability-sentence", text=item_text(item)))
            yield Paragraph(text, explained(item.rule))

    return rules_of
