"""Limits on the size and rate of one visitor's requests. docs/web.md lists these."""

import time
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, field

GM_BODY_BYTES = 32_000_000  # a scenario with its pictures and spreadsheets, in base64
GUEST_BODY_BYTES = 256_000
STREAMS_PER_LINK = 10
STREAMS_PER_SPECTATOR_LINK = 300

_MOST_VISITORS = 10_000


@dataclass
class Rate:
    """`burst` requests at once, then `per_second`, for each visitor."""

    per_second: float
    burst: float
    _left: OrderedDict[Hashable, tuple[float, float]] = field(default_factory=OrderedDict)

    def allows(self, visitor: Hashable) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(visitor, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.per_second)
        self._left[visitor] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MOST_VISITORS:
            self._left.popitem(last=False)
        return left >= 1


@dataclass(frozen=True)
class Rates:
    gm: Rate = field(default_factory=lambda: Rate(50, 1000))
    guest: Rate = field(default_factory=lambda: Rate(10, 200))
    anonymous: Rate = field(default_factory=lambda: Rate(1, 60))  # requests with no valid link
