"""The default bot: it closes with the enemy, and spends its points where they hurt most."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from voevoda.kit.army.classes import is_foot
from voevoda.systems.field import routes
from voevoda.systems.field.blow import blow_of
from voevoda.systems.field.board import Board
from voevoda.systems.field.chain import Chain, Reach, reach_of
from voevoda.systems.field.legality import can_form, keeps_pace
from voevoda.systems.field.orders import ANY, Order
from voevoda.systems.field.state import Leader, Unit
from voevoda.systems.field.tables import LINE

_WAIT = Order(move="wait")
# The worth of orders that do no damage this turn, on the scale of hp taken from the enemy.
_ADVANCE, _BRACE, _STAND = 0.2, 0.4, 0.05
_THROW = 2  # a weapon that reaches no further is carried by those who fight hand to hand
_PATIENCE = 5  # the turns for which a unit in cover waits for the enemy to come


class _Idea(NamedTuple):
    worth: float
    order: Order


def propose(board: Board, side: str) -> dict[str, Order]:
    army, chain = board.army(side), Chain(board, side)
    if not board.enemies(side):
        return dict.fromkeys(army, _WAIT)
    ideas = {
        id_: max(_ideas(board, unit), key=lambda idea: idea.worth)
        for id_, unit in army.items()
        if chain.reach(id_) is not Reach.BEYOND
    }
    chosen = _affordable(chain, ideas)

    def sequence(id_: str) -> tuple[bool, bool, int]:
        # Volleys disorder the enemy first. Leaders move last, so that their zones stay put.
        return chosen[id_].shoot is None, any(board.leaders_with(id_)), _gap(board, army[id_])

    orders = {id_: chosen[id_] for id_ in sorted(chosen, key=sequence)}
    deeds = {
        id_: deed
        for id_, leader in board.leaders.items()
        if leader.side == side and leader.status == "active" and (deed := _deed(board, leader))
    }
    return orders | {id_: _WAIT for id_ in army if id_ not in orders} | deeds


def standing_of(board: Board, side: str) -> float:
    if (outcome := board.battle.outcome) is not None:
        return 0 if not outcome.winners else 1 if side in outcome.winners else -1
    own, other = (
        sum(unit.hp * (10 + max(0, unit.armour)) for unit in units.values())
        for units in (board.army(side), board.enemies(side))
    )
    return (own - other) / max(1, own + other)


def _affordable(chain: Chain, ideas: dict[str, _Idea]) -> dict[str, Order]:
    prices = {
        id_: chain.price(id_, formation=idea.order.formation is not None)[0]
        for id_, idea in ideas.items()
    }
    chosen, activated = {}, set[str]()
    for id_ in sorted(ideas, key=lambda id_: -ideas[id_].worth / max(1, prices[id_])):
        division, before = chain.division_of.get(id_), dict(chain.points)
        fee = 0 if division is None or division in activated else chain.division_cost
        if chain.pay(chain.head, fee) and chain.pay(chain.payer(id_), prices[id_]):
            chosen[id_] = ideas[id_].order
            activated.add(division or "")
        else:
            chain.points = before
    return chosen


def _gap(board: Board, unit: Unit) -> int:
    enemies = board.enemies(unit.side).values()
    return min(board.grid.distance(unit.cell, enemy.cell) for enemy in enemies)


def _ideas(board: Board, unit: Unit) -> Iterator[_Idea]:
    yield _Idea(_STAND, Order(stance="defend"))
    if unit.mood == "retreating":
        yield _Idea(_ADVANCE, Order(stance="defend"))
        return
    yield from _from_the_spot(board, unit)
    gap = _gap(board, unit)
    if gap > 1 and board.ground(unit.cell).armour > 0 and board.battle.turn < _PATIENCE:
        yield _Idea(_ADVANCE, Order(stance="ready"))
    elif not keeps_pace(board, unit.formation, "march"):
        if can_form(board, unit, LINE) and keeps_pace(board, LINE, "march"):
            yield _Idea(_ADVANCE, Order(move="march", towards=ANY, formation=LINE))
    elif gap > 1 and unit.ammo and unit.ranged and unit.ranged.range > _THROW:
        if not board.targets(unit, shot=True):
            yield _Idea(_BRACE, _into_range(board, unit, unit.ranged.range))
    else:
        yield from _charges(board, unit)
        yield from _advances(board, unit, gap)


def _worth(board: Board, unit: Unit, target: Unit, *, shot: bool, charging: bool = False) -> float:
    hits = blow_of(board, unit, target, shot=shot, charging=charging).mean_hits
    damage = hits + (charging and unit.impact) * min(1, hits * 0.75)
    will_roll_shock = 2 * (target.hp - 1) <= target.max_hp
    return _ADVANCE + min(damage, target.hp) * (1.5 if will_roll_shock else 1)


def _from_the_spot(board: Board, unit: Unit) -> Iterator[_Idea]:
    for id_ in board.targets(unit, shot=False):
        yield _Idea(_worth(board, unit, board.units[id_], shot=False), Order(attack=id_))
    if targets := board.targets(unit, shot=True):
        yield _Idea(_worth(board, unit, board.units[targets[0]], shot=True), Order(shoot=ANY))
    if unit.impact and is_foot(unit.class_) and _expects_riders(board, unit):
        yield _Idea(_BRACE, Order(stance="ready"))


def _expects_riders(board: Board, unit: Unit) -> bool:
    return any(
        not is_foot(enemy.class_)
        and enemy.ranged is None
        and board.grid.in_cone(unit.cell, unit.facing, enemy.cell)
        and 1 < board.grid.distance(unit.cell, enemy.cell) <= enemy.speed("charge") + 1
        and enemy.facing == board.grid.bearing(enemy.cell, unit.cell, enemy.facing)
        for enemy in board.enemies(unit.side).values()
    )


def _charges(board: Board, unit: Unit) -> Iterator[_Idea]:
    if not unit.melee or board.is_engaged(unit) or not keeps_pace(board, unit.formation, "charge"):
        return
    lane = routes.walked(board, unit, routes.charge_lane(board, unit))
    rider = copy(unit)
    for rider.at in lane[board.rules.charge_minimum - 1 :]:
        for id_ in board.targets(rider, shot=False)[:1]:
            target = board.units[id_]
            if unit.impact or target.is_halved:  # or else it is not worth the disorder
                worth = _worth(board, rider, target, shot=False, charging=True)
                yield _Idea(worth, Order(move="charge", to=rider.at, attack=ANY))


def _advances(board: Board, unit: Unit, gap: int) -> Iterator[_Idea]:
    speed, enemies = unit.speed("march"), board.enemies(unit.side).values()
    nearest = next(e for e in enemies if board.grid.distance(unit.cell, e.cell) == gap)
    reach = unit.ranged.range if unit.ranged and unit.ammo else 0
    if reach and board.shoots_after(unit, "march") and 1 < gap <= speed + reach:
        worth = _worth(board, unit, nearest, shot=True) * 0.8
        yield _Idea(worth, Order(move="march", towards=ANY, shoot=ANY))
    if unit.melee and gap <= speed + 1:
        # A rough rating, since neither its arc nor its target is known until it arrives.
        worth = _ADVANCE + unit.melee.attacks * max(1, 21 - unit.melee.to_hit - nearest.armour) / 25
        yield _Idea(worth, Order(move="march", towards=ANY, attack=ANY))
    can_run = keeps_pace(board, unit.formation, "run") and not board.is_engaged(unit)
    if can_run and gap > unit.speed("run") + (1 if speed < 2 else 2):
        yield _Idea(_ADVANCE + 0.01, Order(move="run", towards=ANY))
    yield _Idea(_ADVANCE, Order(move="march", towards=ANY, attack=ANY if unit.melee else None))
    if can_run and gap > 1 and _is_bogged_down(board, unit):
        yield _Idea(_BRACE, Order(move="run", towards=ANY))


def _is_bogged_down(board: Board, unit: Unit) -> bool:
    """Whether heavy ground lets it come closer only at a run."""
    costs = (board.entry_cost(unit, at) or 0 for at in board.grid.neighbours(unit.cell))
    if max(costs) <= unit.speed("march"):
        return False
    goals = [enemy.cell for enemy in board.enemies(unit.side).values()]
    return not routes.way_towards(board, unit, "march", goals, 1)


def _into_range(board: Board, unit: Unit, reach: int) -> Order:
    if board.shoots_after(unit, "march"):
        return Order(move="march", towards=ANY, shoot=ANY)
    goals = [enemy.cell for enemy in board.enemies(unit.side).values()]
    path = routes.way_towards(board, unit, "march", goals, reach)
    end = path[-1] if path else unit.cell
    goal = min(goals, key=lambda at: board.grid.distance(end, at))
    face = board.grid.bearing(end, goal, unit.facing)
    return Order(move="march", path=path, face=face, stance="defend")


def _deed(board: Board, leader: Leader) -> Order | None:
    """He rallies whoever is faltering within his zone."""
    skill = next((skill for skill, deed in board.rules.deeds.items() if deed.rallies), None)
    for id_, unit in board.army(leader.side).items():
        falters = unit.mood in ("wavering", "retreating") or (unit.is_halved and not unit.heartened)
        if skill and falters and reach_of(board, leader, unit.cell) is Reach.INSIDE:
            return Order(check=skill, target=id_)
    return None
