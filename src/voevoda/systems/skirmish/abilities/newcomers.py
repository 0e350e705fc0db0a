"""Units that rules bring into the battle, or hand to another side."""

from dataclasses import replace
from typing import Any

from voevoda.core.limits import MAX_UNITS
from voevoda.core.schema import dump, parse
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hexes import FACINGS, Hex
from voevoda.kit.pieces import of_side
from voevoda.systems.skirmish.abilities import ground
from voevoda.systems.skirmish.events import Detached
from voevoda.systems.skirmish.mechanics.attachment import take_back
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import nearest_room
from voevoda.systems.skirmish.mechanics.reach import NEAREST
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.roster import build_unit
from voevoda.systems.skirmish.setup.scenario import UnitSheet
from voevoda.systems.skirmish.state import Side
from voevoda.systems.skirmish.turn.phase import Phase


def check_sheet(rules: Rules, sheet: Any) -> None:
    build_unit(rules, "", "", Side("", "", None, 0), _read(rules, sheet, (0, 0)))


def summon(board: Board, side: str, id_: str, name: str, sheet: Any, near: Hex | None) -> bool:
    """With no place it comes beside its side's first unit; with no facing it faces the enemy."""
    battle, own = board.battle, of_side(board.units, side)
    if len(own) >= MAX_UNITS or id_ in (NEAREST, *battle.walls, *battle.objectives):
        return False
    first = next((u.at for u in board.units.values() if u.side == side and u.at), None)
    typed = _read(board.rules, sheet, near or first or (0, 0)).model_copy(update={"name": name})
    # A faction limits whom a side can hire, and not whom a rule can bring.
    unit = build_unit(board.rules, id_, side, replace(battle.sides[side], faction=None), typed)
    unit.at = nearest_room(board, unit, battle.map.nearest(unit.hex))
    if unit.at is None:
        return False
    has_facing = isinstance(sheet, dict) and "facing" in sheet
    if not has_facing and (enemy := next(board.enemies_by_distance(unit), None)):
        unit.facing = FACINGS[hexes.bearing(unit.hex, board.units[enemy[1]].hex, 0)]
    unit.start_max_hp, unit.hp = unit.max_hp, max(1, unit.hp - typed.wounds)
    typed = typed.model_copy(update={"at": unit.at, "facing": unit.facing})
    battle.units[id_] = unit
    battle.sheets = {**battle.sheets, id_: dump(UnitSheet, typed, as_typed=True)}
    board.index()
    return True


def change_side(phase: Phase, id_: str, side: str) -> None:
    """A hero and his unit part, whichever of them goes over."""
    round_, board = phase.round, phase.round.board
    if len(of_side(board.units, side)) >= MAX_UNITS:
        return
    unit = board.units[id_]
    for hero in [id_] if unit.attached_to else list(board.leaders.get(id_, ())):
        _part(phase, hero)
    if unit.at is not None:
        unit.side = side
        round_.lapsed.add(id_)
        board.index()
        ground.make_way(round_, id_)


def _part(phase: Phase, id_: str) -> None:
    round_, board, hero = phase.round, phase.round.board, phase.round.board.units[id_]
    if hero.at is None:
        return
    if (to := nearest_room(board, hero, hero.hex)) is None:
        ground.leave(round_, id_)
        return
    host = hero.attached_to or ""
    seen_by = board.audience(board.units[host])
    round_.events.append(Detached(seen_by=seen_by, unit=id_, host=host, path=(hero.hex, to)))
    board.detach(id_, to)
    for stat, by in take_back(hero, board.units[host]).items():
        phase.modify(host, stat, by, willingly=True)


def _read(rules: Rules, sheet: Any, at: Hex) -> UnitSheet:
    keys = {"template": sheet} if isinstance(sheet, str) else sheet
    return parse(UnitSheet, {"at": at, "facing": "n", **keys}, rules=rules)
