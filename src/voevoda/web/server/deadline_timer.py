"""Acting on the deadlines of all the games."""

import logging
from contextlib import suppress

from anyio import to_thread

from voevoda.app import deadline_actions
from voevoda.app.deadline_actions import Errand
from voevoda.app.hosting.hosted_games import Table
from voevoda.app.hosting.watcher import Watcher
from voevoda.core.faults import Refusal
from voevoda.core.turns import ByActor, Due
from voevoda.language.translator import Translator
from voevoda.web import jobs
from voevoda.web.server.workers import Lane

_log = logging.getLogger("voevoda")


class Ticker:
    def __init__(self, table: Table, bots: Lane, language: str) -> None:
        self._shelf, self._bots, self._word = table.shelf, bots, Translator(language)
        self.watcher = Watcher(table)

    async def tick(self) -> None:
        """One game's trouble is told to the GM's window, and stops no other game."""
        due, troubles = await to_thread.run_sync(self.watcher.look)
        for name, trouble in troubles.items():
            self._tell(name, trouble)
        for name in due:
            try:
                await self._act_on(name)
            except Exception as trouble:
                self._tell(name, trouble)
                await to_thread.run_sync(self._give_up, name)

    def _tell(self, name: str, trouble: Exception) -> None:
        if isinstance(trouble, Refusal):
            _log.warning("%s: %s", name, self._word(trouble.faults[0].message))
        else:
            _log.error("%s", name, exc_info=trouble)

    async def _act_on(self, name: str) -> None:
        asked: set[Due] = set()
        while errand := await to_thread.run_sync(self._advance, name, asked):
            asked.update(errand.owed)
            path, actors = str(self._shelf.folder / name), [due.actor for due in errand.owed]
            orders = await self._bots.run(
                "", jobs.bot_orders, path, errand.seat, actors, errand.deadline.bot
            )
            if not await to_thread.run_sync(self._hand_in, name, errand, orders):
                return  # the file has changed, so the next tick looks again

    def _advance(self, name: str, asked: set[Due]) -> Errand | None:
        with self._shelf.changing(name) as game:
            return deadline_actions.advance(game, self.watcher.open_since(name), asked)

    def _hand_in(self, name: str, errand: Errand, orders: ByActor) -> bool:
        with self._shelf.changing(name) as game:
            return deadline_actions.submit_for_seat(game, errand, orders)

    def _give_up(self, name: str) -> None:
        with suppress(Refusal), self._shelf.changing(name) as game:
            deadline_actions.leave_to_the_gm(game)
