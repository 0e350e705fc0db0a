"""The GM's hand on a battle: units and officers in and out, and modifiers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, find, illegal, refuse_errors, unknown, unreadable
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.schema import Id, parse
from voevoda.core.turns import Change
from voevoda.systems.front import deployment
from voevoda.systems.front.board import Board
from voevoda.systems.front.events import Posted
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.scenario import OfficerSheet, UnitSheet
from voevoda.systems.front.state import Battle

FIGURES = ("power", "armour", "move", "range", "rating")


class Posting(OfficerSheet):
    """A new officer joins a unit, or one who is in the game changes his unit or his figures."""

    officer: Id
    unit: Id = ""  # left out, he stays where he is


def post_officer(rules: Rules, before: Battle, entry: Posting) -> Change[Battle]:
    battle, id_ = before.working_copy(), entry.officer
    old = battle.officers.get(id_)
    if not (post := entry.unit or (old and old.unit)):
        raise Refusal(unreadable(Msg("fault-missing"), "unit"))
    unit = find(battle.units, post, "unit")
    officer = deployment.commission(rules, unit.side, id_, entry)
    if old is None:
        make_room([other for other in battle.officers.values() if other.side == unit.side])
        refuse_errors(fault.under("officer") for fault in _new_id_faults(battle, id_))
    elif old.side != unit.side:
        raise Refusal(illegal(Msg("fault-not-your-side", name=post), "unit"))
    else:
        typed = entry.model_fields_set - {"officer"}
        officer = replace(old, **{key: getattr(officer, key) for key in typed})
    battle.officers[id_] = officer
    seen_by = Board(rules, battle).audience(unit)
    return Change(battle, [Posted(seen_by=seen_by, officer=id_, unit=post)])


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    make_room([unit for unit in before.units.values() if unit.side == side])
    sheet, battle = parse(UnitSheet, typed, rules=rules), before.working_copy()
    refuse_errors([*_new_id_faults(battle, id_), *deployment.unit_faults(rules, sheet)])
    deployment.enlist(rules, battle, side, {id_: sheet})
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


def _new_id_faults(battle: Battle, id_: str) -> Iterator[Fault]:
    places = [*((taken,) for taken in battle.names()), (id_,)]
    return (replace(fault, path=()) for fault in id_faults(places, deployment.RESERVED))
