"""How many dice an army rolls, and what they need."""

from collections.abc import Mapping
from math import ceil, floor

from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.tables import Deed

DIE = 20


def dice_for(rules: Rules, rating: float) -> int:
    rating = round(rating, 6)  # a GM's factor such as 0.1 is not exact in binary
    if rules.br_rounding == "up":
        return max(1, ceil(rating))
    return max(1, floor(rating + 0.5 if rules.br_rounding == "nearest" else rating))


def face_needed(rules: Rules, terms: Terms) -> int:
    return min(DIE, max(2, rules.hit_on - total(terms)))


def modifiers(rules: Rules, battle: Battle, id_: str, deeds: Mapping[str, Deed]) -> Terms:
    enemy_id, table = battle.enemy_of(id_), rules.attack_modifiers
    side, enemy = battle.sides[id_], battle.sides[enemy_id]
    return nonzero(
        ("side", side.modifier),
        ("episode", side.episodes.modifier),
        ("enemy_surprised", table["enemy_surprised"] * battle.is_surprised(enemy_id)),
        ("enemy_walls", table["enemy_walls"] * (enemy.walls is not None)),
        ("enemy_high_ground", table["enemy_high_ground"] * (enemy.high_ground and not enemy.walls)),
        *((skill, deed.attack) for skill, deed in deeds.items()),
        *bonuses_of(side, "attack"),
    )
