"""A scenario as the GM types it."""

from typing import Annotated, Any

from pydantic import Field

from voevoda.core.art import PieceArt, SideArt
from voevoda.core.house_rules import row_of
from voevoda.core.schema import Id, Name
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.house_rules import AbilityScenario, Traits
from voevoda.kit.character_sheet import Sheet
from voevoda.systems.duel.declarations import Plan
from voevoda.systems.duel.state import Cover, Wound
from voevoda.systems.duel.tables.armour import ShieldPosition
from voevoda.systems.duel.tables.numbers import Count, Metres, Shift, Small, Weight
from voevoda.systems.duel.tables.weapons import Proficiency


class FighterSheet(PieceArt, Sheet):
    """An item is a row's id, or a mapping of `base` and the cells that differ."""

    school: Annotated[int, Field(ge=0, le=30)]
    proficiencies: tuple[Proficiency, ...] | None = None
    style: Annotated[str, row_of("styles")] | None = None
    talents: tuple[Annotated[str, row_of("talents")], ...] = ()
    superior: tuple[Annotated[str, row_of("manoeuvres")], ...] = ()
    boons: dict[Name, Shift | None] = Field(default_factory=dict)
    banes: dict[Name, Shift | None] = Field(default_factory=dict)
    traits: Traits = ()
    boon_points: Shift | None = None
    budget: Annotated[str, row_of("budgets")] | None = None
    experience: Count = 0
    npc: bool = False
    drama: Count | None = None
    vendetta: Id | None = None
    weapon: Any = None
    spare: tuple[Any, ...] = ()
    shield: Any = None
    shield_position: ShieldPosition = "low"
    armour: tuple[Any, ...] = ()
    ammo: Annotated[str, row_of("heads")] = "broadhead"
    shots: Count | None = None
    tool: Annotated[str, row_of("tools")] = "hand"
    loaded: bool = True
    baggage: Weight = 0
    armour_hours: Weight = 0
    slept_in_armour: bool = False
    unaware: bool = False
    prone: bool = False
    position: Metres = 0
    pain: Count = 0
    bleed: Count = 0
    fatigue: Count = 0
    health_lost: Count = 0
    wounds: tuple[Wound, ...] = ()  # old ones: their pain and bleeding are given apart
    brain_damage: bool = False  # alone, it is the lightest injury
    brain_injury: Annotated[str, row_of("brain_injuries")] | None = None
    cover: Cover | None = None
    plan: Plan | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {
            key: _priced(value) if canonical(key) in ("boons", "banes") else value
            for key, value in data.items()
        }


def _priced(traits: Any) -> Any:
    """Names alone stand for their first grades."""
    names = [traits] if isinstance(traits, str) else traits
    if isinstance(names, list) and all(isinstance(name, str) for name in names):
        return dict.fromkeys(names)
    return traits


class SideSheet(SideArt):
    name: Name = ""
    surgeon: Small | None = None  # the dice of the best helper who stands by
    fighters: dict[Id, FighterSheet] = Field(min_length=1)


class DuelScenario(AbilityScenario):
    terrain: Small = 0
    sides: dict[Id, SideSheet] = Field(min_length=1)
