"""The story of a turn, and the losses that it adds up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg
from voevoda.core.story import Line, called
from voevoda.core.system import Names
from voevoda.systems.realm.events.base import Section
from voevoda.systems.realm.events.battles import Destroyed, Fought, Weakened
from voevoda.systems.realm.events.turn import Raised
from voevoda.systems.realm.view import View


def narrate(events: Sequence[Any], names: Names) -> Iterator[Line]:
    """Section by section, so that all that happened in one battle is told together."""
    sections: dict[tuple[Section | None, str], list[Line]] = {}
    for event in events:
        at = event.at if event.section in (Section.BATTLE, Section.CARD) else ""
        sections.setdefault((event.section, at), []).extend(event.lines(names))
    for section, at in sorted(sections, key=lambda key: (None, *Section).index(key[0])):
        if section:
            yield Line(Msg(f"realm-section-{section}", at=names.get(at, at)), style="heading")
        yield from sections[section, at]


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
            case Weakened():
                lost[event.army] += event.old - event.new
                strength[event.army] = event.new
            case Destroyed():
                lost[event.army] += strength.pop(event.army, 0)
    for id_, army in view.armies.items():
        figures: dict[Figure, float] = {"strength_left": army.strength, "strength_lost": lost[id_]}
        yield Loss(view.sides[army.side].name, called(id_, army.name), army.status, figures)
