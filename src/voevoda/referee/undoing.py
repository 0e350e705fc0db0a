"""Taking back the GM's last act. The journal keeps both the act and the undo."""

from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, illegal, warning
from voevoda.core.messages import Msg
from voevoda.referee.between import recheck
from voevoda.referee.book import Book
from voevoda.referee.records import Desk, Undo
from voevoda.storage.limits import MAX_REASON, need_short


def undo(book: Book, desk: Desk, why: str) -> tuple[Undo, list[Fault]]:
    need_short(why, MAX_REASON, "why")
    act = None if desk.last_act is None else book.act(desk.last_act)
    if desk.last_act is None or act is None or act.desk_before is None:
        raise Refusal(illegal(Msg("fault-nothing-to-undo")))
    record = Undo(act.kind, act.turn, why, book.journal.get(desk.last_act).hash)
    book.put("undo", act.turn, record)
    restored, warnings = book.desk_at(act.desk_before), []
    if act.kind == "turn":
        restored = replace(restored, draft_narration=desk.narration)
        # They answered a position that is now gone.
        if seats := [*(side for side, given in desk.orders.items() if given), *desk.words]:
            message = Msg("fault-orders-set-aside", sides=", ".join(dict.fromkeys(seats)))
            warnings = [warning(message)]
    elif act.kind != "wait":
        left = book.desk_after(desk.last_act)
        restored, warnings = recheck(book, _with_later_typing(restored, left, desk))
    # An earlier draft may rest on faces that have been replaced since.
    book.put_desk(replace(restored, draft=None))
    return record, warnings


def _with_later_typing(restored: Desk, left: Desk, now: Desk) -> Desk:
    """Whatever was typed after the undone act `left` the desk is no part of that act."""
    orders = {side: dict(given) for side, given in restored.orders.items()}
    for side, given in now.orders.items():
        later = {
            a: order for a, order in given.items() if order != left.orders.get(side, {}).get(a)
        }
        orders[side] = orders.get(side, {}) | later
    return replace(
        restored,
        orders=orders,
        words=now.words,
        narration=restored.narration if now.narration == left.narration else now.narration,
        draft_narration=now.draft_narration,
    )
