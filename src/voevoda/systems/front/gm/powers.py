"""What a GM can do in every system: bring in, take out and modify."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, find, refuse_errors, unknown
from voevoda.core.limits import make_room
from voevoda.core.scenario import id_faults
from voevoda.core.schema import parse
from voevoda.systems.front import deployment, roster
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.scenario import UnitSheet
from voevoda.systems.front.state import Battle

FIGURES = ("power", "armour", "move", "range", "rating")


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    make_room([unit for unit in before.units.values() if unit.side == side])
    sheet, battle = parse(UnitSheet, typed, rules=rules), before.working_copy()
    refuse_errors([*new_id_faults(battle, id_), *roster.unit_faults(rules, sheet)])
    roster.enlist(rules, battle, side, {id_: sheet})
    return battle


def take_out(before: Battle, id_: str) -> Battle:
    """A unit that is already out is no fault: a Hot Spot may have put it out since the entry."""
    battle = before.working_copy()
    if id_ in battle.officers:
        battle.officers[id_] = replace(battle.officers[id_], unit=None)
    elif (unit := find(battle.units, id_)).status != "routed":
        unit.status = "withdrawn"
    return battle


def adjust(before: Battle, id_: str, figure: str, by: int) -> Battle:
    battle = before.working_copy()
    unit = find(battle.units, id_, "target")
    if figure not in FIGURES:
        raise Refusal(unknown("fault-unknown-figure", figure, FIGURES, "figure"))
    setattr(unit, figure, round(getattr(unit, figure) + by, 9))
    return battle


def new_id_faults(battle: Battle, id_: str) -> Iterator[Fault]:
    places = [*((taken,) for taken in battle.names()), (id_,)]
    return (replace(fault, path=()) for fault in id_faults(places, deployment.RESERVED))
