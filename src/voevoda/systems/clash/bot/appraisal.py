"""How well a side stands."""

from voevoda.systems.clash.state import Battle

# A mood lasts one round, so it moves a unit's worth less than its next attack.
_IN_THE_LONG_RUN = {"retreating": 0.5, "wavering": 0.8, "steady": 1, "inspired": 1.2}


def standing_of(battle: Battle, side: str) -> float:
    if battle.outcome is not None:
        return 0 if battle.winner is None else 1 if battle.winner == side else -1
    ours, theirs = (_strength(battle, id_) for id_ in (side, battle.enemy_of(side)))
    return (ours - theirs) / (ours + theirs or 1)


def _strength(battle: Battle, side: str) -> float:
    """Dice times endurance, as hits that are carried over silence no dice."""
    active = [unit for unit in battle.army(side).values() if unit.status == "active"]
    dice = sum(unit.br * _IN_THE_LONG_RUN[unit.mood] for unit in active)
    return dice * max(0, sum(unit.br for unit in active) - battle.sides[side].pending)
