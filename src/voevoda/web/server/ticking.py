"""One look at the deadlines of all the games."""

import logging

from anyio import to_thread

from voevoda.core.faults import Refusal
from voevoda.language.translator import Translator
from voevoda.web import jobs
from voevoda.web.server.workers import Lane
from voevoda.web.table import clock
from voevoda.web.table.shelf import Missing
from voevoda.web.table.table import Table

_log = logging.getLogger("voevoda")


async def tick(table: Table, bots: Lane, language: str) -> None:
    """One game's trouble is told to the GM's window, and stops no other game."""
    for name in await to_thread.run_sync(table.deadlines.games):
        try:
            await _watch(table, bots, name)
        except Missing:
            continue  # it may be put back
        except Refusal as refusal:
            _log.warning("%s: %s", name, Translator(language).fault(refusal.faults[0]))
        except Exception:
            _log.exception("%s", name)


async def _watch(table: Table, bots: Lane, name: str) -> None:
    if (due := await to_thread.run_sync(clock.due_bots, table, name)) is None:
        return
    deadline, seats = due
    try:
        path = str(table.shelf.path(name))
        drafts = {s: await bots.run("", jobs.bot_orders, path, s, deadline.bot) for s in seats}
        await to_thread.run_sync(clock.go_on, table, name, deadline, drafts)
    except Exception:
        await to_thread.run_sync(clock.leave_to_the_gm, table, name, deadline)
        raise
