"""From a scenario: a new game, its script in one go, and the demo."""

from argparse import Namespace
from pathlib import Path

from voevoda.app import scenarios
from voevoda.cli.inputs import open_scenario
from voevoda.cli.output import check_report, report, writing_after_save
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import file_refusal
from voevoda.formats.files.yaml import parse_yaml

DEMO_SYSTEM = "skirmish"


def run_new(terminal: Terminal, args: Namespace) -> None:
    started = scenarios.start(open_scenario(terminal, args.scenario), Path(args.scenario).parent)
    side = started.game.sides[0]
    _finish(terminal, args, started, args.game)
    terminal.hint(Msg("cli-started", game=args.game, side=side))


def run_play(terminal: Terminal, args: Namespace) -> None:
    source = open_scenario(terminal, args.scenario)
    if args.save and Path(args.save).exists():
        raise file_refusal(args.save, Msg("fault-file-exists"))
    played = _play(terminal, args, source, finish=args.finish)
    _finish(terminal, args, played, args.save, whole=True)


def run_demo(terminal: Terminal, args: Namespace) -> None:
    system = args.system or DEMO_SYSTEM
    source = parse_yaml(example_text(system, args.example, terminal.language), system)
    _finish(terminal, args, _play(terminal, args, source, finish=True), None, whole=True)
    terminal.hint(Msg("cli-after-demo", system=system))


def _play(
    terminal: Terminal, args: Namespace, source: Source, *, finish: bool
) -> scenarios.NewGame:
    folder, bots = Path(source.name or "").parent, args.bot or ()
    return scenarios.play(
        source, folder, terminal.language, seed=args.seed, bots=bots, finish=finish
    )


def _finish(
    terminal: Terminal,
    args: Namespace,
    started: scenarios.NewGame,
    name: str | None,
    *,
    whole: bool = False,
) -> None:
    with started.game as game:
        check_report(game, args)
        if name is None:
            terminal.print_faults(started.warnings)
            return report(terminal, game, args, whole=whole)
        game.save_as(name)  # first, since it may draw the seed that the report commits to
        terminal.print_faults([*started.warnings, *game.backup_warnings])
        with writing_after_save():
            return report(terminal, game, args, whole=whole)
