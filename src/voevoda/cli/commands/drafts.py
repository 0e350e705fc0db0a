"""A bot's orders in words, for the GM to edit and submit."""

from argparse import Namespace

from voevoda.app.bots import draft_text
from voevoda.cli.inputs import open_game
from voevoda.cli.output import write_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg


def run_draft(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        heading, lines = draft_text(game, args.seat, args.bot or (), terminal.language, args.seed)
    write_text(terminal, f"# {terminal.translate(heading)}\n{lines}", args.output, is_draft=True)
    file = args.output or Msg("bots-some-file")
    terminal.hint(Msg("bots-hand-it-in", game=args.game, seat=args.seat, file=file))
