"""The start of a game, and one turn: a day of the approach, or a round of the battle."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.turns import Change, Orders, Outcome, Resolution
from voevoda.kit.decimals import exact
from voevoda.systems.generals.actions.base import Moment
from voevoda.systems.generals.events.approach import DayEnded
from voevoda.systems.generals.events.battle import Ended
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.logistics import upkeep
from voevoda.systems.generals.orders import Order, apply_actions
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import GeneralsScenario, deploy
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.turn.contact import make_contact
from voevoda.systems.generals.turn.round import play_round
from voevoda.systems.generals.turn.supply import check_supply, pay_upkeep

_NO_ORDER = Order()


def start(rules: Rules, scenario: GeneralsScenario, dice: Dice) -> Change[Battle]:
    """Forces with no distance between them are in contact at once."""
    battle, warnings = deploy(rules, scenario)
    events: list[Event] = []
    if not battle.distance:
        for side in battle.sides:
            events += check_supply(rules, battle, side, upkeep(rules, battle, side), dice)
        events += make_contact(Battlefield(rules, battle), dice)
    return Change(battle, events, warnings)


def play_turn(
    rules: Rules, before: Battle, orders: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    battle = before.working_copy()
    given = {side: orders.get(side, {}).get(side, _NO_ORDER) for side in battle.sides}
    play = _play_day if battle.phase == "campaign" else play_round
    return Resolution(battle, list(play(rules, battle, given, dice)))


def _play_day(
    rules: Rules, battle: Battle, orders: Mapping[str, Order], dice: Dice
) -> Iterator[Event]:
    before, closed = battle.distance, Fraction(0)
    for side, order in orders.items():
        marched = order.march(rules, battle, side)
        closed += exact(marched.miles) * (-1 if marched.move == "withdraw" else 1)
        yield marched
        yield from pay_upkeep(rules, battle, side, order.disband, dice)
        yield from apply_actions(Moment.AFTER_UPKEEP, rules, battle, {side: order}, dice)
    battle.days += (before,)
    battle.distance = max(0.0, float(exact(before) - closed))
    yield DayEnded(seen_by=None, day=len(battle.days), before=before, distance=battle.distance)
    if not battle.distance:
        yield from make_contact(Battlefield(rules, battle), dice)
    elif len(battle.days) >= rules.max_days:
        battle.outcome = Outcome()
        yield Ended(seen_by=None, cause="no_contact")
