"""A turn's story: each event's own line, but a plain hold is told with what follows it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from voevoda.core.events import Event
from voevoda.core.messages import Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.field.events.units import Activated, Attacked, StanceTaken


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    held: Text | None = None  # the cost of a hold, which is told with what follows it
    for event, following in zip_longest(events, events[1:]):
        if (line := event.tell(names)) is None:
            continue
        if _goes_without_saying(event, following):
            held = line.detail
        elif held is not None:
            yield replace(line, detail=joined(filter(None, (line.detail, held)), "; "))
            held = None
        else:
            yield line


def _goes_without_saying(event: Event, following: Event | None) -> bool:
    if not isinstance(event, Activated) or event.pace != "hold":
        return False
    acts = isinstance(following, Attacked | StanceTaken) and following.unit == event.unit
    return acts and not (event.alone or event.turned or event.formation)
