"""What a GM does with a ledger. Nothing here touches any file but the ledger and its games.

Each change first syncs the results of finished battles, and is made whole or not at all.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from voevoda.campaign.battle_sync import LedgerChange, out_of_date, sync
from voevoda.campaign.battles import begin_battle
from voevoda.campaign.calendar import days_for
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.notes import Note
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.formats.files.attachments import Attachments


def enter(ledger: Ledger, entries: Any) -> LedgerChange:
    return _after_sync(ledger, lambda: ledger.enter(entries))


def edit(ledger: Ledger, values: Mapping[str, Any], why: str) -> LedgerChange:
    return _after_sync(ledger, lambda: ledger.edit(values, why))


def pass_time(ledger: Ledger, *, days: int | None = None, turns: int | None = None) -> LedgerChange:
    """Days or strategic turns; with neither, one turn."""
    if days is not None and turns is not None:
        raise Refusal(illegal(Msg("cli-days-or-turns")))

    def passing() -> list[Note]:
        span = days_for(ledger.state, 1 if turns is None else turns) if days is None else days
        return ledger.pass_days(span)

    return _after_sync(ledger, passing)


def start_battle(
    ledger: Ledger, path: str | Path, scenario: Any, files: Attachments = None
) -> LedgerChange:
    """Write a new game file. `files` are the pictures and rosters that the scenario names."""
    with ledger.journal.transaction():
        done = sync(ledger)
        done.warnings += begin_battle(ledger, path, scenario, files)
    return done


def undo(ledger: Ledger, why: str = "") -> LedgerChange:
    """Unlike the other changes it does not sync first, or it would only undo that sync."""
    return LedgerChange(warnings=[*ledger.undo(why), *out_of_date(ledger)])


def _after_sync(ledger: Ledger, change: Callable[[], list[Note]]) -> LedgerChange:
    with ledger.journal.transaction():
        done = sync(ledger)
        done.notes += change()
    return done
