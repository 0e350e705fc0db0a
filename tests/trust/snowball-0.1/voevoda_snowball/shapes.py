"""What people type, what a game stores, and what a viewer is shown."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from voevoda.core.events import Event
from voevoda.core.house_rules import HouseRules, option
from voevoda.core.scenario import Scenario
from voevoda.core.schema import Id, Model, Name

MOST_SNOWBALLS = 3

# The bounds hold for the GM's edits too, since a state is checked by its types.
Warmth = Annotated[int, Field(ge=0, le=20)]
Snowballs = Annotated[int, Field(ge=0, le=MOST_SNOWBALLS)]


class Rules(HouseRules):
    hit_on: int = option(3, ge=1, le=4)
    cover: int = option(2, ge=0, le=2)


class KidSheet(Model):
    name: Name = ""
    warmth: Warmth = 2
    snowballs: Snowballs = 1


class TeamSheet(Model):
    name: Name = ""
    units: dict[Id, KidSheet] = Field(min_length=1, max_length=20)


class Yard(Scenario):
    sides: dict[Id, TeamSheet] = Field(min_length=2, max_length=4)


class Order(Model):
    throw: Id | None = None  # without it, the kid ducks and makes a snowball


@dataclass(frozen=True)
class Kid:
    name: str
    side: str
    warmth: Warmth
    snowballs: Snowballs


@dataclass(frozen=True)
class Fight:
    sides: dict[str, str]  # id to name
    units: dict[str, Kid]


@dataclass(frozen=True)
class SeenKid:
    name: str
    side: str
    warmth: int
    snowballs: int | None  # known only to the kid's own team


@dataclass(frozen=True)
class View:
    sides: dict[str, str]
    units: dict[str, SeenKid]

    def foes(self, side: str) -> dict[str, SeenKid]:
        return {id_: kid for id_, kid in self.units.items() if kid.side != side and kid.warmth}


@dataclass(frozen=True, kw_only=True)
class Thrown(Event):
    kind = "thrown"
    by: str
    at: str
    needs: int
    hit: bool


@dataclass(frozen=True, kw_only=True)
class WentHome(Event):
    kind = "went_home"
    kid: str
