"""The end of a turn: works, withdrawals, replacements, objectives and victory."""

from dataclasses import replace

from voevoda.systems.front import events as ev
from voevoda.systems.front.mechanics import victory
from voevoda.systems.front.play.context import Turn


def end_turn(turn: Turn) -> None:
    for id_ in turn.acting():
        _finish_works(turn, id_)
        if id_ in turn.withdrawing:
            turn.set_status(id_, "withdrawn")
    for id_ in dict.fromkeys((*turn.sequence, *turn.units)):
        if turn.orders[id_].order == "recover" and turn.units[id_].status in ("active", "broken"):
            _recover(turn, id_)
    for id_ in turn.units:
        _wear_off(turn, id_)
    battle = turn.battle
    for id_, side in victory.holders(battle).items():
        if side != battle.objectives[id_].holder:
            battle.objectives[id_] = replace(battle.objectives[id_], holder=side)
            turn.tell(ev.Held(seen_by=None, objective=id_, side=side))
    if ended := victory.ending(turn.rules, battle):
        turn.tell(ev.Ended(seen_by=None, cause=ended[0]))


def _finish_works(turn: Turn, id_: str) -> None:
    unit = turn.units[id_]
    if id_ in turn.works and (cover := turn.natural_cover(unit) + turn.works[id_]) > unit.cover:
        unit.cover = cover
        turn.tell(ev.Covered(seen_by=turn.seeing(id_), unit=id_, cover=cover))


def _recover(turn: Turn, id_: str) -> None:
    unit, name = turn.units[id_], f"{id_}.effect"
    if turn.in_contact(unit):
        turn.lapse(id_, "enemy_near")
        return
    if not turn.passes(id_, "recover"):
        return
    side, rolled = (
        turn.battle.sides[unit.side],
        turn.dice.total(name, turn.rules.dice["recover"], 10),
    )
    gain = min(rolled, unit.max_strength - unit.strength, side.reserves)
    unit.strength += gain
    unit.drawn += gain
    turn.battle.sides[unit.side] = replace(side, reserves=side.reserves - gain)
    seen_by = turn.seeing(id_)
    turn.tell(
        ev.Recovered(seen_by=seen_by, rolls=(name,), unit=id_, by=gain, strength=unit.strength)
    )
    if gain and not unit.active:
        turn.set_status(id_, "active" if unit.morale else "routed")


def _wear_off(turn: Turn, id_: str) -> None:
    unit = turn.units[id_]
    unit.surprised, unit.shaken = max(0, unit.surprised - 1), max(0, unit.shaken - 1)
    if unit.flanking:
        unit.flanking = {target: left - 1 for target, left in unit.flanking.items() if left > 1}
    if turn.orders[id_].order == "hold":
        unit.tired = False
    if turn.rules.ends_round(turn.battle.turn):
        unit.calls_answered, unit.round_initiative = 0, None
