"""The SQLite file under a journal: opening it, making it, and naming what goes wrong with it.

Only SQLite may open a file that is in use. On POSIX, closing any other handle to it drops all the
locks of the process, and would let two writers in at once.
"""

import errno
import os
import secrets
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from voevoda.core.faults import Fault, Kind, Refusal
from voevoda.core.messages import Msg
from voevoda.storage.limits import MAX_RECORD_BYTES

FORMAT = 2
# SQLite's application ids, which tell our two kinds of file apart.
GAME, LEDGER = b"VOEV", b"VOEL"
WAIT_FOR_OTHER_WRITERS = 30  # seconds
OWNER_ONLY = 0o600  # the files hold seeds and secret orders

_ERROR_MESSAGES = {
    "SQLITE_BUSY": "fault-game-busy",
    "SQLITE_CANTOPEN": "fault-file-denied",
    "SQLITE_FULL": "fault-disk-full",
    "SQLITE_IOERR": "fault-game-disk",
    "SQLITE_READONLY": "fault-game-read-only",
}


def connect(path: Path, kind: bytes | None) -> sqlite3.Connection:
    """Open a file of that kind, or of either. Raises OSError if it is missing or a folder."""
    wrong_kind = refusal(str(path), "fault-not-a-ledger" if kind == LEDGER else "fault-not-a-game")
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not stat.S_ISREG(mode):  # opening a pipe would wait for a writer
        raise wrong_kind
    with errors_as_refusals(str(path)):
        # Absolute, so that no name is taken for `:memory:` or for a URI.
        db = sqlite3.connect(path.absolute(), isolation_level=None, timeout=WAIT_FOR_OTHER_WRITERS)
        try:
            db.execute("BEGIN")  # so that no writer changes the size while it is looked at
            found, version = _header(db, path)
            if found not in ((kind,) if kind else (GAME, LEDGER)):
                raise wrong_kind
            if version > FORMAT:
                raise refusal(str(path), "fault-game-newer", version=version, known=FORMAT)
            if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
                raise refusal(str(path), "fault-game-damaged")  # SQLite would pad it with zeros
            db.rollback()
            make_durable(db)
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_RECORD_BYTES)
        except BaseException:
            db.close()
            raise
    return db


def make_durable(db: sqlite3.Connection) -> None:
    """A commit deletes the rollback journal, and only EXTRA syncs the folder after that."""
    db.execute("PRAGMA synchronous = EXTRA")
    db.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Open a file read-only, with no locks and no rollback of an unfinished write."""
    return sqlite3.connect(f"{sqlite_uri(path.absolute())}?immutable=1", uri=True)


def sqlite_uri(path: PurePath) -> str:
    """`Path.as_uri` would make a network share's host the authority, which SQLite refuses."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}"


def is_database(path: Path) -> bool:
    """Whether it is an SQLite file, even a damaged one or another program's."""
    try:
        if not path.is_file() or not path.stat().st_size:
            return False
        db = connect_read_only(path)
    except (OSError, ValueError, sqlite3.Error):
        return False
    try:
        return _header(db, path)[0] is not None
    except (sqlite3.DatabaseError, OSError):
        return True
    finally:
        db.close()


def write_new(path: Path, content: bytes) -> None:
    """Create a file atomically, and never over an existing one.

    Raises OSError.
    """
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    temporary = path.with_name(f".voevoda-{secrets.token_hex(8)}.tmp")
    try:
        with open(temporary, "xb", opener=_open_owner_only) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # SQLite would "repair" the new file with what a crash left of an old one of that name.
        if os.path.lexists(leftover := f"{path}-journal") and not os.path.lexists(path):
            Path(leftover).unlink()
        try:
            os.link(temporary, path)
        except FileExistsError:
            raise
        except OSError:  # a disk without hard links, such as a FAT stick
            path.touch(exist_ok=False)
            temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _open_owner_only(name: str, flags: int) -> int:
    return os.open(name, flags, OWNER_ONLY)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows can't open a folder, and some disks can't sync one
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def refusal(name: str | None, key: str, **args: int) -> Refusal:
    return Refusal(Fault(Kind.UNREADABLE, Msg(key, **args), file=name))


@contextmanager
def errors_as_refusals(name: str | None) -> Iterator[None]:
    """Turn the database's errors into refusals."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise  # our own mistake, which says nothing of the file
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # it may quote damaged text
        code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        raise refusal(name, _ERROR_MESSAGES.get(code, "fault-game-damaged")) from None


def _header(db: sqlite3.Connection, path: Path) -> tuple[bytes | None, int]:
    """The application id, or None if it is no database; and the format."""
    try:
        (id_,) = db.execute("PRAGMA application_id").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname != "SQLITE_NOTADB":
            raise
        with path.open("rb") as file:  # nobody holds a lock on what SQLite can't read
            start = file.read(100)
        if start[68:72] in (GAME, LEDGER) and b"\0" in start:
            raise  # ours, with a damaged header
        return None, 0
    return id_.to_bytes(4, signed=True), db.execute("PRAGMA user_version").fetchone()[0]
