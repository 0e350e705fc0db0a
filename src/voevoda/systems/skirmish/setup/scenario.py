"""A battle as the GM types it."""

from typing import Annotated

from pydantic import Field

from voevoda.core.art import GridArt, PieceArt, SideArt
from voevoda.core.house_rules import row_of
from voevoda.core.limits import FEW_ENOUGH_UNITS, MapSide
from voevoda.core.schema import Id, Model, Name
from voevoda.kit.abilities.house_rules import AbilityScenario
from voevoda.kit.geometry.hexes import Facing, Hex
from voevoda.systems.skirmish.state import Technology
from voevoda.systems.skirmish.tables.troops import Count, Figure, Figures, Positive

TerrainId = Annotated[str, row_of("terrain")]
SpellId = Annotated[str, row_of("spells")]


class UnitSheet(PieceArt, Figures):
    name: Name | None = None
    template: Annotated[str, row_of("templates")] | None = None
    hero_class: Annotated[str, row_of("classes")] | None = Field(default=None, alias="class")
    at: Hex | None = None
    facing: Facing | None = None
    wounds: Count = 0
    siege_turns: Count | None = None  # in place of its side's
    attack_in: dict[TerrainId, Figure] = Field(default_factory=dict)
    spellbook: tuple[SpellId, ...] | None = None
    level: Annotated[int, Field(ge=1, le=100)] = 1
    level_ups: tuple[tuple[str, ...], ...] = ()
    attached_to: Id | None = None


class SideSheet(SideArt):
    units: Annotated[dict[Id, UnitSheet], Field(min_length=1), FEW_ENOUGH_UNITS]
    name: Name | None = None
    team: Id | None = None
    faction: str | None = None
    image: Count = 0
    siege_turns: Count = 0
    technologies: tuple[Technology, ...] = ()


class MapSheet(GridArt):
    size: tuple[MapSide, MapSide] = (12, 12)
    terrain: dict[TerrainId, tuple[Hex, ...]] = Field(default_factory=dict)


class WallSheet(Model):
    kind: Annotated[str, row_of("walls")]
    at: Hex
    side: Id
    name: Name | None = None
    hp: Count | None = None
    defence: Figure | None = None
    high: bool | None = None
    loopholes: bool | None = None


class ObjectiveSheet(Model):
    hexes: tuple[Hex, ...] = Field(min_length=1)
    rounds: Positive = 1
    name: Name | None = None
    side: Id | None = None  # none: anyone can win by it


class SkirmishScenario(AbilityScenario):
    sides: dict[Id, SideSheet] = Field(min_length=2, max_length=28)
    map: MapSheet = Field(default_factory=MapSheet)
    walls: dict[Id, WallSheet] = Field(default_factory=dict)
    objectives: dict[Id, ObjectiveSheet] = Field(default_factory=dict)
    rested: bool = False
