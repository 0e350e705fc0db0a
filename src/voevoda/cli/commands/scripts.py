"""Whole battles in one go: a scenario's script, and the demo."""

from argparse import Namespace
from pathlib import Path

from voevoda.bots.lineup import read_lineup
from voevoda.cli.inputs import open_scenario
from voevoda.cli.output import report, save_and_report
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.files.examples import example_text
from voevoda.files.text import file_refusal
from voevoda.files.yaml import Source, parse_yaml
from voevoda.referee.game import Game
from voevoda.referee.lots import Seeds
from voevoda.referee.script import play_on, play_script, script_of
from voevoda.reports.post import last_story

DEMO_SYSTEM = "skirmish"


def run_play(terminal: Terminal, values: Namespace) -> None:
    source = open_scenario(terminal, values.scenario)
    if values.save and Path(values.save).exists():
        raise file_refusal(values.save, Msg("fault-file-exists"))
    _play(terminal, values, source, finish=values.finish, save=values.save)


def run_demo(terminal: Terminal, values: Namespace) -> None:
    system = values.system or DEMO_SYSTEM
    source = parse_yaml(example_text(system, values.example, terminal.language), system)
    _play(terminal, values, source, finish=True, save=None)
    terminal.hint(Msg("cli-after-demo", system=system))


def _play(
    terminal: Terminal, values: Namespace, source: Source, *, finish: bool, save: str | None
) -> None:
    with source.blamed():
        game, warnings = Game.start(
            source.data, Seeds(values.seed, proven=False), Path(source.name or "").parent
        )
    with game:
        bots = read_lineup(values.bot, game.position)
        with source.blamed():
            warnings += play_script(game, lambda game: last_story(game, terminal.language))
        if finish or values.bot or not script_of(game):
            play_on(game, bots)
        if save:
            show = save_and_report(terminal, game, values, save, whole=True)
        else:
            show = report(terminal, game, values, whole=True)
        terminal.complain(source.locate(warnings))
        show()
