"""Noticing that a game has changed, whoever changed it, once for all its open pages."""

import time
from collections import defaultdict
from dataclasses import dataclass

import anyio
from anyio import to_thread

from voevoda.app.hosting.change_marks import tip_hash, viewer_marks
from voevoda.app.hosting.hosted_games import HostedGames

POLL_SECONDS = 0.4


@dataclass(frozen=True)
class ChangeMarks:
    read_at: float
    tip: str
    # While a viewer's value stays equal, his page has not changed. It is never sent to him.
    by_viewer: dict[str, object]
    links: frozenset[str]


class ChangeWatcher:
    def __init__(self, games: HostedGames) -> None:
        self._games = games
        self._last: dict[str, ChangeMarks] = {}
        self._locks: defaultdict[str, anyio.Lock] = defaultdict(anyio.Lock)

    async def of(self, name: str) -> ChangeMarks:
        async with self._locks[name]:
            last = self._last.get(name)
            if last is None or time.monotonic() - last.read_at > POLL_SECONDS:
                self._last[name] = last = await to_thread.run_sync(self._read, name, last)
            return last

    def _read(self, name: str, last: ChangeMarks | None) -> ChangeMarks:
        games = self._games
        with games.folder.reading(name) as game:
            tip = tip_hash(game)
            by_viewer = last.by_viewer if last and last.tip == tip else viewer_marks(game)
        return ChangeMarks(time.monotonic(), tip, by_viewer, games.links.hashes())
