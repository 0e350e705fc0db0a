"""Marches that the default bot does not make, for a search to try."""

from voevoda.systems.generals.mechanics.forces import Field
from voevoda.systems.generals.mechanics.logistics import force_speed
from voevoda.systems.generals.orders import Order


def ideas(field: Field, side: str) -> list[Order]:
    """It halts only after a day that closed the gap, so the two still meet."""
    battle = field.battle
    if battle.phase != "campaign" or not force_speed(field.rules, battle, side):
        return []
    is_closing = bool(battle.days) and battle.distance < battle.days[-1]
    return [Order(move="forced"), *([Order(move="camp")] if is_closing else [])]
