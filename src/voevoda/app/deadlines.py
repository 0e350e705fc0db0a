"""Which deadline holds for a game's coming turn, and who is late."""

import time
from dataclasses import dataclass
from datetime import datetime

from voevoda.app.deadline_terms import Deadline, DeadlineTerms
from voevoda.app.settings import change_settings, settings_of
from voevoda.core.messages import Msg
from voevoda.referee.game import Game


@dataclass(frozen=True)
class ClosingTime:
    """Seconds since 1970, UTC: the stated time, and the end of the grace."""

    at: float
    closes: float


def coming(game: Game) -> Deadline | None:
    """The GM's deadline for the coming turn."""
    if (stored := settings_of(game).deadline) is None or game.is_over:
        return None
    return stored.for_turn(game.head.turn + 1, time.time())


def due(game: Game) -> ClosingTime | None:
    """The GM's deadline or, if he has set none, the one that the rules set."""
    if deadline := coming(game):
        return ClosingTime(deadline.at, deadline.closes) if deadline.is_in_force else None
    position = game.position
    if (own := position.system.deadline(position.state)) is None or game.is_over:
        return None
    return ClosingTime(at := _seconds(own), at)


def is_late(game: Game, seat: str) -> bool:
    if (closing := due(game)) is None or (now := time.time()) < closing.closes:
        return False
    deadline = coming(game)
    return deadline is None or not deadline.waits_for(game.owing(seat), now)


def closed_to(game: Game, seat: str) -> Msg | None:
    """Why a player can't change his orders just now. The GM still can."""
    if game.head.is_resolving:
        return Msg("web-locked-resolving")
    return Msg("web-locked-late") if is_late(game, seat) else None


def put(game: Game, terms: DeadlineTerms | None) -> None:
    for seat in terms.seats if terms else ():
        game.position.viewer(seat)
    turn, now = game.head.turn + 1, time.time()
    change_settings(game, deadline=terms and Deadline(turn=turn, set_at=now, **dict(terms)))


def update_after_change(game: Game, turn_before: int) -> None:
    """Update the stored deadline for a change to the game that is being made."""
    if (stored := settings_of(game).deadline) is None:
        return
    turn, now = game.head.turn, time.time()
    if stored.every_hours is not None:
        change_settings(game, deadline=stored.for_turn(turn + 1, now))
    elif turn != turn_before and (stored.turn <= turn or stored.closes <= now):
        change_settings(game, deadline=None)  # otherwise it is kept until its turn comes again


def _seconds(moment: datetime) -> float:
    """Windows can't convert a local time before 1970, so a zone is always attached."""
    if moment.tzinfo is None:
        from tzlocal import get_localzone

        moment = moment.replace(tzinfo=get_localzone())
    return moment.timestamp()
