"""Watching the folder of games while the server runs, for backups, renames and deadlines."""

import time
from dataclasses import dataclass
from math import inf

from voevoda.app import deadline_actions
from voevoda.app.games import OpenGame
from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.core.faults import Refusal
from voevoda.storage.journal import file_stamp

_LONGEST_PAUSE = 60  # seconds; after a longer one the computer has slept, or its clock was changed


@dataclass(frozen=True)
class _FileState:
    file_stamp: tuple[int, ...]
    identity: str = ""  # empty if it is not a game, or must not be played
    length: int = 0
    next_check: float = inf
    has_passed: bool = False
    is_busy: bool = False


class FolderWatcher:
    """It opens only the files that have changed, or whose time has come."""

    def __init__(self, games: HostedGames) -> None:
        self._games = games
        self._seen: dict[str, _FileState] = {}
        self._awake_since = self._last_heartbeat = self._last_scan = time.time()
        self._playable_since: dict[str, float] = {}

    def heartbeat(self) -> None:
        """Call this often while players can reach the server: a long gap counts as downtime."""
        now = time.time()
        if abs(now - self._last_heartbeat) > _LONGEST_PAUSE:
            self._awake_since, self._seen = now, {}
        self._last_heartbeat = now

    def open_since(self, name: str) -> float:
        """Since when players have been able to submit orders to that game."""
        return max(self._awake_since, self._playable_since.get(name, 0))

    def scan(self) -> tuple[list[str], dict[str, Refusal]]:
        """The games whose deadline may call for something now; and files newly found unusable."""
        self.heartbeat()
        before, now, errors = self._seen, time.time(), {}
        files = (p for p in self._games.folder.root.iterdir() if not p.name.startswith("."))
        seen, fresh = {}, []
        for name, stamp in ((path.name, file_stamp(path)) for path in files):
            if (last := before.get(name)) and last.file_stamp == stamp and now < last.next_check:
                seen[name] = last
                continue
            try:
                seen[name] = self._examine(name, stamp)
                fresh.append(name)
            except Refusal as refusal:
                key = refusal.faults[0].message.key
                is_busy = key == "fault-game-busy"
                seen[name] = _FileState(stamp, next_check=now if is_busy else inf, is_busy=is_busy)
                if key not in ("web-fault-no-game", "fault-not-a-game"):
                    errors[name] = refusal
        if seen.keys() != before.keys():
            self._games.follow_renames()
        self._playable_since = {
            name: self._playable_since.get(name, self._last_scan)
            for name, found in seen.items()
            if found.identity or found.is_busy
        }
        self._last_scan = now
        if self._seen is before:  # else the clock has jumped meanwhile
            self._seen = seen
        due = (name for name in fresh if seen[name].has_passed)
        return [name for name in due if self._is_the_original(name, seen)], errors

    def _examine(self, name: str, stamp: tuple[int, ...]) -> _FileState:
        self._games.back_up(name)
        if self._games.folder.is_behind(name):
            return _FileState(stamp)
        with (
            OpenGame.open(self._games.folder.existing_path(name)) as game,
            game.reading() as referee,
        ):
            return _FileState(
                stamp,
                game.identity,
                referee.log.journal.last_number(),
                deadline_actions.next_check(game),
                deadline_actions.has_passed(game),
            )

    def _is_the_original(self, name: str, seen: dict[str, _FileState]) -> bool:
        """Whether this is the copy of its game that deadlines act on.

        Every copy holds the same deadline, and would reveal the dice by playing the turn too.
        """
        identity = seen[name].identity
        lengths = {
            other: found.length for other, found in seen.items() if found.identity == identity
        }
        return name == self._games.original(identity or "", lengths)
