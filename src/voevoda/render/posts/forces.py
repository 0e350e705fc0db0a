"""Where things stand: the system's tables, and the rules that are in force."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voevoda.core.messages import Joined, Msg, Term, Text, joined
from voevoda.core.story import Line, Table
from voevoda.kit.abilities.book import Book
from voevoda.kit.abilities.in_force import Item, item_text
from voevoda.kit.abilities.state import BATTLE
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee.player_report import PlayerReport
from voevoda.render.posts.document import Block, BlockWriter
from voevoda.render.posts.house_rules import are_told_in_full


def summary(report: PlayerReport) -> Iterator[Table | Line]:
    """The system's own, in which the GM's abilities go by the names that he gave them."""
    system, parts = report.system, report.system.summarise(report.view)
    if not (isinstance(system, AbilitySystem) and "abilities" in report.house_rules):
        yield from parts
        return
    for part in parts:
        if isinstance(part, Table):
            rows = (tuple(_titled(cell, system.book) for cell in row) for row in part.rows)
            yield replace(part, rows=tuple(rows))
        else:
            detail = part.detail and _titled(part.detail, system.book)
            yield Line(_titled(part.text, system.book), detail, part.style)


def rules_in_force(report: PlayerReport, write: BlockWriter) -> Iterator[Block]:
    """A line for each group of pieces that hold the same, then each rule's sentence once."""
    alike: dict[tuple[Item, ...], list[Text]] = {}
    for id_, items in report.in_force.items():
        if id_ != BATTLE and (news := tuple(item for item in items if not item.is_routine)):
            alike.setdefault(news, []).append(report.names.get(id_, id_))
    general = report.in_force.get(BATTLE, ())
    if not (alike or general):
        return
    yield write.heading(Msg("ability-in-force"), 3)
    for items, who in alike.items():
        what = joined(map(item_text, items))
        yield from write.blocks([Line(Msg("ability-card-line", who=joined(who), what=what))])
    yield from write.blocks(Line(Msg("ability-sentence", text=item_text(i))) for i in general)
    listed = [*(item for items in alike for item in items), *general]
    were_just_told = report.is_start and are_told_in_full(report.house_rules)
    if not were_just_told and (lines := list(_explanations(report, listed))):
        yield write.small_print(Msg("ability-in-force-explained"), lines)


def sentence_of(report: PlayerReport, key: str) -> Text | None:
    """None for a mark, for a ruling, and for a rule that is a secret from the viewer."""
    system = report.system
    assert isinstance(system, AbilitySystem)
    rule = None if key in report.hidden_rules else system.book.find(key)
    return system.sentence(rule, report.names) if rule and rule.steps else None


def _explanations(report: PlayerReport, items: Iterable[Item]) -> Iterator[Text]:
    assert isinstance(report.system, AbilitySystem)
    for key in dict.fromkeys(item.rule for item in items):
        if sentence := sentence_of(report, key):
            yield Msg("story-rule", name=report.system.book.title(key), rule=sentence)


def _titled(text: Text, book: Book) -> Text:
    if isinstance(text, Term):
        is_ability = text.prefix == book.vocabulary.ability_prefix and text.id in book.abilities
        return book.title(text.id) if is_ability else text
    if isinstance(text, Joined):
        return joined((_titled(part, book) for part in text.parts), text.separator)
    if isinstance(text, Msg):
        return Msg(text.key, **{name: _titled(arg, book) for name, arg in text.args.items()})
    return text
