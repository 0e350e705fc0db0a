"""How a battle ends."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from voevoda.core.turns import Outcome
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.forces import final_casualties, strength_left
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import WIPED_OUT

if TYPE_CHECKING:
    from voevoda.systems.generals.abilities.world import Theatre


def verdict(battle: Battle, escaped: Collection[str] = ()) -> tuple[Outcome, ev.Cause] | None:
    standing = tuple(id_ for id_, side in battle.sides.items() if side.casualties < WIPED_OUT)
    if len(standing) < len(battle.sides):
        return Outcome(standing), "destroyed" if standing else "both_destroyed"
    if escaped:
        staying = tuple(side for side in battle.sides if side not in escaped)
        return Outcome(staying), "retreat" if staying else "both_retreat"
    return None


def end_if_decided(world: "Theatre", pursue: Callable[[str], None] | None = None) -> bool:
    """`pursue` is given the victor, if the enemy has got away."""
    battle = world.state
    if battle.outcome is None and (ending := verdict(battle, world.escaped)):
        end(world, *ending, pursue)
    return battle.outcome is not None


def end(
    world: "Theatre", outcome: Outcome, cause: ev.Cause, pursue: Callable[[str], None] | None = None
) -> None:
    battle, events = world.state, world.events
    battle.outcome = outcome
    for side in world.escaped:
        if battle.sides[side].casualties < WIPED_OUT:
            events.append(ev.Escaped(seen_by=None, side=side))
    if cause == "retreat" and pursue:
        pursue(*outcome.winners)
    destroyed = battle.enemy(outcome.winners[0]) if cause == "destroyed" else None
    events.append(ev.Ended(seen_by=None, cause=cause, destroyed=destroyed))
    for id_, force in world.field.forces.items() if battle.battle else ():
        events.append(
            ev.LossesSettled(
                seen_by=None,
                side=id_,
                casualties=battle.sides[id_].casualties,
                final=final_casualties(world.rules, battle, id_) or 0,
                strength=float(force.strength),
                strength_left=strength_left(world.field, id_) or 0,
            )
        )
