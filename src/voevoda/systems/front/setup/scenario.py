"""A scenario as the GM types it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from voevoda.core.art import PictureName, PieceArt, SideArt
from voevoda.core.faults import unreadable
from voevoda.core.house_rules import row_of
from voevoda.core.limits import FEW_ENOUGH_UNITS
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name, reject
from voevoda.kit.abilities.house_rules import AbilityScenario, Traits
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.tables import Count, Grade, Length, Positive, Weight

MAX_AREAS, MAX_OBJECTIVES = 1000, 200
SIZE_KEYS = ("strength", "soldiers", "max_strength")
KEYS_OF_ONE_BATTLE = ("cover", "surprised")
_SOLDIERS_PER_STRENGTH = 10


class UnitSheet(PieceArt):
    name: Name = ""
    type: Annotated[str, row_of("types")]
    weight: Weight = "medium"
    quality: Annotated[str, row_of("quality")] = "professional"
    tech: Annotated[str, row_of("tech")] | None = None
    strength: Count | None = None
    soldiers: Positive | None = None
    max_strength: Positive | None = None  # of a unit that comes with losses
    at: Point
    cover: Annotated[int, Field(ge=0, le=1000)] = 0
    surprised: bool = False
    anti_air: bool = False
    power: Count | None = None
    armour: Count | None = None
    move: Length | None = None
    range: Length | None = None
    rating: Count | None = None
    morale: Positive | None = None
    traits: Traits = ()  # besides those of its type

    @property
    def size(self) -> int:
        if self.soldiers is None:
            return self.strength or 0
        return max(1, self.soldiers // _SOLDIERS_PER_STRENGTH)

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if (self.strength is None) == (self.soldiers is None):
            reject(unreadable(Msg("front-fault-size")))
        if self.max_strength is None and not self.size:
            reject(unreadable(Msg("fault-want-at-least", limit=1, value="0"), "strength"))
        if self.max_strength is not None and self.max_strength < self.size:
            message = Msg("fault-want-at-least", limit=self.size, value=str(self.max_strength))
            reject(unreadable(message, "max_strength"))
        return self


class OfficerSheet(PieceArt):
    name: Name = ""
    unit: Id
    command: Count | None = None
    tactics: Count | None = None
    charisma: Count | None = None
    rating: Count | None = None
    hot_spots: dict[Grade, Count] | None = None
    traits: Traits = ()


class SideSheet(SideArt):
    name: Name = ""
    units: Annotated[dict[Id, UnitSheet], FEW_ENOUGH_UNITS] = Field(min_length=1)
    officers: Annotated[dict[Id, OfficerSheet], FEW_ENOUGH_UNITS] = Field(default_factory=dict)
    reserves: Count = 0
    traits: Traits = ()


class AreaSheet(Model):
    name: Name = ""
    kind: Annotated[str, row_of("terrain")]
    at: Point
    radius: Length


class ObjectiveSheet(Model):
    name: Name = ""
    at: Point
    radius: Length = 1
    side: Id | None = None
    traits: Traits = ()


class MapSheet(Model):
    corners: tuple[Point, Point]
    picture: PictureName | None = None


class FrontScenario(AbilityScenario):
    map: MapSheet | None = None
    terrain: dict[Id, AreaSheet] = Field(default_factory=dict, max_length=MAX_AREAS)
    objectives: dict[Id, ObjectiveSheet] = Field(default_factory=dict, max_length=MAX_OBJECTIVES)
    max_turns: Annotated[int, Field(ge=1, le=1000)] | None = None
    sides: dict[Id, SideSheet] = Field(min_length=2)
