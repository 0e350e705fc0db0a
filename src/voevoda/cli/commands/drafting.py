"""A bot's orders in words, for the GM to edit and hand in."""

from argparse import Namespace
from pathlib import Path

from voevoda.bots.drafts import draft_orders, draft_words
from voevoda.bots.lineup import read_lineup
from voevoda.cli.inputs import open_game
from voevoda.cli.output import deliver_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.files.text import file_refusal


def run_draft(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        if values.output and Path(values.output).exists():  # the GM may have edited it by now
            raise file_refusal(values.output, Msg("fault-file-exists"))
        bots = read_lineup(values.bot, game.position)
        drafted = draft_orders(game, values.seat, bots, values.seed)
        heading = Msg("bots-heading", name=game.position.names[values.seat], turn=drafted.turn)
        lines = draft_words(game, values.seat, drafted, terminal.language)
    deliver_text(terminal, f"# {terminal.word(heading)}\n{lines}", values.output)()
    file = values.output or Msg("bots-some-file")
    terminal.hint(Msg("bots-hand-it-in", game=values.game, seat=values.seat, file=file))
