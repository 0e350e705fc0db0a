"""The rules of a system, or those that a game is played by, as one viewer may know them."""

from voevoda.app import scenarios
from voevoda.app.games import OpenGame
from voevoda.app.systems import load_system
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.source import Source
from voevoda.referee.player_report import build_report
from voevoda.render.posts.rulebook import Rulebook


def of_system(name: str) -> Rulebook:
    return Rulebook(load_system(name))


def of_game(game: OpenGame, viewer: str) -> Rulebook:
    report = build_report(game.referee, viewer)
    is_gm = report.viewer.is_gm
    return Rulebook(report.system, report.names, report.hidden_rules, report.owner, is_gm)


def of_scenario(source: Source, files: Attachments, viewer: str) -> Rulebook:
    with scenarios.preview(source, files).game as game:
        return of_game(game, viewer)
