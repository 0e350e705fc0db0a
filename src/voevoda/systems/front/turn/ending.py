"""The end of a turn: what is left of the orders, objectives and victory."""

from dataclasses import replace

from voevoda.systems.front import events as ev
from voevoda.systems.front.mechanics import victory
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.manoeuvres import finish_works, recover


def end_turn(turn: Turn) -> None:
    for id_ in turn.acting():
        finish_works(turn, id_)
        if id_ in turn.withdrawing:
            turn.set_status(id_, "withdrawn")
    for id_ in dict.fromkeys((*turn.places, *turn.units)):
        recover(turn, id_)  # a broken unit has had no place in the turn
    for id_ in turn.units:
        _wear_off(turn, id_)
    battle = turn.battle
    for id_, side in victory.holders(turn.rules, battle).items():
        if side != battle.objectives[id_].holder:
            battle.objectives[id_] = replace(battle.objectives[id_], holder=side)
            turn.tell(ev.Held(seen_by=None, objective=id_, side=side))
    if ended := victory.ending(turn.rules, battle):
        turn.tell(ev.Ended(seen_by=None, cause=ended[0]))


def _wear_off(turn: Turn, id_: str) -> None:
    unit = turn.units[id_]
    unit.surprised, unit.shaken = max(0, unit.surprised - 1), max(0, unit.shaken - 1)
    if unit.flanking:
        unit.flanking = {target: left - 1 for target, left in unit.flanking.items() if left > 1}
    if turn.orders[id_].order == "hold":
        unit.tired = False
    if turn.rules.ends_round(turn.battle.turn):
        unit.calls_answered, unit.round_initiative = 0, None
