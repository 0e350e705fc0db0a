"""What follows from the GM's edit of a battle, and what an edit can't do."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.faults import Fault, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Unit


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


def _faults(rules: Rules, battle: Battle) -> Iterator[Fault]:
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
