"""Bringing a damaged, deleted or outdated game or ledger back from its backups."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from voevoda.app import published_seeds
from voevoda.app.backups import back_up_file, has_lost_its_file
from voevoda.app.folders import (
    backup_folder,
    backup_folders,
    hidden_folder,
    make_hidden,
    second_folder,
    set_second_folder,
)
from voevoda.app.hosting.store import restore_links
from voevoda.core.faults import Fault, Refusal, warning
from voevoda.core.messages import Msg, Text
from voevoda.formats.files.text import file_refusal, os_refusal
from voevoda.referee.game_log import GameLog
from voevoda.storage.backups import Backup, backups_in, key_of, retire
from voevoda.storage.database import is_database
from voevoda.storage.journal import VERIFIED_FILES, Journal, read_journal
from voevoda.storage.record_kinds import GAME_HEAD, TURN_SEED
from voevoda.storage.salvage import Fragments, Salvaged, read_fragments, salvage


@dataclass(frozen=True)
class Version:
    """A backup as the GM is shown it. Its `id` names it to `restore`."""

    id: str
    name: str
    changed: float
    standing: Text
    # current: its file is there. deleted: the file is gone, or is another game's. earlier: the file
    # has diverged from it since.
    state: Literal["current", "deleted", "earlier"]


@dataclass(frozen=True)
class RestoreResult:
    lines: list[Text]
    warnings: list[Fault]
    language: str | None = None  # the game's


def versions(games: Path, source: Path | None = None) -> list[Version]:
    """The newest first. What is in several folders is listed once."""
    listed: dict[str, Version] = {}
    for backup in _backups(games, source):
        if (id_ := _id_of(backup)) in listed:
            continue
        with suppress(Refusal, OSError), read_journal(backup.path) as journal:
            state = _version_state(games, backup)
            listed[id_] = Version(id_, backup.name, backup.changed, _progress(journal), state)
    return sorted(listed.values(), key=lambda version: version.changed, reverse=True)


def restore(path: Path, version: str | None = None, source: Path | None = None) -> RestoreResult:
    """Restore a file to its last acknowledged change, or to a `version`.

    `source` is one more folder of backups. A file that already has the name is kept aside.
    """
    is_intact, own = _is_intact(path), read_fragments(path)
    listed = _backups(path.parent, source)
    chosen = _chosen(path, own, version, listed)
    if not chosen and (version or not is_intact):
        raise file_refusal(str(path), Msg("backup-none"))
    for backup in chosen:
        _refuse_newer(backup.path)
    copies = [read_fragments(backup.path) for backup in chosen]
    if (found := salvage(copies if version else [*copies, own])) is None:
        raise file_refusal(str(path), Msg("backup-unreadable"))
    lines: list[Text] = [Msg("backup-not-needed")]
    warnings = [] if found.is_whole else [warning(Msg("backup-partial"))]
    last = own.records[max(own.records)] if is_intact and not version else None
    if last and not found.contains(last):
        raise file_refusal(str(path), Msg("backup-choose"))
    if not last or last.number < len(found.records):
        aside = _replace(path, found)
        is_sure = found.is_whole and chosen[0].path.parent == backup_folder(path.parent)
        with read_journal(path) as journal:
            warnings += [] if is_sure else _lag_warnings(journal, path.parent)
            lines = [Msg("backup-restored", name=path.name, standing=_progress(journal)), *aside]
        restore_links(path, found.records[0].hash, [backup.path.parent for backup in chosen])
    for backup in chosen:
        with suppress(OSError, Refusal):
            if backup.is_current and not _is_intact(backup.path):
                retire(backup.path)
    warnings += (w for w in back_up_file(path) if w.message.key != "backup-diverged")
    for backup in chosen:
        with suppress(OSError):
            os.utime(backup.path)  # mark it as the newest of the games that have had this name
    if not version and len({b.key for b in listed if b.name == path.name}) > 1:
        lines.append(Msg("backup-namesake"))
    if source and second_folder(path.parent) is None:
        lines.append(Msg("backup-no-second"))
    return RestoreResult(lines, warnings, found.records[0].body.get("language"))


def choose_second_folder(games: Path, second: Path | None) -> list[Fault]:
    """Back everything up there at once. It must exist: a missing one may be an unplugged drive."""
    try:
        if second is not None:
            second = second.expanduser().absolute()
            next(second.iterdir(), None)
            if second.samefile(games) or second.resolve().is_relative_to(
                hidden_folder(games).resolve()
            ):
                raise file_refusal(str(second), Msg("backup-same-folder"))
        set_second_folder(games, second)
    except OSError as error:
        raise os_refusal(str(error.filename or second), error) from None
    warnings: list[Fault] = []
    for path in filter(is_database, games.iterdir()):
        with suppress(Refusal):  # another program's file, or a damaged one
            warnings += back_up_file(path, has_changed=False)
    return warnings


def _backups(games: Path, source: Path | None) -> list[Backup]:
    """Those beside the games come first, since they are never behind the others."""
    named = [source, backup_folder(source)] if source else []
    listed = (backups_in(folder) for folder in (*backup_folders(games), *named))
    return [b for found in listed for b in sorted(found, key=lambda b: not b.is_current)]


def _id_of(backup: Backup) -> str:
    return key_of(backup.path.name.encode(errors="replace"))[:6]


def _version_state(games: Path, backup: Backup) -> Literal["current", "deleted", "earlier"]:
    if not backup.is_current:
        return "earlier"
    return "deleted" if has_lost_its_file(games, backup) else "current"


def _is_intact(path: Path) -> bool:
    if not path.exists():
        return False
    VERIFIED_FILES.pop(str(path), None)
    try:
        with closing(Journal.open(path, None)) as journal, journal.transaction():
            return journal.last_number() > 0
    except OSError as error:
        raise os_refusal(str(path), error) from None
    except Refusal as refusal:
        key = refusal.faults[0].message.key
        if key in ("fault-game-busy", "fault-file-denied") or not os.access(path, os.W_OK):
            raise
        return False  # also if it claims a newer format, which its backup must confirm


def _refuse_newer(backup: Path) -> None:
    try:
        Journal.open(backup, None).close()
    except Refusal as refusal:
        if refusal.faults[0].message.key == "fault-game-newer":
            raise


def _chosen(
    path: Path, own: Fragments, version: str | None, found: Sequence[Backup]
) -> list[Backup]:
    """The copies, in all folders, of the one backup to restore from."""
    if version is not None:
        return [backup for backup in found if _id_of(backup) == version]
    current = [backup for backup in found if backup.is_current]
    named = [backup for backup in current if backup.name == path.name]
    same_game = [
        backup for backup in (*named, *current) if own.salt and backup.key == key_of(own.salt)
    ]
    best = next(
        iter(same_game or named), None
    )  # its own backup, even if renamed; else one of its name
    is_a_guess = best and not same_game and best.path.parent != backup_folder(path.parent)
    if is_a_guess and len({backup.key for backup in named}) > 1:  # other folders' games, perhaps
        raise file_refusal(str(path), Msg("backup-several"))
    return [backup for backup in found if best and backup.path.name == best.path.name]


def _lag_warnings(journal: Journal, games: Path) -> list[Fault]:
    """Warn if the backup may lack published turns, which only the game's own computer can know."""
    log = GameLog(journal)
    if journal.last(TURN_SEED) is None:
        return []
    if published_seeds.is_known_here(log, games):
        return [warning(Msg("backup-lags"))] if published_seeds.went_further(log, games) else []
    published_seeds.distrust(log, games)
    return [warning(Msg("backup-unsure"))]


def _replace(path: Path, found: Salvaged) -> list[Text]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        make_hidden(path.parent, "backups")
        lines: list[Text] = [Msg("backup-kept-aside", file=str(old)) for old in _set_aside(path)]
        found.write(path)
    except OSError as error:
        raise os_refusal(str(path), error) from None
    return lines


def _set_aside(path: Path) -> Iterator[Path]:
    if path.exists():
        moment = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{time.time_ns() % 10**9:09}"
        yield path.rename(make_hidden(path.parent, "replaced") / f"{moment}-{path.name}")


def _progress(journal: Journal) -> Text:
    if (head := journal.last(GAME_HEAD)) is not None:
        return Msg("backup-at-turn", turn=head.turn)
    page = journal.last("page")
    return Msg("backup-at-day", day=page.turn if page else 0)
