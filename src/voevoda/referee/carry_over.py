"""What outlives an undo or a change of the position: orders, words, entries and narration."""

from dataclasses import replace

from voevoda.core.faults import Fault
from voevoda.referee.game_log import Book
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
        bot_ordered=old.bot_ordered,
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


def undone_entries(book: Book, desk: Desk) -> list[Act]:
    """The coming turn's entries and edits that the last run of undos took back, oldest first.

    Those that have been made again since are left out.
    """
    numbers, run_goes_on = list[int](), False
    for undo in book.undos(desk.turn + 1):
        if undo.kind == "turn":
            run_goes_on = False
        elif undo.kind in ("entry", "edit") and undo.desk is not None:
            left = book.desk_at(undo.desk)
            before = book.act(left.last_act or 0).desk_before or 0
            batch = [number for number in left.since if number > before]  # entered at one go
            numbers = batch + numbers if run_goes_on and batch[-1] < numbers[0] else batch
            run_goes_on = True
    if not numbers:
        return []
    undone = list(map(book.act, numbers))
    for made in (book.act(number) for number in desk.since if number > numbers[-1]):
        if same := next((act for act in undone if act.typed == made.typed), None):
            undone.remove(same)
    return undone
