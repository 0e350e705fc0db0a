"""How well a side stands, and what a unit's fire is worth."""

from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.victory import outcome
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Unit
from voevoda.systems.front.turn.fire import is_halved

_MEAN_FACE = 5.5
_FORCES, _OBJECTIVES = 0.75, 0.2  # their weights in the score


def standing_of(rules: Rules, battle: Battle, side: str) -> float:
    """From -1 to 1: the result, or else the balance of forces and of objectives."""
    if ended := outcome(rules, battle):
        return ended.points(side)
    worth = [
        _worth(rules, unit) * (1 if unit.side == side else -1)
        for unit in battle.units.values()
        if unit.active
    ]
    held = [1 if o.holder == side else -1 for o in battle.objectives.values() if o.holder]
    forces = sum(worth) / max(1, sum(map(abs, worth)))
    return _FORCES * forces + _OBJECTIVES * sum(held) / max(1, len(battle.objectives))


def damage(board: Board, unit: Unit, enemy: Unit, *, strike: bool = False) -> float:
    """The mean of one roll, roughly."""
    rules, cover = board.rules, enemy.full_cover
    cover = rules.cover_against_strike(cover) if strike else cover
    mean = rules.dice["damage"] * _MEAN_FACE + unit.power - enemy.armour - cover
    return max(1, mean) / (2 if is_halved(board, unit, enemy) else 1)


def _worth(rules: Rules, unit: Unit) -> float:
    """The damage that it would deal to a copy of itself before it breaks or flees."""
    deals = max(1, rules.dice["damage"] * _MEAN_FACE + unit.power)
    takes = max(deals / 5, deals - unit.armour - unit.full_cover / 2)  # cover is lost by moving
    bears = min(unit.strength, 1.5 * unit.morale)
    return deals * (0.5 + bears / takes)
