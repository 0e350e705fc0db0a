"""Noticing that a game has changed, whoever changed it, once for all its open pages."""

import time
from collections import defaultdict
from dataclasses import dataclass

import anyio
from anyio import to_thread

from voevoda.app.hosting.change_marks import head_of, keys_of
from voevoda.app.hosting.hosted_games import Table

BEAT_SECONDS = 0.4


@dataclass(frozen=True)
class Pulse:
    taken: float
    head: str
    # By viewer: while this stays equal, so does his page. It is never sent to him.
    keys: dict[str, object]
    links: frozenset[str]


class Pulses:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._last: dict[str, Pulse] = {}
        self._takers: defaultdict[str, anyio.Lock] = defaultdict(anyio.Lock)

    async def of(self, name: str) -> Pulse:
        async with self._takers[name]:
            last = self._last.get(name)
            if last is None or time.monotonic() - last.taken > BEAT_SECONDS:
                self._last[name] = last = await to_thread.run_sync(self._take, name, last)
            return last

    def _take(self, name: str, last: Pulse | None) -> Pulse:
        table = self._table
        with table.shelf.reading(name) as game:
            head = head_of(game)
            keys = last.keys if last and last.head == head else keys_of(game)
        return Pulse(time.monotonic(), head, keys, table.links.hashes())
