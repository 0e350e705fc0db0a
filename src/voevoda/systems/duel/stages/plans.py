"""A standing plan's answer to a position."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from voevoda.systems.duel.declarations import CONDITION, Plan, Step
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import DeclarationContext, Prepared
from voevoda.systems.duel.mechanics.positions import distance
from voevoda.systems.duel.mechanics.prepare import attempt
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.weapons import UNARMED

_COMPARISONS: Mapping[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


def fitting_steps(
    arena: Arena, fighter: Fighter, plan: Plan, context: DeclarationContext
) -> Iterator[tuple[Step, Prepared]]:
    """The steps whose conditions hold and that can be declared, with fewer dice if need be."""
    facts = _facts(arena, fighter, context)
    for step in plan.steps:
        if not all(_holds(condition, facts) for condition in step.when):
            continue
        if any(_holds(condition, facts) for condition in step.unless):
            continue
        prepared = attempt(arena, fighter, step, replace(context, trims=True))
        if prepared and not _strikes_the_fallen(prepared):
            yield step, prepared


def _strikes_the_fallen(prepared: Prepared) -> bool:
    """Only a typed order strikes a fallen foe, never a plan."""
    attack = prepared.attack
    return bool(attack and attack.foe and attack.foe.is_defenceless)


def _holds(condition: str, facts: Mapping[str, float]) -> bool:
    found = CONDITION.fullmatch(condition)
    assert found is not None
    fact, sign, number = found.groups()
    return _COMPARISONS[sign or ">"](facts[fact], int(number or 0))


def _facts(arena: Arena, fighter: Fighter, context: DeclarationContext) -> dict[str, float]:
    bouts = arena.bouts(fighter.id)
    leads = (bout.initiative == fighter.id or bout.tied in ("red", "grey") for bout in bouts)
    return {
        "attacked": max((dice or 1 for dice in context.threats.values()), default=0),
        "initiative": any(leads),
        "engaged": len(bouts),
        "grappling": arena.grapple(fighter.id) is not None,
        "held": len(arena.held_parts(fighter.id)),
        "prone": fighter.prone,
        "wounded": max((wound.level for wound in fighter.wounds), default=0),
        "pain": fighter.pain,
        "bleeding": fighter.bleed,
        "tired": arena.fatigue_level(fighter),
        "health": fighter.health,
        "pool": fighter.pool,
        "exchange": arena.fight.exchange,
        "burning": fighter.burning,
        "loaded": fighter.loaded,
        "aimed": fighter.aim,
        "armed": fighter.weapon != UNARMED,
        "distance": min((distance(fighter, foe) for foe in arena.enemies(fighter)), default=0),
    }
