"""Undoing the last operation. The journal keeps both the operation and the undo."""

from dataclasses import replace

from voevoda.core.faults import Fault, Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.referee.carry_over import recheck
from voevoda.referee.game_log import GameLog
from voevoda.referee.records import GameHead, Operation, Undo
from voevoda.referee.replays import announce_spare
from voevoda.referee.turn_seeds import SeedSource
from voevoda.storage.limits import MAX_REASON, require_max_length


def undo(log: GameLog, head: GameHead, why: str, seeds: SeedSource) -> tuple[Undo, list[Fault]]:
    require_max_length(why, MAX_REASON, "why")
    operation = None if head.last_operation is None else log.operation(head.last_operation)
    if head.last_operation is None or operation is None or operation.head_before is None:
        raise Refusal(illegal(Msg("fault-nothing-to-undo")))
    commitment = announce_spare(log, operation.turn, seeds) if operation.kind == "turn" else None
    chain = log.journal.get(head.last_operation).hash
    record = Undo(operation.kind, operation.turn, why, chain, commitment, log.head_number())
    log.put("undo", operation.turn, record)
    restored, warnings = log.head_at(operation.head_before), list[Fault]()
    if operation.kind == "draft":
        restored = _before_asking(log, restored)
    if operation.kind == "turn":  # later input is restored when the turn is replayed
        restored = _reopened(log, restored, operation)
    else:
        restored = _with_later_input(restored, log.head_after(head.last_operation), head)
        restored, warnings = recheck(log, restored)
    if operation.kind in ("turn", "draft"):  # the narration is only offered again: it may not fit
        restored = replace(restored, draft_narration="", keeps_dice=False)
    # An earlier draft may rest on faces that have been replaced since.
    log.put_head(replace(restored, draft=None))
    return record, warnings


def _reopened(log: GameLog, before: GameHead, turn: Operation) -> GameHead:
    """The head before the turn, open for orders and holding all that it had, a bot's included."""
    head = _before_asking(log, before)
    while (
        head.last_operation is not None
        and (operation := log.operation(head.last_operation)).kind == "draft"
    ):
        head = _before_asking(log, log.head_at(operation.head_before or 0))
    return replace(
        head,
        orders=turn.orders,
        set_aside=before.set_aside,
        bot_seats=turn.bot_seats,
        bot_ordered={side: _bot_ordered(before, turn, side) for side in turn.orders},
        words={},  # the old ones are public, and stay with the old seed
        drafting=False,
    )


def _bot_ordered(before: GameHead, turn: Operation, side: str) -> list[str]:
    typed = before.orders.get(side, {}).keys() - before.bot_ordered.get(side, ())
    return [actor for actor in turn.orders[side] if actor not in typed]


def _before_asking(log: GameLog, head: GameHead) -> GameHead:
    """Go back past the waits for dice: their faces are all in, so none would be asked for again."""
    while head.wait == head.last_operation and log.dice_wanted(head):
        head = log.head_at(log.operation(head.wait or 0).head_before or 0)
    return head


def _with_later_input(restored: GameHead, left: GameHead, now: GameHead) -> GameHead:
    """`restored`, plus the orders, words and narration that came in after the undone operation.

    `left` is the head that the operation left, and `now` is the head just before the undo.
    """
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
