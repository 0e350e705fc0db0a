"""A battle between two turns."""

from collections.abc import Collection, Hashable
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import Field

from voevoda.core.limits import MapSide
from voevoda.core.turns import Outcome
from voevoda.core.viewers import Audience
from voevoda.kit.abilities.state import RuleState, bonuses_of
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.army.figures import Signal
from voevoda.kit.army.morale import Mood, break_point
from voevoda.kit.army.rules import Scale
from voevoda.kit.copying import Copyable
from voevoda.kit.geometry.grids import Cell, Compass, GridName
from voevoda.kit.terms import total
from voevoda.kit.visibility import GmOnly, Known, Own, Public, Record
from voevoda.systems.field.tables import LINE, PACES, PLAIN, Pace

ANY = "any"  # in an order, in place of an id: whichever enemy is nearest by then
LOST = ("destroyed", "routed")  # the statuses that count as losses

Gone: TypeAlias = Literal["destroyed", "routed", "withdrawn"]
Status: TypeAlias = Literal["active", Gone]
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
class Unit(Copyable, Record):
    """Its figures include every lasting modifier, but for those of rules to speeds and range."""

    guesses: ClassVar = {"hp": 1, "max_hp": 1, "move": (0, 0, 0), "armour": 0, "morale": 0}

    name: Public[str]
    side: Public[str]
    type: Public[str | None]
    troops: Public[str]
    class_: Public[ClassKey]
    status: Public[Status] = "active"
    at: Public[Cell | None]
    facing: Public[Compass]
    formation: Public[str] = LINE
    stance: Public[Stance | None] = None
    aiming: Known[bool] = False  # readied from a hold, so that it may answer with a volley
    disordered: Public[bool] = False
    mood: Public[Mood] = "steady"
    full_men: Public[_AtLeastOne]
    hp: Known[_Count]
    max_hp: Known[_AtLeastOne]
    hd: Known[float | None] = None
    move: Known[tuple[int, int, int]]
    armour: Known[int]
    morale: Known[int]
    attack: Known[int] = 0  # the GM's modifier to its attack rolls
    melee: Known[Arms | None]
    ranged: Known[Arms | None]
    ammo: Known[_Count] = 0
    impact: Known[bool] = False
    officer: Known[bool] = False
    signals: Known[tuple[Signal, ...]] = ()
    fearless: Known[bool] = False
    undead: Known[bool] = False
    dead_share: Known[_Share | None] = None  # None follows the house rule
    heartened: Known[bool] = False  # a deed has already raised its morale
    rout_losses: Known[_Share] = 0  # the rule as it stood when the unit routed
    traits: Known[tuple[str, ...]] = ()
    rule_state: Known[RuleState | None] = None
    unseen: Own[bool] = False
    seen_until: Own[int] = 0  # the last round for which it has given itself away
    detached: Known[bool] = False  # a rule has brought it to its army, so it needs no division
    defected: Known[bool] = False  # it began on the other side

    @property
    def has_abilities(self) -> bool:
        """Any but the built-in ones that it holds by its keys, which give no ban or figure."""
        return self.rule_state is not None or self.traits != ()

    @property
    def audience(self) -> Audience:
        return (self.side,) if self.unseen else None

    def bonus(self, figure: str) -> int:
        """What rules add to a figure."""
        return 0 if self.rule_state is None else total(bonuses_of(self, figure))

    @property
    def reach(self) -> int:
        """The range of its volleys."""
        if self.ranged is None or self.rule_state is None:
            return self.ranged.range if self.ranged else 0
        return max(0, self.ranged.range + self.bonus("range"))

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
        """Rules change the first speed, and the others keep in proportion."""
        if pace == "hold":
            return 0
        speed = self.move[PACES.index(pace) - 1]
        if self.rule_state is not None and (by := self.bonus("move")):
            first = self.move[0]
            speed = speed * (first + by) // first if first > 0 else speed + by
        return max(0, speed)


@dataclass(kw_only=True)
class Leader(Copyable, Record):
    guesses: ClassVar = {"leadership": 0, "control": 0, "grit": 0, "figures": {}, "skills": {}}

    name: Public[str]
    side: Public[str]
    unit: Public[str]
    status: Public[Literal["active", "out"]] = "active"
    has_fallen: Known[bool] = False  # he is out for good, and has not just left with his unit
    leadership: Known[int]
    control: Known[int]  # without what the ground and signals add
    signals: Known[tuple[Signal, ...]] = ()
    grit: Known[int]
    spent: Known[int] = 0
    climbed: Known[bool] = False  # a deed has already widened his zone
    figures: Known[dict[str, _Small]]
    skills: Known[dict[str, _Small]]
    traits: Known[tuple[str, ...]] = ()
    rule_state: Known[RuleState | None] = None

    @property
    def is_in(self) -> bool:
        return self.status == "active"


@dataclass(frozen=True, slots=True, kw_only=True)
class Division:
    name: str = ""
    commander: str | None = None
    units: tuple[str, ...]


@dataclass(kw_only=True)
class Army(Copyable, Record):
    name: Public[str]
    general: Public[str | None]
    divisions: Public[dict[str, Division]]
    break_point: Public[int]
    # Its losses since the last morale stage.
    lost_a_unit: Public[bool] = False
    lost_its_general: Public[bool] = False
    traits: Known[tuple[str, ...]] = ()
    rule_state: Known[RuleState | None] = None

    def is_led_by(self, id_: str) -> bool:
        """Whether the leader is its general or a division's commander, and no mere officer."""
        return id_ == self.general or any(d.commander == id_ for d in self.divisions.values())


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

    def with_terrain(self, kind: str, cells: Collection[Cell]) -> "Map":
        terrain: dict[str, list[Cell]] = {}
        for at, its_kind in (self.kinds | dict.fromkeys(cells, kind)).items():
            if its_kind != PLAIN:
                terrain.setdefault(its_kind, []).append(at)
        return replace(self, terrain={name: tuple(area) for name, area in terrain.items()})


@dataclass(frozen=True, slots=True, kw_only=True)
class Episode:
    """What the GM says has happened to a unit or a leader."""

    target: str
    damage: _Count = 0
    morale: int = 0
    status: Literal["active", "out"] | None = None
    why: str = ""


@dataclass(slots=True, kw_only=True)
class Battle(Record):
    hidden_as = "guess"

    turn: Public[int] = 0
    first: Public[str | None] = None
    scale: Public[Scale]
    map: Public[Map]
    sides: Public[dict[str, Army]]
    leaders: Public[dict[str, Leader]]
    units: Public[dict[str, Unit]]
    episodes: GmOnly[tuple[Episode, ...]] = ()  # for the players' stage of the coming turn
    outcome: Outcome | None = None
    rule_state: Public[RuleState | None] = None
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

    def recount(self, side: str) -> None:
        """Work out the break point of an army that has grown."""
        army, units = self.sides[side], sum(unit.side == side for unit in self.units.values())
        army.break_point = break_point(units) + total(bonuses_of(army, "break_point"))

    def lost(self, side: str) -> int:
        return sum(unit.side == side and unit.status in LOST for unit in self.units.values())
