"""What a battle hands on to the next."""

from dataclasses import replace
from typing import Any

from voevoda.core.schema import dump
from voevoda.kit.geometry.hexes import Hex, distance
from voevoda.systems.skirmish.mechanics.board import Board, as_hex
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle, Map, Side, Siege


def survivors(rules: Rules, battle: Battle) -> dict[str, Any]:
    """The living, with their wounds, where they first stood: the keys of the next scenario."""
    sides: dict[str, Any] = {}
    sheets = _next_sheets(battle)
    _spread_out(Board(rules, replace(battle, walls={})), sheets)
    for side_id, side in battle.sides.items():
        living = {id_: sheet for id_, sheet in sheets.items() if battle.units[id_].side == side_id}
        if living:
            siege = dump(Siege, battle.sieges[side_id]) if side_id in battle.sieges else {}
            sides[side_id] = {**dump(Side, side), **siege, "units": living}
    return {"map": dump(Map, battle.map), "sides": sides}


def _next_sheets(battle: Battle) -> dict[str, dict[str, Any]]:
    """A hero whose unit is lost takes its place, and any other of its heroes stands nearby."""
    sheets = {
        id_: {**battle.sheets[id_], "wounds": unit.wounds}
        for id_, unit in battle.units.items()
        if unit.status != "dead"
    }
    replaced = set()
    for id_, sheet in sheets.items():
        host = sheet.get("attached_to")
        if host is None or (host in sheets and battle.units[host].side == battle.units[id_].side):
            continue
        del sheet["attached_to"]
        at = battle.sheets[host]["at"]
        if host in replaced or host in sheets:
            at = list(_free_plain(battle, sheets, (at[0], at[1])))
        sheet |= {"at": at, "facing": battle.sheets[host]["facing"]}
        replaced.add(host)
    return sheets


def _spread_out(board: Board, sheets: dict[str, dict[str, Any]]) -> None:
    """A newcomer may have come to another's first hex, and rules may have flooded it."""
    placed = {id_: as_hex(sheet["at"]) for id_, sheet in sheets.items() if sheet.get("at")}
    wanted, taken = set(placed.values()), set[Hex]()
    for id_, first in placed.items():
        unit, at = board.units[id_], first
        if at in taken or board.entry_cost(unit, at) is None:
            around = board.hexes_near(board.battle.map.nearest(first), None)
            free = (near for near in around if near not in wanted and board.entry_cost(unit, near))
            sheets[id_]["at"] = list(at := next(free, first))
        taken.add(at)
        wanted.add(at)


def _free_plain(battle: Battle, sheets: dict[str, dict[str, Any]], near: Hex) -> Hex:
    taken = {tuple(s["at"]) for s in (*battle.sheets.values(), *sheets.values()) if s.get("at")}
    free = (at for at, kind in battle.map.kinds.items() if kind == "plain" and at not in taken)
    return min(free, key=lambda at: distance(at, near), default=near)
