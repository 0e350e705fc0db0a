"""From a scenario: a new game, its script in one go, and the demo."""

from argparse import Namespace
from pathlib import Path

from voevoda.app import scenarios
from voevoda.cli.inputs import open_scenario
from voevoda.cli.output import after_the_change, check_report, report
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import file_refusal
from voevoda.formats.files.yaml import parse_yaml

DEMO_SYSTEM = "skirmish"


def run_new(terminal: Terminal, values: Namespace) -> None:
    started = scenarios.start(
        open_scenario(terminal, values.scenario), Path(values.scenario).parent
    )
    side = started.game.sides[0]
    _finish(terminal, values, started, values.game)
    terminal.hint(Msg("cli-started", game=values.game, side=side))


def run_play(terminal: Terminal, values: Namespace) -> None:
    source = open_scenario(terminal, values.scenario)
    if values.save and Path(values.save).exists():
        raise file_refusal(values.save, Msg("fault-file-exists"))
    played = _play(terminal, values, source, finish=values.finish)
    _finish(terminal, values, played, values.save, whole=True)


def run_demo(terminal: Terminal, values: Namespace) -> None:
    system = values.system or DEMO_SYSTEM
    source = parse_yaml(example_text(system, values.example, terminal.language), system)
    _finish(terminal, values, _play(terminal, values, source, finish=True), None, whole=True)
    terminal.hint(Msg("cli-after-demo", system=system))


def _play(
    terminal: Terminal, values: Namespace, source: Source, *, finish: bool
) -> scenarios.Started:
    folder, bots = Path(source.name or "").parent, values.bot or ()
    return scenarios.play(
        source, folder, terminal.language, seed=values.seed, bots=bots, finish=finish
    )


def _finish(
    terminal: Terminal,
    values: Namespace,
    started: scenarios.Started,
    name: str | None,
    *,
    whole: bool = False,
) -> None:
    with started.game as game:
        check_report(game, values)
        if name is None:
            terminal.complain(started.warnings)
            return report(terminal, game, values, whole=whole)
        game.save_as(name)  # first, since it may draw the seed that the report commits to
        terminal.complain([*started.warnings, *game.backup_warnings])
        with after_the_change():
            return report(terminal, game, values, whole=whole)
