"""The ledger file: an append-only journal of steps, each stored with the state after it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Self

from voevoda.campaign.calendar import MAX_DAYS
from voevoda.campaign.edits import values_at
from voevoda.campaign.notes import Note, public_note
from voevoda.campaign.setup import load_campaign
from voevoda.campaign.state import CampaignState, Result
from voevoda.campaign.steps import Step, apply_step
from voevoda.core.faults import Fault, Refusal, collect, illegal, refuse_errors, warning
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, listed
from voevoda.formats.files.text import os_refusal
from voevoda.storage.database import LEDGER
from voevoda.storage.journal import Journal, stored_as
from voevoda.storage.limits import MAX_REASON, require_max_length


@dataclass(frozen=True)
class LedgerInfo:
    """What never changes in a campaign. Stored as `title`."""

    title: str
    language: str | None
    typed: Any


@dataclass(frozen=True)
class StepRecord:
    """A step that was applied. Stored as `page`; `state` and `previous` are record numbers."""

    step: Step
    notes: tuple[Note, ...]
    state: Annotated[int, stored_as("books")]
    previous: int | None


@dataclass(frozen=True)
class _Head:
    record: Annotated[int, stored_as("page")]
    before: int | None  # the head that an undo goes back to


@dataclass(frozen=True)
class LedgerUndo:
    made_on: int
    day: int  # the one that it went back to
    why: str


class Ledger:
    """Methods refuse bad input with `Refusal`, and change the file whole or not at all."""

    def __init__(self, journal: Journal, folder: Path) -> None:
        self.journal, self.folder = journal, folder

    @classmethod
    def create(cls, path: str | Path, data: Any) -> Self:
        spec, state = load_campaign(data)
        ledger = cls(Journal.in_memory(LEDGER), Path(path).parent)
        with ledger:
            with ledger.journal.transaction():
                ledger.journal.put("title", 0, LedgerInfo(spec.title, spec.language, data))
                record = StepRecord(Step("found"), (), ledger.journal.put("books", 0, state), None)
                ledger.journal.put("head", 0, _Head(ledger.journal.put("page", 0, record), None))
            try:
                ledger.journal.save_as(Path(path))
            except OSError as error:
                raise os_refusal(str(path), error) from None
        return cls.open(path)

    @classmethod
    def open(cls, path: str | Path) -> Self:
        try:
            return cls(Journal.open(Path(path), LEDGER), Path(path).parent)
        except OSError as error:
            raise os_refusal(str(path), error) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.journal.close()

    @property
    def info(self) -> LedgerInfo:
        with self.journal.transaction(write=False):
            return self.journal.read(LedgerInfo, self.journal.last("title"))

    @property
    def state(self) -> CampaignState:
        with self.journal.transaction(write=False):
            return self._state_of(self._step_record(self._head().record))

    def history(self) -> list[StepRecord]:
        """The steps that have not been undone, oldest first."""
        with self.journal.transaction(write=False):
            return [record for _, record in self._chain()]

    def undos(self) -> list[LedgerUndo]:
        with self.journal.transaction(write=False):
            return [self.journal.read(LedgerUndo, record) for record in self.journal.all("undo")]

    def enter(self, entries: Any) -> list[Note]:
        with self._writing() as writer:
            faults: list[Fault] = []
            for path, entry in listed(entries):
                with collect(faults, *path):
                    writer.write(Step("entry", entry))
            refuse_errors(faults)
        return writer.notes

    def pass_days(self, days: int) -> list[Note]:
        if not 1 <= days <= MAX_DAYS:
            raise Refusal(illegal(Msg("campaign-fault-days", limit=MAX_DAYS)))
        return self.apply(Step("days", days))

    def edit(self, values: Mapping[str, Any], why: str) -> list[Note]:
        require_max_length(why, MAX_REASON, "why")
        with self.journal.transaction():
            were = values_at(self.state, values)
            return self.apply(Step("edit", {"values": values, "why": why, "were": were}))

    def apply(self, step: Step) -> list[Note]:
        with self._writing() as writer:
            writer.write(step)
        return writer.notes

    def rewrite_result(self, battle: str, result: Result) -> tuple[list[Note], list[Fault]]:
        """Replace a battle's result, and replay all the later steps."""
        with self._writing() as writer:
            chain = self._chain()
            at = next(
                i
                for i, (_, p) in enumerate(chain)
                if (p.step.kind, p.step.battle) == ("settle", battle)
            )
            notice = public_note(
                writer.state, "battle-rewritten", battle=writer.state.battles[battle].title
            )
            writer.record, writer.state = chain[at - 1][0], self._state_of(chain[at - 1][1])
            writer.write(replace(chain[at][1].step, data=dump(Result, result)), notice)
            fresh, warnings = len(writer.notes), []
            for _, record in chain[at + 1 :]:
                if (record.step.kind, record.step.battle) == ("reopen", battle):
                    continue
                try:
                    writer.write(
                        record.step, *(n for n in record.notes if n.what == notice.what), again=True
                    )
                except Refusal as refusal:
                    entry = json.dumps(record.step.data, ensure_ascii=False)
                    message = Msg(
                        "campaign-fault-dropped", entry=entry, cause=refusal.faults[0].message
                    )
                    warnings.append(warning(message))
        cuts = (note for note in writer.notes[fresh:] if note.what == "cut")
        return [*writer.notes[:fresh], *cuts], warnings

    def undo(self, why: str = "") -> list[Fault]:
        require_max_length(why, MAX_REASON, "why")
        with self.journal.transaction():
            if (before := self._head().before) is None:
                raise Refusal(illegal(Msg("fault-nothing-to-undo")))
            undone = self.state
            self.journal.put("head", 0, self.journal.read(_Head, self.journal.get(before)))
            state = self.state
            self.journal.put("undo", state.day, LedgerUndo(undone.day, state.day, why))
        loose = (battle for id_, battle in undone.battles.items() if id_ not in state.battles)
        return [warning(Msg("campaign-fault-detached", file=battle.file)) for battle in loose]

    @contextmanager
    def _writing(self) -> Iterator["_StepWriter"]:
        with self.journal.transaction():
            head = self.journal.last("head")
            writer = _StepWriter(self.journal, self._head().record, self.state)
            yield writer
            self.journal.put(
                "head", writer.state.day, _Head(writer.record, head.number if head else None)
            )

    def _head(self) -> _Head:
        return self.journal.read(_Head, self.journal.last("head"))

    def _step_record(self, number: int) -> StepRecord:
        return self.journal.read(StepRecord, self.journal.get(number))

    def _state_of(self, record: StepRecord) -> CampaignState:
        return self.journal.read(CampaignState, self.journal.get(record.state))

    def _chain(self) -> list[tuple[int, StepRecord]]:
        chain: list[tuple[int, StepRecord]] = []
        number: int | None = self._head().record
        while number is not None:
            chain.append((number, self._step_record(number)))
            number = chain[-1][1].previous
        return chain[::-1]


class _StepWriter:
    """Applies steps one after another, and appends their records."""

    def __init__(self, journal: Journal, record: int, state: CampaignState) -> None:
        self.journal, self.record, self.state = journal, record, state
        self.notes: list[Note] = []

    def write(self, step: Step, *preface: Note, again: bool = False) -> None:
        self.state, notes = apply_step(self.state, step, again=again)
        stored = self.journal.put("books", self.state.day, self.state)
        record = StepRecord(step, (*preface, *notes), stored, self.record)
        self.record = self.journal.put("page", self.state.day, record)
        self.notes += record.notes
