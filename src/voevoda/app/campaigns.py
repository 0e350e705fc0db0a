"""Running a campaign. Each change is backed up with the battles that it may have written to."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from voevoda.app import backups
from voevoda.app.errors import moved_on
from voevoda.campaign import gm_actions
from voevoda.campaign.battle_sync import LedgerChange, out_of_date, sync
from voevoda.campaign.battles import muster
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.setup import setup_warnings
from voevoda.campaign.state import CampaignState
from voevoda.campaign.view import CampaignView, view_of
from voevoda.core.faults import Fault, Refusal
from voevoda.core.schema import dump
from voevoda.core.story import Line
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.source import Source
from voevoda.formats.packs.include import campaign_with_packs
from voevoda.render.posts.campaign import campaign_post, note_lines
from voevoda.render.posts.document import Block

_EDITABLE = ("factions", "places", "forces", "troops", "prisoners")


@dataclass(frozen=True)
class CampaignChange:
    lines: list[Line]
    warnings: list[Fault]


class Campaign:
    """An open ledger. With a `step`, a change is refused if the ledger has changed since."""

    def __init__(self, path: str | Path, step: int | None = None) -> None:
        self._ledger, self._step = Ledger.open(path), step

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ledger.journal.close()

    @property
    def title(self) -> str:
        return self._ledger.info.title

    @property
    def language(self) -> str | None:
        return self._ledger.info.language

    @property
    def state(self) -> CampaignState:
        return self._ledger.state

    @property
    def step(self) -> int:
        with self.reading():
            return self._ledger.journal.last_number()

    def reading(self) -> AbstractContextManager[None]:
        """The ledger as it stands at one moment."""
        return self._ledger.journal.transaction(write=False)

    def check(self) -> None:
        with self.reading():
            self._ledger.journal.check()

    def post(self, viewer: str, language: str, since: int = 0) -> list[Block]:
        return campaign_post(*view_of(self._ledger, viewer, since), language)

    def data(self, viewer: str, since: int = 0) -> Any:
        return dump(CampaignView, view_of(self._ledger, viewer, since)[0])

    def editable(self) -> dict[str, Any]:
        state = dump(CampaignState, self.state)
        return {key: state[key] for key in _EDITABLE}

    def out_of_date(self) -> list[Fault]:
        return [*backups.catch_up(self._ledger.journal), *out_of_date(self._ledger)]

    def is_behind_its_battles(self) -> bool:
        return bool(out_of_date(self._ledger))

    def enter(self, entries: Any) -> CampaignChange:
        return self._change(lambda ledger: gm_actions.enter(ledger, entries))

    def pass_time(self, *, days: int | None = None, turns: int | None = None) -> CampaignChange:
        return self._change(lambda ledger: gm_actions.pass_time(ledger, days=days, turns=turns))

    def muster(self, scenario: Any) -> tuple[dict[str, Any], dict[str, list[str]]]:
        """What `start_battle` would start from, and the ids of each faction's troops."""
        with self.reading():
            return muster(self._ledger, scenario)

    def rename(self, title: str) -> None:
        journal = self._ledger.journal
        with journal.transaction():
            journal.put("title", 0, replace(self._ledger.info, title=title))
        backups.back_up(journal)

    def start_battle(self, path: str | Path, scenario: Any, files: Attachments) -> CampaignChange:
        is_written = False

        def begin(ledger: Ledger) -> LedgerChange:
            nonlocal is_written
            done, is_written = gm_actions.start_battle(ledger, path, scenario, files), True
            return done

        try:
            return self._change(begin)
        except Refusal:
            if is_written:  # the ledger could not keep it
                Path(path).unlink()
            raise

    def sync(self) -> CampaignChange:
        return self._change(sync)

    def edit(self, values: Mapping[str, Any], why: str) -> CampaignChange:
        return self._change(lambda ledger: gm_actions.edit(ledger, values, why))

    def undo(self, why: str) -> CampaignChange:
        return self._change(lambda ledger: gm_actions.undo(ledger, why))

    def _change(self, change: Callable[[Ledger], LedgerChange]) -> CampaignChange:
        ledger = self._ledger
        with ledger.journal.transaction():
            if self._step not in (None, before := self.step):
                raise moved_on()
            done = change(ledger)
            has_changed = self.step != before
        warnings = [*done.warnings, *backups.back_up(ledger.journal, has_changed=has_changed)]
        for battle in self.state.unfinished.values():
            with suppress(Refusal):  # one that is lost or damaged is among the warnings
                backups.back_up_file(ledger.folder / battle.file, has_changed=False)
        return CampaignChange(list(note_lines(done.notes)), warnings)


def create_ledger(path: str | Path, source: Source, files: Attachments = None) -> list[Fault]:
    """Write a new ledger, never over a file. Returns the warnings."""
    source = campaign_with_packs(source, files)
    with source.blamed(), Ledger.create(path, source.data) as ledger:
        return [
            *source.warnings,
            *source.locate(setup_warnings(ledger.state)),
            *backups.back_up(ledger.journal),
        ]
