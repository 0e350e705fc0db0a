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
from voevoda.referee import events as ev
from voevoda.referee.manual_dice import roll_purpose
from voevoda.referee.orders import OrderStatus
from voevoda.referee.player_report import verdict_text


def tell(system: AnySystem, events: Sequence[Event], names: Names, language: str) -> Iterator[Line]:
    for is_referees, run in groupby(events, lambda event: isinstance(event, ev.REFEREE_EVENTS)):
        if is_referees:
            yield from (Line(_referees_line(system, event, names, language)) for event in run)
        else:
            yield from system.narrate(list(run), names)


def _referees_line(system: AnySystem, event: Event, names: Names, language: str) -> Text:
    def name(id_: str) -> str:
        return names.get(id_, id_)  # a seat may be gone by now

    match event:
        case ev.BroughtIn():
            return Msg("story-brought-in", unit=name(event.unit), side=name(event.side))
        case ev.TakenOut():
            return Msg("story-taken-out", name=name(event.id))
        case ev.Seated(replaces=str(old)):
            return Msg("story-handed-over", old=old, seat=event.seat, side=name(event.side))
        case ev.Seated():
            return Msg("story-seated", seat=event.seat, side=name(event.side))
        case ev.EffectLaid():
            change = joined((Term(f"{system.name}-stat", event.figure), signed(event.by)), " ")
            target, turns = name(event.target), event.turns or 0
            return Msg("story-effect", name=event.name, target=target, change=change, turns=turns)
        case ev.EffectLifted():
            return Msg("story-effect-lifted", name=event.name, target=name(event.target))
        case ev.RulesChanged():
            return Msg("story-rules-changed", changes=rules_text(system, event.changes, language))
        case ev.Declared():
            verdict = verdict_text(event.winners, names)
            return joined((Msg("story-declared", verdict=verdict), event.why), " ")
        case ev.EpisodeEnded():
            verdict = verdict_text(event.winners, {winner: winner for winner in event.winners})
            return Msg("story-episode", title=event.title, verdict=verdict)
        case ev.Edited():
            return Msg("story-edited", why=event.why)
        case ev.ValueSet():
            return f"{event.path}: {as_typed(event.old)} → {as_typed(event.new)}"
    assert isinstance(event, ev.DiceWanted)
    what = roll_purpose(event.name, names)
    return Msg(
        "story-dice-wanted", what=what, name=event.name, count=event.count, sides=event.sides
    )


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
