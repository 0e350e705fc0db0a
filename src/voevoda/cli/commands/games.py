"""Starting a stored game, looking at it, and closing it."""

from argparse import Namespace
from pathlib import Path

from voevoda.cli.inputs import open_game, open_scenario
from voevoda.cli.output import report, save, save_and_report
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import warning
from voevoda.core.messages import Msg
from voevoda.files.text import file_refusal
from voevoda.referee.account import account_of
from voevoda.referee.game import Game
from voevoda.referee.script import script_of


def run_new(terminal: Terminal, values: Namespace) -> None:
    source = open_scenario(terminal, values.scenario)
    with source.blamed():
        game, warnings = Game.start(source.data, folder=Path(values.scenario).parent)
    with game:
        if script_of(game):
            warnings.append(warning(Msg("cli-script-ignored"), "turns"))
        show = save_and_report(terminal, game, values, values.game)
        terminal.complain(source.locate(warnings))
        show()
        terminal.hint(Msg("cli-started", game=values.game, side=game.position.sides[0]))


def run_show(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        report(terminal, game, values, values.turn, whole=values.all)()


def run_map(terminal: Terminal, values: Namespace) -> None:
    from voevoda.maps.game_map import map_of
    from voevoda.maps.png import to_png

    with open_game(terminal, values.game) as game:
        kind = Path(values.picture).suffix.lower()
        if kind not in (".png", ".svg"):
            raise file_refusal(values.picture, Msg("cli-picture-kind"))
        svg = map_of(account_of(game, values.viewer or "public", values.turn), terminal.language)
    save(values.picture, to_png(svg) if kind == ".png" else svg.encode())
    terminal.hint(Msg("cli-written", file=values.picture))


def run_close(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        game.close()
    terminal.say(Msg("cli-closed", game=values.game))
