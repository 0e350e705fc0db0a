"""Taking back the GM's last act. The journal keeps both the act and the undo."""

from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, illegal, warning
from voevoda.core.messages import Msg
from voevoda.referee.between import recheck
from voevoda.referee.book import Book
from voevoda.referee.records import Desk, Undo


def undo(book: Book, desk: Desk, why: str) -> tuple[Undo, list[Fault]]:
    act = None if desk.last_act is None else book.act(desk.last_act)
    if desk.last_act is None or act is None or act.desk_before is None:
        raise Refusal(illegal(Msg("fault-nothing-to-undo")))
    record = Undo(act.kind, act.turn, why, book.journal.get(desk.last_act).hash)
    book.put("undo", act.turn, record)
    restored, warnings = book.desk_at(act.desk_before), []
    if act.kind == "turn":
        # They answered a position that is now gone.
        if sides := [side for side, given in desk.orders.items() if given]:
            warnings = [warning(Msg("fault-orders-set-aside", sides=", ".join(sides)))]
    elif act.kind != "wait":
        restored, warnings = recheck(book, _with_later_typing(restored, desk, act.kind))
    book.put_desk(restored)
    return record, warnings


def _with_later_typing(restored: Desk, now: Desk, undone: str) -> Desk:
    """Orders, words and narration that came after the undone act are not part of it."""
    sides = restored.orders | now.orders
    orders = {side: restored.orders.get(side, {}) | now.orders.get(side, {}) for side in sides}
    return replace(
        restored,
        orders=orders,
        words=now.words,
        narration=restored.narration if undone == "amendment" else now.narration,
        draft=restored.draft if orders == restored.orders else None,
        draft_narration=now.draft_narration,
    )
