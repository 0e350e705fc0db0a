"""Submitting orders."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from voevoda.app.orders import submit_text
from voevoda.app.reports import require_viewer
from voevoda.cli.inputs import open_game
from voevoda.cli.output import show_lines
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Fault, Refusal
from voevoda.core.messages import Msg
from voevoda.core.story import Line
from voevoda.formats.files.text import read_text


def run_order(terminal: Terminal, args: Namespace) -> None:
    def in_the_file(faults: Iterable[Fault]) -> list[Fault]:
        return [replace(fault, file=fault.file or args.orders) for fault in faults]

    with open_game(terminal, args.game) as game:
        require_viewer(game, args.seat)
        text, folder = read_text(args.orders), Path(args.orders).parent
        try:
            receipt = submit_text(game, args.seat, text, args.word, terminal.language, folder)
        except Refusal as refusal:
            raise Refusal(*in_the_file(refusal.faults)) from None
    terminal.print_faults(in_the_file(receipt.faults))
    echoes = [Line(echo.read, Msg("words-echo", typed=echo.typed)) for echo in receipt.echoes]
    heading = [Line(Msg("words-echo-heading"), style="heading")] if echoes else []
    show_lines(terminal, [*heading, *echoes, *receipt.summary])
