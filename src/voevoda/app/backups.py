"""Backing up every change to a game or a ledger, before it is acknowledged."""

from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from voevoda.app import published_seeds
from voevoda.app.folders import backup_folder, backup_folders, make_hidden
from voevoda.core.faults import Fault, Refusal, warning
from voevoda.core.messages import Msg
from voevoda.formats.files.text import os_refusal
from voevoda.referee.game_log import GameLog
from voevoda.storage import backups
from voevoda.storage.journal import Journal, read_journal
from voevoda.storage.record_kinds import TURN_SEED

EARLIER_VERSIONS = 5  # kept for each file name, beside the current backup
DELETED_FILES = 50  # whose backups are kept

_WARNINGS = {"behind": "backup-behind", "diverged": "backup-diverged"}


def back_up(journal: Journal, *, has_changed: bool = True) -> list[Fault]:
    """Returns warnings: the change itself is saved whatever happens here.

    A file that is older than its backup takes that backup's place only once it `has_changed`.
    """
    if journal.name is None:
        return []
    path, warnings = Path(journal.name), []
    with journal.transaction(write=False):
        salt = journal.salt
    with suppress(OSError):  # the backup below reports the failure
        make_hidden(path.parent, "backups")
    _follow_rename(journal, path, salt)
    for folder in backup_folders(path.parent):
        copy = backups.current_path(folder, path.name, salt)
        try:
            if has_changed or not copy.exists():
                outcome = backups.back_up(journal, copy)
            else:
                outcome = "updated" if backups.catch_up(journal, copy) else "behind"
        except (OSError, Refusal) as error:
            refusal = error if isinstance(error, Refusal) else os_refusal(str(folder), error)
            cause = refusal.faults[0].message
            warnings.append(warning(Msg("backup-failed", folder=str(folder), cause=cause)))
            continue
        if outcome in _WARNINGS:
            warnings.append(warning(Msg(_WARNINGS[outcome])))
        if outcome in ("created", "diverged"):
            _prune(path.parent, folder)
    return [replace(fault, file=journal.name) for fault in dict.fromkeys(warnings)]


def back_up_file(path: Path, *, has_changed: bool = True) -> list[Fault]:
    """Refuses a damaged file, which must not become anyone's backup."""
    try:
        with closing(Journal.open(path, None)) as journal:
            with journal.transaction(write=False):
                journal.check()
            warnings = back_up(journal, has_changed=has_changed)
            record_published_seeds(journal, path.parent)
            return warnings
    except OSError as error:
        raise os_refusal(str(path), error) from None


def catch_up(journal: Journal) -> list[Fault]:
    """For a file that is only read: finish a backup that a crash cut short, but begin none."""
    path = Path(journal.name or "")
    with suppress(Refusal, OSError):
        with journal.transaction(write=False):
            salt = journal.salt
        _follow_rename(journal, path, salt)
        if (copy := backups.current_path(backup_folder(path.parent), path.name, salt)).exists():
            record_published_seeds(journal, path.parent)
            if not backups.catch_up(journal, copy):
                return [replace(warning(Msg("backup-behind")), file=journal.name)]
    return []


def has_backup(path: Path) -> bool:
    found = (backups.backups_in(folder) for folder in backup_folders(path.parent))
    return any(backup.name == path.name for listed in found for backup in listed)


def key_at(path: Path) -> str | None:
    """The key of the file's backups. None if the file is gone or can't be read."""
    with suppress(Refusal, OSError), read_journal(path) as journal:
        return backups.key_of(journal.salt)
    return None


def has_lost_its_file(games: Path, backup: backups.Backup) -> bool:
    """Whether the backup's file is gone, or its name now belongs to another game."""
    path = games / backup.name
    return not path.exists() or key_at(path) not in (None, backup.key)


def record_published_seeds(journal: Journal, games: Path) -> None:
    with journal.transaction(write=False):
        if journal.last(TURN_SEED) is not None:  # a ledger has no dice
            published_seeds.update(GameLog(journal), games)


def _follow_rename(journal: Journal, path: Path, salt: bytes) -> None:
    """Rename a renamed file's backups, or they would go stale and look like a deleted game's."""
    games, key = path.parent, backups.key_of(salt)
    if backups.current_path(backup_folder(games), path.name, salt).exists():
        return
    for old in backups.backups_in(backup_folder(games)):
        with suppress(Refusal, OSError):
            is_orphan = old.key == key and old.is_current and has_lost_its_file(games, old)
            if is_orphan and backups.is_part_of(journal, old.path):
                for folder in backup_folders(games):
                    (folder / old.path.name).rename(backups.current_path(folder, path.name, salt))
                return


def _prune(games: Path, folder: Path) -> None:
    """A second folder may serve other folders of games too, whose backups are left alone."""
    ours = backups.backups_in(backup_folder(games))
    names = dict.fromkeys(backup.name for backup in ours)
    forgotten = [name for name in names if not (games / name).exists()][DELETED_FILES:]
    for place in backup_folders(games) if forgotten else [folder]:
        seen = Counter[str]()
        for backup in backups.backups_in(place):
            if any(backup.key == own.key for own in ours) and backup.name in names:
                seen[backup.name] += 1
                if backup.name in forgotten or seen[backup.name] > 1 + EARLIER_VERSIONS:
                    with suppress(OSError):
                        backup.path.unlink()
