"""What a unit, an attack and a whole position are worth."""

from functools import cache

from voevoda.core.dice.enumerated import outcomes
from voevoda.kit import hexes
from voevoda.kit.hexes import Hex
from voevoda.systems.skirmish import blow
from voevoda.systems.skirmish.board import Board
from voevoda.systems.skirmish.reach import Means, is_immune
from voevoda.systems.skirmish.state import Unit

NEAR = 5  # commands and blessings are kept until the enemy is this near


def gap_to_enemy(board: Board, unit: Unit) -> int:
    foes = board.enemies(unit.side).values()
    return min((hexes.distance(unit.hex, foe.hex) for foe in foes), default=999)


def attack_worth(board: Board, unit: Unit, at: Hex, foe: Unit, means: Means) -> float:
    """The share of the foe's menace that an attack from `at` is likely to take away."""
    if is_immune(board, unit, at, foe, means):
        return 0
    attack = blow.attack_terms(board, unit, foe, means)
    arc = board.arc(foe, at) if means == "melee" else "front"
    stakes = blow.stakes_of(board, attack, blow.defence_terms(board, unit, foe, arc), foe)
    return _mean_damage(stakes, foe.hp) / max(1, foe.hp) * menace(foe)


def menace(unit: Unit) -> int:
    return 2 + max(
        0, *(figure or 0 for figure in (unit.attack, unit.missile, unit.magic, unit.breach))
    )


@cache
def _mean_damage(stakes: blow.Stakes, hp: int) -> float:
    spread = outcomes(lambda dice: dice.outcome(blow.strike, "", "", stakes))
    return sum(min(damage, hp) * chance for (damage, _), chance in spread)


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
