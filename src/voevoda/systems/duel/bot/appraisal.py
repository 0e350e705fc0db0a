"""How well a side stands, about what a blow would do, and where it is best aimed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voevoda.core.system import frozen
from voevoda.kit.cache import cached_by_rules
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import Blow, Move
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.tables.body import WORST_LEVEL, Location, Zone
from voevoda.systems.duel.tables.weapons import UNARMED
from voevoda.systems.duel.turn.wounds import Impact, damage_terms, protection

# In dice of a full pool.
_INITIATIVE, _POINT_OF_BLEEDING, _POINT_OF_DRAMA, _DIE_IN_HAND = 1.0, 0.25, 0.5, 0.4
_LEFT_TO_THE_DISARMED = 0.6

_ZONES: tuple[Zone, ...] = ("head", "neck", "chest", "upper_arm", "upper_leg", "lower_leg")
_EXPECTED_DEFENCE = 1.5  # successes
_WORTH_OF_A_SUCCESS, _PRICE_OF_FATIGUE = 0.5, 0.2  # in levels of a wound
_LUCK = (-1, 0, 1, 2)  # the swings of the net that a blow is rated over


def standing_of(rules: Rules, fight: Fight, side: str) -> float:
    """By the dice that it has left to fight with."""
    if outcome := fight.outcome:
        return outcome.points(side)
    arena = Arena(rules, fight)
    own = others = 0.0
    for fighter in fight.fighters.values():
        if fighter.is_active and fighter.side == side:
            own += _worth(arena, fighter)
        elif fighter.is_active:
            others += _worth(arena, fighter)
    # Squares, since the stronger both hits more and is hit less.
    return (own**2 - others**2) / max(1, own**2 + others**2)


def _worth(arena: Arena, fighter: Fighter) -> float:
    dice = (1 - _DIE_IN_HAND) * arena.full_pool(fighter) + _DIE_IN_HAND * fighter.pool
    dice += _INITIATIVE * any(bout.initiative == fighter.id for bout in arena.bouts(fighter.id))
    dice += _POINT_OF_DRAMA * fighter.drama - _POINT_OF_BLEEDING * fighter.bleed
    is_disarmed = fighter.weapon == UNARMED and fighter.dropped and not fighter.spare
    return 1 + max(0, dice) * (_LEFT_TO_THE_DISARMED if is_disarmed else 1)


@dataclass(frozen=True)
class _Victim:
    """Equal for fighters who are protected alike."""

    gear: object
    fighter: Fighter = field(compare=False)


def chance_of(arena: Arena, move: Move) -> float:
    """That one die of the move succeeds."""
    return (11 - arena.tn(move.fighter, move.tn or 10)) / 10


def rate(arena: Arena, move: Move, dice: int) -> tuple[float, tuple[Zone, ...]]:
    """A blow's worth in levels of a wound, and the zones from the best to the worst."""
    foe = move.foe
    assert foe is not None
    net = (dice + move.free_dice) * chance_of(arena, move) - _EXPECTED_DEFENCE
    damage = sum(damage_terms(arena, move.fighter, move.blow, 0).values())
    damage -= arena.figures(foe)["toughness"]
    gear = (
        tuple(foe.armour),
        foe.shield,
        foe.shield_position,
        frozen(foe.custom),
        arena.shield_is_slung(foe),
    )
    wound, zones = _wound(arena.rules, _Victim(gear, foe), move.blow, damage, net)
    # A blow that is stopped also loses the initiative, so successes have a worth of their own.
    return wound + _WORTH_OF_A_SUCCESS * net - _PRICE_OF_FATIGUE * move.row.fatigue, zones


@cached_by_rules
def _wound(
    rules: Rules, victim: _Victim, blow: Blow, damage: int, net: float
) -> tuple[float, tuple[Zone, ...]]:
    arena = Arena(rules, Fight(sides={}, fighters={}))
    spreads: Mapping[Zone, tuple[Location, ...]] = getattr(rules, f"{blow.table}_zones")
    worth: dict[Location, float] = {}
    for location in dict.fromkeys(spot for zone in _ZONES for spot in spreads[zone]):
        stopped = sum(protection(arena, victim.fighter, blow, Impact(location, "right")).values())
        nets = [net + luck for luck in _LUCK if net + luck > 0]
        levels = sum(max(0, min(WORST_LEVEL, damage - stopped + each)) for each in nets)
        worth[location] = levels * (1 if rules.locations[location].kills is None else 2)
    means = {zone: sum(map(worth.__getitem__, spreads[zone])) / 10 / len(_LUCK) for zone in _ZONES}
    zones = sorted(_ZONES, key=lambda zone: -means[zone])
    return means[zones[0]], tuple(zones)
