"""Gathering all that a post tells beyond one report: the turn before, and who is awaited."""

from collections.abc import Sequence
from datetime import datetime

from voevoda.app import deadlines
from voevoda.app.settings import settings_of
from voevoda.core.messages import Text
from voevoda.referee.game import Game
from voevoda.referee.player_report import PlayerReport, build_report
from voevoda.render.posts.document import BlockWriter
from voevoda.render.posts.posting import Awaited, Posting
from voevoda.render.posts.story import with_stage


def writer(game: Game, language: str) -> BlockWriter:
    """One that uses the GM's own wordings."""
    return BlockWriter(language, settings_of(game).wordings)


def posting(game: Game, report: PlayerReport, write: BlockWriter) -> Posting:
    return postings(game, [report], write)[0]


def postings(game: Game, reports: Sequence[PlayerReport], write: BlockWriter) -> list[Posting]:
    """The reports are of one turn, so the same players are awaited in each."""

    def earlier(report: PlayerReport) -> PlayerReport | None:
        return None if report.is_start else build_report(game, report.viewer.id, report.turn - 1)

    with game.reading():
        who = awaited(game, reports[0])
        return [Posting(report, earlier(report), who, write) for report in reports]


def awaited(game: Game, report: PlayerReport) -> Awaited | None:
    """Seats by name. A piece is named only with its stage, which is asked of it in the open."""
    if not report.coming or report.coming.waiting is not None or game.is_over:
        return None
    names, who = game.position.names, dict[str, Text]()
    for status in (status for status in game.statuses("gm") if status.status == "missing"):
        if status.stage:
            who[status.actor] = with_stage(names[status.actor], status.stage)
        else:
            who[status.holder] = names[status.holder]
    closing = deadlines.due(game)
    by = datetime.fromtimestamp(closing.at).astimezone() if closing else None
    return Awaited(report.turn + 1, list(who.values()), by)
