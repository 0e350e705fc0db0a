"""What happens when a deadline passes, with nobody at the table."""

import time
from collections.abc import Mapping

from voevoda.core.turns import ByActor
from voevoda.web.table.deadlines import Deadline
from voevoda.web.table.table import Table, owing


def due_bots(table: Table, name: str) -> tuple[Deadline, list[str]] | None:
    """None while there is nothing to do; else the deadline, and the seats that a bot must play."""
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
        owed = owing(game)
        if deadline.was_silent is None:
            deadline = deadline.model_copy(update={"was_silent": tuple(owed)})
            table.deadlines.put(name, game.identity, deadline)
        is_taken_over = game.desk.drafting or game.desk.wait is not None
        return deadline, [s for s in owed if deadline.fate(s) == "bot" and not is_taken_over]


def go_on(table: Table, name: str, deadline: Deadline, drafts: Mapping[str, ByActor]) -> None:
    """Hand the bots' orders in, and end the turn as the GM chose unless someone is waited for."""
    with table.shelf.changing(name) as game:
        if table.deadlines.coming(name, game) != deadline:
            return  # the GM was quicker
        if not game.desk.drafting and game.desk.wait is None:
            for seat, orders in drafts.items():
                if seat in owing(game):
                    game.hand_in(seat, orders)
            # A bot's order may call for an answer, which the next tick looks for.
            if drafts or any(deadline.fate(seat) != "standing" for seat in owing(game)):
                return
            if deadline.then != "leave":
                game.turn(draft=deadline.then == "draft")
    leave_to_the_gm(table, name, deadline)


def leave_to_the_gm(table: Table, name: str, deadline: Deadline) -> None:
    with table.shelf.changing(name) as game:
        if table.deadlines.stored(name, game.identity) == deadline:
            table.deadlines.put(name, game.identity, deadline.model_copy(update={"done": True}))
