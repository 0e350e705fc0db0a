"""Long computations run in other processes, so that they hold up nobody's page."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

import anyio
from anyio import to_process

from voevoda.core.messages import Msg
from voevoda.web.server.refusals import HttpRefusal

T = TypeVar("T")

MOST_WAITING = 200
MOST_WAITING_PER_VISITOR = 4


class WorkerPool:
    """Jobs of one kind, a few at a time. One that overruns is stopped."""

    def __init__(self, at_once: int, seconds: float) -> None:
        self._places, self._seconds = anyio.Semaphore(at_once), seconds
        self._processes = anyio.CapacityLimiter(at_once)
        self._waiting: Counter[str] = Counter()

    async def run(self, visitor: str, job: Callable[..., T], *arguments: Any) -> T:
        waiting = self._waiting
        if waiting[visitor] >= MOST_WAITING_PER_VISITOR or waiting.total() >= MOST_WAITING:
            raise HttpRefusal(429, Msg("web-fault-busy"))
        waiting[visitor] += 1
        try:
            async with self._places:
                with anyio.fail_after(self._seconds):
                    return await to_process.run_sync(
                        job, *arguments, cancellable=True, limiter=self._processes
                    )
        except (TimeoutError, MemoryError, anyio.BrokenWorkerProcess):
            raise HttpRefusal(422, Msg("web-fault-too-long", seconds=int(self._seconds))) from None
        finally:
            waiting -= Counter([visitor])


class Workers:
    def __init__(self) -> None:
        self.players = WorkerPool(2, 60)  # an order's odds, checking the dice
        self.gm = WorkerPool(1, 120)  # a whole battle's odds
        self.bots = WorkerPool(1, 120)
