"""Events as lines: the referee's own here, and a system's by that system."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import AnySystem, Names
from voevoda.formats.files.localise import house_rules_in
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee import events as ev
from voevoda.referee.orders import OrderStatus


def event_lines(
    system: AnySystem, events: Sequence[Event], names: Names, language: str
) -> Iterator[Line]:
    for is_referees, run in groupby(events, lambda event: isinstance(event, ev.REFEREE_EVENTS)):
        if is_referees:
            yield from filter(None, (_referee_line(system, e, names, language) for e in run))
        else:
            own = list(run)
            if isinstance(system, AbilitySystem):
                own = list(system.worded(own, names))
            yield from system.narrate(own, names)


def _referee_line(system: AnySystem, event: Event, names: Names, language: str) -> Line | None:
    """Three events hold values that only the system or the language can put into words."""
    if isinstance(event, ev.EffectLaid):
        change = joined((Term(f"{system.name}-stat", event.figure), signed(event.by)), " ")
        return Line(event.sentence(names, change=change, turns=event.turns or 0))
    if isinstance(event, ev.RulesChanged):
        return Line(event.sentence(names, changes=rules_text(system, event.changes, language)))
    if isinstance(event, ev.ValueSet):
        return Line(event.sentence(names, old=as_typed(event.old), new=as_typed(event.new)))
    return event.tell(names)


def order_lines(system: AnySystem, statuses: Sequence[OrderStatus], names: Names) -> Iterator[Line]:
    """Each order that is in, then whose are missing, seat by seat."""
    for holder in dict.fromkeys(status.holder for status in statuses):
        missing: list[Text] = []
        for status in (status for status in statuses if status.holder == holder):
            actor = names.get(status.actor, status.actor)
            if status.order is not None:
                key = "story-order-standing" if status.status == "standing" else "story-order"
                yield Line(Msg(key, actor=actor, order=system.describe(status.order, names)))
            if status.status == "missing":
                missing.append(
                    joined((actor, " (", status.stage, ")"), "") if status.stage else actor
                )
        if missing == [names[holder]]:  # the side gives one order for all its forces
            yield Line(Msg("story-order-missing", seat=names[holder]))
        elif missing:
            yield Line(Msg("story-orders-missing", seat=names[holder], actors=joined(missing)))


def rules_text(system: AnySystem, rules: Any, language: str) -> str:
    return as_typed(house_rules_in(language, type(system), rules))[1:-1]


def as_typed(value: Any) -> str:
    """Data on one line, as it would be typed in YAML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_typed(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_typed, value)) + "]"
    if isinstance(value, float):
        return f"{value:g}"
    return value if isinstance(value, str) else json.dumps(value)
