"""What odds and luck ask: what came of an order, and whose luck a roll is."""

from collections.abc import Iterator, Sequence
from typing import Literal

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.systems.front import events as ev
from voevoda.systems.front.actions.seize import Seized
from voevoda.systems.front.kinds import KINDS
from voevoda.systems.front.state import Battle

_Mark = ev.Aim | Literal["passed", "seized", "lapsed", "hit", "hurt", "broken", "routed", "lost"]


def fortune(battle: Battle, roll: Roll) -> tuple[str, int] | None:
    """Tests are rolled under. A rival's answer to one is the asker's luck, reversed."""
    who, _, kind = roll.name.partition(".")
    wants_low = (roll.sides == 100 and kind != "seize_foe") or kind == "morale_loss"
    if who not in battle.units or kind == "effect":  # a rally's dice may give or take
        return None
    return battle.units[who].side, -1 if wants_low else 1


def marks(
    before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
) -> list[Msg]:
    return [Msg(f"front-mark-{name}") for name in dict.fromkeys(_mark_names(events, actor))]


def _mark_names(events: Sequence[Event], actor: str) -> Iterator[_Mark]:
    struck = None  # the enemy whom the actor was the last to harm
    call = None
    for event in events:
        match event:
            case ev.Tested(passed=True) if event.unit == actor and event.purpose in KINDS:
                yield "passed"
            case Seized(won=True) if event.unit == actor:
                yield "seized"
            case ev.Lapsed() if event.unit == actor:
                yield "lapsed"
            case ev.Called():
                call = event
                if event.unit == actor:
                    yield event.aim
            case ev.Hit() | ev.Shelled():
                by = event.shooter
                if call and event.is_called:
                    by = None if call.aim == "friendly" else call.unit
                struck = event.target if by == actor else None
                if event.loss and struck:
                    yield "hit"
                elif event.loss and event.target == actor:
                    yield "hurt"
            case ev.StrengthChanged() if event.unit == actor and event.by < 0:
                yield "hurt"
            case ev.MoraleChanged() if event.cause != "losses":
                is_cowed = event.cause == "charge" and event.rolls == (f"{actor}.effect",)
                struck = event.unit if is_cowed else None
            case ev.StatusChanged(status="broken" | "routed" as status) if event.unit in (
                struck,
                actor,
            ):
                yield status if event.unit == struck else "lost"
