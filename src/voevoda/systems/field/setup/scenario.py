"""A battle as the GM types it."""

from typing import Annotated

from pydantic import Field

from voevoda.core.art import GridArt
from voevoda.core.house_rules import row_of
from voevoda.core.limits import MapSide
from voevoda.core.schema import Id
from voevoda.kit.abilities.house_rules import AbilityScenario, Traits
from voevoda.kit.army.command import Army, TypedLeader
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import TypedUnit
from voevoda.kit.geometry.grids import Cell, Compass, GridName

FormationId = Annotated[str, row_of("formations")]


class UnitSheet(TypedUnit):
    at: Cell
    facing: Compass
    formation: FormationId | None = None


class Reinforcement(UnitSheet):
    division: Id | None = None


class NewLeader(TypedLeader):
    unit: Id


class SideSheet(Army[UnitSheet]):
    traits: Traits = ()


class MapSheet(GridArt):
    grid: GridName = "hex"
    width: MapSide = 12
    height: MapSide = 12
    terrain: dict[Annotated[str, row_of("terrain")], tuple[Cell, ...]] = Field(default_factory=dict)


class FieldScenario(AbilityScenario):
    sides: dict[Id, SideSheet] = Field(min_length=2, max_length=2)
    map: MapSheet = Field(default_factory=MapSheet)
    scale: Scale = "company"
