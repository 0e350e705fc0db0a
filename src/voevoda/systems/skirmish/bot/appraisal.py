"""What a unit, an attack and a whole position are worth."""

from functools import lru_cache

from voevoda.kit.hexes import Hex
from voevoda.systems.skirmish import blow
from voevoda.systems.skirmish.board import Board
from voevoda.systems.skirmish.reach import Means, is_immune
from voevoda.systems.skirmish.state import Unit


def attack_worth(board: Board, unit: Unit, at: Hex, foe: Unit, means: Means) -> float:
    """The share of the foe's menace that an attack from `at` is likely to take away."""
    if is_immune(board, unit, at, foe, means):
        return 0
    arc = board.arc(foe, at) if means == "melee" else "front"
    stakes = blow.stakes_against(board, unit, foe, means, arc)
    return _mean_damage(stakes, foe.hp) / max(1, foe.hp) * menace(foe)


def menace(unit: Unit) -> int:
    return 2 + max(0, unit.attack or 0, unit.missile or 0, unit.magic or 0, unit.breach or 0)


@lru_cache(maxsize=4096)
def _mean_damage(stakes: blow.Stakes, hp: int) -> float:
    return sum(min(damage, hp) * chance for damage, chance in blow.damage_chances(stakes))


def standing_of(board: Board, side: str) -> float:
    """The side's share of the strength left on the field, from -1 to 1."""
    battle = board.battle
    if battle.outcome is not None:
        return 0 if not battle.outcome.winners else 1 if side in battle.outcome.winners else -1
    ours = theirs = 0
    for unit in board.units.values():
        strength = unit.hp * (menace(unit) + max(0, unit.defence)) if unit.status == "active" else 0
        if battle.allied(side, unit.side):
            ours += strength
        else:
            theirs += strength
    return (ours - theirs) / (ours + theirs + 1)
