"""The server's own small database of links and settings, in a hidden folder beside the games."""

import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from voevoda.app.folders import PRIVATE, backup_folders, hidden_folder, make_hidden
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.formats.files.text import file_refusal, os_refusal
from voevoda.storage.database import connect_read_only, make_durable

FORMAT = 2

# Each brings the file from the format before it.
_MIGRATIONS = (
    """
    CREATE TABLE links (
        hash TEXT PRIMARY KEY,
        role TEXT NOT NULL,
        game TEXT NOT NULL,
        identity TEXT NOT NULL,
        viewer TEXT NOT NULL
    );
    CREATE TABLE deadlines (game TEXT PRIMARY KEY, identity TEXT NOT NULL, body TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
    # `migration.migrate` fills in the older links' `seated`, and moves the deadlines into their
    # games.
    """
    ALTER TABLE links ADD COLUMN seated INTEGER;
    INSERT INTO settings VALUES ('id', '{id}');
    """,
)
_LINKS = "SELECT hash, role, game, identity, viewer, seated FROM links"


class ServerStore:
    """It is backed up whole after each change, and restores itself if it is lost or damaged."""

    def __init__(self, games: Path) -> None:
        self._games, self._path = games, hidden_folder(games) / "table.sqlite"
        self._claim: sqlite3.Connection | None = None
        try:
            self._path.parent.mkdir(PRIVATE, parents=True, exist_ok=True)
            self._recover()
        except OSError as error:
            raise os_refusal(str(games), error) from None
        with self.transaction() as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                newer = Msg("fault-game-newer", version=version, known=FORMAT)
                raise file_refusal(str(self._path), newer)
            if steps := "".join(_MIGRATIONS[version:]).format(id=secrets.token_hex(6)):
                db.executescript(f"BEGIN; {steps} PRAGMA user_version = {FORMAT}; COMMIT")
        self.back_up()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=30)) as db:
                make_durable(db)
                with db:
                    yield db
                has_changed = db.total_changes > 0
        except sqlite3.DatabaseError as error:
            with suppress(OSError):
                self._recover()  # for the next request
            raise file_refusal(str(self._path), Msg("web-fault-store", cause=str(error))) from None
        if has_changed:
            self.back_up()

    def setting(self, name: str) -> str | None:
        with self.transaction() as db:
            row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def settings_under(self, prefix: str) -> dict[str, str]:
        """By the rest of their names."""
        with self.transaction() as db:
            rows = db.execute("SELECT name, value FROM settings").fetchall()
        return {name.removeprefix(prefix): value for name, value in rows if name.startswith(prefix)}

    def set(self, name: str, value: str) -> None:
        with self.transaction() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def back_up(self) -> None:
        """Failures are ignored: the games' own backups report a folder that can't be written."""
        name = f"{self.setting('id')}.links"
        with suppress(OSError):
            make_hidden(self._games, "backups")
        for copy in (folder / name for folder in backup_folders(self._games)):
            with suppress(OSError, sqlite3.Error):
                if not _is_intact(copy):
                    copy.unlink(missing_ok=True)
                _copy(self._path, copy)

    def claim(self) -> bool:
        """Become this folder's only server, until `release` or the end of the process."""
        # SQLite's lock works on every platform, and dies with a killed process.
        lock = sqlite3.connect(self._path.with_name("running"), timeout=0, check_same_thread=False)
        with suppress(sqlite3.OperationalError):
            lock.execute("BEGIN EXCLUSIVE")
            self._claim = lock
            return True
        lock.close()
        return False

    def release(self) -> None:
        if self._claim is not None:
            self._claim.close()

    def _recover(self) -> None:
        if _is_intact(self._path):
            return
        # Not from the second folder, which may hold the GM's links of another server.
        found = _link_backups(backup_folders(self._games)[:1])
        if self._path.exists() and self._path.stat().st_size:
            aside = make_hidden(self._games, "replaced") / f"{time.time_ns()}-{self._path.name}"
            self._path.rename(aside)
        if backup := next(filter(_is_intact, found), None):
            _copy(backup, self._path)


def restore_links(game: Path, identity: str, folders: Iterable[Path]) -> None:
    """Give a restored game its players' links back, if its folder's own have been lost."""
    for backup in filter(_is_intact, _link_backups(folders)):
        with closing(connect_read_only(backup)) as db:
            rows = db.execute(f"{_LINKS} WHERE identity = ?", (identity,)).fetchall()
        if rows:
            with suppress(Refusal), (store := ServerStore(game.parent)).transaction() as db:
                is_own = backup.stem == store.setting("id")  # which may have revoked them since
                if (
                    not is_own
                    and not db.execute(f"{_LINKS} WHERE identity = ?", (identity,)).fetchone()
                ):
                    db.executemany("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)", rows)
            return


def _link_backups(folders: Iterable[Path]) -> list[Path]:
    found = [path for folder in folders for path in folder.glob("*.links")]
    return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as db, closing(sqlite3.connect(target)) as copy:
        make_durable(copy)
        db.backup(copy)


def _is_intact(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=30)) as db:
            if (version := db.execute("PRAGMA user_version").fetchone()[0]) <= FORMAT:
                db.execute(_LINKS if version == FORMAT else "SELECT * FROM links").fetchall()
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # A file that is busy or on a failing disk is not to be replaced.
        return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_IOERR"))
