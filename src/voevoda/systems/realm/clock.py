"""When turns end and orders close. Times are the GM's local ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from voevoda.core.faults import Fault, illegal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import reject

_FORMATS = ("%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S", "%d.%m.%Y %H:%M")
_YEARS = range(1900, 3000)
_MINUTES_IN_A_YEAR = 366 * 24 * 60


def written(moment: datetime) -> str:
    return moment.isoformat(timespec="minutes")


def _read_time(typed: Any) -> str:
    for form in _FORMATS:
        with suppress(ValueError):
            moment = datetime.strptime(str(typed).strip().upper().replace("T", " "), form)
            if moment.year in _YEARS:
                return written(moment)
    return reject(unreadable(Msg("realm-fault-time", value=str(typed)[:60])))


Time = Annotated[str, BeforeValidator(_read_time)]
Minutes = Annotated[int, Field(ge=0, le=_MINUTES_IN_A_YEAR)]


@dataclass(frozen=True, slots=True)
class Clock:
    """The first turns end at the listed times, and later ones `turn_minutes` apart."""

    ends: Annotated[tuple[Time, ...], Field(min_length=1)]
    turn_minutes: Minutes
    close_minutes: Minutes

    def end_of(self, turn: int) -> datetime:
        listed = min(turn, len(self.ends))
        later = timedelta(minutes=self.turn_minutes * (turn - listed))
        return datetime.fromisoformat(self.ends[listed - 1]) + later

    def close_of(self, turn: int) -> datetime:
        return self.end_of(turn) - timedelta(minutes=self.close_minutes)

    def faults(self) -> Iterator[Fault]:
        if self.close_minutes >= self.turn_minutes:
            yield illegal(Msg("realm-fault-close-early"), "close_minutes")
        for turn, (earlier, later) in enumerate(pairwise(self.ends), 2):
            if self.close_of(turn) <= self.end_of(turn - 1):
                message = Msg("realm-fault-time-order", earlier=earlier, later=later)
                yield illegal(message, "ends", turn - 1)
