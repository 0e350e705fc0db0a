"""The commands of a campaign, and a battle's survivors without one."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voevoda.campaign import keeping
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.syncing import Synced, out_of_date, sync
from voevoda.campaign.view import CampaignView, view_of
from voevoda.cli.commands.orders import show_lines
from voevoda.cli.inputs import assignments, open_game
from voevoda.cli.output import deliver, deliver_text, viewer_of
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import dump
from voevoda.files.examples import campaign_example
from voevoda.files.respelling import language_named
from voevoda.files.text import system_refusal, write_file
from voevoda.files.yaml import Source, read_yaml
from voevoda.files.yaml_writer import to_yaml
from voevoda.referee.effects import lasting_state
from voevoda.reports.campaign import campaign_post, note_lines


@contextmanager
def _open(terminal: Terminal, name: str) -> Iterator[Ledger]:
    with Ledger.open(name) as ledger:
        terminal.follow(ledger.title.language)
        yield ledger


def _tell(terminal: Terminal, done: Synced, source: Source | None = None) -> None:
    """The warnings that have a path are about the `source`."""
    for fault in done.warnings:
        terminal.complain(source.locate([fault]) if source and fault.path else [fault])
    show_lines(terminal, note_lines(done.notes))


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
    with source.blamed(), Ledger.create(values.ledger, source.data):
        terminal.say(Msg("cli-campaign-begun", ledger=values.ledger))


def run_campaign_show(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as ledger:
        view, conditions = view_of(ledger, viewer_of(values), values.since or 0)
        terminal.complain(out_of_date(ledger))
    deliver(
        terminal,
        values,
        lambda: campaign_post(view, conditions, terminal.language),
        lambda: dump(CampaignView, view),
    )()


def run_campaign_enter(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as ledger:
        source = read_yaml(values.entries)
        with source.blamed():
            _tell(terminal, keeping.enter(ledger, source.data))


def run_campaign_pass(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as ledger:
        _tell(terminal, keeping.pass_time(ledger, days=values.days, turns=values.turns))


def run_campaign_battle(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as ledger:
        source, folder = read_yaml(values.scenario), Path(values.scenario).parent
        with source.blamed():
            _tell(terminal, keeping.start_battle(ledger, values.game, source.data, folder), source)
        terminal.say(Msg("cli-campaign-battle", game=values.game, ledger=values.ledger))


def run_campaign_sync(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as ledger:
        _tell(terminal, sync(ledger))
        terminal.say(Msg("cli-campaign-synced"))


def run_campaign_edit(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as ledger:
        _tell(terminal, keeping.edit(ledger, assignments(values.values), values.why))


def run_campaign_undo(terminal: Terminal, values: Namespace) -> None:
    with _open(terminal, values.ledger) as ledger:
        _tell(terminal, keeping.undo(ledger, values.why or ""))
        terminal.say(Msg("campaign-undone", day=ledger.books.day, why=values.why or ""))


def run_survivors(terminal: Terminal, values: Namespace) -> None:
    with open_game(terminal, values.game) as game:
        position, heading = game.position, game.heading
    if position.outcome is None:
        raise Refusal(illegal(Msg("cli-not-over")))
    if (left := position.system.survivors(lasting_state(position))) is None:
        raise Refusal(illegal(Msg("cli-no-survivors", system=heading.rules)))
    keys = {
        "title": heading.title,
        "language": heading.language,
        "house_rules": position.house_rules,
    }
    scenario = {
        "rules": heading.rules,
        **{key: value for key, value in keys.items() if value},
        **left,
    }
    deliver_text(terminal, to_yaml(scenario), values.output)()
    if len(left["sides"]) < len(position.sides):
        terminal.hint(Msg("cli-add-a-side"))
