"""Plans that the default bot does not make, for a search to try."""

from collections.abc import Iterator
from math import dist

from voevoda.core.dice import Dice
from voevoda.systems.front.bot.default import Plan, Planner
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.orders import Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import View

_MOST_UNITS = 12  # those nearest the enemy get ideas of their own
_MOST_GOALS = 3


def ideas(rules: Rules, view: View, side: str, dice: Dice) -> Iterator[dict[str, Order]]:
    planner = Planner(Board(rules, view), side)
    usual = planner.orders()
    for change in _changes(planner):
        yield {id_: _in_place_of(planner, id_, usual[id_], plan) for id_, plan in change.items()}


def _in_place_of(planner: Planner, id_: str, usual: Order, plan: Plan) -> Order:
    """A call for support and a bid for the initiative go with any order."""
    plan = planner.allowed(id_, plan)
    from_rear = planner.is_better_from_rear(id_, plan["order"])
    return usual.model_copy(update={"to": None, "target": None, "from_rear": from_rear, **plan})


def _changes(planner: Planner) -> Iterator[dict[str, Plan]]:
    board, units = planner.board, planner.units
    line = [id_ for id_ in planner.own if not units[id_].is_battery]
    line.sort(key=lambda id_: planner.ground_enemies.gap(units[id_].at))
    free = [id_ for id_ in line if not board.is_pinned(units[id_])]
    places = [objective.at for objective in board.battle.objectives.values()]

    def nearest_enemies(id_: str) -> list[str]:
        near = sorted(planner.ground_enemies.places, key=lambda e: dist(units[e].at, units[id_].at))
        return near[:_MOST_GOALS]

    if free:
        yield {id_: {"order": "dig_in"} for id_ in free}
        for target in nearest_enemies(free[0]):
            yield {id_: planner.close_with(id_, target) for id_ in free}
        for place in sorted(places, key=lambda at: dist(at, units[free[0]].at))[:_MOST_GOALS]:
            yield {id_: planner.advance(id_, place) for id_ in free}
    for id_ in line[:_MOST_UNITS]:
        yield {id_: {"order": "dig_in"}}
        if id_ in free:
            yield from (
                {id_: planner.close_with(id_, target)} for target in nearest_enemies(id_)[:2]
            )
            for place in sorted(places, key=lambda at: dist(at, units[id_].at))[:2]:
                yield {id_: planner.advance(id_, place)}
        for target in board.in_contact(units[id_])[:2]:
            yield {id_: {"order": "flank", "target": target}}
    for id_ in planner.batteries[:_MOST_UNITS]:
        yield {id_: {"order": "hold"}}
        reached = (
            target for target in nearest_enemies(id_) if board.in_range(units[id_], units[target])
        )
        yield from ({id_: planner.strike(id_, target)} for target in reached)
