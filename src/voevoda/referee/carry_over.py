"""What outlives an undo or a change of the position: orders, words, entries and narration."""

from dataclasses import replace

from voevoda.core.faults import Fault
from voevoda.referee.game_log import GameLog
from voevoda.referee.orders import still_legal
from voevoda.referee.position import dump_orders, load_orders
from voevoda.referee.records import GameHead, Operation


def recheck(log: GameLog, head: GameHead) -> tuple[GameHead, list[Fault]]:
    """Set aside the orders that the position forbids, and take back those that it allows again.

    There is a warning for each that is newly set aside.
    """
    position = log.position(head.position)
    tried = {side: dict(given) for side, given in head.orders.items()}
    for side, aside in head.set_aside.items():
        tried[side] = tried.get(side, {}) | {
            actor: order for actor, order in aside.items() if actor not in tried.get(side, {})
        }
    legal, warnings = still_legal(position, load_orders(position.system, tried))
    set_aside = {
        side: barred
        for side, given in tried.items()
        if (barred := {a: order for a, order in given.items() if a not in legal[side]})
    }
    fresh = [w for w in warnings if w.path[1] in head.orders.get(str(w.path[0]), {})]
    return replace(head, orders=dump_orders(position.system, legal), set_aside=set_aside), fresh


def with_later_orders(log: GameLog, head: GameHead) -> tuple[GameHead, list[Fault]]:
    """The head after a replayed turn, with what was typed for the next turn before the undo."""
    left = [undo.head for undo in log.undos(head.turn) if undo.kind == "turn"]
    if not left or left[-1] is None:
        return head, []
    old = log.head_at(left[-1])
    head = replace(
        head,
        orders=old.orders,
        set_aside=old.set_aside,
        bot_seats=old.bot_seats,
        bot_ordered=old.bot_ordered,
        words=old.words,
        draft_narration=old.draft_narration,
    )
    return (head, []) if log.position(head.position).outcome else recheck(log, head)


def earlier_narration(log: GameLog, turn: int, version: Operation | None = None) -> str:
    """The GM's last narration for an undone version of the turn.

    With `version`, it is returned only if the undone version had the same events.
    """
    for undo in reversed(log.undos(turn)):
        if undo.head is None or undo.kind not in ("turn", "draft"):
            continue
        head = log.head_at(undo.head)
        if text := head.narration if undo.kind == "turn" else head.draft_narration:
            assert head.last_operation is not None
            is_alike = (
                version is None or log.operation(head.last_operation).events == version.events
            )
            return text if is_alike else ""
    return ""


def entered_together(log: GameLog, head: GameHead) -> list[int]:
    """The records of the head's last entries, which one undo takes back."""
    before = log.operation(head.last_operation or 0).head_before or 0
    return [number for number in head.since if number > before]


def undone_entries(log: GameLog, head: GameHead) -> list[Operation]:
    """The coming turn's entries and edits that the last run of undos took back, oldest first.

    Those that have been made again since are left out.
    """
    numbers, run_goes_on = list[int](), False
    for undo in log.undos(head.turn + 1):
        if undo.kind == "turn":
            run_goes_on = False
        elif undo.kind in ("entry", "edit") and undo.head is not None:
            batch = entered_together(log, log.head_at(undo.head))
            numbers = batch + numbers if run_goes_on and batch[-1] < numbers[0] else batch
            run_goes_on = True
    if not numbers:
        return []
    undone = list(map(log.operation, numbers))
    for made in (log.operation(number) for number in head.since if number > numbers[-1]):
        if same := next((operation for operation in undone if operation.typed == made.typed), None):
            undone.remove(same)
    return undone
