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


def run_show(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        report(terminal, game, values, values.turn, whole=values.all)


def run_map(terminal: Terminal, values: Namespace) -> None:
    from voevoda.render.maps.png import to_png

    with open_game(terminal, values.game) as game:
        kind = Path(values.picture).suffix.lower()
        if kind not in (".png", ".svg"):
            raise file_refusal(values.picture, Msg("cli-picture-kind"))
        made = reports.report(game, viewer_for("file", values.viewer), values.turn)
    svg = made.svg(terminal.language)
    save(terminal, values.picture, to_png(svg) if kind == ".png" else svg.encode())


def run_close(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        turns.close(game)
    terminal.say(Msg("cli-closed", game=values.game))
