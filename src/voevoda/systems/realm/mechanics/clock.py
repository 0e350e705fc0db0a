"""When turns end and orders close. Times are the GM's local ones."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from voevoda.core.faults import Fault, illegal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import reject

_FORMATS = ("%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S", "%d.%m.%Y %H:%M")
_EARLIEST, _LATEST = datetime(1900, 1, 1), datetime(2999, 12, 31)
_MINUTES_IN_A_YEAR = 366 * 24 * 60


def written(moment: datetime) -> str:
    return moment.isoformat(timespec="minutes")


def _read_time(typed: Any) -> str:
    for form in _FORMATS:
        with suppress(ValueError):
            moment = datetime.strptime(str(typed).strip().upper().replace("T", " "), form)
            if _EARLIEST <= moment <= _LATEST:
                return written(moment)
    return reject(unreadable(Msg("realm-fault-time", value=str(typed)[:60])))


Time = Annotated[str, BeforeValidator(_read_time)]
Minutes = Annotated[int, Field(ge=0, le=_MINUTES_IN_A_YEAR)]


def minutes_after(time: str, minutes: int) -> str:
    return written(min(datetime.fromisoformat(time) + timedelta(minutes=minutes), _LATEST))


@dataclass(frozen=True, slots=True)
class Clock:
    ends: Time  # the coming turn
    later: tuple[Time, ...]  # the ends of the turns after it; then they are `turn_minutes` apart
    turn_minutes: Minutes
    close_minutes: Minutes

    @property
    def closes(self) -> datetime:
        return datetime.fromisoformat(self.ends) - timedelta(minutes=self.close_minutes)

    def advanced(self) -> "Clock":
        ends = self.later[0] if self.later else minutes_after(self.ends, self.turn_minutes)
        return replace(self, ends=ends, later=self.later[1:])

    def faults(self) -> Iterator[Fault]:
        if self.close_minutes >= self.turn_minutes:
            yield illegal(Msg("realm-fault-close-early"), "close_minutes")
        for earlier, later in pairwise((self.ends, *self.later)):
            if later <= minutes_after(earlier, self.close_minutes):
                yield illegal(Msg("realm-fault-time-order", earlier=earlier, later=later), "ends")
