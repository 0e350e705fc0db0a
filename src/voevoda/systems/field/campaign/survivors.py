"""What is left of a battle, as the next one's scenario."""

from dataclasses import replace
from itertools import product
from typing import Any

from voevoda.core.schema import dump
from voevoda.kit.geometry.grids import Cell
from voevoda.systems.field.campaign.muster import split_into_divisions
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.setup.invariants import LARGEST_DIVISION, SMALLEST_DIVISION
from voevoda.systems.field.setup.roster import build_unit, sheet_of
from voevoda.systems.field.state import Arms, Battle, Division, Map, Unit

_NOT_CARRIED_OVER = ("damage", "disordered", "stance", "division")


def survivors(rules: Rules, state: Battle) -> dict[str, Any]:
    """Every unit that was not destroyed, with its losses, where it first stood."""
    board = Board(rules, state)
    battle, places = board.battle, _places(board)
    sides = {}
    for side in battle.sides:
        own = (id_ for id_ in places if battle.units[id_].side == side)
        if units := {id_: _sheet(board, id_) | {"at": list(places[id_])} for id_ in own}:
            sides[side] = _army(battle, side, units)
    return {"scale": battle.scale, "map": dump(Map, battle.map), "sides": sides}


def _places(board: Board) -> dict[str, Cell]:
    """A unit that arrived on another's first cell, or whose own is now barred, stands nearby."""
    left = {id_: unit for id_, unit in board.units.items() if unit.status != "destroyed"}
    first = {id_: sheet_of(board.rules, board.battle, id_).at for id_ in left}
    free = set(product(range(board.map.width), range(board.map.height)))
    places = {}
    for id_, unit in left.items():
        if first[id_] in free and board.entry_cost(unit, first[id_]) is not None:
            places[id_] = first[id_]
            free.remove(first[id_])
    for id_ in [id_ for id_ in left if id_ not in places]:
        places[id_] = _nearest(board, left[id_], first[id_], free)
        free.discard(places[id_])
    return {id_: places[id_] for id_ in left}


def _nearest(board: Board, unit: Unit, wanted: Cell, free: set[Cell]) -> Cell:
    open_ = (at for at in free if board.entry_cost(unit, at) is not None)
    return min(open_, key=lambda at: (board.grid.distance(wanted, at), at), default=wanted)


def _sheet(board: Board, id_: str) -> dict[str, Any]:
    """As it was typed, with the figures that an edit or a change of scale has given it since."""
    rules, battle, unit = board.rules, board.battle, board.units[id_]
    unharmed = sheet_of(rules, battle, id_).model_copy(update={"damage": 0})
    then, now = _figures(build_unit(rules, id_, unit.side, unharmed, battle.scale)), _figures(unit)
    sheet = {
        key: value for key, value in battle.sheets[id_].items() if key not in _NOT_CARRIED_OVER
    }
    changed = {key: value for key, value in now.items() if value != then[key]}
    if "men" in changed:  # or else they would be worked out anew from the men
        changed["hp"] = unit.max_hp
    return sheet | changed | {"damage": unit.max_hp - unit.hp}


def _figures(unit: Unit) -> dict[str, Any]:
    """By the keys of a sheet. Morale is left out, as its gains last for one battle."""

    def attack(arms: Arms | None, *more: str) -> dict[str, Any] | None:
        keys = ("attacks", "weapon", "to_hit", *more)
        return None if arms is None else {key: getattr(arms, key) for key in keys}

    return {
        "name": unit.name,
        "men": unit.full_men,
        "hp": unit.max_hp,
        "move": list(unit.speeds),
        "armour": unit.armour,
        "signals": list(unit.signals),
        "traits": list(unit.traits),
        "melee": attack(unit.melee),
        "ranged": attack(unit.ranged, "range"),
    }


def _army(battle: Battle, side: str, units: dict[str, Any]) -> dict[str, Any]:
    army = battle.sides[side]
    leaders = {
        id_: _with_traits(battle.sheets[id_], leader.traits) | {"unit": leader.unit}
        for id_, leader in battle.leaders.items()
        if leader.unit in units and not leader.has_fallen
    }
    general = army.general if army.general in leaders else None
    groups = {
        id_: Division(
            name=old.name,
            commander=old.commander if old.commander in leaders else None,
            units=tuple(unit for unit in old.units if unit in units),
        )
        for id_, old in army.divisions.items()
    }
    sheet = {
        "name": army.name,
        "general": general,
        "leaders": leaders,
        "divisions": dump(dict[str, Division], _regrouped(side, groups, [*units], general)),
        "units": units,
    }
    return _with_traits(sheet, army.traits)


def _with_traits(sheet: dict[str, Any], traits: tuple[str, ...]) -> dict[str, Any]:
    return sheet | {"traits": list(traits)} if traits or "traits" in sheet else sheet


def _regrouped(
    side: str, groups: dict[str, Division], units: list[str], general: str | None
) -> dict[str, Division]:
    """The old divisions if their sizes still hold; or else as few as will do, of even sizes."""
    sizes = [len(group.units) for group in groups.values()]
    listed = {unit for group in groups.values() for unit in group.units}
    loose = [unit for unit in units if unit not in listed]
    if sizes and not loose and min(sizes) >= SMALLEST_DIVISION and max(sizes) <= LARGEST_DIVISION:
        return groups
    generals_first = sorted(groups, key=lambda id_: groups[id_].commander not in (None, general))
    parts = split_into_divisions([u for id_ in generals_first for u in groups[id_].units] + loose)
    spare = (f"{side}-{number}" for number in range(1, len(parts) + 1))
    return {
        id_: replace(groups.get(id_, Division(units=())), units=tuple(part))
        for id_, part in zip(dict.fromkeys([*generals_first, *spare]), parts, strict=False)
    }
