"""An append-only journal in one SQLite file, under a salted hash chain."""

import hashlib
import json
import secrets
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from voevoda.core.faults import Fault, Kind, Refusal
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse

T = TypeVar("T")

FORMAT = 1
_SIGNATURE = b"SQLite format 3\0"
# SQLite's application ids, which tell our two kinds of file apart.
GAME, LEDGER = b"VOEV", b"VOEL"
_WAIT_FOR_OTHER_WRITERS = 30  # seconds

_SCHEMA = f"""
PRAGMA user_version = {FORMAT};
CREATE TABLE salt (value BLOB NOT NULL);
CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    turn INTEGER NOT NULL,
    body BLOB NOT NULL,
    hash TEXT NOT NULL
);
CREATE INDEX journal_by_kind ON journal (kind, number);
CREATE INDEX journal_by_turn ON journal (kind, turn, number);
CREATE TRIGGER no_update BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'append-only'); END;
CREATE TRIGGER no_delete BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'append-only'); END;
"""
_TROUBLES = {
    "SQLITE_BUSY": "fault-game-busy",
    "SQLITE_CANTOPEN": "fault-file-denied",
    "SQLITE_FULL": "fault-disk-full",
    "SQLITE_IOERR": "fault-game-disk",
    "SQLITE_READONLY": "fault-game-read-only",
}


@dataclass(frozen=True, slots=True)
class Record:
    number: int
    kind: str
    turn: int
    packed: bytes
    hash: str

    @property
    def body(self) -> Any:
        return json.loads(zlib.decompress(self.packed))


class Journal:
    """Read and write inside `transaction()`, which turns the database's errors into refusals."""

    def __init__(self, connection: sqlite3.Connection, name: str | None) -> None:
        self._db, self.name = connection, name

    @classmethod
    def in_memory(cls, kind: bytes = GAME) -> "Journal":
        connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.executescript(f"PRAGMA application_id = {int.from_bytes(kind)}; {_SCHEMA}")
        connection.execute("INSERT INTO salt VALUES (?)", (secrets.token_bytes(32),))
        return cls(connection, None)

    @classmethod
    def open(cls, path: Path, kind: bytes = GAME) -> "Journal":
        """Raises OSError if the file can't be read."""
        with path.open("rb") as file:
            header = file.read(100)
        if not header.startswith(_SIGNATURE) or header[68:72] != kind:
            raise _refusal(
                str(path), Msg("fault-not-a-game" if kind == GAME else "fault-not-a-ledger")
            )
        if (version := int.from_bytes(header[60:64], "big")) > FORMAT:
            raise _refusal(str(path), Msg("fault-game-newer", version=version, known=FORMAT))
        connection = sqlite3.connect(path, isolation_level=None, timeout=_WAIT_FOR_OTHER_WRITERS)
        return cls(connection, str(path))

    def save_as(self, path: Path) -> None:
        """Copy to a new file. Raises OSError if there is one already, or it can't be made."""
        path.touch(exist_ok=False)
        try:
            with _troubles(str(path)), closing(sqlite3.connect(path)) as copy:
                self._db.backup(copy)
        except BaseException:
            path.unlink()
            raise

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        """All that is appended inside is kept, or none of it. An inner one joins the outer."""
        if self._db.in_transaction:
            yield
            return
        with _troubles(self.name):
            self._db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

    def append(self, kind: str, turn: int, body: Any) -> int:
        text = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
        last = self._one("ORDER BY number DESC")
        number = last.number + 1 if last else 1
        link = self._link(last.hash if last else "", number, kind, turn, text)
        row = (number, kind, turn, zlib.compress(text), link)
        self._db.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", row)
        return number

    def put(self, kind: str, turn: int, value: Any) -> int:
        """Append a dataclass."""
        return self.append(kind, turn, dump(type(value), value))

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

    def last_number(self) -> int:
        last = self._one("ORDER BY number DESC")
        return last.number if last else 0

    def all(self, kind: str | None = None, turn: int | None = None) -> Iterator[Record]:
        if kind is None:
            return self._many("ORDER BY number")
        if turn is None:
            return self._many("WHERE kind = ? ORDER BY number", kind)
        return self._many("WHERE kind = ? AND turn = ? ORDER BY number", kind, turn)

    def first_broken(self) -> Record | None:
        """The first record that does not follow from those before it."""
        previous = ""
        for record in self.all():
            try:
                text = zlib.decompress(record.packed)
            except (zlib.error, TypeError):
                return record
            if record.hash != self._link(previous, record.number, record.kind, record.turn, text):
                return record
            previous = record.hash
        return None

    def damaged(self) -> Refusal:
        return _refusal(self.name, Msg("fault-game-damaged"))

    def _link(self, previous: str, number: int, kind: str, turn: int, text: bytes) -> str:
        # The salt keeps a published hash from confirming anyone's guess at a secret.
        if (salt := self._db.execute("SELECT value FROM salt").fetchone()) is None:
            raise self.damaged()
        heading = f"{previous}|{number}|{kind}|{turn}|".encode()
        return hashlib.sha256(salt[0] + heading + text).hexdigest()

    def _many(self, clause: str, *values: object) -> Iterator[Record]:
        return (Record(*row) for row in self._db.execute(f"SELECT * FROM journal {clause}", values))

    def _one(self, clause: str, *values: object) -> Record | None:
        return next(self._many(f"{clause} LIMIT 1", *values), None)


def is_database(path: Path) -> bool:
    try:
        if not path.is_file():  # opening a pipe would wait for a writer
            return False
        with path.open("rb") as file:
            return file.read(len(_SIGNATURE)) == _SIGNATURE
    except (OSError, ValueError):
        return False


def _refusal(name: str | None, message: Msg) -> Refusal:
    return Refusal(Fault(Kind.UNREADABLE, message, file=name))


@contextmanager
def _troubles(name: str | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, zlib.error) as error:
        code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        raise _refusal(name, Msg(_TROUBLES.get(code, "fault-game-damaged"))) from None
