"""What outlives an undo or a change of the position: orders, words and narration."""

from dataclasses import replace

from voevoda.core.faults import Fault
from voevoda.referee.book import Book
from voevoda.referee.orders import still_legal
from voevoda.referee.position import dump_orders, load_orders
from voevoda.referee.records import Act, Desk


def recheck(book: Book, desk: Desk) -> tuple[Desk, list[Fault]]:
    """Set aside the orders that the position forbids, and take back those that it allows again.

    There is a warning for each that is newly set aside.
    """
    position = book.position(desk.position)
    tried = {side: dict(given) for side, given in desk.orders.items()}
    for side, aside in desk.set_aside.items():
        tried[side] = tried.get(side, {}) | {
            actor: order for actor, order in aside.items() if actor not in tried.get(side, {})
        }
    legal, warnings = still_legal(position, load_orders(position.system, tried))
    set_aside = {
        side: barred
        for side, given in tried.items()
        if (barred := {a: order for a, order in given.items() if a not in legal[side]})
    }
    fresh = [w for w in warnings if w.path[1] in desk.orders.get(str(w.path[0]), {})]
    return replace(desk, orders=dump_orders(position.system, legal), set_aside=set_aside), fresh


def with_later_orders(book: Book, desk: Desk) -> tuple[Desk, list[Fault]]:
    """The desk after a replayed turn, with what had been typed for the next one."""
    left = [undo.desk for undo in book.undos(desk.turn) if undo.kind == "turn"]
    if not left or left[-1] is None:
        return desk, []
    old = book.desk_at(left[-1])
    desk = replace(
        desk,
        orders=old.orders,
        set_aside=old.set_aside,
        bot_seats=old.bot_seats,
        words=old.words,
        draft_narration=old.draft_narration,
    )
    return (desk, []) if book.position(desk.position).outcome else recheck(book, desk)


def earlier_narration(book: Book, turn: int, told: Act | None = None) -> str:
    """The GM's last text for an undone version of the turn; with `told`, only of one like it."""
    for undo in reversed(book.undos(turn)):
        if undo.desk is None or undo.kind not in ("turn", "draft"):
            continue
        desk = book.desk_at(undo.desk)
        if text := desk.narration if undo.kind == "turn" else desk.draft_narration:
            assert desk.last_act is not None
            is_alike = told is None or book.act(desk.last_act).events == told.events
            return text if is_alike else ""
    return ""
