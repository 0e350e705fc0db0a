"""The table's own small database, in a hidden folder beside the games."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from voevoda.core.messages import Msg
from voevoda.files.text import file_refusal, system_refusal

FORMAT = 1

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS links (
    hash TEXT PRIMARY KEY,
    role TEXT NOT NULL,
    game TEXT NOT NULL,
    identity TEXT NOT NULL,
    viewer TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS deadlines (
    game TEXT PRIMARY KEY,
    identity TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
"""


class Store:
    def __init__(self, folder: Path) -> None:
        self._home = folder / ".voevoda"
        self._path = self._home / "table.sqlite"
        self._claim: sqlite3.Connection | None = None
        try:
            self._home.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise system_refusal(str(folder), error) from None
        with self.transaction() as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                newer = Msg("fault-game-newer", version=version, known=FORMAT)
                raise file_refusal(str(self._path), newer)
            if version < FORMAT:
                db.executescript(_SCHEMA)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
                yield db
        except sqlite3.DatabaseError as error:
            raise file_refusal(str(self._path), Msg("web-fault-store", cause=str(error))) from None

    def setting(self, name: str) -> str | None:
        with self.transaction() as db:
            row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def set(self, name: str, value: str) -> None:
        with self.transaction() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def claim(self) -> bool:
        """Become this folder's only server, until `release` or the end of the process."""
        # SQLite's lock works on every platform, and dies with a killed process.
        lock = sqlite3.connect(self._home / "running", timeout=0, check_same_thread=False)
        with suppress(sqlite3.OperationalError):
            lock.execute("BEGIN EXCLUSIVE")
            self._claim = lock
            return True
        lock.close()
        return False

    def release(self) -> None:
        if self._claim is not None:
            self._claim.close()
