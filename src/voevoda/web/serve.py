"""Running the table until it is told to stop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from anyio import to_thread

from voevoda.core.faults import Refusal
from voevoda.web.app import build_app
from voevoda.web.server.deadline_timer import Ticker
from voevoda.web.server.host import Host

_TICK_SECONDS = 0.5


async def serve(host: Host, language: str, on_ready: Callable[[], object]) -> None:
    """Returns once `host.stopping` is set."""
    host.listeners.start(build_app(host))
    ticker = Ticker(host.table, host.workers.bots, language)
    chores = [asyncio.create_task(_keep_time(ticker)), asyncio.create_task(_share(host))]
    try:
        await to_thread.run_sync(on_ready)
        while not host.stopping:
            ticker.watcher.beat()
            await asyncio.sleep(0.1)
    finally:
        host.stopping = True
        for chore in chores:
            chore.cancel()
        await host.listeners.stop()


async def _keep_time(ticker: Ticker) -> None:
    while True:
        with suppress(Refusal, OSError):  # the folder can't be read: every page says so
            await ticker.tick()
        await asyncio.sleep(_TICK_SECONDS)


async def _share(host: Host) -> None:
    """A laptop may join a network, or move to another, after the switch was set."""
    while True:
        with suppress(Refusal):
            switch = await to_thread.run_sync(host.table.store.setting, "sharing")
            await host.listeners.share(switch == "on")
        await asyncio.sleep(2 * _TICK_SECONDS)
