"""What a viewer knows of a battle and of its events."""

from dataclasses import dataclass, replace
from typing import Literal

from voevoda.core.events import Event
from voevoda.core.viewers import Viewer
from voevoda.kit.army.morale import Mood
from voevoda.kit.army.rules import Scale
from voevoda.kit.geometry.grids import Cell, Compass
from voevoda.kit.records import recast
from voevoda.systems.field.events import Activated, Attacked, MoraleRolled
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import zone_of
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import (
    Battle,
    ClassKey,
    Division,
    Episode,
    Leader,
    Map,
    Stance,
    Status,
    Unit,
)


@dataclass(kw_only=True)
class KnownUnit(Unit):
    men: int
    dead: int
    wounded: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenUnit:
    """What anyone can tell by looking."""

    name: str
    side: str
    type: str | None
    troops: str
    class_: ClassKey
    status: Status
    at: Cell | None
    facing: Compass
    formation: str
    stance: Stance | None
    disordered: bool
    mood: Mood
    full_men: int
    men: int
    melee_weapon: str | None
    ranged_weapon: str | None


@dataclass(kw_only=True)
class KnownLeader(Leader):
    """His `control` includes what the ground and signals add."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenLeader:
    name: str
    side: str
    unit: str
    status: Literal["active", "out"]


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenArmy:
    name: str
    general: str | None
    divisions: dict[str, Division]
    break_point: int
    lost: int
    lost_a_unit: bool
    lost_its_general: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    turn: int
    first: str | None
    scale: Scale
    map: Map
    sides: dict[str, SeenArmy]
    leaders: dict[str, KnownLeader | SeenLeader]
    units: dict[str, KnownUnit | SeenUnit]
    episodes: tuple[Episode, ...]


def view_of(rules: Rules, battle: Battle, viewer: Viewer) -> View:
    board = Board(rules, battle)
    return View(
        turn=battle.turn,
        first=battle.first,
        scale=battle.scale,
        map=battle.map,
        sides={
            side: recast(army, SeenArmy, lost=battle.lost(side))
            for side, army in battle.sides.items()
        },
        leaders={id_: _leader(board, leader, viewer) for id_, leader in battle.leaders.items()},
        units={id_: _unit(rules, unit, viewer) for id_, unit in battle.units.items()},
        episodes=battle.episodes if viewer.is_gm else (),
    )


def witness(rules: Rules, battle: Battle, event: Event, viewer: Viewer) -> Event | None:
    def knows(id_: str) -> bool:
        return _knows_figures(rules, viewer, battle.units[id_].side)

    if not event.reaches(viewer):
        return None
    match event:
        case Activated() if not viewer.among((battle.units[event.unit].side,)):
            return replace(event, payment=None, alone=False)
        case Attacked():
            to_hit = event.to_hit if knows(event.unit) else None
            armour = event.armour if knows(event.target) else None
            terms = tuple(t for t in event.attack_terms if knows(event.unit) or t[0] != "effect")
            return replace(event, to_hit=to_hit, armour=armour, attack_terms=terms)
        case MoraleRolled() if not knows(event.unit):
            return replace(event, spirit=None)
    return event


def _knows_figures(rules: Rules, viewer: Viewer, side: str) -> bool:
    return rules.open_figures or viewer.among((side,))


def _unit(rules: Rules, unit: Unit, viewer: Viewer) -> KnownUnit | SeenUnit:
    is_own, men = viewer.among((unit.side,)), unit.full_men - unit.men_lost
    stance = unit.stance if is_own or unit.stance != "ready" else None
    if not _knows_figures(rules, viewer, unit.side):
        return recast(
            unit,
            SeenUnit,
            stance=stance,
            men=men,
            melee_weapon=unit.melee.weapon if unit.melee else None,
            ranged_weapon=unit.ranged.weapon if unit.ranged else None,
        )
    dead = unit.killed(rules.dead_share)
    return recast(
        unit,
        KnownUnit,
        stance=stance,
        aiming=unit.aiming and is_own,
        men=men,
        dead=dead,
        wounded=unit.men_lost - dead,
    )


def _leader(board: Board, leader: Leader, viewer: Viewer) -> KnownLeader | SeenLeader:
    if not _knows_figures(board.rules, viewer, leader.side):
        return recast(leader, SeenLeader)
    spent = leader.spent if viewer.among((leader.side,)) else 0
    return recast(leader, KnownLeader, control=zone_of(board, leader), spent=spent)
