"""How likely a side is to win from here."""

from math import log, sqrt, tanh

from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.targets import standing_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import WIPED_OUT, total

# Near the values of an open battle of like forces, solved backwards for the best play of both.
_PER_RATIO, _RESERVE, _PER_MODIFIER = 2.5, 10, 0.4


def score(rules: Rules, battle: Battle, side: str) -> float:
    """The chance to win, less the chance to lose."""
    if battle.outcome is not None:
        return battle.outcome.points(side)
    own, enemy = battle.sides[side], battle.sides[battle.enemy(side)]
    return standing(own.casualties, enemy.casualties, lead_of(Field(rules, battle), side))


def standing(casualties: int, enemys: int, lead: int) -> float:
    left, enemy_left = WIPED_OUT - casualties, WIPED_OUT - enemys
    if min(left, enemy_left) <= 0:
        return float((left > 0) - (enemy_left > 0))
    troops = log(left + _RESERVE) - log(enemy_left + _RESERVE)
    # A modifier tells in every round, so it is worth more the more are left.
    still_to_fight = sqrt((left + enemy_left) / (2 * WIPED_OUT))
    return tanh(_PER_RATIO * troops + _PER_MODIFIER * lead * still_to_fight)


def lead_of(field: Field, side: str) -> int:
    """By how much its target is the higher, whatever the strategies."""
    enemy = field.battle.enemy(side)
    return total(standing_parts(field, side)) - total(standing_parts(field, enemy))
