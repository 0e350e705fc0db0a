"""A scenario as the GM types it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from voevoda.core.coercion import coerce
from voevoda.core.schema import Id, Model
from voevoda.kit.abilities.house_rules import AbilityScenario, Traits
from voevoda.kit.army.command import Army
from voevoda.kit.army.figures import Figure, Share
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import TypedUnit
from voevoda.systems.clash.tables import Stance


def _truth(value: Any) -> Any:
    """For a key that takes a word as well as yes and no."""
    return coerce({"yes": True, "no": False}.get(str(value).casefold(), value), bool)


TRUTH_OR_WORD = BeforeValidator(_truth)
HealingDays = Annotated[int, Field(ge=1, le=365)]
WEEK = 7  # until the wounded return, where no healers hasten it


class Walls(Model):
    capacity: Annotated[int, Field(ge=1, le=1000)]
    breaches: Annotated[int, Field(ge=0, le=1000)] = 0


class TypedSide(Army[TypedUnit]):
    stance: Stance = "offensive"
    aware: Annotated[Literal[True, False, "roll"], TRUTH_OR_WORD] = True
    recon: Figure = 0
    vanguard: tuple[Id, ...] | None = None
    rearguard: tuple[Id, ...] | None = None
    modifier: Figure = 0
    morale: Figure = 0
    high_ground: bool = False
    trapped: bool = False
    walls: Walls | None = None
    dead_share: Share | None = None
    healing_days: HealingDays = WEEK
    traits: Traits = ()


class ClashScenario(AbilityScenario):
    scale: Scale = "company"
    sides: dict[Id, TypedSide]
