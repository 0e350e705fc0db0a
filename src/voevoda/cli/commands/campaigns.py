"""The commands of a campaign, and a battle's survivors without one."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voevoda.app import reports
from voevoda.app.campaigns import Campaign, Written, found
from voevoda.app.games import offering_restore
from voevoda.cli.inputs import assignments, open_game
from voevoda.cli.output import deliver, deliver_text, show_lines, viewer_of
from voevoda.cli.terminal import Terminal
from voevoda.core.messages import Msg
from voevoda.formats.files.examples import campaign_example
from voevoda.formats.files.normalise import language_named
from voevoda.formats.files.source import Source
from voevoda.formats.files.text import system_refusal, write_file
from voevoda.formats.files.yaml import read_yaml
from voevoda.formats.files.yaml_writer import to_yaml


@contextmanager
def _open(terminal: Terminal, name: str) -> Iterator[Campaign]:
    with offering_restore(name), Campaign(name) as campaign:
        terminal.follow(campaign.language)
        yield campaign


def _tell(terminal: Terminal, done: Written, source: Source | None = None) -> None:
    """The warnings that have a path are about the `source`."""
    for fault in done.warnings:
        terminal.complain(source.locate([fault]) if source and fault.path else [fault])
    show_lines(terminal, done.lines)


def run_campaign_example(terminal: Terminal, values: Namespace) -> None:
    folder = Path(values.folder)
    try:
        folder.mkdir(parents=True)
    except OSError as error:
        raise system_refusal(values.folder, error) from None
    for name, text in campaign_example(terminal.language).items():
        write_file(str(folder / name), text.encode())
    terminal.say(Msg("cli-campaign-example", folder=values.folder))


def run_campaign_new(terminal: Terminal, values: Namespace) -> None:
    source = read_yaml(values.campaign)
    terminal.follow(language_named(source.data))
    terminal.complain(found(values.ledger, source))
    terminal.say(Msg("cli-campaign-begun", ledger=values.ledger))


def run_campaign_show(terminal: Terminal, values: Namespace) -> None:
    viewer, since = viewer_of(values), values.since or 0
    with _open(terminal, values.ledger) as campaign:
        terminal.complain(campaign.out_of_date())
        deliver(
            terminal,
            values,
            lambda: campaign.post(viewer, terminal.language, since),
            lambda: campaign.data(viewer, since),
        )


def run_campaign_enter(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as campaign:
        source = read_yaml(values.entries)
        with source.blamed():
            _tell(terminal, campaign.enter(source.data))


def run_campaign_pass(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as campaign:
        _tell(terminal, campaign.pass_time(days=values.days, turns=values.turns))


def run_campaign_battle(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as campaign:
        source, folder = read_yaml(values.scenario), Path(values.scenario).parent
        with source.blamed():
            _tell(terminal, campaign.start_battle(values.game, source.data, folder), source)
        terminal.say(Msg("cli-campaign-battle", game=values.game, ledger=values.ledger))


def run_campaign_sync(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as campaign:
        _tell(terminal, campaign.sync())
        terminal.say(Msg("cli-campaign-synced"))


def run_campaign_edit(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as campaign:
        _tell(terminal, campaign.edit(assignments(values.values), values.why))


def run_campaign_undo(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as campaign:
        _tell(terminal, campaign.undo(values.why or ""))
        terminal.say(Msg("campaign-undone", day=campaign.state.day, why=values.why or ""))


def run_survivors(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        scenario, lacks_a_side = reports.survivors(game)
    mark = terminal.word(Msg("story-for-gm"))
    deliver_text(terminal, f"# {mark}\n{to_yaml(scenario)}", values.output)
    if lacks_a_side:
        terminal.hint(Msg("cli-add-a-side"))
