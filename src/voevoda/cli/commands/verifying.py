"""Checking the dice of a game or of an export."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal
from voevoda.files.text import read_bytes
from voevoda.files.yaml import Source
from voevoda.referee.exported import read_export
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_export, verify_game
from voevoda.reports.verdict import verdict_lines
from voevoda.storage.database import is_database
from voevoda.storage.limits import MAX_EXPORT_BYTES

FAILED = 1


def run_verify(terminal: Terminal, values: Namespace) -> int:
    name, posted = values.record, values.posted or ()
    if is_database(Path(name)):
        with Game.open(name) as game:
            with suppress(Refusal):  # a damaged heading is among the verdict's failures
                terminal.follow(game.heading.language)
            verdict = verify_game(game, posted)
    else:
        data = read_export(read_bytes(name, MAX_EXPORT_BYTES), name)
        with Source(None, name).blamed():
            verdict = verify_export(data, posted)
    for line in verdict_lines(verdict):
        terminal.say(line)
    return FAILED if verdict.failures else 0
