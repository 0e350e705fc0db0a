"""Migrating the server's links and deadlines from format 1.

A game that can't be read just now keeps its rows for the next start.
"""

from contextlib import suppress

from voevoda.app.deadline_terms import Deadline
from voevoda.app.games import OpenGame
from voevoda.app.hosting.game_folder import GameFolder
from voevoda.app.hosting.store import ServerStore
from voevoda.app.settings import change_settings, settings_of
from voevoda.core.faults import Refusal
from voevoda.referee.events import Seated, TakenOut
from voevoda.referee.player_report import build_report


def migrate(store: ServerStore, folder: GameFolder) -> None:
    with store.transaction() as db:
        deadlines = db.execute("SELECT game, identity, body FROM deadlines").fetchall()
        query = "SELECT DISTINCT game, identity FROM links WHERE seated IS NULL AND role = 'player'"
        linked = db.execute(query).fetchall()
    for name, identity, body in deadlines:
        with suppress(Refusal):
            with folder.changing(name) as game:
                if game.identity == identity and settings_of(game.referee).deadline is None:
                    change_settings(game.referee, deadline=Deadline.model_validate_json(body))
            with store.transaction() as db:
                db.execute("DELETE FROM deadlines WHERE game = ?", (name,))
    for name, identity in linked:
        with suppress(Refusal):
            with folder.reading(name) as game:
                reused = _reused_seats(game) if game.identity == identity else set()
            with store.transaction() as db:
                old = "game = ? AND seated IS NULL"
                # Format 1 did not record which holder of a reused seat a link was given to.
                db.executemany(
                    f"DELETE FROM links WHERE {old} AND viewer = ?", [(name, s) for s in reused]
                )
                db.execute(f"UPDATE links SET seated = 0 WHERE {old}", (name,))


def _reused_seats(game: OpenGame) -> set[str]:
    """The seats that have been given up, or moved to another side."""
    report = build_report(game.referee, "gm", whole=True)
    with game.referee.reading() as log:
        first = log.position(log.operation(log.head(log.start_turn).played).position)
    sides, reused = {id_: seat.side for id_, seat in first.seats.items()}, set()
    entered = [*(turn.before for turn in report.turns), report.coming and report.coming.entered]
    for event in (event for seen in entered if seen for event in seen.events):
        if isinstance(event, TakenOut):
            reused.add(event.id)
        elif isinstance(event, Seated):
            reused.add(event.replaces or "")
            if sides.setdefault(event.seat, event.side) != event.side:
                reused.add(event.seat)
    return reused
