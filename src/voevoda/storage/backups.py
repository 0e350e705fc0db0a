"""A folder of backups. Each is a second journal, which is sent only the records that it lacks."""

import hashlib
import re
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from voevoda.core.faults import Refusal
from voevoda.storage.journal import Journal, read_journal

_NAME = re.compile(r"(?P<name>.+)\.(?P<key>[0-9a-f]{12})(?:\.(?P<retired>\d+))?\.backup", re.DOTALL)
_FULL_CHECK_EVERY = 200  # records; a backup can be corrupted too
_UNUSABLE = ("fault-game-damaged", "fault-not-a-game")


@dataclass(frozen=True)
class Backup:
    path: Path
    name: str  # of the file that it is a copy of
    key: str  # the same for all copies of one game or ledger
    is_current: bool  # if not, the file has diverged, and this keeps its old history
    changed: float


def key_of(salt: bytes) -> str:
    return hashlib.sha256(salt).hexdigest()[:12]


def backups_in(folder: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for path in folder.glob("*.backup"):
        if parts := _NAME.fullmatch(path.name):
            with suppress(OSError):
                changed = path.stat().st_mtime
                is_current = parts["retired"] is None
                found.append(Backup(path, parts["name"], parts["key"], is_current, changed))
    return sorted(found, key=lambda backup: backup.changed, reverse=True)


def current_path(folder: Path, name: str, salt: bytes) -> Path:
    return folder / f"{name}.{key_of(salt)}.backup"


def is_part_of(journal: Journal, path: Path) -> bool:
    """Whether the journal holds all that the backup does."""
    with read_journal(path) as copy:
        tip = copy.tip()
    with journal.transaction(write=False):
        return journal.contains(*tip)


def catch_up(journal: Journal, path: Path) -> bool:
    """Send the backup what it lacks. False if it holds records that the journal does not."""
    # The backup is locked before the journal is read, so another writer can't get ahead.
    with (
        closing(Journal.open(path, None)) as copy,
        copy.transaction(checked=False),
        journal.transaction(write=False),
    ):
        number, hash_ = copy.tip()
        if number // _FULL_CHECK_EVERY < journal.last_number() // _FULL_CHECK_EVERY:
            copy.check()
        if not journal.contains(number, hash_):
            copy.get(number)  # refuses if the mismatch comes from damage
            return False
        copy.extend(journal.after(number))
    return True


def back_up(journal: Journal, path: Path) -> str:
    """Returns `updated`, `created`, or `diverged` if a backup that was ahead has been retired.

    Raises OSError or Refusal if the backup can't be written.
    """
    outcome = "created"
    if path.exists():
        try:
            if catch_up(journal, path):
                return "updated"
            outcome = "diverged"
        except Refusal as refusal:
            fault = refusal.faults[0]
            if fault.file != str(path) or fault.message.key not in _UNUSABLE:
                raise
        retire(path)
    try:
        journal.save_as(path)
    except FileExistsError:  # another program was quicker
        catch_up(journal, path)
    return outcome


def retire(path: Path) -> None:
    """Keep a backup under a dated name, as an earlier version."""
    path.rename(path.with_suffix(f".{time.time_ns()}.backup"))
