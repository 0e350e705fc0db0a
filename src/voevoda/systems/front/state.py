"""A battle between two turns."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Field

from voevoda.kit.copying import Copyable
from voevoda.kit.pieces import names_in
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.tables import BATTERIES, Arm, Count, Grade, Length, Positive, Weight

Status = Literal["active", "routed", "broken", "withdrawn"]
# The GM's modifiers may take these anywhere, below zero too.
Reach = Annotated[float, Field(allow_inf_nan=False)]


@dataclass(kw_only=True)
class Unit(Copyable):
    name: str
    side: str
    type: str
    arm: Arm
    weight: Weight
    at: Point
    power: int
    armour: int
    move: Reach
    range: Reach
    rating: int
    strength: Count
    max_strength: Positive
    morale: Count
    max_morale: Positive
    penalty: int = 0
    cover: Count = 0
    initiative: int | None = None
    status: Status = "active"
    anti_air: bool = False
    tired: bool = False
    # These three count the turns that they still last.
    surprised: Count = 0
    shaken: Count = 0
    flanking: dict[str, Count] = field(default_factory=dict)  # replaced, never changed in place
    lost: Annotated[int, Field(ge=0)] = 0  # Strength, over the whole battle
    drawn: Annotated[int, Field(ge=0)] = 0  # Strength taken from the reserves, likewise
    morale_tests: Annotated[int, Field(ge=0, le=2)] = 0
    calls_answered: Count = 0  # in this round
    round_initiative: int | None = None  # if it is rolled once a round

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def flies(self) -> bool:
        return self.arm == "aircraft"

    @property
    def is_battery(self) -> bool:
        return self.arm in BATTERIES


@dataclass(frozen=True, slots=True, kw_only=True)
class Officer:
    name: str
    side: str
    unit: str | None  # None once he has left the game
    command: Count | None = None
    tactics: Count | None = None
    charisma: Count | None = None
    rating: Count | None = None
    hot_spots: dict[Grade, Count] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    reserves: Count


@dataclass(frozen=True, slots=True)
class Area:
    name: str
    kind: str
    at: Point
    radius: Length


@dataclass(frozen=True, slots=True)
class Objective:
    name: str
    at: Point
    radius: Length
    side: str | None  # None: it is every side's
    holder: str | None = None


@dataclass(frozen=True, slots=True)
class Sheet:
    """The ground that maps always show, from its south-west corner to its north-east."""

    corners: tuple[Point, Point]
    picture: str | None = None


@dataclass(slots=True, kw_only=True)
class Battle:
    turn: Count  # turns resolved
    max_turns: Positive | None
    map: Sheet | None
    terrain: dict[str, Area]
    objectives: dict[str, Objective]
    sides: dict[str, Side]
    units: dict[str, Unit]
    officers: dict[str, Officer]
    rosters: dict[str, dict[str, Any]]  # each unit as it was typed, for the next battle

    def working_copy(self) -> "Battle":
        return replace(
            self,
            objectives=dict(self.objectives),
            sides=dict(self.sides),
            units={id_: copy(unit) for id_, unit in self.units.items()},
            officers=dict(self.officers),
        )

    def names(self) -> dict[str, str]:
        return names_in(self.sides, self.units, self.officers, self.objectives)
