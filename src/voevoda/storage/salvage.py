"""Rebuilding a journal from its copies, any of which may be damaged."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from voevoda.core.faults import Refusal
from voevoda.storage.database import GAME, LEDGER, connect, connect_read_only
from voevoda.storage.journal import ROWS, Journal, Record
from voevoda.storage.record_kinds import GAME_HEAD

_CHANGE_END_KINDS = (GAME_HEAD, "settings", "head")
_MOST_MISSES = 1000  # records in a row that can't be read
_UNREADABLE = (sqlite3.Error, UnicodeDecodeError, MemoryError)


@dataclass
class Fragments:
    """What can be read of one copy. Nothing in it has been checked."""

    salt: bytes | None = None
    records: dict[int, Record] = field(default_factory=dict)


@dataclass(frozen=True)
class Salvaged:
    salt: bytes
    records: list[Record]
    is_whole: bool  # no copy has a record beyond these

    def contains(self, record: Record) -> bool:
        return record.hash in (own.hash for own in self.records[record.number - 1 : record.number])

    def write(self, path: Path) -> None:
        """Raises OSError."""
        kind = LEDGER if self.records[0].kind == "title" else GAME
        with closing(Journal.in_memory(kind, self.salt)) as journal:
            with journal.transaction():
                journal.extend(self.records)
            journal.save_as(path)


def read_fragments(path: Path) -> Fragments:
    found = Fragments()
    if not path.is_file():
        return found
    with suppress(Refusal, OSError):
        connect(path, None).close()  # rolls back a write that was cut short
    with suppress(*_UNREADABLE), closing(connect_read_only(path)) as db:
        db.execute("PRAGMA writable_schema = ON")  # or a file that is cut short gives nothing
        with suppress(*_UNREADABLE):
            row = db.execute("SELECT CAST(value AS BLOB) FROM salt").fetchone()
            found.salt = row and row[0]
        last = 0
        for number in count(1):  # one by one, to get past a bad page
            if number - last > _MOST_MISSES:
                break
            with suppress(*_UNREADABLE):
                if row := db.execute(f"{ROWS} WHERE number = ?", (number,)).fetchone():
                    found.records[last := number] = Record(*row)
    return found


def salvage(copies: Sequence[Fragments]) -> Salvaged | None:
    """The longest valid chain. Where copies have diverged, the first is followed."""
    salts = dict.fromkeys(copy.salt for copy in copies if copy.salt)
    chains = [_chain(copies, salt) for salt in salts]
    best = max(chains, key=lambda chain: len(chain.records), default=None)
    return best if best and best.records else None


def _chain(copies: Sequence[Fragments], salt: bytes) -> Salvaged:
    records: list[Record] = []
    for number in count(1):
        previous = records[-1].hash if records else ""
        found = (copy.records.get(number) for copy in copies)
        if not (valid := next((r for r in found if r and r.follows(previous, salt)), None)):
            break
        records.append(valid)
    is_whole = not any(len(records) < max(copy.records, default=0) for copy in copies)
    while not is_whole and records and records[-1].kind not in _CHANGE_END_KINDS:
        records.pop()
    return Salvaged(salt, records, is_whole)
