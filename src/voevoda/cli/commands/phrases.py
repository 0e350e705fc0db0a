"""How orders are written in words."""

from argparse import Namespace

from voevoda.cli.output import deliver
from voevoda.cli.terminal import Terminal
from voevoda.referee.position import build_system
from voevoda.registry import system_class
from voevoda.reports.phrases import phrases_data, phrases_page


def run_words(terminal: Terminal, values: Namespace) -> None:
    system, language = build_system(system_class(values.system), {}), terminal.language
    deliver(
        terminal,
        values,
        lambda: phrases_page(system, language),
        lambda: phrases_data(system, language),
    )()
