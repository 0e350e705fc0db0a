"""A fighter's figures as rules read and spend them."""

from dataclasses import replace

from voevoda.kit.character_sheet import USUAL_FIGURE
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.characters import FIGURES
from voevoda.systems.duel.tables.numbers import MOST_COUNT
from voevoda.systems.duel.turn import body

_MOST = {"dice": 200, "burning": 60}


def read(arena: Arena, fighter: Fighter, name: str, *, is_bare: bool) -> int:
    """Rules' shares in it are added whole. One that `is_bare` owes nothing to those in others."""
    if name == "worst_wound":
        return max((wound.level for wound in fighter.wounds), default=0)
    if name not in FIGURES and name not in USUAL_FIGURE:
        return int(getattr(fighter, _field(name)))
    if (kept := fighter.rule_state) is None or not kept.bonuses:
        return _stat(arena, fighter, name)
    others = () if is_bare else tuple(b for b in kept.bonuses if b.figure != name)
    without = replace(fighter, rule_state=replace(kept, bonuses=others))
    share = sum(bonus.by for bonus in kept.bonuses if bonus.figure == name)
    return _stat(arena.aside(), without, name) + int(share)


def gain(arena: Arena, fighter: Fighter, name: str, by: int) -> None:
    least, most = 0, _MOST.get(name, MOST_COUNT)
    if name == "health":
        least, most = -fighter.full_health, fighter.full_health
    if name == "dice" and not fighter.is_active:
        return
    old, penalties = getattr(fighter, _field(name)), arena.penalties(fighter)
    setattr(fighter, _field(name), max(min(least, old), min(max(most, old), old + by)))
    fighter.fatigue_floor = min(fighter.fatigue_floor, fighter.fatigue)
    fighter.pool_max = max(fighter.pool_max, fighter.pool)
    body.apply_new_penalties(arena, fighter, penalties)


def _field(stock: str) -> str:
    return "pool" if stock == "dice" else stock


def _stat(arena: Arena, fighter: Fighter, name: str) -> int:
    if name == "pool":
        return arena.standing_pool(fighter)
    if name == "reach":
        return arena.reach(fighter)
    if name in USUAL_FIGURE:
        level = next((n for skill, n in fighter.skills.items() if skill == name), 0)
        return level + arena.bonus(fighter, f"check_{name}")
    return arena.figures(fighter)[name]
