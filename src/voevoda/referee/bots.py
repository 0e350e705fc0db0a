"""The simple bots, and filling in missing orders. A bot is given only its side's view."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from voevoda.core.choices import Choice, assemble
from voevoda.core.dice import Dice
from voevoda.core.dice.sampled import Sampled
from voevoda.core.schema import parse
from voevoda.core.system import AnySystem
from voevoda.core.turns import Due, Orders
from voevoda.core.viewers import side_viewer
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee.position import Position, dump_orders, load_orders

# Given a system, one side's view and the actors that owe orders, a bot answers for them.
Bot: TypeAlias = Callable[[AnySystem, Any, str, Sequence[str], Dice], Mapping[str, Any]]


def default_bot(
    system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
) -> Mapping[str, Any]:
    """The system's own bot, and those of the GM's abilities that seem to pay."""
    plan = plain_bot(system, view, side, actors, dice)
    if isinstance(system, AbilitySystem) and system.book.can_be_ordered:
        from voevoda.referee.ability_bot import with_abilities  # it looks ahead with these bots

        return with_abilities(system, view, side, plan)
    return plan


def plain_bot(
    system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
) -> Mapping[str, Any]:
    proposed = system.bot(view, side, dice)
    return {actor: order for actor, order in proposed.items() if actor in actors}


def random_bot(
    system: AnySystem, view: Any, side: str, actors: Sequence[str], dice: Dice
) -> Mapping[str, Any]:
    """A random legal order for each actor. They are not checked against each other."""
    return {actor: _random_order(system, view, side, actor, dice) for actor in actors}


def fill_orders(
    system: AnySystem, state: Any, orders: Orders[Any], dice: Dice, bot: Bot = default_bot
) -> Orders[Any]:
    """`orders` with a bot's answer to all that is owed, stage after stage."""
    asked: set[Due] = set()
    while owed := [due for due in system.awaiting(state, orders) if due not in asked]:
        asked.update(owed)
        shown = orders  # within a stage, every side answers the same position
        for side in dict.fromkeys(due.side for due in owed):
            view = system.view(state, side_viewer(side), shown)
            actors = [due.actor for due in owed if due.side == side]
            orders = system.merge_orders(state, orders, side, bot(system, view, side, actors, dice))
    return orders


def with_bots(position: Position, given: Orders[Any], seed: str, bot: Bot) -> Orders[Any]:
    """The stored orders `given`, with a bot's wherever some are missing. It needs no open game."""
    system, standing = position.system, position.standing
    in_force = position.with_standing(load_orders(system, given))
    filled = fill_orders(system, position.state, in_force, Sampled(f"bots/{seed}"), bot)
    fresh = {
        side: {
            a: order for a, order in orders.items() if order is not standing.get(side, {}).get(a)
        }
        for side, orders in filled.items()
    }
    return dump_orders(system, fresh)


def _random_order(system: AnySystem, view: Any, side: str, actor: str, dice: Dice) -> Any:
    draft: dict[str, Any] = {}
    while choice := system.choices(view, side, actor, draft):
        draft[choice.key] = random_answer(choice, dice)
    return parse(system.order_type, assemble(draft), rules=system.rules)


def random_answer(choice: Choice, dice: Dice) -> Any:
    def below(limit: int) -> int:
        return dice.total("choice", 1, limit) - 1

    if choice.optional and below(2):
        return None
    if choice.options:
        return choice.options[below(len(choice.options))].value
    if choice.kind == "number":
        low, high = map(int, choice.bounds)
        return low + below(high - low + 1)
    left, top, right, bottom = choice.bounds
    return [left + (right - left) * below(101) / 100, top + (bottom - top) * below(101) / 100]
