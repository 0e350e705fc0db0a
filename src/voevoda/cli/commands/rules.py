"""The rules of a system, a scenario or a game."""

import os
from argparse import Namespace
from pathlib import Path

from voevoda.app import rulebooks
from voevoda.app.games import is_game_file
from voevoda.cli.inputs import open_game, open_scenario
from voevoda.cli.output import explain_viewer, viewer_of, write_report
from voevoda.cli.terminal import Terminal
from voevoda.registry import system_names


def run_rules(terminal: Terminal, args: Namespace) -> None:
    name, path = args.rules_of, Path(args.rules_of)
    if name in system_names() or not (path.suffix or os.path.isfile(name)):  # noqa: PTH113 (it may be too long)
        rulebook = rulebooks.of_system(name)
    elif is_game_file(path) or path.suffix == ".voevoda":
        with open_game(terminal, name) as game:
            rulebook = rulebooks.of_game(game, viewer_of(args))
    else:
        source = open_scenario(terminal, name)
        rulebook = rulebooks.of_scenario(source, path.parent, viewer_of(args))
    language = terminal.language
    write_report(terminal, args, lambda: rulebook.blocks(language), lambda: rulebook.data(language))
    if args.output and rulebook.hidden:
        explain_viewer(terminal, args)
