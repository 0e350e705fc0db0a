"""What a GM can do in every system: bring in, take out and modify."""

from dataclasses import replace
from typing import Any

from voevoda.core.faults import find, need_known, refuse_errors
from voevoda.core.limits import make_room
from voevoda.core.scenario import need_free_id
from voevoda.core.schema import parse
from voevoda.kit.pieces import of_side
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup import deployment, roster
from voevoda.systems.front.setup.scenario import UnitSheet
from voevoda.systems.front.state import Battle

FIGURES = ("power", "armour", "move", "range", "rating")


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    make_room(of_side(before.units, side))
    sheet, battle = parse(UnitSheet, typed, rules=rules), before.working_copy()
    need_free_id(id_, battle.units, reserved=deployment.RESERVED)
    refuse_errors(roster.unit_faults(rules, sheet))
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
    need_known("fault-unknown-figure", figure, FIGURES, "figure")
    setattr(unit, figure, round(getattr(unit, figure) + by, 9))
    return battle
