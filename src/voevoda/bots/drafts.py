"""A bot's orders for a side or a seat, to be read and changed before they are submitted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal, illegal, only_warnings
from voevoda.core.messages import Msg
from voevoda.core.turns import ByActor, Orders
from voevoda.core.viewers import Viewer
from voevoda.referee.bots import Bot, default_bot
from voevoda.referee.game import Game
from voevoda.referee.orders import require_orders_open
from voevoda.referee.position import Position, dump_orders, load_orders
from voevoda.referee.submissions import codec_of


@dataclass(frozen=True)
class OrderDraft:
    turn: int
    orders: Mapping[str, Any]  # by actor, as the system's own order type
    typed: ByActor  # the same as data, which `Game.submit` takes


def draft_orders(
    game: Game, who: str, bot: Bot = default_bot, seed: int | None = None
) -> OrderDraft:
    """Orders that `who` could submit now. The game is not changed, and its seeds are not read."""
    with game.reading() as log:
        head = log.head()
        position = log.position(head.position)
    viewer = position.player(who)
    require_orders_open(head, position)
    system, side = position.system, viewer.side or ""
    given = load_orders(system, head.orders)
    actors = _owed(position, viewer, position.with_standing(given) if system.has_stages else {})
    if not actors:
        raise Refusal(illegal(Msg("bots-fault-nothing-owed", name=position.names[who])))
    proposed = bot(system, position.view(viewer, given), side, actors, Sampled(seed))
    orders = _acceptable(position, viewer, given, proposed)
    return OrderDraft(head.turn + 1, orders, ByActor(dump_orders(system, {side: orders})[side]))


def draft_words(game: Game, who: str, drafted: OrderDraft, language: str) -> str:
    """A line for each actor, which `Game.submit` reads back as the same order."""
    position = game.position
    given = load_orders(position.system, game.head.orders)
    return codec_of(position, position.player(who), given).print_orders(drafted.orders, language)


def _owed(position: Position, viewer: Viewer, orders: Orders[Any]) -> list[str]:
    owed = position.system.awaiting(position.state, orders)
    return [due.actor for due in owed if viewer.commands(due.side, due.actor)]


def _acceptable(
    position: Position, viewer: Viewer, given: Orders[Any], proposed: Mapping[str, Any]
) -> Mapping[str, Any]:
    """`proposed`, without the orders that clash with earlier ones or with other seats' orders."""
    system, side = position.system, viewer.side or ""

    def is_legal(submitted: Mapping[str, Any]) -> bool:
        merged = system.merge_orders(position.state, given, side, submitted)
        faults = system.check(position.view(viewer, merged), viewer, merged.get(side, {}))
        return only_warnings(faults)

    if is_legal(proposed):
        return proposed
    kept: dict[str, Any] = {}
    for actor, order in proposed.items():
        if is_legal({**kept, actor: order}):
            kept[actor] = order
    return kept
