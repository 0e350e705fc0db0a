"""Preparing a game or a scenario for the odds, and choosing how much work to spend on it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from voevoda.app.games import OpenGame
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.source import Source
from voevoda.odds import api
from voevoda.odds.balance import SWEEP_WORK
from voevoda.odds.luck import Luck, luck_in
from voevoda.odds.start_position import StartPosition
from voevoda.odds.subjects import ScenarioSubject, Snapshot, Subject, snapshot
from voevoda.referee.game_setup import load_scenario

_ORDER_WORK = 3000  # a user of the command line will wait longer than one of the page
_STRONG_PATIENCE = 40


def of_game(game: OpenGame, viewer: str) -> Snapshot:
    return snapshot(game.referee, viewer)


def of_scenario(source: Source, files: Attachments, viewer: str = "gm") -> ScenarioSubject:
    with source.blamed():
        loaded = load_scenario(source.data, files)
        subject = ScenarioSubject(loaded.data, "gm", loaded.pictures)
        StartPosition(subject)  # set it up here, so that faults of the rules get line numbers too
    return replace(subject, viewer=viewer)


def luck(game: OpenGame, viewer: str) -> Luck:
    return luck_in(game.referee, viewer)


def effort(
    subject: Subject,
    question: Literal["battle", "order", "sweep"] = "battle",
    *,
    method: Literal["exact", "sampled"] | None = None,
    runs: int | None = None,
    seed: int = 0,
    jobs: int = 1,
    bots: Sequence[str] = (),
) -> api.Effort:
    """The effort for an explicit request from the command line or the API, which may take long."""
    work = {"battle": api.DEFAULT_WORK, "order": _ORDER_WORK, "sweep": SWEEP_WORK}[question]
    if runs:
        work = api.MAX_WORK
    elif method == "exact":
        work = api.EXACT_WORK * (4 if question == "sweep" else 1)
    if bots and not runs and "strong" in StartPosition(subject, bots).lineup.names:
        work *= _STRONG_PATIENCE
    return api.Effort(work, method, runs, seed, jobs, tuple(bots))
