"""Acting on the deadlines of all the games."""

import logging
from contextlib import suppress

from anyio import to_thread

from voevoda.app import deadline_actions
from voevoda.app.deadline_actions import BotTask
from voevoda.app.hosting.folder_watcher import FolderWatcher
from voevoda.app.hosting.hosted_games import HostedGames
from voevoda.core.faults import Refusal
from voevoda.core.turns import ByActor, Due
from voevoda.language.translator import Translator
from voevoda.web import jobs
from voevoda.web.server.workers import WorkerPool

_log = logging.getLogger("voevoda")


class DeadlineTimer:
    def __init__(self, games: HostedGames, bots: WorkerPool, language: str) -> None:
        self._folder, self._bots, self._translate = games.folder, bots, Translator(language)
        self.watcher = FolderWatcher(games)

    async def tick(self) -> None:
        """An error in one game is logged to the GM's window, and stops no other game."""
        due, errors = await to_thread.run_sync(self.watcher.scan)
        for name, error in errors.items():
            self._log_error(name, error)
        for name in due:
            try:
                await self._act_on(name)
            except Exception as error:
                self._log_error(name, error)
                await to_thread.run_sync(self._give_up, name)

    def _log_error(self, name: str, error: Exception) -> None:
        if isinstance(error, Refusal):
            _log.warning("%s: %s", name, self._translate(error.faults[0].message))
        else:
            _log.error("%s", name, exc_info=error)

    async def _act_on(self, name: str) -> None:
        asked: set[Due] = set()
        while task := await to_thread.run_sync(self._advance, name, asked):
            asked.update(task.owed)
            path, actors = str(self._folder.root / name), [due.actor for due in task.owed]
            orders = await self._bots.run(
                "", jobs.bot_orders, path, task.seat, actors, task.deadline.bot
            )
            if not await to_thread.run_sync(self._submit, name, task, orders):
                return  # the file has changed, so the next tick looks again

    def _advance(self, name: str, asked: set[Due]) -> BotTask | None:
        with self._folder.changing(name) as game:
            return deadline_actions.advance(game, self.watcher.open_since(name), asked)

    def _submit(self, name: str, task: BotTask, orders: ByActor) -> bool:
        with self._folder.changing(name) as game:
            return deadline_actions.submit_for_seat(game, task, orders)

    def _give_up(self, name: str) -> None:
        with suppress(Refusal), self._folder.changing(name) as game:
            deadline_actions.leave_to_the_gm(game)
