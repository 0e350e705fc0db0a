"""A turn's story: each event's own line, with the arithmetic before it as its detail."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.generals.events.base import Arithmetic
from voevoda.systems.generals.events.battle import MisfortuneRolled
from voevoda.systems.generals.show.words import rolled
from voevoda.systems.generals.tables.numbers import total


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    for are_misses, run in groupby(events, lambda e: isinstance(e, MisfortuneRolled) and not e.hit):
        if are_misses:
            yield _unhurt([e for e in run if isinstance(e, MisfortuneRolled)], names)
        else:
            yield from _lines(run, names)


def _unhurt(rolls: Sequence[MisfortuneRolled], names: Names) -> Line:
    """Most misfortune rolls miss, so a run of them shares a line."""
    who = [roll.name or roll.who(names) for roll in rolls]
    figures = (
        Msg("generals-spared", who=name, number=total(roll.parts), roll=rolled(roll.faces[0]))
        for name, roll in zip(who, rolls, strict=True)
    )
    return Line(Msg("generals-unhurt", who=joined(who)), joined(figures, "; "))


def _lines(events: Iterable[Event], names: Names) -> Iterator[Line]:
    arithmetic: Text | None = None
    for event in events:
        if (line := event.tell(names)) is None:
            continue
        if isinstance(event, Arithmetic):
            arithmetic = line.text
        else:
            yield replace(line, detail=arithmetic or line.detail)
            arithmetic = None
