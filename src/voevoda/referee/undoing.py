"""Taking back the GM's last act. The journal keeps both the act and the undo."""

from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.referee.book import Book
from voevoda.referee.kept import recheck
from voevoda.referee.lots import Seeds
from voevoda.referee.records import Desk, Undo
from voevoda.referee.replays import announce_spare
from voevoda.storage.limits import MAX_REASON, need_short


def undo(book: Book, desk: Desk, why: str, seeds: Seeds) -> tuple[Undo, list[Fault]]:
    need_short(why, MAX_REASON, "why")
    act = None if desk.last_act is None else book.act(desk.last_act)
    if desk.last_act is None or act is None or act.desk_before is None:
        raise Refusal(illegal(Msg("fault-nothing-to-undo")))
    commitment = announce_spare(book, act.turn, seeds) if act.kind == "turn" else None
    chain = book.journal.get(desk.last_act).hash
    record = Undo(act.kind, act.turn, why, chain, commitment, book.desk_number())
    book.put("undo", act.turn, record)
    restored, warnings = book.desk_at(act.desk_before), list[Fault]()
    if act.kind in ("turn", "draft"):
        restored = _before_asking(book, restored)
    if act.kind != "turn":  # what was typed after a turn waits for its replay
        restored = _with_later_typing(restored, book.desk_after(desk.last_act), desk)
        restored, warnings = recheck(book, restored)
    if act.kind in ("turn", "draft"):  # the story is kept, but may not fit the next version
        restored = replace(restored, draft_narration="", keeps_dice=False)
    if act.kind == "turn":  # the old words are public, and stay with the old seed
        restored = replace(restored, words={})
    # An earlier draft may rest on faces that have been replaced since.
    book.put_desk(replace(restored, draft=None))
    return record, warnings


def _before_asking(book: Book, desk: Desk) -> Desk:
    """The faces that were asked for are all in, so there is no roll to go back to."""
    while desk.wait == desk.last_act and book.dice_wanted(desk):
        desk = book.desk_at(book.act(desk.wait or 0).desk_before or 0)
    return desk


def _with_later_typing(restored: Desk, left: Desk, now: Desk) -> Desk:
    """Whatever was typed after the undone act `left` the desk is no part of that act."""
    orders = {side: dict(given) for side, given in restored.orders.items()}
    for side in {**now.set_aside, **now.orders}:
        known = left.set_aside.get(side, {}) | left.orders.get(side, {})
        typed = now.set_aside.get(side, {}) | now.orders.get(side, {})
        later = {actor: order for actor, order in typed.items() if order != known.get(actor)}
        orders[side] = orders.get(side, {}) | later
    return replace(
        restored,
        orders=orders,
        bot_seats=now.bot_seats,
        words=now.words,
        narration=restored.narration if now.narration == left.narration else now.narration,
        draft_narration=now.draft_narration,
    )
