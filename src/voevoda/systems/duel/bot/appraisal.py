"""How well a side stands, by the dice that it has left to fight with."""

from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.tables.weapons import UNARMED

# In dice of a full pool.
_INITIATIVE, _POINT_OF_BLEEDING, _POINT_OF_DRAMA, _DIE_IN_HAND = 1.0, 0.25, 0.5, 0.4
_LEFT_TO_THE_DISARMED = 0.6


def standing_of(rules: Rules, fight: Fight, side: str) -> float:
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
