"""What a GM types, and what a game stores."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from voevoda.core.house_rules import HouseRules, option
from voevoda.core.scenario import Scenario
from voevoda.core.schema import Id, Model, Name
from voevoda.kit.visibility import Own, Public, Record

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


@dataclass(frozen=True)
class Kid(Record):
    hidden_as = "null"

    name: Public[str]
    side: Public[str]
    warmth: Public[Warmth]
    snowballs: Own[Snowballs] = 1  # which is what the other teams' bots take him to have

    @property
    def status(self) -> str:
        return "active" if self.warmth else "dead"


@dataclass(frozen=True)
class Fight(Record):
    sides: Public[dict[str, str]]  # id to name
    units: Public[dict[str, Kid]]
