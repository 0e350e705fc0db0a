"""What a GM can do in every system: bring in, take out and modify."""

from dataclasses import replace
from typing import Any

from voevoda.core.faults import Refusal, illegal, need_known, unknown
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.core.spelling import canonical
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.unit import TypedUnit
from voevoda.kit.pieces import of_side
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.roster import raise_leader, raise_unit
from voevoda.systems.clash.state import Battle

_LEADERS_KEYS = frozenset(TypedLeader.model_fields).difference(TypedUnit.model_fields)
# The figures that a modifier can be laid on, and the fields that hold them.
_FIGURES = {
    "units": {"br": "br_bonus", "morale": "morale"},
    "sides": {"modifier": "modifier", "morale": "morale"},
    "leaders": {"grit": "grit"},
}


def bring_in(rules: Rules, before: Battle, side: str, id_: str, data: Any) -> Battle:
    """A sheet with a key that only characters have is a leader's."""
    battle = before.working_copy()
    if isinstance(data, dict) and _LEADERS_KEYS.intersection(canonical(key) for key in data):
        make_room(of_side(battle.leaders, side))
        sheet = parse(TypedLeader, data)
        standing = [key for key, u in battle.units.items() if u.side == side and not u.is_lost]
        if sheet.unit is not None and sheet.unit not in standing:
            raise Refusal(unknown("army-fault-unknown-unit", sheet.unit, standing, "unit"))
        battle.leaders[id_] = raise_leader(side, id_, sheet)
    else:
        make_room(of_side(battle.units, side))
        unit = raise_unit(rules, battle.scale, side, id_, parse(TypedUnit, data, rules=rules))
        battle.units[id_] = replace(unit, came_late=True)
    return battle


def take_out(before: Battle, id_: str) -> Battle:
    battle = before.working_copy()
    if unit := battle.units.get(id_):
        if unit.is_lost:  # or its losses would be forgotten
            raise Refusal(illegal(Msg("clash-fault-lost-already", name=id_)))
        unit.status, unit.committed = "absent", False
    elif leader := battle.leaders.get(id_):
        if leader.status == "active":
            leader.status, leader.out_by = "out", "gm"
        leader.falling = False
    else:
        raise Refusal(unknown("fault-unknown-id", id_, [*battle.units, *battle.leaders]))
    return battle


def adjust(before: Battle, id_: str, figure: str, by: int) -> Battle:
    battle = before.working_copy()
    for group, fields in _FIGURES.items():
        if (owner := getattr(battle, group).get(id_)) is None:
            continue
        need_known("fault-unknown-figure", figure, list(fields), "figure")
        setattr(owner, fields[figure], getattr(owner, fields[figure]) + by)
        return battle
    known = [id_ for group in _FIGURES for id_ in getattr(battle, group)]
    raise Refusal(unknown("fault-unknown-id", id_, known, "target"))
