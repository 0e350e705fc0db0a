"""One Tactical Turn."""

from collections.abc import Mapping

from voevoda.core.dice import Dice
from voevoda.core.turns import Resolution
from voevoda.systems.front import events as ev
from voevoda.systems.front.orders import Order
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.ending import end_turn
from voevoda.systems.front.turn.fire import exchange_fire, meet, open_fire
from voevoda.systems.front.turn.initiative import roll_initiative
from voevoda.systems.front.turn.manoeuvres import carry_out, finish_works, recover
from voevoda.systems.front.turn.support import call_support


def play_turn(
    rules: Rules, before: Battle, orders: Mapping[str, Order], dice: Dice
) -> Resolution[Battle, Order]:
    turn, steps = Turn(rules, before, orders, dice), rules.turns_per_round
    round_ = rules.round_of(turn.battle.turn)
    turn.tell(ev.Began(seen_by=None, round=round_, step=before.turn % steps + 1, steps=steps))
    turn.tell(ev.Phase(seen_by=None, name="initiative"))
    roll_initiative(turn)
    if rules.phased:
        _in_phases(turn)
    else:
        _one_by_one(turn)
    turn.tell(ev.Phase(seen_by=None, name="end"))
    end_turn(turn)
    return Resolution(turn.battle, turn.events)


def _one_by_one(turn: Turn) -> None:
    turn.tell(ev.Phase(seen_by=None, name="units"))
    for id_ in turn.acting():
        unit = turn.units[id_]
        start = unit.at
        carry_out(turn, id_)
        finish_works(turn, id_)
        recover(turn, id_)
        call_support(turn, id_)
        if unit.at != start:
            meet(turn, id_)
        open_fire(turn, id_)


def _in_phases(turn: Turn) -> None:
    turn.tell(ev.Phase(seen_by=None, name="orders"))
    for id_ in turn.acting():
        carry_out(turn, id_)
    turn.tell(ev.Phase(seen_by=None, name="support"))
    for id_ in turn.acting():
        call_support(turn, id_)
    turn.tell(ev.Phase(seen_by=None, name="fire"))
    exchange_fire(turn)
