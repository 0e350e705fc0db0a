"""What a viewer knows of a battle and of its events."""

from dataclasses import dataclass, replace

from voevoda.core.events import Event
from voevoda.core.viewers import Viewer
from voevoda.kit.geometry.hexes import Facing, Hex
from voevoda.systems.skirmish.events import Blow, Charged, Commanded, Save, SpellCast
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Battle, Map, Objective, Side, Status, Unit, Wall


@dataclass(frozen=True, slots=True)
class Glimpse:
    """An enemy whose figures are hidden."""

    name: str
    side: str
    status: Status
    at: Hex | None
    facing: Facing
    attached_to: str | None


@dataclass(frozen=True, slots=True)
class View:
    round: int
    map: Map
    sides: dict[str, Side]
    units: dict[str, Unit | Glimpse]
    walls: dict[str, Wall]
    objectives: dict[str, Objective]


def view_of(rules: Rules, battle: Battle, viewer: Viewer) -> View:
    board = Board(rules, battle)
    units: dict[str, Unit | Glimpse] = {}
    for id_, unit in battle.units.items():
        if not viewer.among(board.audience(unit)):
            continue
        if _knows_figures(rules, battle, viewer, id_):
            units[id_] = unit
        else:
            units[id_] = Glimpse(
                unit.name, unit.side, unit.status, unit.at, unit.facing, unit.attached_to
            )
    return View(battle.round, battle.map, battle.sides, units, battle.walls, battle.objectives)


def _knows_figures(rules: Rules, battle: Battle, viewer: Viewer, id_: str | None) -> bool:
    if not rules.hidden_stats or viewer.is_gm or id_ in battle.walls:
        return True
    if viewer.side is None or id_ is None:
        return False
    return battle.allied(viewer.side, battle.units[id_].side)


def witness(rules: Rules, battle: Battle, event: Event, viewer: Viewer) -> Event | None:
    def knows(id_: str | None) -> bool:
        return _knows_figures(rules, battle, viewer, id_)

    if not event.reaches(viewer):
        return None
    match event:
        case Commanded() if not viewer.among(event.hero_seen_by):
            return replace(event, hero=None, hero_class=None, hero_seen_by=None)
        case Commanded():
            return replace(event, hero_seen_by=None)
        case SpellCast() if not viewer.among(event.unit_seen_by):
            return replace(event, unit=None, unit_seen_by=None, at=None, magic=None)
        case SpellCast():
            return replace(
                event, unit_seen_by=None, magic=event.magic if knows(event.unit) else None
            )
        case Blow():
            attack = event.attack if knows(event.unit) else None
            return replace(
                event, attack=attack, defence=event.defence if knows(event.target) else None
            )
        case Charged() if not knows(event.unit):
            return replace(event, grade=None)
        case Save() if not knows(event.unit):
            return replace(event, saves=None)
    return event
