"""What odds and luck ask: who lives, what came of an order, and whose luck a roll is."""

from collections.abc import Iterator, Sequence

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.kit.pieces import alive_by_side, roller
from voevoda.systems.field import events as ev
from voevoda.systems.field.state import Battle
from voevoda.systems.field.turn.initiative import COIN

# Whatever befalls a unit after one of these is no longer the doing of the blow before it.
_NEW_CAUSES = (ev.Attacked, ev.Activated, ev.Stage, ev.MoraleStage, ev.EpisodePlayed)


def alive(battle: Battle) -> dict[str, dict[str, bool]]:
    return alive_by_side(battle.sides, battle.units, dead="destroyed")


def fortune(battle: Battle, roll: Roll) -> tuple[str, int] | None:
    side = roller(roll, battle.sides, battle.units, battle.leaders)
    return (side, 1) if side and roll.name != COIN else None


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
            case ev.PostTaken() if event.leader == actor:
                yield "post"
            case ev.Lapsed() if event.actor == actor:
                yield "lapsed"
