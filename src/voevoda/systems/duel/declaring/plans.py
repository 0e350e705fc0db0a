"""A standing plan's answer to a position."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from voevoda.systems.duel.declaring.move import Footing, Prepared
from voevoda.systems.duel.declaring.prepare import attempt
from voevoda.systems.duel.mechanics.arena import Arena, distance
from voevoda.systems.duel.orders import CONDITION, Plan, Step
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
    arena: Arena, fighter: Fighter, plan: Plan, footing: Footing
) -> Iterator[tuple[Step, Prepared]]:
    """The steps whose conditions hold and that can be declared, with fewer dice if need be."""
    facts = _facts(arena, fighter, footing)
    for step in plan.steps:
        if not all(_holds(condition, facts) for condition in step.when):
            continue
        if any(_holds(condition, facts) for condition in step.unless):
            continue
        prepared = attempt(arena, fighter, step, replace(footing, trims=True))
        if prepared and not _strikes_the_fallen(prepared):
            yield step, prepared


def _strikes_the_fallen(prepared: Prepared) -> bool:
    """That takes an order of its own: a plan turns to the foes who still stand."""
    attack = prepared.attack
    return bool(attack and attack.foe and attack.foe.is_defenceless)


def is_idle_guard(prepared: Prepared, footing: Footing) -> bool:
    """A defence that no attack calls for."""
    main = prepared.moves[0] if prepared.moves else None
    if main is None or main.role != "defence" or "escape" in main.row.effects:
        return False
    return main.foe is None or main.foe.id not in footing.threats


def _holds(condition: str, facts: Mapping[str, float]) -> bool:
    found = CONDITION.fullmatch(condition)
    assert found is not None
    fact, sign, number = found.groups()
    return _COMPARISONS[sign or ">"](facts[fact], int(number or 0))


def _facts(arena: Arena, fighter: Fighter, footing: Footing) -> dict[str, float]:
    bouts = arena.bouts(fighter.id)
    leads = (bout.initiative == fighter.id or bout.tied in ("red", "grey") for bout in bouts)
    return {
        "attacked": max((dice or 1 for dice in footing.threats.values()), default=0),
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
