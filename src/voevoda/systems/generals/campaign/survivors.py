"""What is left of a battle, as the scenario of the next."""

from dataclasses import asdict, replace
from typing import Any

from voevoda.systems.generals.mechanics.forces import Battlefield, elements_lost, final_casualties
from voevoda.systems.generals.mechanics.formations import irregularities
from voevoda.systems.generals.mechanics.logistics import passengers
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import UNIT_FIELDS, SideSheet, UnitSheet, raise_unit
from voevoda.systems.generals.state import Battle, Side, Unit
from voevoda.systems.generals.tables.numbers import BEST_SKILL, LARGEST, WIPED_OUT


def survivors(rules: Rules, battle: Battle) -> dict[str, Any]:
    """The keys of the next scenario. Losses have become fewer elements; wounds stay."""
    field, sides = Battlefield(rules, battle), {}
    for id_, side in battle.sides.items():
        counts = {i: u.count - elements_lost(field, i) for i, u in battle.active(id_).items()}
        left = {i: replace(battle.units[i], count=count) for i, count in counts.items() if count}
        if not left:
            continue
        sheet = {
            **_side_sheet(side, carries_casualties=final_casualties(rules, battle, id_) is None),
            "units": _unit_sheets(rules, left),
            "heroes": _hero_sheets(battle, id_, left),
            "formations": _formation_sheets(rules, battle, id_, left),
        }
        sides[id_] = {key: value for key, value in sheet.items() if value not in ({}, [])}
    return {"terrain": battle.terrain, "sides": sides}


def _side_sheet(side: Side, *, carries_casualties: bool) -> dict[str, Any]:
    skills = {"strategy": _skill(side.strategy), "leadership": _skill(side.leadership)}
    commander = _without(
        {
            "name": side.commander_name,
            **skills,
            "status": side.commander,
            "traits": list(side.commander_traits),
        },
        "",
        "ok",
        [],
    )
    kept = {
        "intelligence": _skill(side.intelligence),
        "administration": _skill(side.administration),
        "at_base": side.at_base,
        "limit": side.limit,
        "traits": list(side.traits),
        "unlocked": list(side.unlocked),
        "casualties": min(side.casualties, WIPED_OUT - 1) if carries_casualties else 0,
    }
    changed = {key: v for key, v in kept.items() if v != SideSheet.model_fields[key].default}
    return {"name": side.name, "commander": commander, **changed}


def _unit_sheets(rules: Rules, units: dict[str, Unit]) -> dict[str, Any]:
    aboard = passengers(units)
    return {
        id_: _unit_sheet(rules, id_, unit if id_ in aboard else replace(unit, carried_by=None))
        | {"count": unit.count}
        for id_, unit in units.items()
    }


def _unit_sheet(rules: Rules, id_: str, unit: Unit) -> dict[str, Any]:
    """Its type or strength, and the figures in which it differs from that."""
    unit = replace(unit, base_strength=max(0, min(unit.base_strength, LARGEST)))
    sheet: dict[str, Any] = {"type": unit.type} if unit.type else {"strength": unit.base_strength}
    plain = raise_unit(rules, id_, unit.side, UnitSheet.model_validate(sheet))
    keys = {name: key for key, name in UNIT_FIELDS.items()}
    for name, value in asdict(unit).items():
        if (key := keys.get(name, name)) in UnitSheet.model_fields and value != getattr(
            plain, name
        ):
            sheet[key] = list(value) if isinstance(value, tuple) else value
    return sheet


def _hero_sheets(battle: Battle, side: str, left: dict[str, Unit]) -> dict[str, Any]:
    sheets = {}
    for id_, hero in battle.heroes.items():
        if hero.side == side and hero.status != "dead" and not hero.detached:
            leads = hero.leads if hero.leads in left else None
            sheet = _without({"leads": leads, "useful": hero.useful or None}, None)
            sheet |= _without({"status": hero.status, "traits": list(hero.traits)}, "ok", [])
            sheets[id_] = {"name": hero.name, "skill": _skill(hero.skill), **sheet}
    return sheets


def _formation_sheets(
    rules: Rules, battle: Battle, side: str, units: dict[str, Unit]
) -> dict[str, Any]:
    """A formation is dissolved once it is empty, or once the house rules would refuse it."""
    kept = {id_: f for id_, f in battle.formations.items() if f.side == side}
    while True:
        kept = {
            id_: replace(f, members=tuple(m for m in f.members if m in units or m in kept))
            for id_, f in kept.items()
        }
        depleted = replace(battle, units=units, formations=kept)
        sound = {
            id_: f
            for id_, f in kept.items()
            if f.members
            and (rules.ranks == "warn" or not any(irregularities(rules, depleted, id_)))
        }
        if sound == kept:
            break
        kept = sound
    return {
        id_: _without(asdict(f) | {"side": None, "members": list(f.members)}, None)
        for id_, f in kept.items()
    }


def _skill(level: int) -> int:
    """The GM's modifiers can take a skill past what a scenario may hold."""
    return max(0, min(level, BEST_SKILL))


def _without(sheet: dict[str, Any], *defaults: object) -> dict[str, Any]:
    return {key: value for key, value in sheet.items() if value not in defaults}
