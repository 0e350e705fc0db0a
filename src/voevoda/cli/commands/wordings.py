"""Listing the sentences of a game's posts, and wording one anew."""

from argparse import Namespace

from voevoda.app import wordings
from voevoda.cli.inputs import open_game
from voevoda.cli.output import show_lines
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.core.story import Line


def run_reword(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        rows = dict(enumerate(wordings.sentences(game, terminal.language), 1))
        if args.sentence is not None:
            if args.sentence not in rows:
                raise Refusal(illegal(Msg("publish-wording-unknown")))
            example = rows[args.sentence].example
            wordings.reword(game, example, args.wording or "", terminal.language)
            rows = {args.sentence: wordings.sentences(game, terminal.language)[args.sentence - 1]}
    show_lines(
        terminal, (Line(f"{number}. {row.example}", row.own) for number, row in rows.items())
    )
