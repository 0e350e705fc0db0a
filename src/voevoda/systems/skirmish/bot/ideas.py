"""Changes to the default plan that often pay, for a search to weigh."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias

from voevoda.core.dice import Dice
from voevoda.kit.geometry import hexes
from voevoda.systems.skirmish.actions.detach import DetachOrder
from voevoda.systems.skirmish.bot.default import order_of, propose
from voevoda.systems.skirmish.bot.powers import uses_of_morale
from voevoda.systems.skirmish.mechanics import routes
from voevoda.systems.skirmish.mechanics.attachment import can_join
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import ATTACK_COST, NEAREST
from voevoda.systems.skirmish.orders import Order
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Unit, View

Plan: TypeAlias = Mapping[str, Order]

_TARGETS = 2  # of each unit
_FOCI = 3  # of the whole side
_ACTION = ("move", "attack", "cast")


def ideas(rules: Rules, view: View, side: str, dice: Dice) -> Iterator[Plan]:
    board, plan = Board(rules, view), propose(rules, view, side, dice)
    targets = {id_: near for id_ in plan if (near := _within_a_round(board, board.units[id_]))}
    yield from _for_all(board, plan, targets)
    if board.rules.join_in_battle:
        yield from _attachments(board, plan)
    for id_, near in targets.items():
        unit, order = board.units[id_], plan[id_]
        yield {id_: _with_action(order, move=unit.hex, attack=(NEAREST,))}
        for target in near[:_TARGETS]:
            yield {id_: _with_action(order, attack=(target, NEAREST))}
            if (at := _flanking_hex(board, unit, board.units[target])) is not None:
                yield {id_: _with_action(order, move=at, attack=(target, NEAREST))}


def _for_all(board: Board, plan: Plan, targets: Mapping[str, list[str]]) -> Iterator[Plan]:
    units = board.units
    # Whoever walks up to the enemy is struck first, unless he too has an order to strike.
    marching = [id_ for id_ in targets if plan[id_].move and not plan[id_].attack]
    yield {id_: _with_action(plan[id_], attack=(NEAREST,)) for id_ in marching}
    yield {id_: _with_action(plan[id_], move=units[id_].hex, attack=(NEAREST,)) for id_ in marching}
    threatened = Counter(foe for near in targets.values() for foe in near)
    for foe, _ in threatened.most_common(_FOCI):
        able = (id_ for id_, near in targets.items() if foe in near)
        yield {id_: _with_action(plan[id_], attack=(foe, NEAREST)) for id_ in able}
    for use in uses_of_morale({id_: units[id_] for id_ in targets}):
        yield {id_: plan[id_].model_copy(update=keys) for id_, keys in use.items()}


def _attachments(board: Board, plan: Plan) -> Iterator[Plan]:
    """A hero joins a unit that he can reach this round, or leaves his own to give a command."""
    for id_, order in plan.items():
        unit = board.units[id_]
        for host in board.units_near(unit.hex, unit.mobility) if unit.is_hero else ():
            if can_join(board, id_, host):
                yield {id_: order_of(join=host, command=order.command)}
        for hero in board.leaders.get(id_, ()):
            if board.units[hero].commands != 0:
                yield {id_: order.model_copy(update={"detach": DetachOrder(hero=hero)})}


def _with_action(order: Order, **action: Any) -> Order:
    """The order with another main action, and with its side actions kept."""
    kept = {key: getattr(order, key) for key in order.model_fields_set.difference(_ACTION)}
    return order_of(**kept, **action)


def _within_a_round(board: Board, unit: Unit) -> list[str]:
    """The nearest enemies that the unit might strike this round, if they too come on."""
    if not unit.is_armed:
        return []
    reach = max(0, unit.mobility - ATTACK_COST) + (unit.range or 1)
    nearest = islice(board.enemies_by_distance(unit), _FOCI)
    return [id_ for gap, id_ in nearest if gap <= reach + board.units[id_].mobility]


def _flanking_hex(board: Board, unit: Unit, foe: Unit) -> hexes.Hex | None:
    """The cheapest hex at the foe's flank or rear from which the unit can still strike."""
    if unit.attack is None or unit.missile is not None:
        return None
    beside = (at for at in hexes.neighbours(foe.hex) if board.arc(foe, at) != "front")
    route = routes.plan(board, unit, routes.Goal(board.sets.of(beside), aim=foe.hex))
    if not route.arrives or route.cost + ATTACK_COST > unit.mobility:
        return None
    return route.end(unit.hex)
