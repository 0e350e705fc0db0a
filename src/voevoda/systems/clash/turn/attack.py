"""Committing units, and the attack."""

from collections.abc import Mapping
from math import ceil, floor

from voevoda.kit.army.figures import HIGHEST_RATING
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.clash.events.fighting import Attacked, Committed, NoAttack
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Unit, Volley
from voevoda.systems.clash.tables import Deed
from voevoda.systems.clash.turn.context import Round, ranked

DIE = 20


def commit(round_: Round, side: str) -> None:
    battle = round_.battle
    fit = battle.fit_units(side)
    ordered = [id_ for id_ in round_.orders[side].commit or () if id_ in fit]
    chosen = set((ordered or ranked(fit, (), strongest=True))[: battle.frontage(side)])
    for id_, unit in battle.army(side).items():
        unit.committed = id_ in chosen
        unit.seen |= unit.committed
    round_.events.append(
        Committed(
            side=side,
            units=tuple(id_ for id_ in fit if id_ in chosen),
            reserve=tuple(id_ for id_ in fit if id_ not in chosen),
        )
    )


def attack(round_: Round, id_: str) -> int:
    """The hits that the side scores."""
    rules, battle, front = round_.rules, round_.battle, round_.front(id_)
    side = battle.sides[id_]
    side.br = sum(rating_of(rules, unit) for unit in front.values())
    if not front or battle.is_surprised(id_):
        round_.events.append(NoAttack(side=id_, why="surprised" if front else "nobody"))
        side.volleys += (Volley(0, 0),)
        return 0
    terms, name = modifiers(rules, battle, id_, round_.deeds.get(id_, {})), f"{id_}.attack"
    count, need = dice_for(rules, side.br), face_needed(rules, terms)
    hits = round_.dice.successes(name, count, DIE, at_least=need)
    side.volleys += (Volley(count, hits),)
    round_.events.append(
        Attacked(
            side=id_,
            rolls=(name,),
            br=side.br,
            dice=count,
            hit_on=rules.hit_on,
            terms=terms,
            need=need,
            hits=hits,
        )
    )
    return hits


def rating_of(rules: Rules, unit: Unit) -> float:
    """What the unit adds to the attack."""
    rating = min(HIGHEST_RATING, max(0, unit.br + unit.br_bonus))
    return rating * rules.mood_ratings.get(unit.mood, 1)


def dice_for(rules: Rules, rating: float) -> int:
    rating = round(rating, 6)  # a GM's factor such as 0.1 is not exact in binary
    rounded = {"down": floor(rating), "nearest": floor(rating + 0.5), "up": ceil(rating)}
    return max(1, rounded[rules.br_rounding])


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
    )
