"""What a unit, an attack and a whole position are worth."""

from functools import lru_cache
from math import sqrt

from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.mechanics import blow
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import AttackMode, is_immune
from voevoda.systems.skirmish.state import Battle, Unit


def attack_worth(board: Board, unit: Unit, at: Hex, foe: Unit, mode: AttackMode) -> float:
    """The share of the foe's threat that an attack from `at` is likely to take away."""
    if is_immune(board, unit, at, foe, mode):
        return 0
    arc = board.arc(foe, at) if mode == "melee" else "front"
    figures = blow.figures_against(board, unit, foe, mode, arc)
    return _mean_damage(figures, foe.hp) / max(1, foe.hp) * threat(foe)


def threat(unit: Unit) -> int:
    return 2 + max(0, unit.attack or 0, unit.missile or 0, unit.magic or 0, unit.breach or 0)


@lru_cache(maxsize=4096)
def _mean_damage(figures: blow.BlowFigures, hp: int) -> float:
    return sum(min(damage, hp) * chance for damage, chance in blow.damage_chances(figures))


def score(battle: Battle, side: str) -> float:
    """From -1 to 1: the balance of strength, shifted towards whoever holds an objective."""
    if battle.outcome is not None:
        return battle.outcome.points(side)
    active = [unit for unit in battle.units.values() if unit.status == "active"]
    ours = _strength([unit for unit in active if battle.allied(side, unit.side)])
    theirs = _strength([unit for unit in active if not battle.allied(side, unit.side)])
    standing = (ours - theirs) / (ours + theirs + 1)
    for goal in battle.objectives.values():
        if goal.holder is not None:
            won = 1 if battle.allied(side, goal.holder) else -1
            standing += (won - standing) * (goal.held / (goal.held + goal.rounds)) ** 2
    return standing


def _strength(army: list[Unit]) -> float:
    """Blows times endurance, since a wounded unit strikes as hard as a fresh one."""
    fighting = [unit for unit in army if not unit.attached_to and not unit.is_fleeing]
    endurance = sum(max(0, unit.hp) * (4 + max(0, unit.defence)) for unit in fighting)
    return sqrt(sum(map(threat, fighting)) * endurance)
