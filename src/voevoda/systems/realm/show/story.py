"""The story of a turn, and the losses that it adds up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg
from voevoda.core.story import Line, called
from voevoda.core.system import Names
from voevoda.kit.abilities.play.events import RuleEnded, RuleEvent, RuleRolled, StockChanged, Worded
from voevoda.systems.realm.events.base import Section
from voevoda.systems.realm.events.battles import Destroyed, Fought, Weakened
from voevoda.systems.realm.events.own_rules import Restored
from voevoda.systems.realm.events.turn import Raised
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.view import View


def narrate(rules: Rules, events: Sequence[Any], names: Names) -> Iterator[Line]:
    """Section by section, so that all that happened in one battle is told together."""
    sections: dict[tuple[Section | None, str], list[Line]] = {}
    for section, event in _with_sections(rules, events):
        at = event.at if section in (Section.BATTLE, Section.CARD) else ""
        lines = filter(None, [event.ready]) if isinstance(event, Worded) else event.lines(names)
        for line in lines:
            sections.setdefault((section, at), []).append(line)
    for section, at in sorted(sections, key=lambda key: (None, *Section).index(key[0])):
        if section:
            yield Line(Msg(f"realm-section-{section}", at=names.get(at, at)), style="heading")
        yield from sections[section, at]


def _with_sections(rules: Rules, events: Sequence[Any]) -> Iterator[tuple[Section | None, Any]]:
    """The GM's own rules, and what they did, are told with the phase that they followed."""
    phase, is_by_rule = None, False
    for event in events:
        if isinstance(event, Worded):
            is_by_rule = True
            if _closes_the_turn(rules, event.event):
                phase = Section.HOLDINGS
            yield phase, event
        elif event.section is None:
            yield (phase if is_by_rule else None), event
        else:
            is_by_rule = False
            if event.section not in (Section.SECRETS, Section.CARD):
                phase = Section.HOLDINGS if event.section is Section.BATTLE else event.section
            yield event.section, event


def _closes_the_turn(rules: Rules, event: RuleEvent) -> bool:
    if isinstance(event, RuleRolled):  # it comes before its rule is told to have fired
        rule = rules.book.find(event.rule)
        return rule is not None and rule.moments == {"round_end"}
    return isinstance(event, RuleEnded) or getattr(event, "moment", "") == "round_end"


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    """The strength that each army has lost. The state forgets it, so the events are summed."""
    strength = {id_: army.strength for id_, army in start.armies.items()}
    lost: Counter[str] = Counter()
    for event in events:
        match event:
            case Raised():
                strength[event.army] = event.strength
            case Fought():
                strength |= {f.army: f.strength for host in event.hosts for f in host.fighters}
            case Restored():
                strength[event.army] = event.new
            case StockChanged(figure="troops"):
                lost[event.target] += int(max(0, event.old - event.new))
                strength[event.target] = int(event.new)
            case Weakened():
                lost[event.army] += event.old - event.new
                strength[event.army] = event.new
            case Destroyed():
                lost[event.army] += strength.pop(event.army, 0)
    for id_, army in view.armies.items():
        figures: dict[Figure, float] = {"strength_left": army.strength, "strength_lost": lost[id_]}
        yield Loss(view.sides[army.side].name, called(id_, army.name), army.status, figures)
