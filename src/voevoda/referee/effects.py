"""How the GM's modifiers run out, or are lifted."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Refusal
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee import events
from voevoda.referee.position import Applied, Effect, Position


def age_effects(position: Position) -> Applied:
    """Count a turn off each of the GM's modifiers, and lift those that have run out."""
    if not position.effects:
        return position, ()
    position, lifted = lift_effects(position, lambda effect: effect.turns_left == 1)
    aged = (replace(e, turns_left=e.turns_left and e.turns_left - 1) for e in position.effects)
    return replace(position, effects=tuple(aged)), lifted


def lasting_state(position: Position) -> Any:
    """The state without the GM's modifiers, which must not follow a unit to its next battle."""
    system, state = position.system, lift_effects(position, lambda _: True)[0].state
    return system.without_modifiers(state) if isinstance(system, AbilitySystem) else state


def lift_effects(position: Position, is_over: Callable[[Effect], bool]) -> Applied:
    lifted = []
    for effect in filter(is_over, position.effects):
        before = position
        with suppress(Refusal):  # an edit may have taken the figure away
            state = before.system.adjust(before.state, effect.target, effect.figure, -effect.by)
            position = replace(before, state=state)
        seen_by = before.who_notices(position)
        lifted.append(events.EffectLifted(seen_by=seen_by, name=effect.name, target=effect.target))
    return replace(position, effects=tuple(e for e in position.effects if not is_over(e))), lifted
