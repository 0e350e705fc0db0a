"""How fast a force moves, what it carries and what it costs to keep."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import prod

from voevoda.core.dice import Dice
from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.messages import Msg
from voevoda.kit.abilities.state import share_in
from voevoda.kit.cache import cached_by_rules
from voevoda.kit.decimals import exact
from voevoda.systems.generals.mechanics.elements import limit_of, speed_of
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Side, Unit
from voevoda.systems.generals.tables.battle import ladder, look_up
from voevoda.systems.generals.tables.numbers import HALF


def force_speed(rules: Rules, battle: Battle, side: str) -> Fraction:
    speed, own = troop_speed(rules, battle, side), battle.sides[side]
    if own.rule_state is None:
        return speed
    is_halted = rules.has_power(own, "cannot:move")
    return Fraction(0) if is_halted else max(Fraction(0), speed + exact(share_in(own, "speed")))


def troop_speed(rules: Rules, battle: Battle, side: str) -> Fraction:
    """The force's speed before the GM's own rules."""
    moving = [unit for unit in battle.active(side).values() if unit.carried_by is None]
    pacing = [unit for unit in moving if not rules.speeds[unit.mobility].ranges_ahead] or moving
    return min((speed_of(rules, battle.conditions, unit) for unit in pacing), default=Fraction(0))


def upkeep(rules: Rules, battle: Battle, side: str, disbanding: Collection[str] = ()) -> Fraction:
    """A day's upkeep, before any Administration check."""
    at_base = battle.sides[side].at_base
    factor = partial(upkeep_factor, rules, battle.terrain, road=battle.road, at_base=at_base)
    units = battle.active(side).items()
    staying = sum(limit_of(rules, unit) for id_, unit in units if id_ not in disbanding)
    leaving = sum(limit_of(rules, unit) for id_, unit in units if id_ in disbanding)
    return staying * factor() + (leaving * factor(disbanding=True) if leaving else 0)


def limit_in_force(rules: Rules, side: Side) -> Fraction | None:
    if rules.upkeep != "limit" or side.limit is None:
        return None
    return max(Fraction(0), exact(side.limit) + exact(share_in(side, "limit")))


@cached_by_rules
def upkeep_factor(
    rules: Rules, terrain: str, *, road: bool, at_base: bool, disbanding: bool = False
) -> Fraction:
    """The share of its standard limit that a unit takes."""
    row = rules.terrain[terrain]
    hardship = Fraction(2 if row.bad else 1)
    if rules.upkeep == "maintenance":
        off_road = hardship if row.maintenance is None else exact(row.maintenance)
        factors = [] if road else [off_road]
    else:
        factors = [hardship, HALF] if at_base else [hardship]
    factors += [HALF] if disbanding else []
    if rules.upkeep_stacking == "multiply":
        return Fraction(prod(factors))
    return Fraction(max(0, 1 + sum(factor - 1 for factor in factors)))


def rogue_fate(rules: Rules, roll: str, dice: Dice) -> str | None:
    return look_up(ladder(rules.rogue_fates), dice.total(roll, 1, 6), None)


def passengers(units: Mapping[str, Unit]) -> set[str]:
    """Those whose carrier is still there and has room for them. The others walk."""
    room = {id_: unit.count * exact(unit.capacity) for id_, unit in units.items()}
    aboard = set()
    for id_, unit in units.items():
        load = unit.count * exact(unit.weight or 0)
        if unit.carried_by in room and room[unit.carried_by] >= load:
            room[unit.carried_by] -= load
            aboard.add(id_)
    return aboard


def unload(battle: Battle) -> None:
    """Set down whoever rode in a unit that is gone."""
    for id_, unit in battle.units.items():
        carrier = battle.units.get(unit.carried_by or "")
        if carrier and carrier.status != "active":
            battle.units[id_] = replace(unit, carried_by=None)


def transport_faults(units: Mapping[str, Unit]) -> Iterator[tuple[str, Fault]]:
    """What is wrong with the loading of one side's units, by the passenger at fault."""
    loads: dict[str, Fraction] = {}
    for id_, unit in units.items():
        if (carrier := unit.carried_by) is None:
            continue
        if carrier not in units:
            names = {other: u.name for other, u in units.items() if u.capacity}
            yield id_, unknown("fault-unknown-id", carrier, names)
        elif unit.weight is None:
            yield id_, illegal(Msg("generals-fault-too-bulky", name=id_))
        elif _carries_itself(units, id_):
            yield id_, illegal(Msg("generals-fault-carries-itself", name=id_))
        else:
            loads[carrier] = loads.get(carrier, 0) + unit.count * exact(unit.weight)
            room = units[carrier].count * exact(units[carrier].capacity)
            if loads[carrier] > room:
                figures = {"load": float(loads[carrier]), "room": float(room)}
                yield id_, illegal(Msg("generals-fault-overload", carrier=carrier, **figures))


def _carries_itself(units: Mapping[str, Unit], id_: str) -> bool:
    carrier = units[id_].carried_by
    for _ in units:
        if carrier is None or carrier == id_ or carrier not in units:
            break
        carrier = units[carrier].carried_by
    return carrier == id_
