"""Taking back the GM's last act. The journal keeps both the act and the undo."""

from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.referee.carry_over import recheck
from voevoda.referee.game_log import Book
from voevoda.referee.records import Act, Desk, Undo
from voevoda.referee.replays import announce_spare
from voevoda.referee.turn_seeds import Seeds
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
    if act.kind == "draft":
        restored = _before_asking(book, restored)
    if act.kind == "turn":  # what was typed after it waits for its replay
        restored = _reopened(book, restored, act)
    else:
        restored = _with_later_typing(restored, book.desk_after(desk.last_act), desk)
        restored, warnings = recheck(book, restored)
    if act.kind in ("turn", "draft"):  # the story is kept, but may not fit the next version
        restored = replace(restored, draft_narration="", keeps_dice=False)
    # An earlier draft may rest on faces that have been replaced since.
    book.put_desk(replace(restored, draft=None))
    return record, warnings


def _reopened(book: Book, before: Desk, turn: Act) -> Desk:
    """Ready for players' orders, with all those that the turn had, a bot's included."""
    desk = _before_asking(book, before)
    while desk.last_act is not None and (act := book.act(desk.last_act)).kind == "draft":
        desk = _before_asking(book, book.desk_at(act.desk_before or 0))
    return replace(
        desk,
        orders=turn.orders,
        set_aside=before.set_aside,
        bot_seats=turn.bot_seats,
        bot_ordered={side: _bot_ordered(before, turn, side) for side in turn.orders},
        words={},  # the old ones are public, and stay with the old seed
        drafting=False,
    )


def _bot_ordered(before: Desk, turn: Act, side: str) -> list[str]:
    typed = before.orders.get(side, {}).keys() - before.bot_ordered.get(side, ())
    return [actor for actor in turn.orders[side] if actor not in typed]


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
        bot_ordered=now.bot_ordered,
        words=now.words,
        narration=restored.narration if now.narration == left.narration else now.narration,
        draft_narration=now.draft_narration,
    )
