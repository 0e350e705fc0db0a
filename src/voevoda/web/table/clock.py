"""What happens when a deadline passes, with nobody at the table."""

import time
from collections.abc import Collection
from dataclasses import dataclass

from voevoda.core.turns import ByActor, Due
from voevoda.referee.records import Desk
from voevoda.web.table.deadlines import Deadline
from voevoda.web.table.table import Table, orders_of, owing


@dataclass(frozen=True)
class Errand:
    """The orders that a bot must give for one seat, with the game standing at `desk`."""

    seat: str
    owed: tuple[Due, ...]
    desk: Desk


def passed(table: Table, name: str) -> Deadline | None:
    """The game's deadline, if its grace has run out and it has yet to be acted on."""
    with table.shelf.reading(name) as game:
        stored = table.deadlines.stored(name, game.identity)
        if stored is None:
            return None
        if stored.turn == game.desk.turn + 1 and (stored.done or time.time() < stored.closes):
            return None
    with table.shelf.changing(name) as game:
        deadline = table.deadlines.coming(name, game)
        if deadline is None or deadline.done or time.time() < deadline.closes:
            table.deadlines.put(name, game.identity, deadline)
            return None
        if deadline.was_silent is None:
            deadline = deadline.model_copy(update={"was_silent": tuple(owing(game))})
            table.deadlines.put(name, game.identity, deadline)
        return deadline


def go_on(table: Table, name: str, deadline: Deadline, asked: Collection[Due]) -> Errand | None:
    """A bot's next errand. With none left and nobody to wait for, end the turn as the GM chose.

    What a bot was `asked` for and did not give is left without an order.
    """
    with table.shelf.changing(name) as game:
        if table.deadlines.coming(name, game) != deadline:
            return None  # the GM was quicker
        if not game.desk.is_resolving:
            owed: dict[str, list[Due]] = {}
            for order in orders_of(game, "gm"):
                if order.status == "missing":
                    due = Due(order.side, order.actor, order.stage)
                    owed.setdefault(order.holder, []).append(due)
            # A seat at a time, so that each bot knows what the one before it has taken.
            for seat, dues in owed.items():
                if deadline.fate(seat) == "bot" and any(due not in asked for due in dues):
                    return Errand(seat, tuple(dues), game.desk)
            if deadline.waits_for(owed):
                return None
            if deadline.then != "leave":
                game.turn(draft=deadline.then == "draft")
    leave_to_the_gm(table, name, deadline)
    return None


def hand_in(table: Table, name: str, deadline: Deadline, errand: Errand, orders: ByActor) -> bool:
    """False if anything has changed while the bot thought: then its orders are not taken."""
    with table.shelf.changing(name) as game:
        if game.desk != errand.desk or table.deadlines.coming(name, game) != deadline:
            return False
        if orders.orders:
            game.hand_in(errand.seat, orders)
    return True


def leave_to_the_gm(table: Table, name: str, deadline: Deadline) -> None:
    with table.shelf.changing(name) as game:
        if table.deadlines.stored(name, game.identity) == deadline:
            table.deadlines.put(name, game.identity, deadline.model_copy(update={"done": True}))
