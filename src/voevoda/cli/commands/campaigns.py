"""The commands of a campaign, and a battle's survivors without one."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voevoda.app import reports
from voevoda.app.campaigns import Campaign, CampaignChange, create_ledger
from voevoda.app.games import offering_restore
from voevoda.cli.inputs import assignments, open_game
from voevoda.cli.output import show_lines, viewer_of, write_report, write_text
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import campaign_example
from voevoda.formats.files.normalise import language_named
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import os_refusal, write_file
from voevoda.formats.files.yaml import read_yaml
from voevoda.formats.files.yaml_writer import to_yaml


@contextmanager
def _open(terminal: Terminal, name: str) -> Iterator[Campaign]:
    with offering_restore(name), Campaign(name) as campaign:
        terminal.use_language(campaign.language)
        yield campaign


def _print_change(terminal: Terminal, done: CampaignChange, source: Source | None = None) -> None:
    """The warnings that have a path are about the `source`."""
    for fault in done.warnings:
        terminal.print_faults(source.locate([fault]) if source and fault.path else [fault])
    show_lines(terminal, done.lines)


def run_campaign_example(terminal: Terminal, args: Namespace) -> None:
    folder = Path(args.folder)
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise os_refusal(args.folder, error) from None
    for name, text in campaign_example(terminal.language).items():
        write_file(str(folder / name), text.encode())
    terminal.say(Msg("cli-campaign-example", folder=args.folder))


def run_campaign_new(terminal: Terminal, args: Namespace) -> None:
    source = read_yaml(args.campaign)
    terminal.use_language(language_named(source.data))
    terminal.print_faults(create_ledger(args.ledger, source, Path(args.campaign).parent))
    terminal.say(Msg("cli-campaign-begun", ledger=args.ledger))


def run_campaign_show(terminal: Terminal, args: Namespace) -> None:
    viewer, since = viewer_of(args), args.since or 0
    with _open(terminal, args.ledger) as campaign:
        terminal.print_faults(campaign.out_of_date())
        write_report(
            terminal,
            args,
            lambda: campaign.post(viewer, terminal.language, since),
            lambda: campaign.data(viewer, since),
        )


def run_campaign_enter(terminal: Terminal, args: Namespace) -> None:
    with _open(terminal, args.ledger) as campaign:
        source = read_yaml(args.entries)
        with source.blamed():
            _print_change(terminal, campaign.enter(source.data))


def run_campaign_pass(terminal: Terminal, args: Namespace) -> None:
    with _open(terminal, args.ledger) as campaign:
        _print_change(terminal, campaign.pass_time(days=args.days, turns=args.turns))


def run_campaign_battle(terminal: Terminal, args: Namespace) -> None:
    with _open(terminal, args.ledger) as campaign:
        source, folder = read_yaml(args.scenario), Path(args.scenario).parent
        with source.blamed():
            _print_change(terminal, campaign.start_battle(args.game, source.data, folder), source)
        terminal.say(Msg("cli-campaign-battle", game=args.game, ledger=args.ledger))


def run_campaign_sync(terminal: Terminal, args: Namespace) -> None:
    with _open(terminal, args.ledger) as campaign:
        _print_change(terminal, campaign.sync())
        terminal.say(Msg("cli-campaign-synced"))


def run_campaign_edit(terminal: Terminal, args: Namespace) -> None:
    with _open(terminal, args.ledger) as campaign:
        _print_change(terminal, campaign.edit(assignments(args.values), args.why))


def run_campaign_undo(terminal: Terminal, args: Namespace) -> None:
    with _open(terminal, args.ledger) as campaign:
        _print_change(terminal, campaign.undo(args.why or ""))
        terminal.say(Msg("campaign-undone", day=campaign.state.day, why=args.why or ""))


def run_survivors(terminal: Terminal, args: Namespace) -> None:
    with open_game(terminal, args.game) as game:
        scenario, lacks_a_side = reports.survivors(game)
    mark = terminal.translate(Msg("story-for-gm"))
    write_text(terminal, f"# {mark}\n{to_yaml(scenario)}", args.output)
    if lacks_a_side:
        terminal.hint(Msg("cli-add-a-side"))
