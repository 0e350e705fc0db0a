"""What a player must not miss. Each item has a key, so that a page can tell which he has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from voevoda.core.messages import Msg, Text, joined
from voevoda.referee.game import Game
from voevoda.referee.player_report import PlayerReport
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.story import event_lines

_MOST_UNDOS = 5


@dataclass(frozen=True)
class NewsItem:
    key: str
    text: str
    is_turn: bool = False  # it can be replayed


def news_of(game: Game, report: PlayerReport, write: BlockWriter) -> list[NewsItem]:
    """From the report of the game as it is now."""
    return [
        NewsItem(sha256(repr(key).encode()).hexdigest()[:16], write(text), key[0] == "turn")
        for key, text in _items(game, report, write.language)
    ]


def _items(
    game: Game, report: PlayerReport, language: str
) -> Iterator[tuple[tuple[object, ...], Text]]:
    for number, undo in list(enumerate(report.undos))[-_MOST_UNDOS:]:
        why = [Msg("story-why", why=undo.why)] if undo.why else []
        yield (
            ("undo", number),
            joined((Msg(f"story-undone-{undo.kind}", turn=undo.turn), *why), " "),
        )
    last = report.turns[-1]
    if not report.is_start:
        key = "web-news-replayed" if last.redone or last.replaced else "web-news-turn"
        yield ("turn", last.chain), Msg(key, turn=last.turn)
    entered = report.coming.entered.events if report.coming else ()
    for number, line in enumerate(event_lines(report.system, entered, report.names, language)):
        yield ("entry", last.chain, len(report.undos), number), line.text
    side = report.viewer.side or ""
    for actor, order in game.head.set_aside.get(side, {}).items():
        if report.viewer.commands(side, actor):
            name = report.names.get(actor, actor)
            yield ("dropped", last.chain, actor, order), Msg("web-news-dropped", name=name)
