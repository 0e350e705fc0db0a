"""What odds and luck ask: who lives, what came of an order, and whose luck a roll is."""

from collections.abc import Iterator, Sequence
from typing import Literal

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.messages import Msg
from voevoda.kit.pieces import alive_by_side
from voevoda.systems.realm.events.battles import Destroyed, Fought, Routed, houses_by_army
from voevoda.systems.realm.events.turn import Besieged, Captured, Lapsed
from voevoda.systems.realm.state import World

Mark = Literal["won", "beaten", "destroyed", "lost", "besieges", "captured", "missed", "lapsed"]


def alive(world: World) -> dict[str, dict[str, bool]]:
    return alive_by_side(world.sides, world.armies, dead="destroyed")


def fortune(world: World, roll: Roll) -> tuple[str, int] | None:
    match roll.name.split("."):
        case ["battle", _, house]:
            return house, 1
    return None


def marks(before: World, events: Sequence[Event], after: World, side: str, actor: str) -> list[Msg]:
    names = dict.fromkeys(_names(events, after, side, actor))
    return [Msg(f"realm-mark-{name}") for name in names]


def _names(events: Sequence[Event], after: World, side: str, actor: str) -> Iterator[Mark]:
    stands_at = after.armies[actor].at if actor in after.armies else None
    beaten: set[str] = set()
    for event in events:
        match event:
            case Fought() if actor in (sides := houses_by_army(event.hosts)):
                if side in event.winners:
                    beaten.update(id_ for id_, other in sides.items() if after.hostile(side, other))
                    yield "won"
                elif after.hostile(side, event.winners[0]):
                    yield "beaten"
            case Routed() if event.army == actor:
                yield "beaten"
            case Routed() if actor in after.battles[event.at].strength:
                if after.hostile(side, after.armies[event.army].side):
                    beaten.add(event.army)
                    yield "won"
            case Destroyed() if event.army == actor:
                yield "lost"
            case Destroyed() if event.army in beaten:
                yield "destroyed"
            case Besieged() if actor in event.by:
                yield "besieges"
            case Captured() if event.at == stands_at and after.holds(side, event.at):
                yield "captured"
            case Lapsed(part="order") if event.army == actor:
                yield "missed" if event.why == "target_gone" else "lapsed"
