"""A deadline: when a turn's orders close, and what becomes of the seats that stayed silent."""

from collections.abc import Collection
from math import ceil, inf
from typing import Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

SilencePolicy: TypeAlias = Literal["wait", "standing", "bot"]

_CLOCK_DRIFT = 60  # seconds that a computer's clock may step back unnoticed


class DeadlineTerms(BaseModel):
    """What the GM sets."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    at: float = Field(ge=0, le=1e10, description="Seconds since 1970, UTC.")
    grace_minutes: int = Field(default=0, ge=0, le=10_080)
    every_hours: float | None = Field(
        default=None, ge=0.01, le=8_760, description="Later turns close this long apart."
    )
    silent: SilencePolicy = "wait"
    seats: dict[str, SilencePolicy] = Field(default={}, description="Exceptions to `silent`.")
    bot: Literal["random", "default", "strong"] = "default"
    then: Literal["leave", "draft", "publish"] = "leave"


class Deadline(DeadlineTerms):
    turn: int
    set_at: float = 0  # when `at` was last set
    repeated: bool = False  # `at` was worked out, and not typed by the GM
    # It passed while the server was off. A repeating one is postponed; any other no longer applies.
    missed: bool = False
    # Set once the grace has run out: who owed orders at that moment.
    was_silent: tuple[str, ...] | None = None
    asked_later: dict[str, float] = {}  # who has come to owe an answer since, and when
    done: bool = False

    @property
    def closes(self) -> float:
        return self.at + 60 * self.grace_minutes

    @property
    def is_in_force(self) -> bool:
        return not self.missed or self.every_hours is not None

    def closes_for(self, seat: str) -> float:
        """A seat that is asked only after the deadline gets the grace period anew."""
        if self.was_silent is None or seat in self.was_silent:
            return self.closes
        return self.asked_later.get(seat, inf) + 60 * self.grace_minutes

    def policy_for(self, seat: str, now: float) -> SilencePolicy:
        """What to do now about a seat that still owes orders."""
        return "wait" if now < self.closes_for(seat) else self.seats.get(seat, self.silent)

    def waits_for(self, owing: Collection[str], now: float) -> bool:
        return any(self.policy_for(seat, now) == "wait" for seat in owing)

    def for_turn(self, turn: int, now: float) -> Self | None:
        """This deadline as it holds for the coming turn."""
        if turn == self.turn:
            clock_went_back = self.repeated and now < self.set_at - _CLOCK_DRIFT
            return self.next_in_series(now, 0) if clock_went_back else self
        if self.every_hours is None:
            return None
        return self.next_in_series(now, int(turn > self.turn)).changed(turn=turn)

    def next_in_series(self, now: float, periods: int) -> Self:
        """The deadline `periods` later.

        It is then moved by whole periods, to leave players from half a period to two periods.
        """
        period = (self.every_hours or 0) * 3600
        at = self.at + periods * period
        at += max(0, ceil((now + period / 2 - at) / period)) * period
        at -= max(0, (at - now) // period - 1) * period
        fresh = self.changed(was_silent=None, asked_later={}, done=False, missed=False)
        return fresh.changed(at=at, set_at=now, repeated=True)

    def changed(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
