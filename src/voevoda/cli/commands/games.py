"""Looking at a game, and closing it."""

from argparse import Namespace
from pathlib import Path

from voevoda.app import reports, turns
from voevoda.app.viewers import viewer_for
from voevoda.cli.inputs import open_game
from voevoda.cli.output import report, save
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.files.text import file_refusal


def run_show(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        report(terminal, game, args, args.turn, whole=args.all)


def run_map(terminal: Terminal, args: Namespace) -> None:
    from voevoda.render.maps.png import to_png

    with open_game(terminal, args.game) as game:
        kind = Path(args.picture).suffix.lower()
        if kind not in (".png", ".svg"):
            raise file_refusal(args.picture, Msg("cli-picture-kind"))
        made = reports.report(game, viewer_for("file", args.viewer), args.turn)
    svg = made.svg(terminal.language)
    save(terminal, args.picture, to_png(svg) if kind == ".png" else svg.encode())


def run_close(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        turns.close(game)
    terminal.say(Msg("cli-closed", game=args.game))
