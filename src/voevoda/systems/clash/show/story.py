"""A round's story: each event's own line, under the headings of its sections."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.core.story import Line, in_one_sentence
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
    """An army's losses are told with the attack that caused them."""
    lines: list[Line] = []
    section = ""
    attacks: dict[str, tuple[int, int]] = {}  # by side: its line, and its hits
    for event in events:
        is_a_volley = isinstance(event, fighting.Attacked) and event.unit is not None
        if not is_a_volley and (heading := _HEADINGS.get(type(event), section)) != section:
            section = heading
            lines.append(Line(Msg(heading), style="heading"))
        if not (line := event.tell(names)):
            continue
        if isinstance(event, fighting.LossesTaken) and event.cause == "attack" and event.hits:
            foe = next(
                (s for s, a in attacks.items() if s != event.side and a[1] == event.hits), None
            )
            if foe is not None:
                at, _ = attacks.pop(foe)
                lines[at] = in_one_sentence(lines[at], line)
                continue
        if isinstance(event, fighting.Attacked) and not is_a_volley:
            attacks[event.side] = len(lines), event.hits
        lines.append(line)
    return iter(lines)
