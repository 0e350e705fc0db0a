"""A round's story: each event's own line, under headings, with the failed orders last."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.skirmish.events import Ended, Held, OrderFailed, Save, SpellCast, Step


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    is_in_step = False
    power: Text = "?"  # of the last spell that was rolled for
    for event in events:
        if isinstance(event, Held | Ended) and is_in_step:
            is_in_step = False
            yield Line(Msg("skirmish-round-end"), style="heading")
        is_in_step = is_in_step or isinstance(event, Step)
        if isinstance(event, SpellCast) and event.faces:
            power = event.power()
        if isinstance(event, Save):
            yield event.tell(names, power)
        elif not isinstance(event, OrderFailed) and (line := event.tell(names)):
            yield line
    if failures := [event.tell(names) for event in events if isinstance(event, OrderFailed)]:
        yield Line(Msg("skirmish-failures"), style="heading")
        yield from failures
