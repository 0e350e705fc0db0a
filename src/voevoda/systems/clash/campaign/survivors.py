"""The armies a week after the battle, as the keys of a scenario."""

from typing import Any

from voevoda.kit.army.rating import depleted
from voevoda.systems.clash.state import Battle, Unit


def survivors(battle: Battle) -> dict[str, Any]:
    sides = {id_: army for id_ in battle.sides if (army := _army(battle, id_))["units"]}
    return {"scale": battle.scale, "sides": sides}


def _army(battle: Battle, id_: str) -> dict[str, Any]:
    side = battle.sides[id_]
    units = {
        key: _unit(unit)
        for key, unit in battle.units.items()
        if unit.side == id_ and unit.men + unit.returning
    }
    leaders = {
        key: leader.sheet.model_dump(exclude_defaults=True, exclude={"unit"})
        | _filled(traits=list(leader.traits))
        | ({"unit": leader.unit} if leader.unit in units else {})
        for key, leader in battle.leaders.items()
        if leader.side == id_ and not battle.has_fallen(leader)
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
    return {**army, **_filled(traits=list(side.traits)), "units": units}


def _unit(unit: Unit) -> dict[str, Any]:
    now = depleted(unit.profile, unit.men + unit.returning)
    melee, ranged = (
        a.model_dump(exclude_none=True) if a else None for a in (now.melee, now.ranged)
    )
    figures = {
        "name": now.name,
        "type": now.type,
        "troops": now.troops or None,
        "class": now.class_,
        **{key: getattr(now, key) for key in ("men", "br", "morale", "wage")},
        "move": now.move and list(now.move),
        "armour": now.armour if now.hp or now.armour else None,
        **{key: getattr(now, key) for key in ("hd", "hp", "ammo", "impact", "dead_share")},
        "melee": melee,
        "ranged": ranged,
        "traits": list(now.traits) or None,
        **{key: getattr(now, key) or None for key in ("officer", "fearless", "undead")},
    }
    # A type would give back the weapons that the unit was typed without.
    kept_empty = ("melee", "ranged") if now.type else ()
    return {key: value for key, value in figures.items() if value is not None or key in kept_empty}


def _filled(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}
