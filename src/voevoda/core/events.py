"""What happened, as typed facts. Wording and drawing come afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from voevoda.core.dice import Roll
from voevoda.core.viewers import Audience, Viewer


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    kind: ClassVar[str]

    # No default: whoever reports a fact must say who learns it.
    seen_by: Audience
    # An actor, if within `seen_by` only the seat that commands it may know.
    private_to: str | None = None
    # The names of the rolls that decided it. Every roll is cited by exactly one event, in the
    # order of rolling, and a viewer sees a roll only through the event that cites it.
    rolls: tuple[str, ...] = ()
    # The faces of those rolls. The referee fills them in, so rules never handle single faces.
    faces: tuple[tuple[int, ...], ...] = ()

    def reaches(self, viewer: Viewer) -> bool:
        if not viewer.among(self.seen_by):
            return False
        return self.private_to is None or viewer.commands(viewer.side or "", self.private_to)


def cited_rolls(events: Sequence[Event], rolls: Sequence[Roll]) -> Iterator[list[Roll]]:
    """The rolls that each event cites: a name stands for its next roll."""
    waiting: dict[str, list[Roll]] = {}
    for roll in reversed(rolls):
        waiting.setdefault(roll.name, []).append(roll)
    for event in events:
        yield [waiting[name].pop() for name in event.rolls]
