"""What a viewer knows of a battle and of its events."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import SerializerFunctionWrapHandler, WrapSerializer

from voevoda.core.events import Event
from voevoda.core.viewers import Viewer
from voevoda.systems.front import events as ev
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.geometry import rounded
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Area, Battle, Objective, Officer, Sheet, Side, Unit


@dataclass(frozen=True, slots=True)
class OtherSide:
    name: str


@dataclass(frozen=True, slots=True)
class OtherOfficer:
    name: str
    side: str
    unit: str | None


def _to_the_metre(units: dict[str, Unit], dump: SerializerFunctionWrapHandler) -> Any:
    return dump({id_: replace(unit, at=rounded(unit.at)) for id_, unit in units.items()})


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    turn: int
    round: int
    max_turns: int | None
    map: Sheet | None
    terrain: dict[str, Area]
    objectives: dict[str, Objective]
    sides: dict[str, Side | OtherSide]
    # Places are rounded only in print, or checks would disagree with the turn about contact.
    units: Annotated[dict[str, Unit], WrapSerializer(_to_the_metre)]
    officers: dict[str, Officer | OtherOfficer]


def view_of(rules: Rules, battle: Battle, viewer: Viewer) -> View:
    def is_own(side: str) -> bool:
        return viewer.among((side,))

    units = battle.units
    if rules.fog:
        board = Board(rules, battle)
        seen = {
            id_: u for id_, u in units.items() if is_own(u.side) or viewer.among(board.audience(u))
        }
        units = seen | {
            id_: replace(unit, flanking={t: n for t, n in unit.flanking.items() if t in seen})
            for id_, unit in seen.items()
            if unit.flanking
        }
    return View(
        turn=battle.turn,
        round=rules.round_of(battle.turn),
        max_turns=battle.max_turns,
        map=battle.map,
        terrain=battle.terrain,
        objectives=battle.objectives,
        sides={id_: s if is_own(id_) else OtherSide(s.name) for id_, s in battle.sides.items()},
        units=units,
        officers={
            id_: o if is_own(o.side) else OtherOfficer(o.name, o.side, o.unit)
            for id_, o in battle.officers.items()
            if is_own(o.side) or o.unit in units
        },
    )


def witness(event: Event, viewer: Viewer) -> Event | None:
    if not event.reaches(viewer):
        return None
    match event:
        case ev.Tested():
            terms = event.terms if viewer.among(event.terms_seen_by) else None
            return replace(event, terms=terms, terms_seen_by=None)
        case ev.Moved():
            start = event.start if viewer.among(event.start_seen_by) else None
            end = event.end if viewer.among(event.end_seen_by) else None
            return replace(event, start=start, end=end, start_seen_by=None, end_seen_by=None)
        case ev.Fire() if viewer.among(event.shooter_seen_by):
            return replace(event, shooter_seen_by=None)
        case ev.Fire():
            return _from_nowhere(event)
        case ev.HotSpotSpent():
            dice = (_die_as_seen(die, viewer) for die in event.dice if viewer.among(die.seen_by))
            officer = event.officer if viewer.among(event.officer_seen_by) else None
            return replace(event, dice=tuple(dice), officer=officer, officer_seen_by=None)
    return event


def _from_nowhere(event: ev.Fire) -> Event:
    """The faces stay, but the name of the roll would give the shooter away."""
    event = replace(event, shooter=None, shooter_seen_by=None, rolls=(), first_die=1)
    if isinstance(event, ev.Hit):
        return replace(event, style=None, fewer_dice=None, terms=None, shared_by=None, halved=None)
    assert isinstance(event, ev.Shelled)
    return replace(event, bonus=None)


def _die_as_seen(die: ev.ChangedDie, viewer: Viewer) -> ev.ChangedDie:
    if die.target is not None and not viewer.among(die.roll_seen_by):
        die = replace(die, roll=ev.unseen_roll(die.target), die=None)
    return replace(die, seen_by=None, roll_seen_by=None)
