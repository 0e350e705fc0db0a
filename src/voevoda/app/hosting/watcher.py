"""Looking after a table's files while it is open: their backups, names and deadlines."""

import time
from dataclasses import dataclass
from math import inf

from voevoda.app import deadline_actions
from voevoda.app.games import OpenGame
from voevoda.app.hosting.hosted_games import Table
from voevoda.core.faults import Refusal
from voevoda.storage.journal import stamp

_LONGEST_PAUSE = 60  # seconds; after a longer one the computer has slept, or its clock was changed


@dataclass(frozen=True)
class _Seen:
    stamp: tuple[int, ...]
    identity: str = ""  # none if it is no game, or is not to be played
    length: int = 0
    next_look: float = inf
    has_passed: bool = False
    is_busy: bool = False


class Watcher:
    """It opens only the files that have changed, or whose time has come."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seen: dict[str, _Seen] = {}
        self._awake_since = self._last_beat = self._last_look = time.time()
        self._playable_since: dict[str, float] = {}

    def beat(self) -> None:
        """To be called all the time that players can reach the table."""
        now = time.time()
        if abs(now - self._last_beat) > _LONGEST_PAUSE:
            self._awake_since, self._seen = now, {}
        self._last_beat = now

    def open_since(self, name: str) -> float:
        """Since when players have been able to hand in to that game."""
        return max(self._awake_since, self._playable_since.get(name, 0))

    def look(self) -> tuple[list[str], dict[str, Refusal]]:
        """The games whose deadline may call for something now; and files newly found unusable."""
        self.beat()
        before, now, troubles = self._seen, time.time(), {}
        files = (p for p in self._table.shelf.folder.iterdir() if not p.name.startswith("."))
        seen, fresh = {}, []
        for name, stamped in ((path.name, stamp(path)) for path in files):
            if (last := before.get(name)) and last.stamp == stamped and now < last.next_look:
                seen[name] = last
                continue
            try:
                seen[name] = self._examine(name, stamped)
                fresh.append(name)
            except Refusal as refusal:
                key = refusal.faults[0].message.key
                is_busy = key == "fault-game-busy"
                seen[name] = _Seen(stamped, next_look=now if is_busy else inf, is_busy=is_busy)
                if key not in ("web-fault-no-game", "fault-not-a-game"):
                    troubles[name] = refusal
        if seen.keys() != before.keys():
            self._table.follow_renames()
        self._playable_since = {
            name: self._playable_since.get(name, self._last_look)
            for name, found in seen.items()
            if found.identity or found.is_busy
        }
        self._last_look = now
        if self._seen is before:  # else the clock has jumped meanwhile
            self._seen = seen
        due = (name for name in fresh if seen[name].has_passed)
        return [name for name in due if self._is_the_original(name, seen)], troubles

    def _examine(self, name: str, stamped: tuple[int, ...]) -> _Seen:
        self._table.back_up(name)
        if self._table.shelf.is_behind(name):
            return _Seen(stamped)
        with OpenGame.open(self._table.shelf.path(name)) as game, game.reading() as referee:
            return _Seen(
                stamped,
                game.identity,
                referee.log.journal.last_number(),
                deadline_actions.next_look(game),
                deadline_actions.has_passed(game),
            )

    def _is_the_original(self, name: str, seen: dict[str, _Seen]) -> bool:
        """A copy holds the same deadline, and would give the dice away by playing the turn too."""
        identity = seen[name].identity
        copies = [other for other, found in seen.items() if found.identity == identity]
        linked = self._table.links.files() if len(copies) > 1 else set()
        return name == max(
            copies, key=lambda c: ((c, identity) in linked, seen[c].length, -len(c), c)
        )
