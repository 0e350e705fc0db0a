"""The moments that follow from the system's own events, in a turn and in the GM's entries alike."""

from collections.abc import Sequence

from voevoda.core.events import Event
from voevoda.kit.abilities.play.engine import Engine
from voevoda.systems.realm.events.battles import Retreated
from voevoda.systems.realm.events.characters import Bout, Deed, Fate
from voevoda.systems.realm.events.turn import Besieged, Disbanded, Marched, Raised, Treaty


def announce(engine: Engine, event: Event) -> None:
    """Battles and captures announce their own, as their events don't name all the parties."""
    match event:
        case Marched():
            engine.note("enters", event.army)
            engine.note("moves", event.army)
        case Retreated():
            engine.note("enters", event.army)
            engine.note("flees", event.army)
        case Disbanded():
            engine.note("disbands", event.army)
        case Raised():
            if event.how != "reinforcement":
                engine.note("arrives", event.army)
            if event.how != "muster":
                engine.note("levies", event.army)
        case Besieged():
            for army in event.by:
                engine.note("besieges", army, event.at)
        case Treaty(change="war" | "betrayal"):
            engine.note("declares_war", *event.sides)
            if event.change == "betrayal":
                engine.note("betrays", *event.sides)
        case Fate(fate="dead"):
            engine.died(event.character)
        case Fate(fate="wounded"):
            announce_harm(engine, event.character, None, "in_battle")


def announce_entry(engine: Engine, events: Sequence[Event]) -> None:
    """Who brought a character down is told by the event before his fate."""
    by, tag = None, ""
    for event in events:
        match event:
            case Deed():
                by, tag = event.by, "poison" if event.deed == "poison" else "in_person"
            case Bout():
                by, tag = event.winner, "in_person"
            case Fate(fate="dead"):
                engine.died(event.character, by)
            case Fate(fate="wounded"):
                announce_harm(engine, event.character, by, tag)
            case _:
                announce(engine, event)


def announce_harm(engine: Engine, id_: str, by: str | None, tag: str) -> None:
    """Harm that the GM has entered, so no rule can lighten it."""
    engine.holdings.record(id_, f"hurt:{tag}")
    engine.note("hurt", id_, by, [tag])
    if by is not None:
        engine.note("hits", by, id_, [tag])
