"""The ledger file: an append-only journal of steps, each stored with the books after it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Self

from voevoda.campaign.calendar import MAX_DAYS
from voevoda.campaign.edits import values_at
from voevoda.campaign.notes import Note, public_note
from voevoda.campaign.setup import found
from voevoda.campaign.state import CampaignState, Result
from voevoda.campaign.steps import Step, take
from voevoda.core.faults import Fault, Refusal, collect, illegal, refuse_errors, warning
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, listed
from voevoda.formats.files.text import system_refusal
from voevoda.storage.database import LEDGER
from voevoda.storage.journal import Journal, stored_as
from voevoda.storage.limits import MAX_REASON, need_short


@dataclass(frozen=True)
class Title:
    title: str
    language: str | None
    typed: Any


@dataclass(frozen=True)
class Page:
    """A step that was taken. Numbers are those of other records."""

    step: Step
    notes: tuple[Note, ...]
    state: Annotated[int, stored_as("books")]
    previous: int | None


@dataclass(frozen=True)
class _Head:
    page: int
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
        sheet, state = found(data)
        ledger = cls(Journal.in_memory(LEDGER), Path(path).parent)
        with ledger:
            with ledger.journal.transaction():
                ledger.journal.put("title", 0, Title(sheet.title, sheet.language, data))
                page = Page(Step("found"), (), ledger.journal.put("books", 0, state), None)
                ledger.journal.put("head", 0, _Head(ledger.journal.put("page", 0, page), None))
            try:
                ledger.journal.save_as(Path(path))
            except OSError as error:
                raise system_refusal(str(path), error) from None
        return cls.open(path)

    @classmethod
    def open(cls, path: str | Path) -> Self:
        try:
            return cls(Journal.open(Path(path), LEDGER), Path(path).parent)
        except OSError as error:
            raise system_refusal(str(path), error) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.journal.close()

    @property
    def title(self) -> Title:
        with self.journal.transaction(write=False):
            return self.journal.read(Title, self.journal.last("title"))

    @property
    def state(self) -> CampaignState:
        with self.journal.transaction(write=False):
            return self._state_of(self._page(self._head().page))

    def pages(self) -> list[Page]:
        """The steps that stand, from the first."""
        with self.journal.transaction(write=False):
            return [page for _, page in self._chain()]

    def undos(self) -> list[LedgerUndo]:
        with self.journal.transaction(write=False):
            return [self.journal.read(LedgerUndo, record) for record in self.journal.all("undo")]

    def enter(self, entries: Any) -> list[Note]:
        with self._writing() as pen:
            faults: list[Fault] = []
            for path, entry in listed(entries):
                with collect(faults, *path):
                    pen.write(Step("entry", entry))
            refuse_errors(faults)
        return pen.notes

    def pass_days(self, days: int) -> list[Note]:
        if not 1 <= days <= MAX_DAYS:
            raise Refusal(illegal(Msg("campaign-fault-days", limit=MAX_DAYS)))
        return self.take(Step("days", days))

    def edit(self, values: Mapping[str, Any], why: str) -> list[Note]:
        need_short(why, MAX_REASON, "why")
        with self.journal.transaction():
            were = values_at(self.state, values)
            return self.take(Step("edit", {"values": values, "why": why, "were": were}))

    def take(self, step: Step) -> list[Note]:
        with self._writing() as pen:
            pen.write(step)
        return pen.notes

    def rewrite_result(self, battle: str, result: Result) -> tuple[list[Note], list[Fault]]:
        """Put a new result in place of a battle's old one, and take all the later steps again."""
        with self._writing() as pen:
            chain = self._chain()
            at = next(
                i
                for i, (_, p) in enumerate(chain)
                if (p.step.kind, p.step.battle) == ("settle", battle)
            )
            told = public_note(
                pen.state, "battle-rewritten", battle=pen.state.battles[battle].title
            )
            pen.page, pen.state = chain[at - 1][0], self._state_of(chain[at - 1][1])
            pen.write(replace(chain[at][1].step, data=dump(Result, result)), told)
            fresh, warnings = len(pen.notes), []
            for _, page in chain[at + 1 :]:
                if (page.step.kind, page.step.battle) == ("reopen", battle):
                    continue
                try:
                    pen.write(
                        page.step, *(n for n in page.notes if n.what == told.what), again=True
                    )
                except Refusal as refusal:
                    entry = json.dumps(page.step.data, ensure_ascii=False)
                    message = Msg(
                        "campaign-fault-dropped", entry=entry, cause=refusal.faults[0].message
                    )
                    warnings.append(warning(message))
        return [*pen.notes[:fresh], *(n for n in pen.notes[fresh:] if n.what == "cut")], warnings

    def undo(self, why: str = "") -> list[Fault]:
        need_short(why, MAX_REASON, "why")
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
    def _writing(self) -> Iterator["_Pen"]:
        with self.journal.transaction():
            head = self.journal.last("head")
            pen = _Pen(self.journal, self._head().page, self.state)
            yield pen
            self.journal.put("head", pen.state.day, _Head(pen.page, head.number if head else None))

    def _head(self) -> _Head:
        return self.journal.read(_Head, self.journal.last("head"))

    def _page(self, number: int) -> Page:
        return self.journal.read(Page, self.journal.get(number))

    def _state_of(self, page: Page) -> CampaignState:
        return self.journal.read(CampaignState, self.journal.get(page.state))

    def _chain(self) -> list[tuple[int, Page]]:
        chain: list[tuple[int, Page]] = []
        number: int | None = self._head().page
        while number is not None:
            chain.append((number, self._page(number)))
            number = chain[-1][1].previous
        return chain[::-1]


class _Pen:
    """Appends pages, one after another."""

    def __init__(self, journal: Journal, page: int, state: CampaignState) -> None:
        self.journal, self.page, self.state = journal, page, state
        self.notes: list[Note] = []

    def write(self, step: Step, *preface: Note, again: bool = False) -> None:
        self.state, notes = take(self.state, step, again=again)
        stored = self.journal.put("books", self.state.day, self.state)
        page = Page(step, (*preface, *notes), stored, self.page)
        self.page = self.journal.put("page", self.state.day, page)
        self.notes += page.notes
