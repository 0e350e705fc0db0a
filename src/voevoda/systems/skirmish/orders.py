"""One unit's order for a round."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from voevoda.core.schema import Id, Model
from voevoda.core.spelling import canonical
from voevoda.kit.geometry.hexes import Facing, Hex
from voevoda.systems.skirmish.setup.scenario import SpellId
from voevoda.systems.skirmish.tables.heroes import CommandName

NEAREST = "nearest"

Boost = Literal["attack", "defence", "magic", "hp", "saves"]
Poison = Literal["attack", "defence", "hp"]


_Target = Annotated[Id, AfterValidator(lambda id_: NEAREST if canonical(id_) == NEAREST else id_)]


class Cast(Model):
    name: SpellId
    target: Id


class CommandOrder(Model):
    name: CommandName
    target: Id
    to: Hex | None = None
    face: Facing | None = None


class Detach(Model):
    hero: Id
    to: Hex | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"hero": data} if isinstance(data, str | int) else data


class Order(Model):
    move: Hex | None = None
    path: Annotated[tuple[Hex, ...], Field(max_length=1000)] = ()
    face: Facing | None = None
    attack: tuple[_Target, ...] = ()  # the first of these that is still there
    melee: bool = False
    cast: tuple[Cast, ...] = ()
    command: CommandOrder | None = None
    join: Id | None = None  # a lone hero's
    detach: Detach | None = None  # an attached hero's only order, or a part of his unit's
    boost: tuple[Boost, ...] = ()
    hide: bool = False
    poison: Poison | None = None
    repeat: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {} if isinstance(data, str) and canonical(data) in ("hold", "стоять") else data

    @property
    def holds(self) -> bool:
        return not self.model_dump(exclude_defaults=True, exclude={"repeat"})
