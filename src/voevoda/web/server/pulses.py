"""Noticing that a game has changed, whoever changed it, once for all its open pages."""

import time
from collections import defaultdict
from dataclasses import dataclass, replace

import anyio
from anyio import to_thread

from voevoda.referee.game import Game
from voevoda.web.table.deadlines import Deadline
from voevoda.web.table.table import Table

BEAT_SECONDS = 0.4


@dataclass(frozen=True)
class Pulse:
    taken: float
    head: str
    # By viewer: while this stays equal, so does his page. It is never sent to him.
    keys: dict[str, object]
    deadline: Deadline | None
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
            journal = game.book.journal
            head = journal.get(journal.last_number()).hash
            keys = last.keys if last and last.head == head else _keys(game)
            deadline = table.deadlines.stored(name, game.identity)
        return Pulse(time.monotonic(), head, keys, deadline, table.links.hashes())


def _keys(game: Game) -> dict[str, object]:
    desk, position = game.desk, game.position
    shared = desk if position.system.has_stages else replace(desk, orders={}, words={})
    keys: dict[str, object] = {"gm": desk}
    for id_ in ("public", *position.sides, *position.seats):
        viewer = position.viewer(id_)
        given = desk.orders.get(viewer.side or "", {}).items()
        own = [order for order in given if viewer.commands(viewer.side or "", order[0])]
        keys[id_] = shared, own, desk.words.get(id_)
    return keys
