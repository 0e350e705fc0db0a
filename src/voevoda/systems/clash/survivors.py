"""The armies a week after the battle, as the keys of a scenario."""

from fractions import Fraction
from math import ceil
from typing import Any

from voevoda.kit.army.unit import exact, nearest
from voevoda.systems.clash.state import Battle, Unit


def survivors(battle: Battle) -> dict[str, Any]:
    sides = {id_: army for id_ in battle.sides if (army := _army(battle, id_))["units"]}
    return {"scale": battle.scale, "sides": sides}


def _army(battle: Battle, id_: str) -> dict[str, Any]:
    side = battle.sides[id_]
    units = {
        key: _unit(unit)
        for key, unit in battle.units.items()
        if unit.side == id_ and _men_left(unit)
    }
    leaders = {
        key: leader.sheet.model_dump(exclude_defaults=True, exclude={"unit"})
        | ({"unit": leader.unit} if leader.unit in units else {})
        for key, leader in battle.leaders.items()
        if leader.side == id_ and leader.status == "active"
    }
    divisions: dict[str, dict[str, Any]] = {}
    for key, division in side.divisions.items():
        if members := [unit for unit in division.units if unit in units]:
            commander = division.commander if division.commander in leaders else None
            divisions[key] = _filled(name=division.name, commander=commander, units=members)
    if divisions:  # reinforcements have none yet
        placed = {unit for division in divisions.values() for unit in division["units"]}
        divisions[next(reversed(divisions))]["units"] += [u for u in units if u not in placed]
    general = side.general if side.general in leaders else None
    army = _filled(name=side.name, general=general, leaders=leaders, divisions=divisions)
    return {**army, "units": units}


def _men_left(unit: Unit) -> int:
    uncounted = unit.status == "destroyed" and not unit.dead + unit.wounded
    return 0 if uncounted else unit.men + unit.returning


def _unit(unit: Unit) -> dict[str, Any]:
    """A thinned unit keeps its share of the rating, the hit points and the wage."""
    was, men = unit.profile, _men_left(unit)
    share = Fraction(men, was.men)
    melee, ranged = (
        a.model_dump(exclude_none=True) if a else None for a in (was.melee, was.ranged)
    )
    figures = {
        "name": unit.name,
        "type": was.type,
        "troops": was.troops or None,
        "class": was.class_,
        "men": men,
        "br": max(1, nearest(exact(unit.br) * share * 4)) / 4,
        "morale": was.morale,
        "wage": ceil(unit.wage * share),
        "move": was.move and list(was.move),
        "armour": was.armour if was.hp else None,
        "hd": was.hd,
        "hp": was.hp and max(1, nearest(was.hp * share)),
        "melee": melee,
        "ranged": ranged,
        "fearless": was.fearless or None,
        "undead": was.undead or None,
        "dead_share": was.dead_share,
    }
    return {key: value for key, value in figures.items() if value is not None}


def _filled(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}
