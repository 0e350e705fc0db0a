"""Checking the dice of a game or of an export."""

from argparse import Namespace

from voevoda.app.games import offering_restore
from voevoda.app.verification import verify_file
from voevoda.cli.terminal import Terminal

FAILED = 1


def run_verify(terminal: Terminal, args: Namespace) -> int:
    with offering_restore(args.record):
        checked = verify_file(args.record, args.posted or ())
    terminal.use_language(checked.language)
    for line in checked.lines:
        terminal.say(line)
    return FAILED if checked.failures else 0
