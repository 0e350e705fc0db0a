"""What is left when the battle is over."""

from dataclasses import asdict, fields
from fractions import Fraction
from math import floor
from typing import Any

from voevoda.systems.generals.forces import Field
from voevoda.systems.generals.muster import UNIT_FIELDS, raise_unit
from voevoda.systems.generals.numbers import CASUALTY_STEP, HALF, WIPED_OUT
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.scenario import SideSheet, UnitSheet
from voevoda.systems.generals.state import Battle, Side, Unit


def final_casualties(battle: Battle, side: str) -> int | None:
    """Whoever keeps the field gets back his stragglers and wounded. None until a battle ends."""
    if battle.outcome is None or battle.battle is None:
        return None
    casualties = battle.sides[side].casualties
    both_spent = all(other.casualties == WIPED_OUT for other in battle.sides.values())
    if side in battle.outcome.winners or both_spent:
        return casualties // (2 * CASUALTY_STEP) * CASUALTY_STEP
    return casualties


def strength_left(field: Field, side: str) -> float | None:
    if (final := final_casualties(field.battle, side)) is None:
        return None
    strength = field.forces[side].strength
    return float(floor(strength * (WIPED_OUT - final) / WIPED_OUT) if final else strength)


def elements_lost(field: Field, id_: str) -> int:
    unit = field.battle.units[id_]
    if id_ not in field.forces[unit.side].units:
        return 0
    final = final_casualties(field.battle, unit.side) or 0
    return floor(Fraction(unit.count * final, WIPED_OUT) + HALF)


def survivors(rules: Rules, battle: Battle) -> dict[str, Any]:
    """The keys of the next scenario. Losses have become fewer elements; wounds stay."""
    field, sides = Field(rules, battle), {}
    for id_, side in battle.sides.items():
        counts = {i: u.count - elements_lost(field, i) for i, u in battle.active(id_).items()}
        left = {i: count for i, count in counts.items() if count}
        if not left:
            continue
        sheet = {
            **_side_sheet(side, carries_casualties=final_casualties(battle, id_) is None),
            "units": _unit_sheets(rules, battle, left),
            "heroes": _hero_sheets(battle, id_, left),
            "formations": _formation_sheets(battle, id_, left),
        }
        sides[id_] = {key: value for key, value in sheet.items() if value not in ({}, [])}
    return {"terrain": battle.terrain, "sides": sides}


def _side_sheet(side: Side, *, carries_casualties: bool) -> dict[str, Any]:
    skills = {"strategy": side.strategy, "leadership": side.leadership}
    commander = _without(
        {"name": side.commander_name, **skills, "status": side.commander}, "", "ok"
    )
    kept = ["intelligence", "administration", "limit", "unlocked"]
    kept += ["casualties"] if carries_casualties else []
    changed = (key for key in kept if getattr(side, key) != SideSheet.model_fields[key].default)
    return {"name": side.name, "commander": commander, **{k: _plain(side, k) for k in changed}}


def _unit_sheets(rules: Rules, battle: Battle, left: dict[str, int]) -> dict[str, Any]:
    """Passengers keep their places while there is room, and otherwise walk."""
    room = {id_: count * battle.units[id_].capacity for id_, count in left.items()}
    sheets = {}
    for id_, count in left.items():
        unit = battle.units[id_]
        sheets[id_] = {**_unit_sheet(rules, id_, unit), "count": count}
        load = count * (unit.weight or 0)
        if unit.carried_by in room and room[unit.carried_by] >= load:
            room[unit.carried_by] -= load
            sheets[id_]["carried_by"] = unit.carried_by
    return sheets


def _unit_sheet(rules: Rules, id_: str, unit: Unit) -> dict[str, Any]:
    """Its type or strength, and whatever else sets it apart."""
    strength = max(unit.base_strength, 0)
    sheet: dict[str, Any] = {"type": unit.type} if unit.type else {"strength": strength}
    plain = raise_unit(rules, id_, unit.side, UnitSheet.model_validate(sheet))
    keys = {name: key for key, name in UNIT_FIELDS.items()}
    for name in (f.name for f in fields(Unit) if f.name != "carried_by"):
        if getattr(unit, name) != getattr(plain, name):
            sheet[keys.get(name, name)] = (
                strength if name == "base_strength" else _plain(unit, name)
            )
    return sheet


def _hero_sheets(battle: Battle, side: str, left: dict[str, int]) -> dict[str, Any]:
    sheets = {}
    for id_, hero in battle.heroes.items():
        if hero.side == side and hero.status != "dead":
            leads = hero.leads if hero.leads in left else None
            sheet = asdict(hero) | {"side": None, "leads": leads, "useful": hero.useful or None}
            sheets[id_] = _without(sheet, None, "ok")
    return sheets


def _formation_sheets(battle: Battle, side: str, left: dict[str, int]) -> dict[str, Any]:
    own = {id_: f for id_, f in battle.formations.items() if f.side == side}
    alive = set(left)
    while found := {id_ for id_, f in own.items() if alive.intersection(f.members)} - alive:
        alive |= found
    return {
        id_: _without(
            asdict(f) | {"side": None, "members": [m for m in f.members if m in alive]}, None
        )
        for id_, f in own.items()
        if id_ in alive
    }


def _plain(holder: object, name: str) -> Any:
    value = getattr(holder, name)
    return list(value) if isinstance(value, tuple) else value


def _without(sheet: dict[str, Any], *defaults: object) -> dict[str, Any]:
    return {key: value for key, value in sheet.items() if value not in defaults}
