"""The requirements that a manoeuvre's row can name."""

from collections.abc import Callable, Mapping
from typing import cast

from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.gear import can_handle
from voevoda.systems.duel.mechanics.move import Barred, Move, Why
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.body import Part
from voevoda.systems.duel.tables.manoeuvres import Manoeuvre, Need
from voevoda.systems.duel.tables.weapons import ONE_HANDED, UNARMED, Missile


def other_grip(arena: Arena, fighter: Fighter) -> str | None:
    held = fighter.weapon
    other = held.removesuffix(ONE_HANDED) if held.endswith(ONE_HANDED) else held + ONE_HANDED
    return other if other in arena.rules.weapons else None


def _holds(move: Move) -> list[Part]:
    return move.bout.held_by(move.fighter.id) if move.bout else []


def _swings(arena: Arena, move: Move) -> bool:
    uses_edge = move.row.uses == "swing" or (move.row.uses == "guard" and "hit" in move.row.effects)
    return uses_edge and arena.weapon(move.fighter).swing_tn is not None


def _usable_missile(arena: Arena, move: Move) -> Missile | None:
    missile = arena.missile(move.fighter)
    return missile if missile and can_handle(arena, move.fighter, missile) else None


def _is_unloaded(arena: Arena, move: Move) -> bool:
    missile = _usable_missile(arena, move)
    return missile is not None and missile.span > 0 and not move.fighter.loaded


NEEDS: Mapping[Need, Callable[[Arena, Move], object]] = {
    "sword": lambda arena, move: arena.weapon(move.fighter).proficiency.startswith("sword"),
    "swinging": _swings,
    "thrusting": lambda arena, move: move.row.uses == "thrust",
    "piercing": lambda arena, move: arena.weapon(move.fighter).thrust_type == "piercing",
    "hook": lambda arena, move: arena.weapon(move.fighter).hook,
    "other_grip": lambda arena, move: other_grip(arena, move.fighter),
    "spare": lambda arena, move: move.fighter.spare,
    "arm": lambda arena, move: (
        arena.arm_is_free(move.fighter, "left") or arena.arm_is_free(move.fighter, "right")
    ),
    "legs": lambda arena, move: not arena.is_lame(move.fighter),
    "armed_foe": lambda arena, move: move.foe and move.foe.weapon != UNARMED,
    "shielded_foe": lambda arena, move: move.foe and move.foe.shield,
    "prone": lambda arena, move: move.fighter.prone,
    "unheld": lambda arena, move: not arena.held_parts(move.fighter.id),
    "unengaged": lambda arena, move: not arena.bouts(move.fighter.id),
    "no_grapple": lambda arena, move: not (move.bout and move.bout.grappling),
    "hold": lambda arena, move: _holds(move),
    "held": lambda arena, move: move.bout and move.foe and move.bout.held_by(move.foe.id),
    "held_limb": lambda arena, move: move.part in _holds(move) and "_" in move.part,
    "held_head": lambda arena, move: "head" in _holds(move),
    "missile": _usable_missile,
    "unloaded": _is_unloaded,
    "burning": lambda arena, move: move.fighter.burning,
}


def require(arena: Arena, row: Manoeuvre, move: Move, key: str) -> None:
    for need in row.needs:
        if not NEEDS[need](arena, move):
            raise Barred(cast(Why, f"need-{need}"), key)
