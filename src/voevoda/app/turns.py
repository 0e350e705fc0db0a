"""Resolving, publishing, narrating and undoing turns, and closing a game."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from voevoda.app.errors import Conflict
from voevoda.app.games import OpenGame
from voevoda.app.settings import settings_of
from voevoda.core.coercion import coerce
from voevoda.core.faults import Fault, Refusal, illegal, warning
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.schema import parse
from voevoda.referee.carry_over import earlier_narration, undone_entries
from voevoda.referee.game import Game
from voevoda.render.posts.post import undo_text

if TYPE_CHECKING:
    from voevoda.app.bots import BotOrders


@dataclass(frozen=True)
class TurnResult:
    warnings: list[Fault]
    without_orders: list[str]  # the names of those who had none


@dataclass(frozen=True)
class UndoResult:
    text: Text
    warnings: list[Fault]
    announces_seed: bool


def resolve(
    game: OpenGame,
    *,
    bots: "BotOrders | None" = None,
    draft: bool = False,
    ask: bool | None = None,
    dice: Any = None,
    narration: str | None = None,
    keep_dice: bool | None = None,
    without_orders: bool = False,
) -> TurnResult:
    """Resolve the coming turn, or go on with one that waits.

    `ask` waits for dice rolled elsewhere; left out, the game's setting decides. `keep_dice` replays
    an undone turn on its known dice. A turn with no order at all needs `without_orders`.
    """
    with game.changing() as referee:
        head, orders = referee.head, None
        if bots is not None and head.wait is None:
            from voevoda.app.bots import newly_asked, orders_now

            orders = orders_now(referee, bots)
            if asked := newly_asked(referee, bots, orders):
                referee.put_orders(orders)
                return TurnResult([warning(Msg("fault-answer-first", names=joined(asked)))], [])
        elif not (without_orders or head.is_resolving) and referee.has_no_orders:
            raise Refusal(illegal(Msg("fault-no-orders", turn=head.turn + 1)))
        silent = [] if head.wait is not None else _without_orders(referee, bots)
        referee.supply_faces(parse(SuppliedFaces, coerce(dice or {}, SuppliedFaces)))
        if narration is not None:
            referee.narrate(narration, coming_turn=True)
        ask = bool(settings_of(referee).forum_dice) if ask is None else ask
        warnings = referee.turn(orders=orders, ask=ask, draft=draft, keep_dice=keep_dice)
        return TurnResult([*warnings, *_kept_after_undo(game)], silent)


def publish(game: OpenGame, narration: str | None = None, was: str | None = None) -> list[Fault]:
    """`was` is the stored narration that the GM began from."""
    with game.changing() as referee:
        _require_unchanged_narration(referee, was)
        return [*referee.publish(narration), *_kept_after_undo(game)]


def narrate(game: OpenGame, text: str, was: str | None = None) -> int:
    """The GM's own text, for the draft or else for the last turn. Returns that turn's number."""
    with game.changing() as referee:
        _require_unchanged_narration(referee, was)
        referee.narrate(text)
        return referee.head.turn + referee.head.drafting


def narration(game: Game) -> str:
    head = game.head
    return head.draft_narration if head.drafting else head.narration


def offered_narration(game: OpenGame) -> str:
    """The text of an undone version of the turn that `narrate` is for, while that has none."""
    with game.reading() as referee:
        return _offered(referee)


def undo(game: OpenGame, why: str = "") -> UndoResult:
    with game.changing() as referee:
        undone, warnings = referee.undo(why)
    return UndoResult(undo_text(undone), warnings, undone.commitment is not None)


def close(game: OpenGame) -> None:
    with game.changing() as referee:
        referee.close()


def stage(game: OpenGame) -> Literal["orders", "dice", "entries", "draft"]:
    """What the coming turn needs next."""
    with game.reading() as referee:
        if (head := referee.head).wait is not None:
            return "dice" if referee.dice_wanted else "entries"
    return "draft" if head.drafting else "orders"


def _without_orders(game: Game, bots: "BotOrders | None") -> list[str]:
    names = game.position.names
    return [
        names.get(order.actor, order.actor)
        for order in game.statuses()
        if order.status == "missing"
        and not (bots and bots.lineup.name_for(order.side, order.actor))
    ]


def _offered(game: Game) -> str:
    turn = game.head.turn + game.head.drafting
    with game.reading() as log:
        return "" if narration(game) else earlier_narration(log, turn)


def _kept_after_undo(game: OpenGame) -> list[Fault]:
    """Warn of undone narration and entries: only the GM can say whether they still fit."""
    referee, needs, keys = game.referee, stage(game), []
    if needs in ("orders", "draft") and _offered(referee):
        keys.append("fault-narration-kept")
    if needs in ("orders", "entries") and undone_entries(referee.log, referee.head):
        keys.append("fault-entries-kept")
    return [warning(Msg(key)) for key in keys]


def _require_unchanged_narration(game: Game, was: str | None) -> None:
    if was is not None and was.strip() != narration(game):
        raise Conflict(Msg("web-fault-narration"))
