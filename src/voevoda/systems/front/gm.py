"""What the GM enters and changes between turns."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.events import Event, Who, event
from voevoda.core.faults import (
    Fault,
    Refusal,
    find,
    illegal,
    refuse_errors,
    require_known,
    unknown,
    unreadable,
)
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.scenario import require_free_id
from voevoda.core.schema import Id, parse
from voevoda.core.turns import Change
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup import roster
from voevoda.systems.front.setup.deployment import RESERVED
from voevoda.systems.front.setup.scenario import OfficerSheet, UnitSheet
from voevoda.systems.front.state import Battle, Unit

_FIGURES = ("power", "armour", "move", "range", "rating")


@event("posted", "front-posted")
class Posted(Event):
    officer: Who
    unit: Who


class OfficerEntry(OfficerSheet):
    """A new officer joins a unit, or one who is in the game changes his unit or his figures."""

    officer: Id
    unit: Id = ""  # left out, he stays where he is


def post_officer(rules: Rules, before: Battle, entry: OfficerEntry, dice: Dice) -> Change[Battle]:
    battle, id_ = before.working_copy(), entry.officer
    old = battle.officers.get(id_)
    if not (post := entry.unit or (old and old.unit)):
        raise Refusal(unreadable(Msg("fault-missing"), "unit"))
    unit = find(battle.units, post, "unit")
    officer = roster.make_officer(rules, unit.side, id_, entry)
    if old is None:
        make_room(of_side(battle.officers, unit.side))
        taken = names_in(battle.sides, battle.units, battle.officers, battle.objectives)
        require_free_id(id_, taken, "officer", reserved=RESERVED)
    elif old.side != unit.side:
        raise Refusal(illegal(Msg("fault-not-your-side", name=post), "unit"))
    else:
        typed = entry.model_fields_set - {"officer"}
        officer = replace(old, **{key: getattr(officer, key) for key in typed})
    battle.officers[id_] = officer
    seen_by = Board(rules, battle).audience(unit)
    return Change(battle, [Posted(seen_by=seen_by, officer=id_, unit=post)])


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    make_room(of_side(before.units, side))
    sheet, battle = parse(UnitSheet, typed, rules=rules), before.working_copy()
    require_free_id(id_, battle.units, reserved=RESERVED)
    refuse_errors(roster.unit_faults(rules, sheet))
    roster.add_units(rules, battle, side, {id_: sheet})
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
    require_known("fault-unknown-figure", figure, _FIGURES, "figure")
    setattr(unit, figure, round(getattr(unit, figure) + by, 9))
    return battle


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    """Status, the Morale penalty and the kinds of Hot Spot follow from the edited figures."""
    battle = edited.working_copy()
    refuse_errors(_edit_faults(rules, battle))
    board = Board(rules, battle)
    for unit in battle.units.values():
        unit.penalty = board.morale_penalty(unit)
        if unit.on_field:
            unit.status = board.status_of(unit)
    for id_, officer in battle.officers.items():
        stock = {grade: officer.hot_spots.get(grade, 0) for grade in rules.hot_spots}
        battle.officers[id_] = replace(officer, hot_spots=stock)
    return battle


def _edit_faults(rules: Rules, battle: Battle) -> Iterator[Fault]:
    def side_faults(side: str | None, *path: str) -> Iterator[Fault]:
        if side is not None and side not in battle.sides:
            yield unknown("fault-unknown-side", side, list(battle.sides), *path)

    for id_ in battle.units.keys() ^ battle.rosters.keys():
        yield illegal(Msg("front-fault-edit-roster", name=id_), "units")
    for id_, unit in battle.units.items():
        yield from side_faults(unit.side, "units", id_, "side")
        yield from (fault.under("units", id_) for fault in _unit_faults(rules, battle, unit))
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


def _unit_faults(rules: Rules, battle: Battle, unit: Unit) -> Iterator[Fault]:
    for figure in ("strength", "morale"):
        if getattr(unit, figure) > (limit := getattr(unit, f"max_{figure}")):
            yield illegal(Msg("front-fault-above-max", limit=limit, key=f"max_{figure}"), figure)
    if unit.cover and not rules.takes_cover(unit.arm):
        yield illegal(Msg("front-fault-air-cover"), "cover")
    for target in unit.flanking.keys() - battle.units.keys():
        yield unknown("fault-unknown-id", target, list(battle.units), "flanking")
