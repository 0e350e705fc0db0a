"""What the server does by itself when a deadline passes."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from math import inf

from voevoda.app import deadlines
from voevoda.app.deadline_terms import Deadline, DeadlineTerms
from voevoda.app.games import OpenGame
from voevoda.app.settings import change_settings, settings_of
from voevoda.core.turns import ByActor, Due
from voevoda.core.viewers import GM
from voevoda.kit.extras import LiveResults
from voevoda.referee.game import Game
from voevoda.referee.records import GameHead


@dataclass(frozen=True)
class BotTask:
    """The orders that a bot must give for one seat, with the game standing at `head`."""

    seat: str
    owed: tuple[Due, ...]
    head: GameHead
    deadline: Deadline


def set_deadline(game: OpenGame, terms: DeadlineTerms | None) -> None:
    with game.changing() as referee:
        deadlines.put(referee, terms)


def next_check(game: OpenGame) -> float:
    """The next time at which `advance` may have work, if the game does not change."""
    with game.reading() as referee:
        deadline = deadlines.coming(referee)
    if deadline is None or deadline.done or not deadline.is_in_force:
        return inf
    if deadline.was_silent is None:
        return deadline.closes
    later = map(deadline.closes_for, deadline.asked_later)
    return min((at for at in later if at > time.time() - 1), default=inf)


def has_passed(game: OpenGame) -> bool:
    with game.reading() as referee:
        deadline = deadlines.coming(referee)
    return deadline is not None and deadline.is_in_force and time.time() >= deadline.closes


def advance(game: OpenGame, open_since: float, asked: Collection[Due] = ()) -> BotTask | None:
    """The next task for a bot. With none left and nobody to wait for, end the turn as the GM chose.

    Players have been able to submit since `open_since`. An actor that a bot was already `asked` to
    order, and did not, is left without an order.
    """
    with game.changing() as referee:
        deadline, now = deadlines.coming(referee), time.time()
        if deadline is None or not has_passed(game):
            return None
        if deadline.done or referee.head.is_resolving:
            change_settings(referee, deadline=deadline.changed(done=True))
            if deadline.then != "leave" and _has_its_live_results(referee):
                referee.turn()
            return None
        owed = _owed(referee)
        is_new = deadline.was_silent is None
        if is_new and owed and max(deadline.closes, deadline.set_at) < open_since:
            later = deadline.next_in_series(now, 0) if deadline.every_hours else deadline
            change_settings(referee, deadline=later.changed(missed=True))
            return None
        deadline = _with_silent(deadline, owed, now)
        change_settings(referee, deadline=deadline)
        # A seat at a time, so that each bot knows what the one before it has taken.
        for seat, dues in owed.items():
            if deadline.policy_for(seat, now) == "bot" and any(due not in asked for due in dues):
                return BotTask(seat, tuple(dues), referee.head, deadline)
        if not deadline.waits_for(owed, now):
            change_settings(referee, deadline=deadline.changed(done=True))
            if deadline.then != "leave" and (asked or not referee.has_no_orders):
                referee.turn(draft=deadline.then == "draft", ask=_leaves_dice_to_the_gm(referee))
    return None


def submit_for_seat(game: OpenGame, task: BotTask, orders: ByActor) -> bool:
    """Store a bot's orders. False, with nothing stored, if the game changed while it worked."""
    with game.changing() as referee:
        if referee.head != task.head or deadlines.coming(referee) != task.deadline:
            return False
        if orders.orders:
            referee.submit(task.seat, orders)
            referee.note_bot(task.seat)
    return True


def leave_to_the_gm(game: OpenGame) -> None:
    """Mark the deadline as done after acting on it has failed, so that it is not retried."""
    with game.changing() as referee:
        if (deadline := deadlines.coming(referee)) and has_passed(game):
            change_settings(referee, deadline=deadline.changed(done=True))


def _owed(game: Game) -> dict[str, list[Due]]:
    owed: dict[str, list[Due]] = {}
    for order in game.statuses():
        if order.status == "missing":
            owed.setdefault(order.holder, []).append(Due(order.side, order.actor, order.stage))
    return owed


def _with_silent(deadline: Deadline, owing: Collection[str], now: float) -> Deadline:
    silent = tuple(owing) if deadline.was_silent is None else deadline.was_silent
    later = {seat: deadline.asked_later.get(seat, now) for seat in owing if seat not in silent}
    return deadline.changed(was_silent=silent, asked_later=later)


def _has_its_live_results(game: Game) -> bool:
    head, position = game.head, game.position
    if head.wait in (None, head.last_operation) or game.dice_wanted:
        return False
    system = position.system
    return not (isinstance(system, LiveResults) and any(system.awaited_entries(position.view(GM))))


def _leaves_dice_to_the_gm(game: Game) -> bool:
    """The GM's setting; without one, whether he supplied every die of the last turn with dice."""
    if (said := settings_of(game).forum_dice) is not None:
        return said
    with game.reading() as log:
        for turn in reversed(log.played_turns(log.head().turn)):
            if rolls := log.operation(log.head(turn).played).rolls:
                return all(roll.supplied == len(roll.faces) for roll in rolls)
    return False
