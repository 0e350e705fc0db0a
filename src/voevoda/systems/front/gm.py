"""The GM's hand on a battle: units and officers in and out, modifiers, and edits."""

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
from voevoda.systems.front.state import Battle, Unit

FIGURES = ("power", "armour", "move", "range", "rating")


class Posting(OfficerSheet):
    """A new officer joins a unit, or one who is in the game changes his unit or his figures."""

    officer: Id
    unit: Id = ""  # left out, he stays where he is


def names(battle: Battle) -> dict[str, str]:
    groups = (battle.sides, battle.units, battle.officers, battle.objectives)
    return {id_: group[id_].name for group in groups for id_ in group}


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


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    battle = edited.working_copy()
    refuse_errors(_faults(rules, battle))
    board = Board(rules, battle)
    for unit in battle.units.values():
        unit.penalty = board.morale_penalty(unit)
        if unit.status in ("active", "broken"):
            unit.status = "broken" if not unit.strength else "active" if unit.morale else "routed"
    for id_, officer in battle.officers.items():
        stock = {grade: officer.hot_spots.get(grade, 0) for grade in rules.hot_spots}
        battle.officers[id_] = replace(officer, hot_spots=stock)
    return battle


def _new_id_faults(battle: Battle, id_: str) -> Iterator[Fault]:
    places = [*((taken,) for taken in names(battle)), (id_,)]
    return (replace(fault, path=()) for fault in id_faults(places, deployment.RESERVED))


def _faults(rules: Rules, battle: Battle) -> Iterator[Fault]:
    def side_faults(side: str | None, *path: str) -> Iterator[Fault]:
        if side is not None and side not in battle.sides:
            yield unknown("fault-unknown-side", side, list(battle.sides), *path)

    for id_ in battle.units.keys() ^ battle.rosters.keys():
        yield illegal(Msg("front-fault-edit-roster", name=id_), "units")
    for id_, unit in battle.units.items():
        yield from side_faults(unit.side, "units", id_, "side")
        yield from (fault.under("units", id_) for fault in _unit_faults(battle, unit))
    for id_, officer in battle.officers.items():
        own = [other for other, unit in battle.units.items() if unit.side == officer.side]
        yield from side_faults(officer.side, "officers", id_, "side")
        if officer.unit is not None and officer.unit not in own:
            yield unknown("front-fault-no-such-own", officer.unit, own, "officers", id_, "unit")
    for id_, objective in battle.objectives.items():
        yield from side_faults(objective.side, "objectives", id_, "side")
        yield from side_faults(objective.holder, "objectives", id_, "holder")
    for id_, area in battle.terrain.items():
        if area.kind not in rules.terrain:
            kinds = list(rules.terrain)
            yield unknown("fault-unknown-value", area.kind, kinds, "terrain", id_, "kind")
    if battle.map and any(a >= b for a, b in zip(*battle.map.corners, strict=True)):
        yield illegal(Msg("front-fault-flat-map"), "map", "corners")


def _unit_faults(battle: Battle, unit: Unit) -> Iterator[Fault]:
    for figure in ("strength", "morale"):
        if getattr(unit, figure) > (limit := getattr(unit, f"max_{figure}")):
            yield illegal(Msg("front-fault-above-max", limit=limit, key=f"max_{figure}"), figure)
    if unit.flies and unit.cover:
        yield illegal(Msg("front-fault-air-cover"), "cover")
    for target in unit.flanking.keys() - battle.units.keys():
        yield unknown("fault-unknown-id", target, list(battle.units), "flanking")
