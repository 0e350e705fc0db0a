"""When a turn's orders close, and what becomes of the seats that stayed silent."""

import time
from collections.abc import Collection
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from voevoda.referee.game import Game
from voevoda.web.table.store import Store

Silence: TypeAlias = Literal["wait", "standing", "bot"]


class Terms(BaseModel):
    """What the GM sets."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    at: float = Field(ge=0, le=1e10, description="Seconds since 1970, UTC.")
    grace_minutes: int = Field(default=0, ge=0, le=10_080)
    every_hours: float | None = Field(
        default=None, ge=0.01, le=8_760, description="Later turns close this long apart."
    )
    silent: Silence = "wait"
    seats: dict[str, Silence] = Field(default={}, description="Exceptions to `silent`.")
    bot: Literal["random", "default", "strong"] = "default"
    then: Literal["leave", "draft", "publish"] = "leave"


class Deadline(Terms):
    turn: int
    # Set once the grace has run out: who owed orders at that moment.
    was_silent: tuple[str, ...] | None = None
    done: bool = False

    @property
    def closes(self) -> float:
        return self.at + 60 * self.grace_minutes

    def fate(self, seat: str) -> Silence:
        """A seat that came to owe an answer only after the deadline is waited for."""
        if self.was_silent is not None and seat not in self.was_silent:
            return "wait"
        return self.seats.get(seat, self.silent)

    def waits_for(self, owing: Collection[str]) -> bool:
        return any(self.fate(seat) == "wait" for seat in owing)

    def for_turn(self, turn: int, now: float) -> "Deadline | None":
        """This deadline as it holds for the coming turn. After an undo none does."""
        if turn == self.turn:
            return self
        if turn < self.turn or self.every_hours is None:
            return None
        period = self.every_hours * 3600
        at = self.at + period
        # Keep the rhythm, but never leave players under half the usual time.
        at -= min(0, (at - now - period / 2) // period) * period
        # Nor let turns that ended early push it ever further off.
        at -= max(0, (at - now) // period - 1) * period
        return self.model_copy(update={"turn": turn, "at": at, "was_silent": None, "done": False})


class Deadlines:
    def __init__(self, store: Store) -> None:
        self._store = store

    def games(self) -> list[str]:
        with self._store.transaction() as db:
            return [game for (game,) in db.execute("SELECT game FROM deadlines")]

    def stored(self, game: str, identity: str) -> Deadline | None:
        with self._store.transaction() as db:
            query = "SELECT body FROM deadlines WHERE game = ? AND identity = ?"
            row = db.execute(query, (game, identity)).fetchone()
        return Deadline.model_validate_json(row[0]) if row else None

    def coming(self, name: str, game: Game) -> Deadline | None:
        """The deadline of the game's coming turn."""
        stored, desk = self.stored(name, game.identity), game.desk
        if stored is None or desk.closed or game.position.outcome is not None:
            return None
        return stored.for_turn(desk.turn + 1, time.time())

    def put(self, game: str, identity: str, deadline: Deadline | None) -> None:
        with self._store.transaction() as db:
            if deadline is None:
                db.execute("DELETE FROM deadlines WHERE game = ?", (game,))
            else:
                row = (game, identity, deadline.model_dump_json())
                db.execute("REPLACE INTO deadlines VALUES (?, ?, ?)", row)
