"""What odds and luck ask: who lives, what came of an order, and whose luck a roll is."""

from collections.abc import Iterator, Sequence

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.kit.pieces import alive_by_side
from voevoda.systems.front import events as ev
from voevoda.systems.front.state import Battle

_TESTED_ORDERS = (
    "forced_march", "charge", "flank", "dig_in", "disengage", "withdraw", "rally", "recover"
)  # fmt: skip
_OUT = ("broken", "routed")


def alive(battle: Battle) -> dict[str, dict[str, bool]]:
    return alive_by_side(battle.sides, battle.units, dead="broken")


def fortune(battle: Battle, roll: Roll) -> tuple[str, int] | None:
    """Tests are rolled under. A rival's answer to one is the asker's luck, reversed."""
    who, _, kind = roll.name.partition(".")
    wants_low = (roll.sides == 100 and kind != "seize_foe") or kind == "morale_loss"
    if who not in battle.units or kind == "effect":  # a rally's dice may give or take
        return None
    return battle.units[who].side, -1 if wants_low else 1


def marks(events: Sequence[Event], actor: str) -> list[Msg]:
    return [Msg(f"front-mark-{name}") for name in dict.fromkeys(_names(events, actor))]


def _names(events: Sequence[Event], actor: str) -> Iterator[str]:
    struck = None  # the enemy whom the actor was the last to harm
    call = None
    for event in events:
        match event:
            case ev.Tested(passed=True) if event.unit == actor and event.purpose in _TESTED_ORDERS:
                yield "passed"
            case ev.Seized(won=True) if event.unit == actor:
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
            case ev.MoraleChanged() if event.cause != "losses":
                is_cowed = event.cause == "charge" and event.rolls == (f"{actor}.effect",)
                struck = event.unit if is_cowed else None
            case ev.Fate() if event.status in _OUT and event.unit in (struck, actor):
                yield event.status if event.unit == struck else "lost"
