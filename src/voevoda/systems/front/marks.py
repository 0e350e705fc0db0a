"""What came of one order, for its odds."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.systems.front import events as ev

_TESTED_ORDERS = (
    "forced_march", "charge", "flank", "dig_in", "disengage", "withdraw", "rally", "recover"
)  # fmt: skip
_OUT = ("broken", "routed")


def marks(events: Sequence[Event], actor: str) -> list[Msg]:
    return [Msg(f"front-mark-{name}") for name in dict.fromkeys(_names(events, actor))]


def _names(events: Sequence[Event], actor: str) -> Iterator[str]:
    struck = None  # the enemy whom the actor was the last to harm
    call = None  # the call that the next shells answer
    for event in events:
        match event:
            case ev.Tested(passed=True) if event.unit == actor and event.purpose in _TESTED_ORDERS:
                yield "passed"
            case ev.Seized(won=True) if event.unit == actor:
                yield "seized"
            case ev.Lapsed() if event.unit == actor:
                yield "lapsed"
            case ev.Phase():
                struck, call = None, None
            case ev.Called():
                call = event
                if event.unit == actor:
                    yield event.aim
            case ev.Hit() | ev.Shelled():
                by = event.shooter if call is None else call.aim != "friendly" and call.unit
                struck = event.target if by == actor else None
                if event.loss and struck:
                    yield "hit"
                elif event.loss and event.target == actor:
                    yield "hurt"
            case ev.MoraleChanged() if event.cause != "losses":
                is_cowed = event.cause == "charge" and event.rolls == (f"{actor}.effect",)
                struck = event.unit if is_cowed else None
            case ev.Fate() if event.status in _OUT and event.unit in (struck, actor):
                yield event.status if event.unit == struck else "lost"
