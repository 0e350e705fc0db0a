"""The folder of games. Nothing outside it can be named."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from voevoda.app.backups import has_backup
from voevoda.app.errors import NotFound
from voevoda.app.games import OpenGame
from voevoda.app.recovery import RestoreResult, restore, versions
from voevoda.core.faults import Fault
from voevoda.core.messages import Msg
from voevoda.storage.database import is_database

_LONGEST_STEM = 40
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)")  # names that Windows reserves


class GameFolder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.backup_warnings: dict[str, list[Fault]] = {}  # of each file's last backup
        self._writers: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def files(self) -> list[Path]:
        """Games and ledgers, whatever their names end in, the last changed first."""
        dated = []
        for path in self.root.iterdir():
            if not path.name.startswith(".") and is_database(path):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime, path))
        return [path for _, path in sorted(dated, reverse=True)]

    def path_for(self, name: str) -> Path:
        """Where a file of that name is, or would be."""
        if not name or re.search(r"^\.|[/\\:\0]", name):
            raise NotFound(Msg("web-fault-no-game"))
        return self.root / name

    def existing_path(self, name: str) -> Path:
        if not is_database(path := self.path_for(name)):
            raise NotFound(Msg("web-fault-no-game"))
        return path

    def free_path(self, title: str, suffix: str) -> Path:
        stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_STEM].strip("-")
        if not stem or _DEVICES.fullmatch(stem):
            stem = "game"
        paths = (self.root / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
        return next(path for path in paths if not (path.exists() or has_backup(path)))

    @contextmanager
    def reading(self, name: str) -> Iterator[OpenGame]:
        """The game as it stands at one moment."""
        with OpenGame.open(self.existing_path(name)) as game, game.reading():
            yield game

    @contextmanager
    def changing(self, name: str) -> Iterator[OpenGame]:
        """All that is done inside is on the disk when the block ends, or none of it."""
        path = self.existing_path(name)
        # SQLite would queue our threads too, but by sleeping and trying again.
        with self._writers[name], OpenGame.open(path) as game:
            game.backup_warnings = self.backup_warnings.get(name, [])
            with game.changing():
                yield game
            self.backup_warnings[name] = game.backup_warnings

    def restore(self, name: str, version: str | None) -> RestoreResult:
        """A deleted game whose name another has taken comes back under a free one."""
        path, listed = self.path_for(name), versions(self.root) if version else []
        if path.exists() and any(v.id == version and v.state == "deleted" for v in listed):
            path = self.free_path(path.stem, path.suffix)
        with self._writers[path.name]:
            restored = restore(path, version)
            self.backup_warnings.pop(path.name, None)
        return restored

    def is_behind(self, name: str) -> bool:
        """Whether the file is older than its backup. Only the GM may choose to play on from it."""
        return any(w.message.key == "backup-behind" for w in self.backup_warnings.get(name, []))
