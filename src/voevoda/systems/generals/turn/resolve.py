"""One turn: a day of the approach, or a round of the battle."""

from voevoda.core.dice import Dice
from voevoda.core.turns import Orders, Resolution
from voevoda.systems.generals.orders import NO_ORDER, Order
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.turn.day import play_day
from voevoda.systems.generals.turn.round import play_round


def play_turn(
    rules: Rules, before: Battle, orders: Orders[Order], dice: Dice
) -> Resolution[Battle, Order]:
    battle = before.working_copy()
    given = {side: orders.get(side, {}).get(side, NO_ORDER) for side in battle.sides}
    play = play_day if battle.phase == "campaign" else play_round
    return Resolution(battle, list(play(rules, battle, given, dice)))
