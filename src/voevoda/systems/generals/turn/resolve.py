"""The start of a game, and one turn: a day of the approach, or a round of the battle."""

from collections.abc import Mapping
from fractions import Fraction

from voevoda.core.dice import Dice
from voevoda.core.turns import Change, Orders, Outcome, Resolution
from voevoda.kit.abilities.action import uses_in
from voevoda.kit.decimals import exact
from voevoda.systems.generals.abilities.world import Theatre
from voevoda.systems.generals.actions.base import Moment
from voevoda.systems.generals.events.approach import DayEnded
from voevoda.systems.generals.events.battle import Ended
from voevoda.systems.generals.mechanics.logistics import upkeep
from voevoda.systems.generals.orders import Order, apply_actions
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import GeneralsScenario, deploy
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.turn.contact import make_contact
from voevoda.systems.generals.turn.ending import end_if_decided
from voevoda.systems.generals.turn.round import play_round
from voevoda.systems.generals.turn.supply import check_supply, pay_upkeep

_NO_ORDER = Order()


def start(rules: Rules, scenario: GeneralsScenario, dice: Dice) -> Change[Battle]:
    battle, warnings = deploy(rules, scenario)
    return Change(battle, (), warnings)


def begin(rules: Rules, before: Battle, dice: Dice) -> Change[Battle]:
    """Forces with no distance between them are in contact at once."""
    if before.distance or before.outcome is not None:
        return Change(before)
    world = Theatre(rules, battle := before.working_copy(), dice)
    world.engine.settle()
    for side in battle.sides:
        check_supply(world, side, upkeep(rules, battle, side))
    make_contact(world)
    return Change(battle, world.events)


def play_turn(
    rules: Rules, before: Battle, orders: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    world = Theatre(rules, battle := before.working_copy(), dice, is_a_turn=True)
    given = {side: orders.get(side, {}).get(side, _NO_ORDER) for side in battle.sides}
    play = _play_day if battle.phase == "campaign" else play_round
    play(world, given)
    return Resolution(battle, world.events)


def _play_day(world: Theatre, orders: Mapping[str, Order]) -> None:
    battle, engine = world.state, world.engine
    engine.start_round(uses_in(orders), "day_start")
    before = battle.distance
    closed = sum((_march(world, side, order) for side, order in orders.items()), Fraction(0))
    battle.days += (before,)
    battle.distance = max(0.0, float(exact(before) - closed))
    world.events.append(
        DayEnded(seen_by=None, day=len(battle.days), before=before, distance=battle.distance)
    )
    # Recon is a part of the day, so what was laid for the day still counts in it.
    if not battle.distance and not end_if_decided(world):
        engine.settle()
        make_contact(world)
    if battle.outcome is not None:
        return
    engine.end_round("day_end")
    world.day += 1
    engine.settle()
    if not end_if_decided(world) and battle.distance and world.day > world.rules.max_days:
        battle.outcome = Outcome()
        world.events.append(Ended(seen_by=None, cause="no_contact"))


def _march(world: Theatre, side: str, order: Order) -> Fraction:
    """A side's whole day. Returns the miles by which it has come nearer."""
    rules, battle, engine = world.rules, world.state, world.engine
    engine.disclose_to_owner(side, "speed")
    world.events.append(marched := order.march(rules, battle, side))
    engine.settle()
    if marched.miles:
        engine.fire("moves", side)
    pay_upkeep(world, side, order.disband)
    known = set(battle.units)
    world.events += apply_actions(Moment.AFTER_UPKEEP, rules, battle, {side: order}, world.dice)
    world.forces_changed()
    engine.settle()
    for id_ in sorted(battle.units.keys() - known):
        engine.fire("arrives", id_)
    return exact(marched.miles) * (-1 if marched.move == "withdraw" else 1)
