"""What odds and luck ask: what came of an order, and whose luck a roll is."""

from collections.abc import Iterator, Sequence
from typing import Literal

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.kit.pieces import roller
from voevoda.systems.field.events.armies import MoraleStage, Stage
from voevoda.systems.field.events.leaders import DeedDone, EpisodePlayed, PostTaken
from voevoda.systems.field.events.units import Activated, Attacked, Lapsed, Retreated, UnitLost
from voevoda.systems.field.state import Battle
from voevoda.systems.field.turn.initiative import COIN

_Mark = Literal[
    "attacked", "hit", "hurt", "repelled", "destroyed", "routed", "lost", "deed", "post", "lapsed"
]

# After one of these, a retreat or a loss is no longer the result of the last attack.
_NEW_CAUSES = (Attacked, Activated, Stage, MoraleStage, EpisodePlayed)


def fortune(battle: Battle, roll: Roll) -> tuple[str, int] | None:
    side = roller(roll, battle.sides, battle.units, battle.leaders)
    return (side, 1) if side and roll.name != COIN else None


def marks(
    before: Battle, events: Sequence[Event], after: Battle, side: str, actor: str
) -> list[Msg]:
    return [Msg(f"field-mark-{name}") for name in dict.fromkeys(_marks(events, actor))]


def _marks(events: Sequence[Event], actor: str) -> Iterator[_Mark]:
    struck = None
    for event in events:
        if isinstance(event, _NEW_CAUSES):
            struck = None
        match event:
            case Attacked() if event.unit == actor:
                struck = event.target
                yield from ("attacked", "hit") if event.hits else ("attacked",)
            case Attacked() if event.target == actor and event.damage:
                yield "hurt"
            case Retreated() if event.unit == struck and not event.off_the_map:
                yield "repelled"
            case UnitLost() if event.unit == struck and event.status != "withdrawn":
                yield event.status
            case UnitLost() if event.unit == actor:
                yield "lost"
            case DeedDone() if event.leader == actor and event.check.successes >= event.needed:
                yield "deed"
            case PostTaken() if event.leader == actor:
                yield "post"
            case Lapsed() if event.actor == actor:
                yield "lapsed"
