"""Drafts and their files, in a database of their own in the hidden folder beside the games."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voevoda.app.errors import Conflict, NotFound
from voevoda.app.folders import hidden_folder
from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.formats.files.text import file_refusal
from voevoda.storage.database import make_durable

FORMAT = 1
MAX_FILES = 500  # of one draft

_TABLES = f"""
    CREATE TABLE IF NOT EXISTS drafts (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        changed REAL NOT NULL,
        data TEXT NOT NULL,
        text TEXT,
        battle TEXT
    );
    CREATE TABLE IF NOT EXISTS files (
        draft TEXT NOT NULL,
        name TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (draft, name)
    );
    PRAGMA user_version = {FORMAT};
"""
_COLUMNS = "id, revision, changed, data, text, battle"


@dataclass(frozen=True)
class CampaignBattle:
    ledger: str  # its file
    troops: dict[str, list[str]]  # by faction
    mustered: dict[str, Any]  # the scenario as the ledger gave it


@dataclass(frozen=True)
class Draft:
    id: str
    revision: int
    changed: float
    data: dict[str, Any]  # with canonical keys; `rules` names a system
    # What the GM typed as a file, until a form changes it. `data` is the last that could be read.
    text: str | None
    battle: CampaignBattle | None


class DraftStore:
    def __init__(self, games: Path) -> None:
        self._path = hidden_folder(games) / "drafts.sqlite"

    def all(self) -> list[Draft]:
        """The last changed first."""
        with self._transaction() as db:
            return list(
                map(_draft, db.execute(f"SELECT {_COLUMNS} FROM drafts ORDER BY changed DESC"))
            )

    def get(self, id_: str) -> Draft:
        with self._transaction() as db:
            row = db.execute(f"SELECT {_COLUMNS} FROM drafts WHERE id = ?", (id_,)).fetchone()
        if row is None:
            raise NotFound(Msg("web-fault-no-draft"))
        return _draft(row)

    def add(
        self,
        data: dict[str, Any],
        files: Mapping[str, bytes],
        text: str | None = None,
        battle: CampaignBattle | None = None,
    ) -> str:
        id_, origin = secrets.token_hex(6), battle and json.dumps(vars(battle))
        with self._transaction() as db:
            row = (id_, time.time(), json.dumps(data), text, origin)
            db.execute("INSERT INTO drafts VALUES (?, 1, ?, ?, ?, ?)", row)
            _attach(db, id_, files)
        return id_

    def save(self, id_: str, revision: int, data: dict[str, Any], text: str | None) -> None:
        """Refuses if another page has saved since that revision."""
        change = "UPDATE drafts SET revision = revision + 1, changed = ?, data = ?, text = ?"
        with self._transaction() as db:
            values = (time.time(), json.dumps(data), text, id_, revision)
            if not db.execute(f"{change} WHERE id = ? AND revision = ?", values).rowcount:
                raise Conflict(Msg("web-fault-draft-changed"))

    def delete(self, id_: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM drafts WHERE id = ?", (id_,))
            db.execute("DELETE FROM files WHERE draft = ?", (id_,))

    def files(self, id_: str) -> dict[str, bytes]:
        with self._transaction() as db:
            return dict(db.execute("SELECT name, content FROM files WHERE draft = ?", (id_,)))

    def file_names(self, id_: str) -> list[str]:
        with self._transaction() as db:
            return [
                name for (name,) in db.execute("SELECT name FROM files WHERE draft = ?", (id_,))
            ]

    def attach(self, id_: str, files: Mapping[str, bytes]) -> None:
        """A file replaces one of the same name."""
        self.get(id_)
        with self._transaction() as db:
            _attach(db, id_, files)

    def detach(self, id_: str, name: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM files WHERE draft = ? AND name = ?", (id_, name))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30)) as db:
                make_durable(db)
                if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                    newer = Msg("fault-game-newer", version=version, known=FORMAT)
                    raise file_refusal(str(self._path), newer)
                if not version:
                    db.executescript(_TABLES)
                with db:
                    yield db
        except sqlite3.DatabaseError as error:
            raise file_refusal(str(self._path), Msg("web-fault-drafts", cause=str(error))) from None


def _attach(db: sqlite3.Connection, id_: str, files: Mapping[str, bytes]) -> None:
    db.executemany("REPLACE INTO files VALUES (?, ?, ?)", ((id_, *file) for file in files.items()))
    if db.execute("SELECT count(*) FROM files WHERE draft = ?", (id_,)).fetchone()[0] > MAX_FILES:
        raise Refusal(illegal(Msg("web-fault-many-files", limit=MAX_FILES)))


def _draft(row: tuple[Any, ...]) -> Draft:
    id_, revision, changed, data, text, battle = row
    origin = CampaignBattle(**json.loads(battle)) if battle else None
    return Draft(id_, revision, changed, json.loads(data), text, origin)
