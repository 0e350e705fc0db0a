"""Gathering all that a post tells beyond one report: the turn before, and who is awaited."""

from datetime import datetime

from voevoda.app import deadlines
from voevoda.app.settings import settings_of
from voevoda.core.messages import Text, joined
from voevoda.referee.game import Game
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.posting import Awaited, Posting


def writer(game: Game, language: str) -> BlockWriter:
    """One that uses the GM's own wordings."""
    return BlockWriter(language, settings_of(game).wordings)


def posting(game: Game, report: PlayerReport, write: BlockWriter) -> Posting:
    with game.reading():
        earlier = None if report.is_start else build_report(game, report.viewer.id, report.turn - 1)
        is_open = report.coming and report.coming.waiting is None and not game.is_over
        return Posting(report, earlier, _awaited(game) if is_open else None, write)


def _awaited(game: Game) -> Awaited:
    """Seats by name. A piece is named only with its stage, which is asked of it in the open."""
    names, who = game.position.names, dict[str, Text]()
    for status in (status for status in game.statuses("gm") if status.status == "missing"):
        if status.stage:
            who[status.actor] = joined((names[status.actor], " (", status.stage, ")"), "")
        else:
            who[status.holder] = names[status.holder]
    closing = deadlines.due(game)
    by = datetime.fromtimestamp(closing.at).astimezone() if closing else None
    return Awaited(list(who.values()), by)
