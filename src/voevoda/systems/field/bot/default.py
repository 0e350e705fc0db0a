"""The default bot: it closes with the enemy, and spends its points where they hurt most."""

from collections.abc import Mapping
from operator import attrgetter

from voevoda.core.dice import Dice
from voevoda.systems.field.bot.options import Option, options, order, under_rules
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain, zone_of
from voevoda.systems.field.orders import Order
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Unit
from voevoda.systems.field.view import View, imagined_board


def propose(rules: Rules, view: View, side: str, dice: Dice) -> dict[str, Order]:
    board = imagined_board(rules, view)
    chain = Chain(board, side)
    return plan(chain, best_options(chain)) | _deeds(board, side)


def best_options(chain: Chain) -> dict[str, Option]:
    """For each unit that orders can reach."""
    board = chain.board
    if not (enemies := board.enemies(chain.side).values()):
        return {}
    longest_charge = max(enemy.speed("charge") for enemy in enemies)

    def best(unit: Unit) -> Option:
        found = options(board, unit, longest_charge)
        if unit.has_abilities:
            found = (under_rules(board, unit, option) for option in found)
        return max(found, key=attrgetter("worth"))

    army = board.army(chain.side).items()
    return {id_: best(unit) for id_, unit in army if chain.takes_orders(id_)}


def plan(chain: Chain, wanted: Mapping[str, Option]) -> dict[str, Order]:
    """As many of the wanted orders as the points pay for. The other units wait."""
    board, chosen = chain.board, _affordable(chain, wanted)

    def sequence(id_: str) -> tuple[bool, bool, float]:
        # Volleys disorder the enemy first. Leaders move last, so that their zones stay put.
        gap = board.foes(chain.side).gap(board.units[id_].cell)
        return chosen[id_].shoot is None, bool(board.leaders_with(id_)), gap

    orders = {id_: chosen[id_] for id_ in sorted(chosen, key=sequence)}
    return orders | {id_: order(move="wait") for id_ in board.army(chain.side) if id_ not in orders}


def _affordable(chain: Chain, wanted: Mapping[str, Option]) -> dict[str, Order]:
    prices = {
        id_: chain.price(id_, formation=option.order.formation is not None)[0]
        for id_, option in wanted.items()
    }
    points, chosen = dict(chain.points), {}
    activated: set[str | None] = {None}
    for id_ in sorted(wanted, key=lambda id_: -wanted[id_].worth / max(1, prices[id_])):
        division = chain.division_to_activate(id_)
        bill = {chain.head: 0 if division in activated else chain.division_cost}
        bill[chain.payer(id_)] = bill.get(chain.payer(id_), 0) + prices[id_]
        if all(cost <= points[payer] for payer, cost in bill.items()):
            points.update({payer: points[payer] - cost for payer, cost in bill.items()})
            chosen[id_] = wanted[id_].order
            activated.add(division)
    return chosen


def _deeds(board: Board, side: str) -> dict[str, Order]:
    """Each leader rallies whoever is faltering within his zone."""
    skill = next(
        (
            skill
            for skill, deed in board.rules.deeds.items()
            if deed.rallies and deed.target == "friend"
        ),
        None,
    )
    faltering = {
        id_: unit
        for id_, unit in board.army(side).items()
        if unit.mood in ("wavering", "retreating") or (unit.is_halved and not unit.heartened)
    }
    if not skill or not faltering:
        return {}
    index = board.index_of(faltering)
    return {
        id_: order(check=skill, target=near[0])
        for id_, leader in board.leaders.items()
        if leader.side == side
        and leader.is_in
        and not board.rules.has_power(leader, "cannot:check")
        and (near := index.within(board.units[leader.unit].cell, zone_of(board, leader)))
    }
