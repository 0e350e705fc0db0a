"""A scenario as the GM types it."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from voevoda.core.faults import unreadable
from voevoda.core.house_rules import row_of
from voevoda.core.limits import FEW_ENOUGH_UNITS
from voevoda.core.messages import Msg
from voevoda.core.scenario import Scenario
from voevoda.core.schema import Id, Model, Name, reject
from voevoda.systems.generals.state import Health, Posture, Surprise
from voevoda.systems.generals.tables.numbers import Amount, Bonus, Count, Modifier, Skill
from voevoda.systems.generals.tables.troops import (
    Armour,
    Equipment,
    Template,
    Training,
    Unlockable,
    Weapon,
)


class UnitSheet(Template):
    """Whatever it gives replaces its type's figure."""

    name: Name = ""
    type: Annotated[str, row_of("templates")] | None = None
    count: Count = 1
    equipment: Equipment = "basic"
    training: Training = "trained"
    weapon: Weapon | None = None
    armour: Armour | None = None
    carried_by: Id | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"type": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _has_strength(self) -> Self:
        if self.type is None and "strength" not in self.model_fields_set:
            reject(unreadable(Msg("generals-fault-no-strength")))
        return self


class CommanderSheet(Model):
    id: Id | None = None  # the character that he is in a campaign
    name: Name = ""
    strategy: Skill = 10
    leadership: Skill = 10
    status: Health = "ok"

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class HeroSheet(Model):
    name: Name = ""
    skill: Skill = 10
    useful: bool = False
    leads: Id | None = None
    status: Health = "ok"


class FormationSheet(Model):
    name: Name = ""
    kind: Annotated[str, row_of("formations")]
    rank: Skill | None = None
    members: tuple[Id, ...]


class Armoury(Model):
    unlocked: tuple[Unlockable, ...] = ()


class SideSheet(Armoury):
    name: Name = ""
    commander: CommanderSheet = CommanderSheet()
    intelligence: Skill = 10
    administration: Skill = 10
    posture: Posture = "march"
    works: Bonus = 2
    defence_bonus: Bonus | None = None
    modifier: Modifier = 0
    recon_modifier: Modifier = 0
    casualties: int = Field(default=0, ge=0, lt=100)
    position: Bonus = 0
    at_base: bool = False
    limit: Amount | None = None
    units: Annotated[dict[Id, UnitSheet], FEW_ENOUGH_UNITS] = Field(min_length=1)
    heroes: Annotated[dict[Id, HeroSheet], FEW_ENOUGH_UNITS] = Field(default_factory=dict)
    formations: dict[Id, FormationSheet] = Field(default_factory=dict, max_length=500)


class GeneralsScenario(Scenario):
    terrain: Annotated[str, row_of("terrain")] = "plains"
    night: bool = False
    bad_weather: bool = False
    road: bool = False
    distance: Amount = 0
    battle: Literal["pitched", "encounter", "recon"] = "pitched"
    initiative: Id | None = None
    surprise: Surprise = "none"
    sides: dict[Id, SideSheet]
