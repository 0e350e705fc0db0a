"""The losses, once the battle is over."""

from fractions import Fraction
from math import floor

from voevoda.systems.generals.mechanics.elements import can_fight
from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import CASUALTY_STEP, HALF, WIPED_OUT


def final_casualties(rules: Rules, battle: Battle, side: str) -> int | None:
    """Whoever keeps the field gets back his stragglers and wounded. None until a battle ends."""
    if battle.outcome is None or battle.battle is None:
        return None
    casualties = battle.sides[side].casualties
    both_spent = all(other.casualties == WIPED_OUT for other in battle.sides.values())
    if rules.victor_recovers and (side in battle.outcome.winners or both_spent):
        return casualties // (2 * CASUALTY_STEP) * CASUALTY_STEP
    return casualties


def strength_left(field: Field, side: str) -> float | None:
    if (final := final_casualties(field.rules, field.battle, side)) is None:
        return None
    strength = field.forces[side].strength
    return float(floor(strength * (WIPED_OUT - final) / WIPED_OUT) if final else strength)


def elements_lost(field: Field, id_: str) -> int:
    unit = field.battle.units[id_]
    if unit.status in ("disbanded", "rogue") or not can_fight(
        field.rules, field.battle.conditions, unit
    ):
        return 0
    settled = final_casualties(field.rules, field.battle, unit.side) or 0
    final = unit.detached_at if unit.status == "detached" else settled
    return floor(Fraction(unit.count * final, WIPED_OUT) + HALF)
