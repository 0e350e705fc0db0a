"""The GM's entries and edits between turns. An assistant may enter only what happened live."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from voevoda.app.errors import forbidden
from voevoda.app.games import OpenGame
from voevoda.core.faults import Fault, Refusal, illegal, warning
from voevoda.core.messages import Msg
from voevoda.core.schema import dump
from voevoda.core.story import Line
from voevoda.formats.files.attachments import Attachments
from voevoda.kit.extras import LiveResults
from voevoda.referee.carry_over import undone_entries
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.game import Game
from voevoda.render.posts.story import event_lines


@dataclass(frozen=True)
class EntryResult:
    warnings: list[Fault]
    lines: list[Line]  # what came of it, for the GM


def enter(game: OpenGame, entries: Any, language: str, files: Attachments = None) -> EntryResult:
    """One entry, or a list of them. `files` has the packs that they name."""
    return _change_and_describe(game, lambda referee: referee.enter(entries, files), language)


def edit(game: OpenGame, values: Mapping[str, Any], why: str, language: str) -> EntryResult:
    return _change_and_describe(game, lambda referee: referee.edit(values, why), language)


def undone(game: OpenGame, language: str) -> list[Line]:
    """What came of the undone entries and edits that `redo` would make again."""
    lines: list[Line] = []
    with game.reading() as referee:
        log = referee.log
        for operation in undone_entries(log, referee.head):
            then = log.position(operation.position)
            lines += event_lines(then.system, log.events(operation), then.names, language)
    return lines


def redo(game: OpenGame, language: str) -> EntryResult:
    """Make the undone entries and edits again. An illegal one is skipped with a warning."""

    def again(referee: Game) -> list[Fault]:
        if not (operations := undone_entries(referee.log, referee.head)):
            raise Refusal(illegal(Msg("fault-nothing-to-redo")))
        warnings: list[Fault] = []
        for operation in operations:
            try:
                warnings += (
                    referee.enter(operation.typed)
                    if operation.kind == "entry"
                    else referee.edit(**operation.typed)
                )
            except Refusal as refusal:
                cause = refusal.faults[0].message
                warnings.append(warning(Msg("fault-not-redone", cause=cause)))
        return warnings

    return _change_and_describe(game, again, language)


def editable(game: OpenGame) -> Any:
    """Every value that an edit can change."""
    position = game.referee.position
    return dump(position.system.state_type, position.state)


def enter_live(game: OpenGame, entry: Any) -> None:
    """An assistant's entry. He gets no warnings, since they could reveal secret orders."""
    with game.changing() as referee:
        system = referee.position.system
        if not isinstance(entry, dict):
            raise forbidden()
        # Only the form's own keys are allowed, so that another spelling can't select another entry.
        kind = next((key for key in {**ENTRY_TYPES, **system.entry_types} if key in entry), "")
        if not isinstance(system, LiveResults) or kind not in system.live_entries:
            raise forbidden()
        fields = system.entry_types[kind].model_fields
        if not entry.keys() <= {field.alias or name for name, field in fields.items()}:
            raise forbidden()
        try:
            referee.enter(entry)
        except Refusal as refusal:  # a hint could name what the public can't see
            raise Refusal(*(replace(fault, hint=None) for fault in refusal.faults)) from None


def _change_and_describe(
    game: OpenGame, change: Callable[[Game], list[Fault]], language: str
) -> EntryResult:
    with game.changing() as referee:
        log, before = referee.log, len(referee.head.since)
        warnings = change(referee)
        events = [
            e for number in referee.head.since[before:] for e in log.events(log.operation(number))
        ]
        position = referee.position
    return EntryResult(
        warnings, list(event_lines(position.system, events, position.names, language))
    )
