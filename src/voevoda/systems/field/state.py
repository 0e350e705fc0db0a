"""A battle between two turns."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from voevoda.core.limits import MapSide
from voevoda.core.turns import Outcome
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.army.figures import Signal
from voevoda.kit.army.morale import Mood
from voevoda.kit.army.rules import Scale
from voevoda.kit.copying import Copyable
from voevoda.kit.decimals import exact
from voevoda.kit.geometry.grids import Cell, Compass, GridName
from voevoda.systems.field.tables import LINE, PACES, Pace

Status: TypeAlias = Literal["active", "destroyed", "routed", "withdrawn"]
Post: TypeAlias = Literal["general", "commander", "officer"]
Stance: TypeAlias = Literal["defend", "ready"]
# A heading, the cell that it leads to, and the cost of entering it, if it can be entered.
Step: TypeAlias = tuple[Compass, Cell, int | None]
ClassKey = Annotated[UnitClass, Field(alias="class")]

_AtLeastOne = Annotated[int, Field(ge=1)]
_Count = Annotated[int, Field(ge=0)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Small = Annotated[int, Field(ge=0, le=100)]


@dataclass(frozen=True, slots=True)
class Arms:
    attacks: Annotated[int, Field(ge=1, le=100)]
    weapon: str
    to_hit: int
    range: _AtLeastOne = 1
    on_the_move: bool = False
    siege: bool = False


@dataclass(kw_only=True)
class Unit(Copyable):
    """Its figures include every lasting modifier."""

    name: str
    side: str
    type: str | None
    troops: str
    class_: ClassKey
    status: Status = "active"
    at: Cell | None
    facing: Compass
    formation: str = LINE
    stance: Stance | None = None
    aiming: bool = False  # readied from a hold, so that it may answer with a volley
    disordered: bool = False
    mood: Mood = "steady"
    full_men: _AtLeastOne
    hp: _Count
    max_hp: _AtLeastOne
    hd: float | None = None
    move: tuple[int, int, int]
    armour: int
    morale: int
    attack: int = 0  # the GM's modifier to its attack rolls
    melee: Arms | None
    ranged: Arms | None
    ammo: _Count = 0
    impact: bool = False
    officer: bool = False
    signals: tuple[Signal, ...] = ()
    fearless: bool = False
    undead: bool = False
    dead_share: _Share | None = None  # None follows the house rule
    heartened: bool = False  # a deed has already raised its morale
    rout_losses: _Share = 0  # the rule as it stood when the unit routed

    @property
    def cell(self) -> Cell:
        assert self.at is not None
        return self.at

    @property
    def men_lost(self) -> int:
        return self.full_men * (self.max_hp - self.hp) // self.max_hp

    @property
    def is_halved(self) -> bool:
        return 2 * self.hp <= self.max_hp

    @property
    def speeds(self) -> tuple[int, ...]:
        """A modifier may have taken `move` below zero."""
        return tuple(map(self.speed, PACES[1:]))

    def speed(self, pace: Pace) -> int:
        return max(0, (0, *self.move)[PACES.index(pace)])

    def killed(self, usual_share: float) -> int:
        part = self.share_of_dead(usual_share)
        return -(-self.men_lost * part.numerator // part.denominator)

    def share_of_dead(self, usual_share: float) -> Fraction:
        share = usual_share if self.dead_share is None else self.dead_share
        return exact(1 if self.undead else share)


@dataclass(kw_only=True)
class Leader(Copyable):
    name: str
    side: str
    unit: str
    status: Literal["active", "out"] = "active"
    has_fallen: bool = False  # he is out for good, and has not just left with his unit
    leadership: int
    control: int  # without what the ground and signals add
    signals: tuple[Signal, ...] = ()
    grit: int
    spent: int = 0
    climbed: bool = False  # a deed has already widened his zone
    figures: dict[str, _Small]
    skills: dict[str, _Small]

    @property
    def is_in(self) -> bool:
        return self.status == "active"


@dataclass(frozen=True, slots=True, kw_only=True)
class Division:
    name: str = ""
    commander: str | None = None
    units: tuple[str, ...]


@dataclass(kw_only=True)
class Army(Copyable):
    name: str
    general: str | None
    divisions: dict[str, Division]
    break_point: int
    # What has befallen it since the last morale stage.
    lost_a_unit: bool = False
    lost_its_general: bool = False


@dataclass(frozen=True)
class Map:
    grid: GridName
    width: MapSide
    height: MapSide
    terrain: dict[str, tuple[Cell, ...]]

    @cached_property
    def kinds(self) -> dict[Cell, str]:
        """The cells that are not plain."""
        return {at: kind for kind, cells in self.terrain.items() for at in cells}

    @cached_property
    def steps(self) -> dict[Hashable, dict[Cell, tuple[Step, ...]]]:
        """The steps from each cell, by what the ground costs. `routes` fills it in as it goes."""
        return {}

    def holds(self, at: Cell) -> bool:
        return 0 <= at[0] < self.width and 0 <= at[1] < self.height


@dataclass(frozen=True, slots=True, kw_only=True)
class Episode:
    """What the GM says has happened to a unit or a leader."""

    target: str
    damage: _Count = 0
    morale: int = 0
    status: Literal["active", "out"] | None = None
    why: str = ""


@dataclass(slots=True, kw_only=True)
class Battle:
    turn: int = 0
    first: str | None = None
    scale: Scale
    map: Map
    sides: dict[str, Army]
    leaders: dict[str, Leader]
    units: dict[str, Unit]
    episodes: tuple[Episode, ...] = ()  # for the players' stage of the coming turn
    outcome: Outcome | None = None
    # Units and leaders as they were typed, for a change of scale and for the next battle.
    sheets: dict[str, dict[str, Any]] = field(default_factory=dict)

    def working_copy(self) -> "Battle":
        """Tuples and dicts inside its parts are shared, so they are replaced and never changed."""
        return replace(
            self,
            sides={id_: copy(army) for id_, army in self.sides.items()},
            leaders={id_: copy(leader) for id_, leader in self.leaders.items()},
            units={id_: copy(unit) for id_, unit in self.units.items()},
        )

    def lost(self, side: str) -> int:
        gone = ("destroyed", "routed")
        return sum(unit.side == side and unit.status in gone for unit in self.units.values())
