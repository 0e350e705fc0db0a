"""Bots' orders. They are made with the game unlocked, so a slow bot holds nobody up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from voevoda.app.errors import moved_on
from voevoda.app.games import OpenGame
from voevoda.bots.drafts import draft_orders, draft_words
from voevoda.bots.lineup import BOTS, Lineup, read_lineup
from voevoda.core.dice import Dice
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.system import AnySystem
from voevoda.core.turns import ByActor, Orders
from voevoda.referee.bots import with_bots
from voevoda.referee.carry_over import recheck
from voevoda.referee.game import Game
from voevoda.referee.orders import newly_owed
from voevoda.referee.position import load_orders


@dataclass(frozen=True)
class BotOrders:
    """All the coming turn's orders, the bots' included, and the game that they were made for."""

    lineup: Lineup
    position: int
    given: Orders[Any]
    filled: Orders[Any]


def make_orders(game: OpenGame, bots: Sequence[str], others: str | None = None) -> BotOrders | None:
    """Let bots fill in the orders. None if no bot plays, or the turn can't take orders.

    `bots` are `BOT` or `SIDE=BOT`, and `others` is the bot for everyone they leave out.
    """
    with game.reading() as referee:
        head, position = referee.head, referee.position
        seed = referee.log.turn_seed(head.turn + 1).seed
    lineup = read_lineup(bots, position, others)
    if not lineup.names or head.wait is not None or head.closed or position.outcome is not None:
        return None
    typed = {side: dict(orders) for side, orders in head.orders.items()}
    for side, actors in head.bot_ordered.items():
        for actor in actors:
            if lineup.name_for(side, actor):
                typed.get(side, {}).pop(actor, None)
    filled = with_bots(position, typed, seed, lineup)
    return BotOrders(lineup, head.position, head.orders, filled)


def orders_now(game: Game, made: BotOrders) -> Orders[Any]:
    """The bots' orders, overridden by any that players submitted while the bots were working."""
    head = game.head
    is_same = head.orders == made.given
    if head.position != made.position or (not is_same and game.position.system.has_stages):
        raise moved_on()
    if is_same:
        return made.filled
    theirs = {side: dict(orders) for side, orders in made.filled.items()}
    return recheck(game.log, replace(head, set_aside=theirs))[0].orders


def newly_asked(game: Game, made: BotOrders, orders: Orders[Any]) -> list[str]:
    """The names of those whom no bot plays, and who owe an answer to what the bots have ordered."""
    position = game.position
    before, after = (load_orders(position.system, given) for given in (game.head.orders, orders))
    owed = newly_owed(position, before, after)
    return [position.names[d.actor] for d in owed if not made.lineup.name_for(d.side, d.actor)]


def draft_text(
    game: OpenGame, seat: str, bots: Sequence[str], language: str, seed: int | None = None
) -> tuple[Text, str]:
    """A heading, and a bot's orders in words. Nothing is submitted."""
    referee = game.referee
    drafted = draft_orders(referee, seat, read_lineup(bots, referee.position), seed)
    name = referee.position.names[seat]
    heading = Msg("bots-heading", name=name, turn=drafted.turn), Msg("story-for-player", name=name)
    return joined(heading, " "), draft_words(referee, seat, drafted, language)


def orders_for(game: OpenGame, seat: str, actors: Sequence[str], bot: str) -> ByActor:
    """A bot's orders for those actors alone: the seat's other orders stay as they are."""

    def for_those(system: AnySystem, view: Any, side: str, _: Any, dice: Dice) -> dict[str, Any]:
        proposed = BOTS[bot](system, view, side, actors, dice)
        return {actor: order for actor, order in proposed.items() if actor in actors}

    return draft_orders(game.referee, seat, for_those).typed
