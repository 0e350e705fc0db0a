"""What a unit is worth: its Battle Rating and its wage, whole or depleted."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from voevoda.kit.army.classes import is_foot
from voevoda.kit.army.rules import ArmyRules, Scale
from voevoda.kit.army.unit import Profile
from voevoda.kit.decimals import exact, nearest

WAGE_PER_BR = 720
RANSOM = 40
LABOUR = 3.0  # what a prisoner earns in a month

_LONG_RANGE = 4


def rating_of(rules: ArmyRules, unit: Profile) -> float | None:
    """As given, or else estimated from the figures of its line."""
    if unit.br is not None or unit.hp is None or unit.melee is None:
        return unit.br
    blows = unit.melee.attacks * max(1, 21 - unit.melee.to_hit)
    rating = Fraction(unit.hp * blows * (unit.armour + 2), 500)
    for edge in (not is_foot(unit.class_), (range_of(rules, unit) or 0) >= _LONG_RANGE):
        rating *= Fraction(3, 2) if edge else 1
    return max(1, nearest(rating * 2)) / 2


def range_of(rules: ArmyRules, unit: Profile) -> int | None:
    if unit.ranged is None:
        return None
    return unit.ranged.range or rules.weapon_named(unit.ranged.weapon).range


def wage_of(rules: ArmyRules, unit: Profile, scale: Scale, per_br: int) -> int:
    """For a month: as given, or else by its rating."""
    if unit.wage is not None:
        return unit.wage
    return ceil(per_br * exact(rating_of(rules, unit) or 0) * exact(rules.scales[scale]))


def depleted(unit: Profile, men: int) -> Profile:
    """With so many men left, it keeps their share of the rating, the hit points and the wage."""
    share = Fraction(men, unit.men)
    return replace(
        unit,
        men=men,
        br=unit.br and max(1, nearest(exact(unit.br) * share * 4)) / 4,
        hp=unit.hp and max(1, nearest(unit.hp * share)),
        wage=unit.wage and ceil(unit.wage * share),
    )
