"""Events as lines: the referee's own here, and a system's by that system."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import AnySystem, Names
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee import events as ev
from voevoda.referee.orders import OrderStatus
from voevoda.render.posts.edits import edit_line
from voevoda.render.posts.house_rules import house_rule_lines


def event_lines(
    system: AnySystem, events: Sequence[Event], names: Names, language: str
) -> Iterator[Line]:
    for is_referees, run in groupby(events, lambda event: isinstance(event, ev.REFEREE_EVENTS)):
        if is_referees:
            for event in run:
                yield from _referee_lines(system, event, names, language)
        else:
            own = list(run)
            if isinstance(system, AbilitySystem):
                own = system.worded(own, names)
            yield from system.narrate(own, names)


def _referee_lines(system: AnySystem, event: Event, names: Names, language: str) -> Iterator[Line]:
    """Three events hold values that only the system or the language can put into words."""
    if isinstance(event, ev.EffectLaid):
        change = joined((Term(f"{system.name}-stat", event.figure), signed(event.by)), " ")
        yield Line(event.sentence(names, change=change, turns=event.turns or 0))
    elif isinstance(event, ev.RulesChanged):
        yield from house_rule_lines(system, event.changes, names, language, are_new=True)
    elif isinstance(event, ev.ValueSet):
        yield edit_line(system.name, event, names, language)
    elif line := event.tell(names):
        yield line


def with_stage(actor: str, stage: Text | None) -> Text:
    return joined((actor, " (", stage, ")"), "") if stage else actor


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
                missing.append(with_stage(actor, status.stage))
        if missing == [names[holder]]:  # the side gives one order for all its forces
            yield Line(Msg("story-order-missing", seat=names[holder]))
        elif missing:
            yield Line(Msg("story-orders-missing", seat=names[holder], actors=joined(missing)))
