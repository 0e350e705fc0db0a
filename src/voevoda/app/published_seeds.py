"""A list, outside a game's file, of the seeds whose dice it has published.

An older copy of the file can't know of them, and would pass their dice off as unforeseen. A line
holds a seed's hash, then the number and the hash of the record that published it.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from voevoda.app.folders import PRIVATE, backup_folders, user_folder
from voevoda.core.turns import Reveal
from voevoda.referee.game_log import GameLog
from voevoda.referee.turn_seeds import commitment
from voevoda.storage.backups import key_of
from voevoda.storage.journal import Record

_LINE = re.compile(r"([0-9a-f]{64}) (\d{1,12}) ([0-9a-f]{64})")
_PUBLISHING = ("turn", "close")
_NO_RECORD = f"0 {'0' * 64}"


def is_exposed(log: GameLog, games: Path, seed_hash: str) -> bool:
    """Whether a record that this journal lacks has published that seed's dice."""
    return any(
        found == seed_hash and not log.journal.contains(int(number), record_hash)
        for path in _list_files(log, games)
        for found, number, record_hash in _read(path)
    )


def is_known_here(log: GameLog, games: Path) -> bool:
    """Whether this computer has seen the game played."""
    return _list_files(log, games)[0].exists()


def went_further(log: GameLog, games: Path) -> bool:
    """Whether the lists show a turn published after this journal's last record."""
    last = log.journal.last_number()
    return any(
        int(number) > last for path in _list_files(log, games) for _, number, _ in _read(path)
    )


def any_since(log: GameLog, number: int) -> bool:
    return any(log.journal.after(number, kinds=_PUBLISHING))


def update(log: GameLog, games: Path) -> None:
    """Add what the game has published since the last call."""
    for path in _list_files(log, games):
        held = (
            n
            for _, n, record_hash in reversed(_read(path))
            if log.journal.contains(int(n), record_hash)
        )
        records = log.journal.after(int(next(held, 0)), kinds=_PUBLISHING)
        lines = [
            f"{commitment(seed)} {record.number} {record.hash}"
            for record in list(records)
            for seed in _published_by(log, record)
        ]
        with suppress(OSError):
            if lines or not path.exists():
                _append(path, lines)


def distrust(log: GameLog, games: Path) -> None:
    """Treat the coming turn's seeds as published: the game may have gone on beyond this file."""
    turn_seed = log.turn_seed(log.head().turn + 1)
    seeds = [turn_seed.seed, turn_seed.spare.seed] if turn_seed.spare else [turn_seed.seed]
    for path in _list_files(log, games):
        _append(path, (f"{commitment(seed)} {_NO_RECORD}" for seed in seeds))


def _published_by(log: GameLog, record: Record) -> Iterator[str]:
    turns = log.played_turns(record.turn)
    if record.kind == "turn":
        turns = (
            turns[-2:] if log.operation(record.number).reveal is Reveal.NEXT_TURN else turns[-1:]
        )
    elif any(log.check_seeds(record.turn + 1).values()):  # a close proves the last checks too
        turns = log.played_turns(record.turn + 1)
    return (log.turn_seed_before(turn, record.number).seed for turn in turns)


def _list_files(log: GameLog, games: Path) -> list[Path]:
    folders = (user_folder() / "seeds", *backup_folders(games))
    return [folder / f"{key_of(log.journal.salt)}.seeds" for folder in folders]


def _read(path: Path) -> list[tuple[str, str, str]]:
    try:
        return _LINE.findall(path.read_text("latin-1"))
    except OSError:
        return []


def _append(path: Path, lines: Iterable[str]) -> None:
    with suppress(OSError):  # the other lists suffice, and a failing backup is reported anyway
        if path.is_relative_to(user_folder()):
            path.parent.mkdir(PRIVATE, parents=True, exist_ok=True)
        with path.open("a", encoding="ascii") as file:
            file.writelines(f"\n{line}" for line in lines)  # a torn line spoils no other
            file.flush()
            os.fsync(file.fileno())
