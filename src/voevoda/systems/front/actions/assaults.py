"""Each unit carries out its order."""

from collections.abc import Callable
from dataclasses import replace

from voevoda.systems.front import events as ev
from voevoda.systems.front.mechanics.geometry import Point, rounded
from voevoda.systems.front.mechanics.routes import DOUBLE, FULL, HALF, destination
from voevoda.systems.front.orders import Action
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.morale import roll_morale

_SHAKEN_TURNS = 3  # this one and two more
_FLANK_DIE = 5


def carry_out(turn: Turn, id_: str) -> None:
    order = turn.orders[id_]
    if order.order != "hold" or order.spare:
        turn.tell(
            ev.Ordered(
                seen_by=turn.privy(id_),
                unit=id_,
                order=order.order,
                to=order.to,
                target=order.target,
                spare=order.spare,
                from_rear=order.from_rear,
            )
        )
    if order.to is not None:
        _march(turn, id_, order.order, order.to)
    elif order.target is not None and not turn.units[order.target].active:
        turn.lapse(id_, "target_out")
    elif order.target is not None and order.order in _ASSAULTS:
        _ASSAULTS[order.order](turn, id_, order.target)
    elif order.order in _IN_PLACE:
        _IN_PLACE[order.order](turn, id_)


def finish_works(turn: Turn, id_: str) -> None:
    unit, works = turn.units[id_], turn.works.pop(id_, None)
    if works is not None and (cover := turn.natural_cover(unit) + works) > unit.cover:
        unit.cover = cover
        turn.tell(ev.Covered(seen_by=turn.seeing(id_), unit=id_, cover=cover))


def recover(turn: Turn, id_: str) -> None:
    """Draw on the reserves, if that is the unit's order and it has not tried yet."""
    unit, name = turn.units[id_], f"{id_}.effect"
    is_due = turn.orders[id_].order == "recover" and id_ not in turn.recovering
    if not is_due or unit.status not in ("active", "broken"):
        return
    turn.recovering.add(id_)
    if not turn.rules.recover_in_contact and turn.in_contact(unit):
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


def _go(turn: Turn, id_: str, goal: Point, pace: float, *, short_by: float = 0) -> None:
    unit = turn.units[id_]
    end = destination(turn, unit, goal, pace, short_by=short_by)
    if end == unit.at:
        return
    start, before = unit.at, turn.seeing(id_)
    turn.place(id_, end)
    unit.cover = turn.natural_cover(unit)
    after = turn.seeing(id_)
    # The public learns of a move only if it saw one of its ends.
    seen_by = None if before is None or after is None else tuple(dict.fromkeys(before + after))
    turn.tell(
        ev.Moved(
            seen_by=seen_by,
            unit=id_,
            start=rounded(start),
            start_seen_by=before,
            end=rounded(end),
            end_seen_by=after,
        )
    )


def _march(turn: Turn, id_: str, action: Action, goal: Point) -> None:
    unit = turn.units[id_]
    if turn.is_pinned(unit):
        if action != "disengage":
            turn.lapse(id_, "pinned")
        elif turn.passes(id_, "disengage"):
            _go(turn, id_, goal, HALF)
            turn.works[id_] = turn.rules.bonuses["works"]
        else:
            unit.shaken = _SHAKEN_TURNS
    elif action in ("cautious_move", "disengage"):
        _go(turn, id_, goal, HALF)
    elif action == "forced_march" and turn.passes(id_, "forced_march"):
        _go(turn, id_, goal, DOUBLE)
        unit.tired = True
    else:
        _go(turn, id_, goal, FULL)
        turn.hurried[id_] = "moving"


def _attack(turn: Turn, id_: str, target: str, pace: float = HALF) -> None:
    if not turn.is_pinned(turn.units[id_]):
        _go(turn, id_, turn.units[target].at, pace, short_by=turn.rules.contact)


def _charge(turn: Turn, id_: str, target: str) -> None:
    unit, victim = turn.units[id_], turn.units[target]
    if turn.is_pinned(unit) or turn.touch(unit, victim):
        return
    _attack(turn, id_, target, FULL)
    if not turn.touch(unit, victim):
        turn.lapse(id_, "fell_short")
    elif turn.passes(id_, "charge"):
        turn.cowed.add((target, id_))
        roll_morale(turn, target, "charge", id_, turn.rules.dice["charge_morale"], sign=-1)
        return
    turn.hurried[id_] = "charge"


def _flank(turn: Turn, id_: str, target: str) -> None:
    unit = turn.units[id_]
    _attack(turn, id_, target)
    engaged = turn.friends_near(unit.side, turn.units[target].at, turn.rules.contact)
    if id_ not in engaged:
        turn.lapse(id_, "fell_short")
    elif turn.rules.flank_needs_partner and len(engaged) < 2:
        turn.lapse(id_, "no_partner")
    elif turn.passes(id_, "flank"):
        name = f"{id_}.effect"
        turns = max(turn.dice.total(name, 1, _FLANK_DIE), unit.flanking.get(target, 0))
        unit.flanking = {**unit.flanking, target: turns}
        turn.tell(
            ev.Flanked(
                seen_by=turn.seeing(id_, target),
                rolls=(name,),
                unit=id_,
                target=target,
                bonus=turn.rules.bonuses["flank"],
                turns=turns,
            )
        )


def _dig_in(turn: Turn, id_: str) -> None:
    works = turn.rules.bonuses["works" if turn.passes(id_, "dig_in") else "poor_works"]
    rolls = (f"{id_}.effect",) if turn.units[id_].arm == "tanks" else ()
    works += sum(turn.dice.total(name, turn.rules.dice["tank_works"], 10) for name in rolls)
    turn.works[id_] = works
    turn.tell(ev.Dug(seen_by=turn.seeing(id_), rolls=rolls, unit=id_, works=works))


def _withdraw(turn: Turn, id_: str) -> None:
    if turn.passes(id_, "withdraw"):
        turn.withdrawing.add(id_)
    else:
        turn.units[id_].shaken = _SHAKEN_TURNS


def _rally(turn: Turn, id_: str) -> None:
    if turn.passes(id_, "rally"):
        roll_morale(turn, id_, "rally", id_, turn.rules.dice["rally"], sign=1)
    else:
        roll_morale(turn, id_, "rally", id_, turn.rules.dice["failed_rally"], sign=-1)


_ASSAULTS: dict[Action, Callable[[Turn, str, str], None]] = {
    "attack": _attack,
    "charge": _charge,
    "flank": _flank,
}
_IN_PLACE: dict[Action, Callable[[Turn, str], None]] = {
    "dig_in": _dig_in,
    "withdraw": _withdraw,
    "rally": _rally,
}
