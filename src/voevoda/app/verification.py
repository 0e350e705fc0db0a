"""Checking the dice of a game, of one viewer's part of it, or of an export."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import read_bytes
from voevoda.referee.export_schema import read_export
from voevoda.referee.game import Game
from voevoda.referee.verification_result import VerificationResult
from voevoda.referee.verify import verify_export, verify_game
from voevoda.render.posts.verification import verification_lines
from voevoda.storage.database import is_database
from voevoda.storage.limits import MAX_EXPORT_BYTES


@dataclass(frozen=True)
class VerificationSummary:
    failures: list[Msg]
    lines: list[Msg]  # the first says whether the check passed
    proven: int  # dice
    language: str | None = None  # the game's


def verify_file(name: str, posted: Sequence[str]) -> VerificationSummary:
    """A game file, or its export."""
    if not is_database(Path(name)):
        data = read_export(read_bytes(name, MAX_EXPORT_BYTES), name)
        with Source(None, name).blamed():
            return verify_report(data, posted)
    with Game.open(name) as game:
        language = None
        with suppress(Refusal):  # a damaged first record is among the failures
            language = game.info.language
        return _summary(verify_game(game, posted), language)


def verify_report(data: Any, posted: Sequence[str]) -> VerificationSummary:
    return _summary(verify_export(data, posted))


def _summary(result: VerificationResult, language: str | None = None) -> VerificationSummary:
    return VerificationSummary(result.failures, verification_lines(result), result.proven, language)
