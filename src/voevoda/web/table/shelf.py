"""The folder of games. Nothing outside it can be named."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.referee.game import Game
from voevoda.storage.database import is_database

_LONGEST_STEM = 40
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)")  # names that Windows keeps


class Missing(Refusal):
    """There is no such file on the shelf."""


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._writers: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def files(self) -> list[Path]:
        """Games and ledgers, whatever their names end in, the last changed first."""
        dated = []
        for path in self.folder.iterdir():
            if not path.name.startswith(".") and is_database(path):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime, path))
        return [path for _, path in sorted(dated, reverse=True)]

    def path(self, name: str) -> Path:
        if re.search(r"^\.|[/\\:]", name) or not is_database(self.folder / name):
            raise Missing(illegal(Msg("web-fault-no-game")))
        return self.folder / name

    def free_path(self, title: str, suffix: str) -> Path:
        stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_STEM].strip("-")
        if not stem or _DEVICES.fullmatch(stem):
            stem = "game"
        paths = (self.folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
        return next(path for path in paths if not path.exists())

    @contextmanager
    def reading(self, name: str) -> Iterator[Game]:
        """The game as it stands at one moment."""
        with Game.open(self.path(name)) as game, game.reading():
            yield game

    @contextmanager
    def changing(self, name: str) -> Iterator[Game]:
        """All that is done inside is on the disk when the block ends, or none of it."""
        path = self.path(name)
        # SQLite would queue our threads too, but by sleeping and trying again.
        with self._writers[name], Game.open(path) as game, game.atomically():
            yield game
