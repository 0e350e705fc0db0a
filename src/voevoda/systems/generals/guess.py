"""A whole state from a view, with the enemy's secrets guessed."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.kit.records import recast
from voevoda.systems.generals.mechanics.elements import FIGHTERS
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Hero, Opening, Side, Unit
from voevoda.systems.generals.view import BANDS, KnownSide, KnownUnit, Rival, SightedUnit, View

_SKILLS = ("strategy", "leadership", "intelligence", "administration")


def imagine(rules: Rules, view: View) -> Battle:
    """Where nothing better is known, the enemy is the viewer's match in skill and strength."""
    own = next((side for side in view.sides.values() if isinstance(side, KnownSide)), None)
    skills = {skill: getattr(own, skill) for skill in _SKILLS} if own else {}
    battle = recast(
        view,
        Battle,
        opening=view.opening or Opening(),
        margin=view.margin or 0,
        sides={id_: recast(side, Side) for id_, side in view.sides.items()},
        units={i: recast(u, Unit) for i, u in view.units.items() if isinstance(u, KnownUnit)},
        heroes={id_: recast(hero, Hero) for id_, hero in view.heroes.items()},
        formations={},
    )
    for id_, side in view.sides.items():
        if isinstance(side, Rival):
            confused = battle.was_surprised(id_) and not view.rounds
            battle.sides[id_] = replace(battle.sides[id_], confused=confused, **skills)
            battle.units |= dict(_guess_units(rules, view, id_, side))
            is_typed = all(unit.type for unit in battle.active(id_).values())
            matched = own.strength if own and not is_typed else None
            _scale(rules, battle, id_, matched if side.strength is None else side.strength)
    return battle


def _guess_units(rules: Rules, view: View, id_: str, side: Rival) -> Iterator[tuple[str, Unit]]:
    fighters = FIGHTERS[rules.terrain[view.terrain].campaign]
    mobile = (name for name, row in rules.speeds.items() if row.speed and row.medium in fighters)
    stranger = Unit(name="?", side=id_, base_strength=1, mobility=next(mobile, "foot"))
    sighted = {i: u for i, u in view.units.items() if isinstance(u, SightedUnit) and u.side == id_}
    for unit_id, seen in sighted.items():
        unit = replace(
            stranger, name=seen.name, type=seen.type, count=seen.count, classes=seen.classes
        )
        if type_ := rules.templates.get(seen.type or ""):
            figures = {key: getattr(type_, key) for key in ("support", "counters", "mobility")}
            unit = replace(unit, base_strength=type_.strength, **figures)
        yield unit_id, unit
    # No real id holds a dot.
    for name, band in (side.elements or {}).items():
        classes = (name,) if name else ()
        yield f"{id_}.{name}", replace(stranger, count=BANDS[band] * 3 // 2 + 1, classes=classes)
    if not sighted and not side.elements:
        yield f"{id_}.unseen", stranger


def _scale(rules: Rules, battle: Battle, side: str, strength: float | None) -> None:
    if strength is None or not (guessed := Field(rules, battle).forces[side].strength):
        return
    factor = strength / float(guessed)
    for id_, unit in battle.active(side).items():
        battle.units[id_] = replace(unit, base_strength=unit.base_strength * factor)
