"""A bot's orders in words, for the GM to edit and hand in."""

from argparse import Namespace

from voevoda.app.bots import draft_text
from voevoda.cli.inputs import open_game
from voevoda.cli.output import deliver_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg


def run_draft(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        heading, lines = draft_text(
            game, values.seat, values.bot or (), terminal.language, values.seed
        )
    deliver_text(terminal, f"# {terminal.word(heading)}\n{lines}", values.output, is_draft=True)
    file = values.output or Msg("bots-some-file")
    terminal.hint(Msg("bots-hand-it-in", game=values.game, seat=values.seat, file=file))
