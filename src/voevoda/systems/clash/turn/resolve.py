"""The order of a round."""

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Resolution
from voevoda.systems.clash.orders import ACTIONS, Order, whole_order
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.turn import ending
from voevoda.systems.clash.turn.attack import attack, commit
from voevoda.systems.clash.turn.context import Moment, Round
from voevoda.systems.clash.turn.losses import take_episodes, take_hits
from voevoda.systems.clash.turn.morale import check_morale


def play_turn(
    rules: Rules, before: Battle, orders: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    battle = before.working_copy()
    whole = {side: whole_order(side, orders.get(side, {})) for side in battle.sides}
    round_ = Round(rules, battle, whole, dice=dice)
    leaving = ending.withdrawing(round_, when="now")
    # Between rounds, only the GM can have left an army with nobody to commit.
    if leaving or ending.beaten(battle):
        take_episodes(round_)
    else:
        _fight(round_)
    ending.settle(round_, leaving)
    _tidy_up(round_)
    return Resolution(battle, round_.events)


def _fight(round_: Round) -> None:
    battle = round_.battle
    for side in battle.sides:
        commit(round_, side)
    _perform(round_, Moment.OPENING)
    take_episodes(round_)
    hits = {side: attack(round_, side) for side in battle.sides}
    for side in battle.sides:
        take_hits(round_, side, hits[battle.enemy_of(side)], "attack")
    _perform(round_, Moment.LOSSES)
    battle.rounds += 1
    if round_.rules.morale and all(map(battle.active_units, battle.sides)):
        check_morale(round_)
    _perform(round_, Moment.END)


def _perform(round_: Round, moment: Moment) -> None:
    for side, action, order in ACTIONS.due(moment, round_.orders):
        action.apply(order, round_, side)


def _tidy_up(round_: Round) -> None:
    battle = round_.battle
    battle.forget_episodes()
    if battle.outcome is None:
        for id_, unit in battle.units.items():
            if id_ not in round_.tested:
                unit.mood = "steady"
