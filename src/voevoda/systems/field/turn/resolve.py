"""The stages of a turn, in sequence."""

from collections.abc import Mapping

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Outcome, Resolution
from voevoda.kit.abilities.action import uses_in
from voevoda.systems.field.abilities.world import open_turn
from voevoda.systems.field.events.armies import Ended
from voevoda.systems.field.mechanics.casualties import defeat_of
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.orders import Order
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import ANY, Battle
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.initiative import initiative, sequence_of
from voevoda.systems.field.turn.manoeuvres import manoeuvre, pay_for_divisions
from voevoda.systems.field.turn.morale import morale_stage
from voevoda.systems.field.turn.players_stage import players_stage


def play_turn(
    rules: Rules, before: Battle, given: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    turn = open_turn(rules, before, dice)
    battle = turn.battle
    battle.turn += 1
    orders = {side: _own(turn, side, given.get(side, {})) for side in battle.sides}
    if turn.abilities.is_on:
        turn.abilities.start_round([use for own in orders.values() for use in uses_in(own)])
    if not turn.is_over:
        _play_stages(turn, orders)
    battle.episodes = ()
    morale_stage(turn)
    if not turn.is_over:
        turn.abilities.end_round()
    if not turn.is_over:
        _end(turn, tuple(side for side in battle.sides if _withdraws(turn, side, orders[side])))
    standing = {
        side: kept for side in battle.sides if (kept := _standing(turn, side, orders[side]))
    }
    return Resolution(battle, turn.events, standing)


def _own(turn: Turn, side: str, orders: Mapping[str, Order]) -> Mapping[str, Order]:
    """A ruling may have handed a piece to the enemy since it was ordered."""
    if not turn.abilities.is_on:
        return orders
    return {id_: o for id_, o in orders.items() if turn.abilities.world.side_of(id_) == side}


def _play_stages(turn: Turn, orders: Orders[Order]) -> None:
    """From the initiative to the players' stage."""
    battle = turn.battle
    chains = {side: Chain(turn, side) for side in battle.sides}
    full_points = {id_: chain.points[id_] for chain in chains.values() for id_ in chain.leaders}
    battle.first = initiative(turn, chains)
    sides = sorted(battle.sides, key=lambda side: side != battle.first)

    plans = []
    for side in sides:
        payers = sequence_of(turn, chains[side])
        going = pay_for_divisions(turn, chains[side], _to_units(turn, orders[side]))
        plans.append((chains[side], payers, going))
    turn.abilities.run()
    for plan in plans:
        manoeuvre(turn, *plan)
    left = {id_: chain.points[id_] for chain in chains.values() for id_ in chain.leaders}
    for id_, leader in turn.leaders.items():
        leader.spent = full_points.get(id_, 0) - left.get(id_, 0)

    if not turn.is_over:
        deeds = {a: o for side in sides for a, o in orders[side].items() if a in turn.leaders}
        players_stage(turn, deeds)


def _withdraws(turn: Turn, side: str, orders: Mapping[str, Order]) -> bool:
    if side not in orders or not orders[side].withdraw:
        return False
    if turn.rules.has_power(turn.battle.sides[side], "cannot:withdraw"):
        turn.lapse(side, side, "impossible")
        return False
    return True


def _to_units(turn: Turn, orders: Mapping[str, Order]) -> dict[str, Order]:
    """Orders that repeat go last, so that they never take the points of fresh ones."""
    in_sequence = sorted(orders.items(), key=lambda item: item[1].repeat)
    units = turn.units
    acting = ((id_, order) for id_, order in in_sequence if order.when or not order.waits)
    return {id_: order for id_, order in acting if id_ in units and units[id_].at}


def _end(turn: Turn, withdrawing: tuple[str, ...]) -> None:
    if withdrawing:
        turn.battle.outcome = defeat_of(turn.battle, withdrawing)
        turn.events.append(Ended(seen_by=None, cause="withdrawal", losers=withdrawing))
    elif turn.battle.turn >= turn.rules.max_turns:
        turn.battle.outcome = Outcome()
        turn.events.append(Ended(seen_by=None, cause="time"))


def _standing(turn: Turn, side: str, orders: Mapping[str, Order]) -> dict[str, Order]:
    """An order repeats until a unit that it names is gone or unseen, or the volleys run out."""

    def stands(id_: str, order: Order) -> bool:
        named = (id_, order.towards, order.attack, order.shoot)
        is_spent = order.shoot is not None and turn.units[id_].ammo == 0
        is_lost = any(turn.is_lost_to(side, one) for one in named if one and one != ANY)
        return not (is_spent or is_lost or turn.turncoats.intersection(named))

    return {id_: order for id_, order in orders.items() if order.repeat and stands(id_, order)}
