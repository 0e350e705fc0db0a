"""Players' orders and amendments, from the players themselves or through the GM."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from voevoda.app import deadlines
from voevoda.app.errors import Conflict, moved_on
from voevoda.app.games import OpenGame
from voevoda.core.faults import Fault, Refusal, faults_under, illegal, unreadable, warning
from voevoda.core.messages import Msg
from voevoda.core.story import Line
from voevoda.core.turns import ByActor
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.source import Source
from voevoda.referee.forms import holding_order
from voevoda.referee.game import Game
from voevoda.referee.order_reader import TypedText
from voevoda.referee.orders import split_amendments, statuses
from voevoda.referee.player_report import build_report
from voevoda.referee.replays import is_replay
from voevoda.referee.submissions import Echo
from voevoda.render.posts.post import last_story
from voevoda.render.posts.story import event_lines, order_lines


@dataclass(frozen=True)
class Receipt:
    ok: bool
    faults: list[Fault]  # only warnings, if it is ok
    echoes: Sequence[Echo] = ()
    summary: list[Line] = field(default_factory=list)  # where the seat's orders stand now


def check(game: OpenGame, seat: str, typed: Any, language: str) -> Receipt:
    """How the orders would be read. Nothing is stored."""
    checked = game.referee.try_submit(seat, typed, language=language)
    return Receipt(checked.ok, list(checked.faults), checked.echoes)


def submit(
    game: OpenGame,
    seat: str,
    typed: Any,
    *,
    by_gm: bool,
    turn: int | None = None,
    word: str | None = None,
    rest_hold: bool = False,
    language: str | None = None,
) -> Receipt:
    """Store a seat's orders: a text in words or YAML, or data. With a `language` they are echoed.

    A player is refused once orders have closed, and the GM is only warned.
    """
    with game.changing() as referee:
        head = referee.head
        if turn not in (None, head.turn + 1):
            raise Conflict(Msg("web-fault-stale", turn=head.turn + 1))
        if not by_gm and (why := deadlines.closed_to(referee, seat)):
            raise Conflict(why)
        correcting = by_gm and (head.drafting or is_replay(referee.log, head))
        is_late = by_gm and not correcting and deadlines.is_late(referee, seat)
        checked = referee.submit_detailed(
            seat, typed, word=word, language=language, correcting=correcting
        )
        warnings = [*checked.faults, *([warning(Msg("fault-taken-late"))] if is_late else [])]
        if rest_hold:
            rest = referee.submit_detailed(seat, _hold_orders(referee, seat))
            warnings, orders = [*warnings, *rest.faults], rest.orders
        else:
            orders = checked.orders
        summary = list(_summary(referee, seat, orders)) if language else []
    return Receipt(True, warnings, checked.echoes, summary)


def submit_text(
    game: OpenGame, seat: str, text: str, word: str | None, language: str, files: Attachments
) -> Receipt:
    """What the GM was sent by a seat: its orders, or its amendments of the last turn."""
    position, typed = game.referee.position, TypedText.of(text)
    if isinstance(source := typed.yaml, Source):
        if source.data is None and word is None:
            raise Refusal(unreadable(Msg("fault-empty")))
        others, key, amendments = split_amendments(position, source.data)
        if key is not None:
            with source.blamed(), faults_under(key):
                if others:
                    raise Refusal(illegal(Msg("cli-amendments-apart")))
                return amend(game, seat, amendments, language, by_gm=True)
    if seat != "gm":
        return submit(game, seat, typed, by_gm=True, word=word, language=language)
    if not isinstance(source, Source):
        raise source
    from voevoda.app.entries import enter

    with source.blamed():
        entered = enter(game, source.data, language, files)
    heading = Line(Msg("cli-entered"), style="heading")
    return Receipt(True, source.locate(entered.warnings), summary=[heading, *entered.lines])


def amend(
    game: OpenGame, seat: str, typed: Any, language: str, *, by_gm: bool, turn: int | None = None
) -> Receipt:
    """Replay the last turn with a Drama point or a Hot Spot spent on it."""
    with game.changing() as referee:
        if turn not in (None, referee.head.turn):
            raise moved_on()
        if referee.head.drafting and not by_gm:
            raise Conflict(Msg("web-locked-resolving"))
        warnings = referee.amend(seat, typed, last_story(referee, language), for_gm=by_gm)
        report = build_report(referee, seat)
    lines = event_lines(report.system, report.turns[-1].amendments.events, report.names, language)
    heading = Line(Msg("cli-amended", turn=report.turn), style="heading")
    return Receipt(True, warnings, summary=[heading, *lines])


def _summary(game: Game, seat: str, orders: Any) -> Iterator[Line]:
    head, position = game.head, game.position
    names, listed = position.names, list(statuses(position, orders, position.viewer(seat)))
    yield Line(Msg("cli-orders-taken", seat=names[seat], turn=head.turn + 1), style="heading")
    yield from order_lines(position.system, listed, names)
    for status in (status for status in listed if status.order is not None):
        if advice := position.system.advise(position.state, status.actor, status.order, names):
            yield Line(advice)
    if (word := head.words.get(seat)) is not None:
        yield Line(Msg("cli-word", word=word))


def _hold_orders(game: Game, seat: str) -> ByActor:
    report = build_report(game, seat)
    missing = (status for status in game.statuses(seat) if status.status == "missing")
    found = {status.actor: holding_order(report, status.side, status.actor) for status in missing}
    return ByActor({actor: order for actor, order in found.items() if order is not None})
