"""A folder of games as the web table sees it."""

import time
from datetime import datetime
from pathlib import Path

from voevoda.core.messages import Msg
from voevoda.referee.game import Game
from voevoda.referee.orders import OrderStatus, statuses
from voevoda.referee.position import load_orders
from voevoda.web.table.deadlines import Deadlines
from voevoda.web.table.links import Links
from voevoda.web.table.shelf import Shelf
from voevoda.web.table.store import Store


class Table:
    def __init__(self, folder: Path) -> None:
        self.store = Store(folder)
        self.shelf = Shelf(folder)
        self.links = Links(self.store)
        self.deadlines = Deadlines(self.store)

    def closed_to(self, name: str, game: Game, seat: str) -> Msg | None:
        """Why a player can't change his orders just now. The GM still can."""
        if game.desk.is_resolving:
            return Msg("web-locked-resolving")
        if deadline := self.deadlines.coming(name, game):
            is_late = time.time() >= deadline.closes and not deadline.waits_for(owing(game, seat))
        else:
            is_late = (own := own_deadline(game)) is not None and datetime.now() > own
        return Msg("web-locked-late") if is_late else None


def step_of(game: Game) -> int:
    """It changes with each turn, entry, edit or undo, but not with orders."""
    return game.desk.last_act or 0


def own_deadline(game: Game) -> datetime | None:
    """The one that the rules set. It holds unless the GM sets another."""
    position = game.position
    return position.system.deadline(position.state)


def orders_of(game: Game, viewer: str) -> list[OrderStatus]:
    position, desk = game.position, game.desk
    if desk.closed or position.outcome is not None:
        return []
    given = load_orders(position.system, desk.orders)
    return list(statuses(position, given, position.viewer(viewer)))


def owing(game: Game, viewer: str = "gm") -> list[str]:
    """The seats and sides that owe now an order which the viewer may give."""
    missing = (status for status in orders_of(game, viewer) if status.status == "missing")
    return list(dict.fromkeys(status.holder for status in missing))
