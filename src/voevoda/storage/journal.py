"""An append-only journal in one SQLite file, under a salted hash chain."""

import hashlib
import json
import secrets
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.storage.database import (
    FORMAT,
    GAME,
    OWNER_ONLY,
    connect,
    errors_as_refusals,
    refusal,
    write_new,
)
from voevoda.storage.limits import MAX_RECORD_BYTES

T = TypeVar("T")

_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE salt (value BLOB NOT NULL);
CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    hash TEXT NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX journal_by_kind ON journal (kind, number);
CREATE INDEX journal_by_turn ON journal (kind, turn, number);
CREATE TRIGGER no_update BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER no_delete BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'append-only'); END;
"""
# Each row with the hash before it. The casts keep a damaged row's values to their types.
ROWS = """
SELECT number, CAST(ifnull(kind, '') AS TEXT), CAST(ifnull(turn, -1) AS INTEGER),
    CAST(ifnull(hash, '') AS TEXT), CAST(ifnull(body, '') AS BLOB),
    CAST(ifnull((SELECT hash FROM journal AS earlier WHERE earlier.number = journal.number - 1), '')
        AS TEXT)
FROM journal
"""
# A server opens a file for each order, and must not read it all each time. So a verified file is
# trusted until something else writes to it, but only for a while: a failing disk changes no
# timestamp.
VERIFIED_FILES: dict[str, tuple[tuple[int, ...], float]] = {}  # name: its `file_stamp`, and when
_TRUSTED_FOR = 60  # seconds


def stored_as(key: str) -> Any:
    """Annotates a record's field that has another name in the file format."""
    return Field(alias=key)


def file_stamp(path: str | Path) -> tuple[int, ...]:
    """A value that changes when the file is written to or replaced. Empty if there is no file."""
    try:
        found = Path(path).stat()
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def chain_hash(salt: bytes, previous: str, number: int, kind: str, turn: int, packed: bytes) -> str:
    return hashlib.sha256(
        salt + f"{previous}|{number}|{kind}|{turn}|".encode() + packed
    ).hexdigest()


@dataclass(frozen=True, slots=True)
class Record:
    number: int
    kind: str
    turn: int
    hash: str
    packed: bytes
    previous: str

    def follows(self, previous: str, salt: bytes) -> bool:
        """Whether its hash is right, given the hash of the record before it."""
        return self.hash == chain_hash(
            salt, previous, self.number, self.kind, self.turn, self.packed
        )

    @property
    def body(self) -> Any:
        """Raises ValueError if it is no JSON, or unpacks to more than a record may hold."""
        unpacker = zlib.decompressobj()
        try:
            text = unpacker.decompress(self.packed, MAX_RECORD_BYTES + 1)
            if unpacker.eof:
                return json.loads(text)
        except (zlib.error, RecursionError):
            pass
        raise ValueError(f"record {self.number} can't be unpacked")


class Journal:
    """Read and write inside `transaction()`, which turns the database's errors into refusals.

    Each record is checked as it is read, and the whole file before it is written to.
    """

    def __init__(self, connection: sqlite3.Connection, name: str | None) -> None:
        self._db, self.name = connection, name

    @classmethod
    def in_memory(cls, kind: bytes = GAME, salt: bytes | None = None) -> "Journal":
        connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.executescript(f"PRAGMA application_id = {int.from_bytes(kind)}; {_SCHEMA}")
        connection.execute("INSERT INTO salt VALUES (?)", (salt or secrets.token_bytes(32),))
        return cls(connection, None)

    @classmethod
    def open(cls, path: Path, kind: bytes | None = GAME) -> "Journal":
        """With no `kind`, a game or a ledger. Raises OSError if there is no such file."""
        return cls(connect(path, kind), str(path))

    def as_bytes(self) -> bytes:
        """The whole file, as it stands between two changes."""
        with self.transaction(write=False):
            self.last_number()  # takes the lock
            return self._db.serialize()

    def save_as(self, path: Path) -> None:
        """Copy to a new file. Raises OSError if there is one already, or it can't be made."""
        write_new(path, self.as_bytes())

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self, *, write: bool = True, checked: bool = True) -> Iterator[None]:
        """All that is appended inside is kept, or none of it. An inner one joins the outer."""
        if self._db.in_transaction:
            yield
            return
        with errors_as_refusals(self.name):
            self._db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                if write and checked:
                    self.check()
                changes = self._db.total_changes
                yield
                if self._db.total_changes != changes:
                    self._commit(is_verified=checked)
            finally:
                self._db.rollback()

    def check(self) -> None:
        """Refuse a file that is damaged anywhere."""
        if self.name is None:
            return
        self.last_number()  # takes the lock, so that the stamp matches what is read
        now, (then, when) = file_stamp(self.name), VERIFIED_FILES.get(self.name, (None, 0.0))
        if now != then or time.monotonic() - when > _TRUSTED_FOR:
            if not self.is_well_formed() or self.first_broken() is not None:
                raise self.damaged()
            VERIFIED_FILES[self.name] = now, time.monotonic()

    def append(self, kind: str, turn: int, body: Any) -> int:
        try:
            text = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
        except UnicodeEncodeError:
            raise Refusal(unreadable(Msg("storage-bad-text"))) from None
        if len(text) > MAX_RECORD_BYTES:
            raise Refusal(unreadable(Msg("storage-large", limit=MAX_RECORD_BYTES // 1_000_000)))
        last, previous = self.tip()
        number, packed = last + 1, zlib.compress(text)
        row = (
            number,
            kind,
            turn,
            chain_hash(self.salt, previous, number, kind, turn, packed),
            packed,
        )
        self._db.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", row)
        return number

    def extend(self, records: Iterable[Record]) -> None:
        """Append another copy's records as they are."""
        rows = ((r.number, r.kind, r.turn, r.hash, r.packed) for r in records)
        self._db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", rows)

    def put(self, kind: str, turn: int, value: Any) -> int:
        """Append a dataclass."""
        try:
            body = dump(type(value), value)
        except UnicodeEncodeError:
            raise Refusal(unreadable(Msg("storage-bad-text"))) from None
        return self.append(kind, turn, body)

    def read(self, shape: type[T], record: Record | None) -> T:
        try:
            if record is not None:
                return parse(shape, record.body)
        except (Refusal, ValueError, TypeError):
            pass
        raise self.damaged()

    def get(self, number: int) -> Record:
        if (record := self._one("WHERE number = ?", number)) is None:
            raise self.damaged()
        return record

    def last(self, kind: str, turn: int | None = None) -> Record | None:
        if turn is None:
            return self._one("WHERE kind = ? ORDER BY number DESC", kind)
        return self._one("WHERE kind = ? AND turn = ? ORDER BY number DESC", kind, turn)

    def first_after(self, kind: str, number: int) -> Record | None:
        return self._one("WHERE kind = ? AND number > ? ORDER BY number", kind, number)

    def last_before(self, kind: str | None, number: int) -> Record | None:
        if kind is None:
            return self._one("WHERE number < ? ORDER BY number DESC", number)
        return self._one("WHERE kind = ? AND number < ? ORDER BY number DESC", kind, number)

    def after(self, number: int, kinds: Sequence[str] = ()) -> Iterator[Record]:
        of_kinds = f"AND kind IN ({', '.join('?' * len(kinds))})" if kinds else ""
        return self._many(f"WHERE number > ? {of_kinds} ORDER BY number", number, *kinds)

    def contains(self, number: int, hash_: str) -> bool:
        """Whether that record, and so all before it, are in this journal."""
        return (
            record := self._one("WHERE number = ?", number)
        ) is not None and record.hash == hash_

    def last_number(self) -> int:
        return self.tip()[0]

    def all(self, kind: str | None = None, turn: int | None = None) -> Iterator[Record]:
        if kind is None:
            return self._many("ORDER BY number")
        if turn is None:
            return self._many("WHERE kind = ? ORDER BY number", kind)
        return self._many("WHERE kind = ? AND turn = ? ORDER BY number", kind, turn)

    def first_broken(self) -> Record | None:
        """The first record that does not follow from those before it."""
        for number, record in enumerate(self._unchecked("ORDER BY number"), 1):
            if record.number != number or not record.follows(record.previous, self.salt):
                return record
        return None

    def is_well_formed(self) -> bool:
        """Whether SQLite's own pages and indexes agree, which the chain does not cover."""
        return bool(self._db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))

    def damaged(self) -> Refusal:
        return refusal(self.name, "fault-game-damaged")

    @cached_property
    def salt(self) -> bytes:
        """It keeps a published hash from confirming anyone's guess at a secret."""
        row = self._db.execute("SELECT value FROM salt").fetchone()
        if row is None or not isinstance(salt := row[0], bytes):
            raise self.damaged()
        return salt

    def _commit(self, *, is_verified: bool) -> None:
        """An older format's records read as they are, so only its number needs changing."""
        is_older = self._db.execute("PRAGMA user_version").fetchone()[0] < FORMAT
        if is_older:
            self._db.execute(f"PRAGMA user_version = {FORMAT}")
        self._db.commit()
        if self.name is None:
            return
        if is_older:
            with suppress(OSError):  # another user's file, or a disk with no permissions
                Path(self.name).chmod(OWNER_ONLY)
        if is_verified and self.name in VERIFIED_FILES:
            VERIFIED_FILES[self.name] = file_stamp(self.name), VERIFIED_FILES[self.name][1]

    def tip(self) -> tuple[int, str]:
        """The last record's number and hash."""
        query = "SELECT number, CAST(hash AS TEXT) FROM journal ORDER BY number DESC LIMIT 1"
        return self._db.execute(query).fetchone() or (0, "")

    def _unchecked(self, clause: str, *values: object) -> Iterator[Record]:
        return (Record(*row) for row in self._db.execute(f"{ROWS} {clause}", values))

    def _many(self, clause: str, *values: object) -> Iterator[Record]:
        for record in self._unchecked(clause, *values):
            if self.name is not None and not record.follows(record.previous, self.salt):
                raise self.damaged()
            yield record

    def _one(self, clause: str, *values: object) -> Record | None:
        return next(self._many(f"{clause} LIMIT 1", *values), None)


@contextmanager
def read_journal(path: Path) -> Iterator[Journal]:
    """A game or a ledger as it stands at one moment. Raises OSError if there is no such file."""
    with closing(Journal.open(path, None)) as journal, journal.transaction(write=False):
        yield journal
