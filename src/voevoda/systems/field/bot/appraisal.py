"""How well a side stands."""

from voevoda.systems.field.state import Battle, Unit

_SURE = 0.95  # only a battle that is over scores more
_MOODS = {"retreating": 0.6, "wavering": 0.9, "steady": 1, "inspired": 1.05}


def standing_of(battle: Battle, side: str) -> float:
    if battle.outcome is not None:
        return battle.outcome.points(side)
    worth = dict.fromkeys(battle.sides, 0.0)
    for unit in battle.units.values():
        if unit.at:
            worth[unit.side] += _worth(unit)
    whole = sum(worth.values())
    return _SURE * (2 * worth[side] - whole) / whole if whole else 0


def _worth(unit: Unit) -> float:
    """It hits as hard until it is gone, but from half its hp each blow may rout it."""
    lasts = (unit.hp + (1 if unit.is_halved else 2)) * (10 + max(0, unit.armour)) / 10
    arms = (unit.melee, unit.ranged if unit.ammo else None)
    hits = max((one.attacks * max(1, 21 - one.to_hit) / 20 for one in arms if one), default=0)
    readiness = _MOODS[unit.mood] * (0.95 if unit.disordered else 1)
    return lasts * (0.5 + hits) * readiness
