"""What one viewer knows. A figure that is None is not his to know."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from voevoda.core.events import Event
from voevoda.core.viewers import Viewer
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.army.command import Division, TypedLeader
from voevoda.kit.army.morale import Mood
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import Profile
from voevoda.systems.clash import events as ev
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.scenario import Walls
from voevoda.systems.clash.state import (
    CASUALTIES,
    Battle,
    Ending,
    Episodes,
    Exit,
    Leader,
    Scouting,
    Status,
    Unit,
    Volley,
)
from voevoda.systems.clash.tables import Intel, Stance

# The fields that a view takes from the state as they are, by who may know them.
UNIT_SEEN = ("status", "mood", "committed", *CASUALTIES)
UNIT_SECRETS = (
    "br", "br_bonus", "morale", "men", "wage", "fearless", "undead", "dead_share", "seen", "record",
    "came_late",
)  # fmt: skip
SIDE_OPEN = (
    "name", "general", "modifier", "high_ground", "walls", "surprised", "enveloped", "trapped",
    "episodes", "volleys", "prisoners", "ransom", "spoils", "healing_days",
)  # fmt: skip
SIDE_SECRETS = (
    "divisions", "stance", "aware", "scouting", "vanguard", "rearguard", "morale", "dead_share",
    "pending", "br",
)  # fmt: skip


@dataclass(slots=True, kw_only=True)
class UnitView:
    side: str
    name: str
    type: str | None
    troops: str
    class_: Annotated[UnitClass, Field(alias="class")]
    status: Status | None = None  # None if only the scouts have seen it
    mood: Mood | None = None
    committed: bool = False
    dead: int = 0
    wounded: int = 0
    returning: int = 0
    captured: int = 0
    deserted: int = 0
    men: int | None = None
    br: float | None = None
    br_bonus: int | None = None
    morale: int | None = None
    wage: int | None = None
    fearless: bool | None = None
    undead: bool | None = None
    dead_share: float | None = None
    seen: bool | None = None
    came_late: bool | None = None
    record: Profile | None = None

    @property
    def can_fight(self) -> bool:
        return self.status == "active" and self.mood != "retreating"


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaderView:
    side: str
    name: str
    status: Literal["active", "out"]
    out_by: Exit | None
    falling: bool
    unit: str | None = None
    grit: int | None = None
    can_check: bool | None = None
    sheet: TypedLeader | None = None


@dataclass(slots=True, kw_only=True)
class SideView:
    name: str
    general: str | None
    modifier: int
    high_ground: bool
    walls: Walls | None
    surprised: bool
    enveloped: bool
    trapped: bool
    episodes: Episodes
    lost: int
    dice: int  # of the last attack, as are `hits` and `br`
    hits: int
    volleys: tuple[Volley, ...]
    dead: int
    wounded: int
    returning: int
    captured: int
    deserted: int
    prisoners: int
    ransom: int
    spoils: int
    healing_days: int
    break_point: int | None = None
    pending: float | None = None
    br: float | None = None
    morale: int | None = None
    dead_share: float | None = None
    stance: Stance | None = None
    aware: bool | None = None
    scouting: Scouting | None = None
    divisions: dict[str, Division] | None = None
    vanguard: tuple[str, ...] | None = None
    rearguard: tuple[str, ...] | None = None

    @property
    def is_known(self) -> bool:
        """Whether the viewer has the army's whole roster."""
        return self.break_point is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    scale: Scale
    both_seated: bool
    situation: str
    rounds: int
    minutes: int
    outcome: Ending | None
    winner: str | None
    sides: dict[str, SideView]
    units: dict[str, UnitView]
    leaders: dict[str, LeaderView]

    def enemy_of(self, side: str) -> str:
        return next(other for other in self.sides if other != side)

    def army(self, side: str) -> dict[str, UnitView]:
        return {id_: unit for id_, unit in self.units.items() if unit.side == side}


def view_of(rules: Rules, battle: Battle, viewer: Viewer) -> View:
    knows = {side: _knows(rules, viewer, side) for side in battle.sides}
    # The public is told nothing of what scouts found, or the enemy would learn that they had.
    intel = battle.sides[viewer.side].scouting.learnt if viewer.side in battle.sides else "nothing"
    units = {
        id_: _unit(unit, knows[unit.side], intel)
        for id_, unit in battle.units.items()
        if unit.seen or knows[unit.side] or (intel in ("troops", "men") and not unit.came_late)
    }
    return View(
        scale=battle.scale,
        both_seated=battle.both_seated,
        situation=battle.situation,
        rounds=battle.rounds,
        minutes=battle.rounds * rules.round_minutes[battle.scale],
        outcome=battle.outcome,
        winner=battle.winner,
        sides={id_: _side(battle, id_, knows[id_]) for id_ in battle.sides},
        units=units,
        leaders={id_: _leader(battle, who, knows[who.side]) for id_, who in battle.leaders.items()},
    )


def witness(rules: Rules, event: Event, viewer: Viewer) -> Event | None:
    if not event.reaches(viewer):
        return None
    if isinstance(event, ev.Scouted) and not viewer.is_gm:
        return replace(event, terms=None)
    if isinstance(event, ev.SideEvent) and not _knows(rules, viewer, event.side):
        hidden: dict[str, Any] = dict.fromkeys(event.secrets)
        return replace(event, **hidden)
    return event


def taken(source: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _knows(rules: Rules, viewer: Viewer, side: str) -> bool:
    return rules.open_rosters or viewer.among((side,))


def _unit(unit: Unit, knows: bool, intel: Intel) -> UnitView:
    record = unit.record
    view = UnitView(
        side=unit.side, name=unit.name, type=record.type, troops=record.troops, class_=unit.class_
    )
    counted = ("men",) if intel == "men" and not unit.came_late else ()
    for name in UNIT_SEEN + UNIT_SECRETS if knows else UNIT_SEEN * unit.seen + counted:
        setattr(view, name, getattr(unit, name))
    return view


def _leader(battle: Battle, leader: Leader, knows: bool) -> LeaderView:
    known = taken(leader, ("side", "name", "status", "out_by", "falling"))
    if knows or (leader.unit and battle.units[leader.unit].seen):
        known["unit"] = leader.unit
    if knows:
        known |= {"grit": leader.grit, "sheet": leader.sheet, "can_check": battle.can_check(leader)}
    return LeaderView(**known)


def _side(battle: Battle, id_: str, knows: bool) -> SideView:
    side = battle.sides[id_]
    known = taken(side, SIDE_OPEN) | battle.casualties(id_)
    if knows:
        known |= taken(side, SIDE_SECRETS) | {"break_point": battle.break_point(id_)}
    last = side.volleys[-1] if side.volleys else Volley(0, 0)
    return SideView(lost=battle.lost(id_), dice=last.dice, hits=last.hits, **known)
