"""The fighters that a fight leaves, as the sheets of the next."""

from collections.abc import Mapping
from typing import Any

from voevoda.core.schema import parse
from voevoda.kit.character_sheet import Sheet
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.state import Fight, Fighter

_LASTING = (
    *Sheet.model_fields,
    "school",
    "proficiencies",
    "style",
    "talents",
    "superior",
    "traits",
)


def survivors(rules: Rules, fight: Fight) -> dict[str, Any]:
    """The living, as they are now. Gear is taken to be picked up and mended."""
    arena = Arena(rules, fight)
    living = [fighter for fighter in fight.fighters.values() if fighter.status != "dead"]
    sides: dict[str, Any] = {}
    for fighter in living:
        sheet = dict(fight.sheets.get(fighter.id, {"school": fighter.school}))
        for passing in ("position", "cover", "prone", "unaware", "plan", "budget"):
            sheet.pop(passing, None)
        if fighter.vendetta not in [other.id for other in living]:
            sheet.pop("vendetta", None)
        now = {
            "pain": max(0, fighter.pain - arena.bonus(fighter, "starting_pain")),
            "bleed": fighter.bleed,
            "fatigue": fighter.fatigue,
            "health_lost": max(0, fighter.full_health - fighter.health),
            "brain_damage": fighter.brain_damage,
            "brain_injury": fighter.brain_injury,
            "experience": fighter.experience,
            "wounds": list(map(dict, fighter.wounds)),
        }
        sheet |= _edited(rules, fighter, sheet)
        sheet |= {key: value for key, value in now.items() if value or key in sheet}
        side = sides.setdefault(fighter.side, {"name": fight.sides[fighter.side], "fighters": {}})
        side["fighters"][fighter.id] = sheet | {"drama": fighter.drama}
    return {"sides": sides}


def _edited(rules: Rules, fighter: Fighter, typed: Mapping[str, Any]) -> dict[str, Any]:
    """What the GM has changed of the figures that no fight changes."""
    sheet = parse(FighterSheet, {key: typed[key] for key in _LASTING if key in typed}, rules=rules)
    now = {key: getattr(fighter, key) for key in _LASTING} | {"health": fighter.full_health}
    was = dict(sheet) | {"name": sheet.name or fighter.id}
    changed = {key: value for key, value in now.items() if value != was[key]}
    return {key: list(v) if isinstance(v, tuple) else v for key, v in changed.items()}
