"""A day of the approach: marches, upkeep, hiring and disbanding."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import count

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.turns import Outcome
from voevoda.kit.decimals import exact
from voevoda.systems.generals import events as ev
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.legality import MARCHES
from voevoda.systems.generals.mechanics.logistics import force_speed, unload, upkeep
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup.roster import raise_unit
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.turn.contact import make_contact
from voevoda.systems.generals.turn.supply import check_supply, pay_upkeep, rogue_fate


def skip_approach(rules: Rules, battle: Battle, dice: Dice) -> Iterator[Event]:
    """The start of a game whose forces are already in contact."""
    for side in battle.sides:
        yield from check_supply(rules, battle, side, upkeep(rules, battle, side), dice)
    yield from make_contact(Field(rules, battle), dice)


def play_day(
    rules: Rules, battle: Battle, orders: Mapping[str, Order], dice: Dice
) -> Iterator[Event]:
    before, closed = battle.distance, Fraction(0)
    for side, order in orders.items():
        marched = _march(rules, battle, side, order)
        closed += exact(marched.miles) * (-1 if marched.move == "withdraw" else 1)
        yield marched
        yield from pay_upkeep(rules, battle, side, order.disband, dice)
        yield from _disband(rules, battle, side, order, dice)
        yield from _hire(rules, battle, side, order)
    battle.days += (before,)
    battle.distance = max(0.0, float(exact(before) - closed))
    yield ev.DayEnded(seen_by=None, day=len(battle.days), before=before, distance=battle.distance)
    if not battle.distance:
        yield from make_contact(Field(rules, battle), dice)
    elif len(battle.days) >= rules.max_days:
        battle.outcome = Outcome()
        yield ev.Ended(seen_by=None, cause="no_contact")


def _march(rules: Rules, battle: Battle, id_: str, order: Order) -> ev.Marched:
    side, miles = battle.sides[id_], Fraction(0)
    move = order.move or ("dig_in" if side.posture == "dug_in" else "camp")
    side.forced = move == "forced"
    if move in MARCHES:
        miles = force_speed(rules, battle, id_) * exact(rules.forced_march if side.forced else 1)
        side.posture, side.at_base = "march", False
    else:
        side.posture = "camp" if move == "camp" else "dug_in"
    return ev.Marched(seen_by=(id_,), side=id_, move=move, miles=float(miles))


def _disband(rules: Rules, battle: Battle, side: str, order: Order, dice: Dice) -> Iterator[Event]:
    rogue = not battle.sides[side].at_base
    for id_ in dict.fromkeys(order.disband):
        rolls = (f"{id_}.rogue",) if rogue and rules.rogue_roll else ()
        fate = rogue_fate(rules, rolls[0], dice) if rolls else None
        unit = battle.units[id_]
        battle.units[id_] = replace(unit, status="rogue" if rogue else "disbanded", fate=fate)
        yield ev.Disbanded(
            seen_by=(side,), rolls=rolls, side=side, unit=id_, rogue=rogue, fate=fate
        )
    unload(battle)


def _hire(rules: Rules, battle: Battle, side: str, order: Order) -> Iterator[Event]:
    # A player can't know the enemy's ids, so one that turns out to be taken gets a number.
    taken, ids = battle.ids(), {}
    for typed in order.hire:
        numbered = (f"{typed[:54]}_{number}" for number in count(2))
        free = (id_ for id_ in numbered if id_ not in taken and id_ not in order.hire)
        ids[typed] = next(free) if typed in taken else typed
        taken.add(ids[typed])
    for typed, sheet in order.hire.items():
        unit = raise_unit(rules, typed, side, sheet)
        carrier = unit.carried_by and ids.get(unit.carried_by, unit.carried_by)
        battle.units[ids[typed]] = replace(unit, carried_by=carrier)
        yield ev.Hired(
            seen_by=(side,), side=side, unit=ids[typed], ordered_as=typed, count=unit.count
        )
