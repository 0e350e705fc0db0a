"""Typed access to a game's records in its journal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from voevoda.core.dice import Roll
from voevoda.core.dice.refereed import Refereed
from voevoda.core.events import Event, cited_rolls
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.core.system import AnySystem
from voevoda.formats.files.art import Art, art_of
from voevoda.kit.abilities.system import RULE_EVENTS
from voevoda.referee.events import REFEREE_EVENTS, DiceWanted
from voevoda.referee.position import Position, dump_position, load_position
from voevoda.referee.records import CheckSeed, GameHead, GameInfo, Operation, TurnSeed, Undo
from voevoda.registry import system_class
from voevoda.storage.journal import Journal
from voevoda.storage.limits import MAX_NARRATION, MAX_TURNS, require_max_length
from voevoda.storage.record_kinds import GAME_HEAD, TURN_SEED


class GameLog:
    """Reads and appends a game's records. Use it inside a transaction of the journal."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        # The caches are keyed by hash, since a number is reused after a rollback.
        self._last_position: tuple[str, Position] | None = None
        self._rolls: dict[str, tuple[Roll, ...]] = {}
        self._checks: dict[str, tuple[CheckSeed, ...]] = {}

    @cached_property
    def info(self) -> GameInfo:
        return self.journal.read(GameInfo, self.journal.last("heading"))

    @cached_property
    def art(self) -> Art:
        return art_of(self.info.scenario)

    @cached_property
    def system_type(self) -> type[AnySystem]:
        return system_class(self.info.rules)

    @cached_property
    def start_turn(self) -> int:
        """The number that the start is kept under: 0, or the last turn played before moving in."""
        return self.journal.read(Operation, self.journal.last("start")).turn

    def played_turns(self, last: int) -> range:
        """The turns resolved in this game, up to and with `last`."""
        return range(self.start_turn + 1, last + 1)

    def head(self, turn: int | None = None) -> GameHead:
        """The current head, or the last one that had that many turns resolved."""
        return self.journal.read(GameHead, self.journal.last(GAME_HEAD, turn))

    def head_number(self) -> int | None:
        record = self.journal.last(GAME_HEAD)
        return record.number if record else None

    def head_at(self, number: int) -> GameHead:
        return self.journal.read(GameHead, self.journal.get(number))

    def head_after(self, number: int) -> GameHead:
        """The head that the operation with that record number left."""
        return self.journal.read(GameHead, self.journal.first_after(GAME_HEAD, number))

    def turn_seed(self, turn: int) -> TurnSeed:
        return self.journal.read(TurnSeed, self.journal.last(TURN_SEED, turn))

    def turn_seeds(self, turn: int) -> Iterator[TurnSeed]:
        return (self.journal.read(TurnSeed, record) for record in self.journal.all(TURN_SEED, turn))

    def turn_seed_before(self, turn: int, number: int) -> TurnSeed:
        """The turn's seed as it was when the operation with that record number was made."""
        earlier = [record for record in self.journal.all(TURN_SEED, turn) if record.number < number]
        return self.journal.read(TurnSeed, earlier[-1] if earlier else None)

    def operation(self, number: int) -> Operation:
        return self.journal.read(Operation, self.journal.get(number))

    def operations(self, kind: str, turn: int | None = None) -> Iterator[Operation]:
        """Every operation of a kind ever made, undone or not."""
        return (self.journal.read(Operation, record) for record in self.journal.all(kind, turn))

    def undos(self, turn: int | None = None) -> list[Undo]:
        return [self.journal.read(Undo, record) for record in self.journal.all("undo", turn)]

    def position(self, number: int) -> Position:
        record = self.journal.get(number)
        if self._last_position is None or self._last_position[0] != record.hash:
            kind = self.system_type
            try:
                self._last_position = record.hash, load_position(kind, record.body)
            except (Refusal, ValueError):
                raise self.journal.damaged() from None
        return self._last_position[1]

    def events(self, operation: Operation) -> list[Event]:
        types = {
            event.kind: event
            for event in (*REFEREE_EVENTS, *RULE_EVENTS, *self.system_type.event_types)
        }
        try:
            return [parse(types[data["kind"]], data) for data in operation.events]
        except (Refusal, KeyError, TypeError):
            raise self.journal.damaged() from None

    def dice_wanted(self, head: GameHead) -> DiceWanted | None:
        events = [] if head.wait is None else self.events(self.operation(head.wait))
        return next((event for event in events if isinstance(event, DiceWanted)), None)

    def rolls_before(self, turn: int, since: Sequence[int]) -> list[Roll]:
        """The rolls that the GM's entries in `since` have already taken from a turn's dice."""
        standing = set(since)
        entries = [
            record for record in self.journal.all("entry", turn) if record.number in standing
        ]
        for record in entries:
            if record.hash not in self._rolls:
                self._rolls[record.hash] = self.journal.read(Operation, record).turn_rolls
        return [roll for record in entries for roll in self._rolls[record.hash]]

    def check_seeds(self, turn: int) -> dict[int, tuple[CheckSeed, ...]]:
        """Of every entry ever made before a turn, undone or not, by the number of its record."""
        entries = list(self.journal.all("entry", turn))
        for record in entries:
            if record.hash not in self._checks:
                self._checks[record.hash] = self.journal.read(Operation, record).checks
        return {record.number: self._checks[record.hash] for record in entries}

    def put(self, kind: str, turn: int, value: Any) -> int:
        return self.journal.put(kind, turn, value)

    def put_operation(self, operation: Operation) -> int:
        if operation.turn > MAX_TURNS and operation.kind in ("turn", "draft", "wait"):
            raise Refusal(illegal(Msg("storage-turns", limit=MAX_TURNS)))
        return self.put(operation.kind, operation.turn, operation)

    def put_head(self, head: GameHead, *, is_a_step: bool = True) -> None:
        if is_a_step:
            head = replace(head, step=self.journal.last_number() + 1)
        for text in (head.narration, head.draft_narration):
            require_max_length(text, MAX_NARRATION, "narration")
        self.put(GAME_HEAD, head.turn, head)

    def put_position(self, turn: int, position: Position) -> int:
        return self.journal.append("position", turn, dump_position(position))


def dump_event(event: Event) -> dict[str, Any]:
    return {"kind": event.kind, **dump(type(event), event)}


def dump_events(events: Sequence[Event], dice: Refereed | None = None) -> list[dict[str, Any]]:
    """Events as they are stored, with the faces of the rolls that they cite."""
    if dice is None:
        return list(map(dump_event, events))
    cited = zip(events, cited_rolls(events, dice.rolls), strict=True)
    return [dump_event(replace(e, faces=tuple(map(dice.counted, rolls)))) for e, rolls in cited]
