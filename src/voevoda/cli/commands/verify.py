"""Checking the dice of a game or of an export."""

from argparse import Namespace

from voevoda.app.games import offering_restore
from voevoda.app.verification import verify_file
from voevoda.cli.terminal import Terminal

FAILED = 1


def run_verify(terminal: Terminal, values: Namespace) -> int:
    with offering_restore(values.record):
        checked = verify_file(values.record, values.posted or ())
    terminal.follow(checked.language)
    for line in checked.lines:
        terminal.say(line)
    return FAILED if checked.failures else 0
