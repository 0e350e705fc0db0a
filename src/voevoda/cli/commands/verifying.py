"""Checking the dice of a game or of an export."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg, joined
from voevoda.files.text import file_refusal, read_text
from voevoda.files.yaml import Source
from voevoda.referee.game import Game
from voevoda.referee.verify import Verdict, verify_export, verify_game
from voevoda.storage.journal import is_database

FAILED = 1
_LARGEST_EXPORT = 200_000_000


def run_verify(terminal: Terminal, values: Namespace) -> int:
    name, posted = values.record, values.posted or ()
    if is_database(Path(name)):
        with Game.open(name) as game:
            verdict = verify_game(game, posted)
            with suppress(Refusal):  # a damaged heading is among the verdict's failures
                terminal.follow(game.heading.language)
    else:
        try:
            data = json.loads(read_text(name, _LARGEST_EXPORT))
        except (ValueError, RecursionError):
            raise file_refusal(name, Msg("fault-not-an-export")) from None
        with Source(data, name).blamed():
            verdict = verify_export(data, posted)
    for line in _lines(verdict):
        terminal.say(line)
    return FAILED if verdict.failures else 0


def _lines(verdict: Verdict) -> Iterator[Msg]:
    if verdict.failures:
        yield Msg("verify-failed")
        yield from verdict.failures
        return
    yield Msg("verify-passed", count=verdict.proven)
    if verdict.unproven:
        yield Msg("verify-unproven", count=verdict.unproven)
    if verdict.sealed:
        yield Msg("verify-sealed", count=verdict.sealed)
    for turn, name in dict.fromkeys(verdict.out_of_sequence):
        yield Msg("verify-out-of-sequence", turn=turn, name=name)
    for key, turns in (
        ("verify-redone", verdict.redone),
        ("verify-amended", verdict.amended),
        ("verify-resupplied", verdict.resupplied),
    ):
        if turns:
            yield Msg(key, turns=joined(sorted(turns)))
    yield from verdict.found
    yield Msg("verify-compare")
    for turn, commitment in verdict.commitments.items():
        yield Msg("verify-commitment", turn=turn, hash=commitment)
