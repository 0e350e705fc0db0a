"""A scenario as the GM types it."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from voevoda.core.art import PictureName, PieceArt, SideArt
from voevoda.core.faults import unreadable
from voevoda.core.house_rules import row_of
from voevoda.core.limits import FEW_ENOUGH_UNITS
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name, reject
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import AbilityScenario, Traits
from voevoda.systems.realm.mechanics.clock import Minutes, Time, Zone, zone_of
from voevoda.systems.realm.mechanics.naming import army_name
from voevoda.systems.realm.rules import Count, Positive, Rank, Rules
from voevoda.systems.realm.state import Army, Character, Coordinate, House, LastTurn

MAX_PROVINCES, MAX_HOUSES = 1000, 100
_ARMY_KEYS = ("strength", "commander", "at")


class ProvinceSpec(Model):
    name: Name = ""
    region: Name | None = None
    pos: tuple[Coordinate, Coordinate] | None = None
    neighbours: tuple[Id, ...] = ()
    castle: bool = False
    owner: Id | None = None
    population: Count = 0
    wealth: Count = 0
    terrain: Annotated[Id, row_of("terrain")] | None = None
    traits: Traits = ()


class CharacterSpec(PieceArt):
    name: Name = ""
    combatant: bool = True
    knight: bool = False
    hits: Positive | None = None
    traits: Traits = ()


class ArmySpec(PieceArt):
    name: Name = ""
    strength: Positive
    commander: Id | None = None
    at: Id | None = None
    traits: Traits = ()


class HouseSpec(SideArt):
    name: Name = ""
    rank: Rank = "lord"
    home: Id
    liege: Id | None = None
    mustered: bool = False
    traits: Traits = ()
    characters: Annotated[dict[Id, CharacterSpec], FEW_ENOUGH_UNITS] = Field(default_factory=dict)
    armies: Annotated[dict[Id, ArmySpec], FEW_ENOUGH_UNITS] = Field(default_factory=dict)


class ClockSpec(Model):
    start: Time | None = None
    ends: tuple[Time, ...] = Field(default=(), max_length=1000)
    turn_minutes: Minutes = 180
    close_minutes: Minutes = 10
    time_zone: Zone | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"ends": data} if isinstance(data, list) else data

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if bool(self.start) == bool(self.ends):
            reject(unreadable(Msg("realm-fault-clock-form")))
        return self


class MapSpec(Model):
    picture: PictureName
    size: tuple[Positive, Positive] | None = None  # by default, the picture's own
    names: bool = True

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"picture": data} if isinstance(data, str) else data


class RealmScenario(AbilityScenario):
    clock: ClockSpec | None = None
    last_turn: LastTurn | None = None
    map: MapSpec | None = None
    provinces: dict[Id, ProvinceSpec] = Field(min_length=1, max_length=MAX_PROVINCES)
    sides: dict[Id, HouseSpec] = Field(min_length=1, max_length=MAX_HOUSES)
    alliances: tuple[Annotated[tuple[Id, ...], Field(min_length=2)], ...] = ()
    wars: tuple[tuple[Id, Id], ...] = ()

    def pictures(self) -> list[str]:
        return [self.map.picture] if self.map else []

    def with_zone(self, zone: str) -> Self:
        if self.clock is None or self.clock.time_zone or zone_of(zone) is None:
            return self
        return self.model_copy(update={"clock": self.clock.model_copy(update={"time_zone": zone})})

    def with_picture_sizes(self, sizes: Mapping[str, tuple[int, int]]) -> Self:
        if self.map is None or self.map.size:
            return self
        measured = self.map.model_copy(update={"size": sizes[self.map.picture]})
        return self.model_copy(update={"map": measured})


def is_an_army(sheet: Any) -> bool:
    """A newcomer is an army, or else a character."""
    return isinstance(sheet, dict) and any(canonical(key) in _ARMY_KEYS for key in sheet)


def new_army(id_: str, side: str, house: House, spec: ArmySpec) -> Army:
    name = spec.name or army_name(id_, side, house.name)
    return Army(
        name, side, spec.at or house.home, spec.strength, spec.commander, traits=spec.traits
    )


def new_character(rules: Rules, id_: str, side: str, spec: CharacterSpec) -> Character:
    hits = (spec.hits or rules.hits) if spec.combatant else 1
    return Character(
        spec.name or id_, side, spec.combatant, spec.knight, hits, hits, traits=spec.traits
    )
