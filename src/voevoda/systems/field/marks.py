"""What came of one order, for its odds."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.systems.field import events as ev

# Whatever befalls a unit after one of these is no longer the doing of the blow before it.
_NEW_CAUSES = (ev.Attacked, ev.Activated, ev.Stage, ev.MoraleStage, ev.EpisodePlayed)


def marks(events: Sequence[Event], actor: str) -> list[Msg]:
    return [Msg(f"field-mark-{name}") for name in dict.fromkeys(_names(events, actor))]


def _names(events: Sequence[Event], actor: str) -> Iterator[str]:
    struck = None
    for event in events:
        if isinstance(event, _NEW_CAUSES):
            struck = None
        match event:
            case ev.Attacked() if event.unit == actor:
                struck = event.target
                yield from ("attacked", "hit") if event.hits else ("attacked",)
            case ev.Attacked() if event.target == actor and event.hits:
                yield "hurt"
            case ev.Retreated() if event.unit == struck and not event.off_the_map:
                yield "repelled"
            case ev.UnitLost() if event.unit == struck:
                yield event.status
            case ev.UnitLost() if event.unit == actor:
                yield "lost"
            case ev.DeedDone() if event.leader == actor and event.check.successes >= event.needed:
                yield "deed"
            case ev.Lapsed() if event.actor == actor:
                yield "lapsed"
