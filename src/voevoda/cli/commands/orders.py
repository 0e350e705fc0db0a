"""Handing orders in."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace

from voevoda.app.orders import submit_text
from voevoda.app.reports import need_viewer
from voevoda.cli.inputs import open_game
from voevoda.cli.output import show_lines
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Fault, Refusal
from voevoda.core.messages import Msg
from voevoda.core.story import Line
from voevoda.formats.files.text import read_text


def run_order(terminal: Terminal, values: Namespace) -> None:
    def in_the_file(faults: Iterable[Fault]) -> list[Fault]:
        return [replace(fault, file=fault.file or values.orders) for fault in faults]

    with open_game(terminal, values.game) as game:
        need_viewer(game, values.seat)
        text = read_text(values.orders)
        try:
            receipt = submit_text(game, values.seat, text, values.word, terminal.language)
        except Refusal as refusal:
            raise Refusal(*in_the_file(refusal.faults)) from None
    terminal.complain(in_the_file(receipt.faults))
    echoes = [Line(echo.read, Msg("words-echo", typed=echo.typed)) for echo in receipt.echoes]
    heading = [Line(Msg("words-echo-heading"), style="heading")] if echoes else []
    show_lines(terminal, [*heading, *echoes, *receipt.summary])
