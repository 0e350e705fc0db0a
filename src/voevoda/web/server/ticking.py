"""Watching the deadlines of all the games."""

import logging

from anyio import to_thread

from voevoda.core.faults import Refusal
from voevoda.core.turns import Due
from voevoda.language.translator import Translator
from voevoda.web import jobs
from voevoda.web.server.workers import Lane
from voevoda.web.table import clock
from voevoda.web.table.deadlines import Deadline
from voevoda.web.table.shelf import Missing
from voevoda.web.table.table import Table

_log = logging.getLogger("voevoda")


class Ticker:
    def __init__(self, table: Table, bots: Lane, language: str) -> None:
        self._table, self._bots, self._word = table, bots, Translator(language)
        self._troubled: set[str] = set()

    async def tick(self) -> None:
        """One game's trouble is told to the GM's window once, and stops no other game."""
        for name in await to_thread.run_sync(self._table.deadlines.games):
            try:
                await self._watch(name)
            except Missing:
                continue  # it may be put back
            except Exception as trouble:
                if name not in self._troubled:
                    self._tell(name, trouble)
                self._troubled.add(name)
            else:
                self._troubled.discard(name)

    def _tell(self, name: str, trouble: Exception) -> None:
        if isinstance(trouble, Refusal):
            _log.warning("%s: %s", name, self._word.fault(trouble.faults[0]))
        else:
            _log.error("%s", name, exc_info=trouble)

    async def _watch(self, name: str) -> None:
        if (deadline := await to_thread.run_sync(clock.passed, self._table, name)) is None:
            return
        try:
            await self._act_on(name, deadline)
        except Exception:
            await to_thread.run_sync(clock.leave_to_the_gm, self._table, name, deadline)
            raise

    async def _act_on(self, name: str, deadline: Deadline) -> None:
        table, path = self._table, str(self._table.shelf.folder / name)
        asked: set[Due] = set()
        while errand := await to_thread.run_sync(clock.go_on, table, name, deadline, asked):
            asked.update(errand.owed)
            job = (path, errand.seat, [due.actor for due in errand.owed], deadline.bot)
            orders = await self._bots.run("", jobs.bot_orders, *job)
            if not await to_thread.run_sync(clock.hand_in, table, name, deadline, errand, orders):
                return  # the next tick looks again
