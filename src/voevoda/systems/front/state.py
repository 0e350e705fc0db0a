"""A battle between two turns."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, SerializerFunctionWrapHandler, WrapSerializer

from voevoda.kit.abilities.state import RuleState, bonuses_of
from voevoda.kit.copying import Copyable
from voevoda.kit.visibility import Own, Public, Record
from voevoda.systems.front.mechanics.geometry import Point, rounded
from voevoda.systems.front.tables import BATTERIES, Arm, Count, Grade, Length, Positive, Weight

Status = Literal["active", "routed", "broken", "withdrawn"]
# No bounds: the GM's effects may take these below zero.
Reach = Annotated[float, Field(allow_inf_nan=False)]
Tally = Annotated[int, Field(ge=0)]


@dataclass(kw_only=True)
class Unit(Copyable, Record):
    name: Public[str]
    side: Public[str]
    type: Public[str]
    arm: Public[Arm]
    weight: Public[Weight]
    at: Public[Point]
    power: Public[int]
    armour: Public[int]
    move: Public[Reach]
    range: Public[Reach]
    rating: Public[int]
    strength: Public[Count]
    max_strength: Public[Positive]
    morale: Public[Count]
    max_morale: Public[Positive]
    penalty: Public[int] = 0
    cover: Public[Count] = 0
    initiative: Public[int | None] = None
    status: Public[Status] = "active"
    anti_air: Public[bool] = False
    tired: Public[bool] = False
    # These three count the turns that they still last. The dict is replaced, never changed.
    surprised: Public[Count] = 0
    shaken: Public[Count] = 0
    flanking: Public[dict[str, Count]] = field(default_factory=dict)
    lost: Public[Tally] = 0  # Strength, over the whole battle
    drawn: Public[Tally] = 0  # Strength taken from the reserves, likewise
    morale_tests: Public[Annotated[int, Field(ge=0, le=2)]] = 0
    calls_answered: Public[Count] = 0  # in this round
    round_initiative: Public[int | None] = None  # if it is rolled once a round
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def on_field(self) -> bool:
        return self.status in ("active", "broken")

    @property
    def flies(self) -> bool:
        return self.arm == "aircraft"

    @property
    def is_battery(self) -> bool:
        return self.arm in BATTERIES

    @property
    def full_cover(self) -> int:
        """`cover` is what ground and works give. Rules may add to it."""
        return self.cover if self.rule_state is None else self.cover + self.bonus("cover")

    def bonus(self, figure: str) -> Any:
        """What rules add to a figure."""
        return sum(by for _, by in bonuses_of(self, figure))


@dataclass(frozen=True, kw_only=True)
class Officer(Record):
    name: Public[str]
    side: Public[str]
    unit: Public[str | None]  # None once he has left the game
    command: Own[Count | None] = None
    tactics: Own[Count | None] = None
    charisma: Own[Count | None] = None
    rating: Own[Count | None] = None
    hot_spots: Own[dict[Grade, Count]] = field(default_factory=dict)
    traits: Public[tuple[str, ...]] = ()  # his unit holds them


@dataclass(frozen=True)
class Side(Record):
    guesses: ClassVar = {"reserves": 0}

    name: Public[str]
    reserves: Own[Count]
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None


@dataclass(frozen=True, slots=True)
class Area(Record):
    name: Public[str]
    kind: Public[str]
    at: Public[Point]
    radius: Public[Length]


@dataclass(frozen=True, slots=True)
class Objective(Record):
    name: Public[str]
    at: Public[Point]
    radius: Public[Length]
    side: Public[str | None]  # None: it is every side's
    holder: Public[str | None] = None
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None


@dataclass(frozen=True, slots=True)
class MapFrame:
    """The ground that maps always show, from its south-west corner to its north-east."""

    corners: tuple[Point, Point]
    picture: str | None = None


@dataclass(kw_only=True)
class Battle(Record):
    guesses: ClassVar = {"rosters": {}}

    turn: Public[Count]  # turns resolved
    max_turns: Public[Positive | None]
    map: Public[MapFrame | None]
    terrain: Public[dict[str, Area]]
    objectives: Public[dict[str, Objective]]
    sides: Public[dict[str, Side]]
    units: Public[dict[str, Unit]]
    officers: Public[dict[str, Officer]]
    rosters: dict[str, dict[str, Any]]  # each unit as it was typed, for the next battle
    rule_state: Public[RuleState | None] = None

    def working_copy(self) -> "Battle":
        return replace(
            self,
            objectives=dict(self.objectives),
            sides=dict(self.sides),
            units={id_: copy(unit) for id_, unit in self.units.items()},
            officers=dict(self.officers),
        )


def _to_the_metre(units: dict[str, Unit], dump: SerializerFunctionWrapHandler) -> Any:
    return dump({id_: replace(unit, at=rounded(unit.at)) for id_, unit in units.items()})


@dataclass(kw_only=True)
class View(Battle):
    """A battle as one viewer has it. In fog it lacks the units and officers that he can't see."""

    round: Public[int]
    # Places are rounded only in print, or checks would disagree with the turn about contact.
    units: Public[Annotated[dict[str, Unit], WrapSerializer(_to_the_metre)]]
