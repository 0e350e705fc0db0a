"""How orders are written in words."""

from argparse import Namespace

from voevoda.app.systems import load_system
from voevoda.cli.output import write_report
from voevoda.cli.terminal import Terminal
from voevoda.render.posts.phrases import phrases_data, phrases_page


def run_words(terminal: Terminal, args: Namespace) -> None:
    system, language = load_system(args.system), terminal.language
    write_report(
        terminal,
        args,
        lambda: phrases_page(system, language),
        lambda: phrases_data(system, language),
    )
