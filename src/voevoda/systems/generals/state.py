"""A game between two turns. Whatever can be worked out from it is not stored."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from voevoda.core.turns import Outcome
from voevoda.systems.generals.tables.numbers import Amount, Bonus, Count, Percent

Health = Literal["ok", "wounded", "out", "dead"]
Posture = Literal["march", "camp", "dug_in"]
Surprise = Literal["none", "surprise", "ambush"]
BattleKind = Literal["pitched", "encounter"]
Phase = Literal["campaign", "battle", "over"]
Pursuit = Literal["pursue", "hold"]
Finite = Annotated[float, Field(allow_inf_nan=False)]
Whole = Annotated[int, Field(ge=0)]

FIT = ("ok", "wounded")


@dataclass(frozen=True, slots=True, kw_only=True)
class Unit:
    """A group of like elements. Its figures are one element's, before quality and gear."""

    name: str
    side: str
    type: str | None = None
    count: Count = 1
    base_strength: Finite = 0
    base_limit: Amount = 1
    support: bool = False
    classes: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    mobility: str = "foot"
    weight: Amount | None = 1
    capacity: Amount = 0
    cost: Amount | None = None
    equipment: str = "basic"
    training: str = "trained"
    weapon: str | None = None
    armour: str | None = None
    carried_by: str | None = None
    status: Literal["active", "disbanded", "rogue", "detached"] = "active"
    detached_at: Percent = 0  # the casualties that it had when the GM took it out
    fate: str | None = None  # what it became when it went rogue


@dataclass(frozen=True, slots=True, kw_only=True)
class Hero:
    name: str
    side: str
    skill: int = 10
    useful: bool = False
    leads: str | None = None
    status: Health = "ok"
    detached: bool = False  # the GM took him out

    @property
    def is_fit(self) -> bool:
        return self.status in FIT and not self.detached


@dataclass(frozen=True, slots=True, kw_only=True)
class Formation:
    name: str
    side: str
    kind: str
    rank: int | None
    members: tuple[str, ...]


@dataclass(slots=True, kw_only=True)
class Side:
    name: str
    commander_id: str | None = None
    commander_name: str = ""
    commander: Health = "ok"
    strategy: int = 10
    leadership: int = 10
    intelligence: int = 10
    administration: int = 10
    posture: Posture = "march"
    forced: bool = False  # its last march was a forced one
    works: int = 2
    fixed_defence: Bonus | None = None
    modifier: int = 0
    recon_modifier: int = 0
    casualties: Percent = 0
    position: Whole = 0
    confused: bool = False
    at_base: bool = False
    limit: Amount | None = None
    unlocked: tuple[str, ...] = ()
    upkeep: Finite | None = None  # the last day's
    shortage: int = 0  # to the Strategy roll, since the quartermaster's last check failed
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Opening:
    """How the battle is to begin at contact."""

    battle: Literal["pitched", "encounter", "recon"] = "recon"
    initiative: str | None = None
    surprise: Surprise = "none"


@dataclass(frozen=True, slots=True)
class Round:
    """A round that has been fought, with the casualties and positions that it began with."""

    casualties: dict[str, int]
    position: dict[str, int]
    strategies: dict[str, str]
    winner: str | None


class Conditions(NamedTuple):
    terrain: str
    night: bool
    bad_weather: bool
    road: bool


@dataclass(slots=True, kw_only=True)
class Battle:
    terrain: str
    night: bool
    bad_weather: bool
    road: bool
    distance: Annotated[Finite, Field(ge=0)]
    opening: Opening
    battle: BattleKind | None = None  # None before contact
    initiative: str | None = None
    surprise: Surprise = "none"
    margin: Whole = 0
    pursuit: Pursuit | None = None
    outcome: Outcome | None = None
    sides: dict[str, Side]
    units: dict[str, Unit]
    heroes: dict[str, Hero] = field(default_factory=dict)
    formations: dict[str, Formation] = field(default_factory=dict)
    days: tuple[Finite, ...] = ()  # the distance that each day began with
    rounds: tuple[Round, ...] = ()

    @property
    def phase(self) -> Phase:
        if self.outcome is not None:
            return "over"
        return "battle" if self.battle else "campaign"

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.terrain, self.night, self.bad_weather, self.road)

    def enemy(self, side: str) -> str:
        return next(other for other in self.sides if other != side)

    def active(self, side: str) -> dict[str, Unit]:
        return {i: u for i, u in self.units.items() if u.side == side and u.status == "active"}

    def fit_heroes(self, side: str) -> dict[str, Hero]:
        return {i: h for i, h in self.heroes.items() if h.side == side and h.is_fit}

    def last_strategy(self, side: str) -> str | None:
        return self.rounds[-1].strategies.get(side) if self.rounds else None

    def has_played(self, side: str, strategy: str) -> bool:
        return any(past.strategies.get(side) == strategy for past in self.rounds)

    def was_surprised(self, side: str) -> bool:
        return self.surprise != "none" and self.initiative != side

    def springs_ambush(self, side: str) -> bool:
        return self.surprise == "ambush" and self.initiative == side and not self.rounds

    def ids(self) -> set[str]:
        return {*self.sides, *self.units, *self.heroes, *self.formations}

    def working_copy(self) -> "Battle":
        sides = {id_: copy(side) for id_, side in self.sides.items()}
        return replace(self, sides=sides, units=dict(self.units), heroes=dict(self.heroes))
