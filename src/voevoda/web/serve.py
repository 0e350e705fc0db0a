"""Running the server until it is told to stop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from anyio import to_thread

from voevoda.core.faults import Refusal
from voevoda.web.app import build_app
from voevoda.web.server.deadline_timer import DeadlineTimer
from voevoda.web.server.state import ServerState

_TICK_SECONDS = 0.5


async def serve(server: ServerState, language: str, on_ready: Callable[[], object]) -> None:
    """Returns once `server.stopping` is set."""
    server.listeners.start(build_app(server))
    timer = DeadlineTimer(server.games, server.workers.bots, language)
    tasks = [asyncio.create_task(_run_deadlines(timer)), asyncio.create_task(_share(server))]
    try:
        await to_thread.run_sync(on_ready)
        while not server.stopping:
            timer.watcher.heartbeat()
            await asyncio.sleep(0.1)
    finally:
        server.stopping = True
        for task in tasks:
            task.cancel()
        await server.listeners.stop()


async def _run_deadlines(timer: DeadlineTimer) -> None:
    while True:
        with suppress(Refusal, OSError):  # the folder can't be read: every page says so
            await timer.tick()
        await asyncio.sleep(_TICK_SECONDS)


async def _share(server: ServerState) -> None:
    """Keep applying the sharing switch: a laptop may join another network after it was set."""
    while True:
        with suppress(Refusal):
            switch = await to_thread.run_sync(server.games.store.setting, "sharing")
            await server.listeners.share(switch == "on")
        await asyncio.sleep(2 * _TICK_SECONDS)
