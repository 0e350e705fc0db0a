"""A round's story: each event's own line, under the headings of its sections."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.clash.events import aftermath, fighting

_HEADINGS: dict[type[Event], str] = {
    fighting.Committed: "clash-section-array",
    fighting.Attacked: "clash-section-fight",
    fighting.NoAttack: "clash-section-fight",
    fighting.MoraleDue: "clash-section-morale",
    aftermath.Withdrew: "clash-section-end",
    aftermath.Ended: "clash-section-end",
}


def narrate(events: Sequence[Event], names: Names) -> Iterator[Line]:
    section = ""
    for event in events:
        is_a_volley = isinstance(event, fighting.Attacked) and event.unit is not None
        if not is_a_volley and (heading := _HEADINGS.get(type(event), section)) != section:
            section = heading
            yield Line(Msg(heading), style="heading")
        if line := event.tell(names):
            yield line
