"""When turns end and orders close. Times are written as the clocks of its zone show them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone, tzinfo
from itertools import pairwise
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field

from voevoda.core.faults import Fault, illegal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import reject

_FORMATS = ("%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S", "%d.%m.%Y %H:%M")
_EARLIEST, _LATEST = datetime(1900, 1, 1), datetime(2999, 12, 31)
_MINUTES_IN_A_YEAR = 366 * 24 * 60
_OFFSET = re.compile(
    r"(?P<base>utc|gmt|msk|мск)? ?"
    r"(?:(?P<sign>[-+−]) ?(?P<hours>0?\d|1[0-4])(?::(?P<minutes>[0-5]\d))?)?",
    re.IGNORECASE,
)
_MOSCOW = timedelta(hours=3)


def format_time(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(timespec="minutes")


def _read_time(typed: Any) -> str:
    for form in _FORMATS:
        with suppress(ValueError):
            moment = datetime.strptime(str(typed).strip().upper().replace("T", " "), form)
            if _EARLIEST <= moment <= _LATEST:
                return format_time(moment)
    return reject(unreadable(Msg("realm-fault-time", value=str(typed)[:60])))


def zone_of(name: str) -> tzinfo | None:
    """From `Europe/Moscow`, `UTC+3` or `МСК+2`."""
    if name and (offset := _OFFSET.fullmatch(name)):
        shift = timedelta(hours=int(offset["hours"] or 0), minutes=int(offset["minutes"] or 0))
        base = _MOSCOW if (offset["base"] or "").lower() in ("msk", "мск") else timedelta()
        return timezone(base + (shift if offset["sign"] == "+" else -shift))
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name)
    return None


def _read_zone(typed: Any) -> str:
    name = f"UTC{typed:+}" if type(typed) is int else str(typed).strip()
    if len(name) > 60 or zone_of(name) is None:
        reject(unreadable(Msg("realm-fault-zone", value=name[:60])))
    return name


Zone = Annotated[str, BeforeValidator(_read_zone)]
Time = Annotated[str, BeforeValidator(_read_time)]
Minutes = Annotated[int, Field(ge=0, le=_MINUTES_IN_A_YEAR)]


def minutes_after(time: str, minutes: int) -> str:
    return format_time(min(datetime.fromisoformat(time) + timedelta(minutes=minutes), _LATEST))


@dataclass(frozen=True, slots=True)
class Clock:
    ends: Time  # the coming turn
    later: tuple[Time, ...]  # the ends of the turns after it; then they are `turn_minutes` apart
    turn_minutes: Minutes
    close_minutes: Minutes
    time_zone: Zone | None = None  # None: that of the computer that the game is on

    @property
    def closes(self) -> datetime:
        ends = datetime.fromisoformat(self.ends).replace(tzinfo=zone_of(self.time_zone or ""))
        return ends - timedelta(minutes=self.close_minutes)

    def advanced(self) -> "Clock":
        ends = self.later[0] if self.later else minutes_after(self.ends, self.turn_minutes)
        return replace(self, ends=ends, later=self.later[1:])

    def faults(self) -> Iterator[Fault]:
        if self.close_minutes >= self.turn_minutes:
            yield illegal(Msg("realm-fault-close-early"), "close_minutes")
        for earlier, later in pairwise((self.ends, *self.later)):
            if later <= minutes_after(earlier, self.close_minutes):
                yield illegal(Msg("realm-fault-time-order", earlier=earlier, later=later), "ends")
