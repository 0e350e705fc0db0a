"""How orders are written in words."""

from argparse import Namespace

from voevoda.app.systems import load_system
from voevoda.cli.output import deliver
from voevoda.cli.terminal import Terminal
from voevoda.render.posts.phrases import phrases_data, phrases_page


def run_words(terminal: Terminal, values: Namespace) -> None:
    system, language = load_system(values.system), terminal.language
    deliver(
        terminal,
        values,
        lambda: phrases_page(system, language),
        lambda: phrases_data(system, language),
    )
