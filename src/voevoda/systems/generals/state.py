"""A game between two turns. Derived figures are not stored."""

from copy import copy
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from voevoda.core.turns import Outcome
from voevoda.kit.abilities.state import RuleState
from voevoda.kit.copying import Copyable
from voevoda.kit.visibility import GmOnly, Own, Public, Record
from voevoda.systems.generals.tables.numbers import Amount, Bonus, Count, Percent

Health = Literal["ok", "wounded", "out", "dead"]
Movement = Literal["advance", "forced", "withdraw", "camp", "dig_in"]
Posture = Literal["march", "camp", "dug_in"]
Surprise = Literal["none", "surprise", "ambush"]
BattleKind = Literal["pitched", "encounter"]
Phase = Literal["campaign", "battle", "over"]
Pursuit = Literal["pursue", "hold"]
Finite = Annotated[float, Field(allow_inf_nan=False)]
Whole = Annotated[int, Field(ge=0)]

FIT = ("ok", "wounded")


@dataclass(frozen=True, kw_only=True)
class Unit(Record):
    """A group of like elements. Its figures are one element's, before quality and gear."""

    name: Public[str]
    side: Public[str]
    type: Public[str | None] = None
    count: Public[Count] = 1
    base_strength: Own[Finite] = 0
    base_limit: Own[Amount] = 1
    support: Own[bool] = False
    classes: Public[tuple[str, ...]] = ()
    counters: Own[tuple[str, ...]] = ()
    features: Own[tuple[str, ...]] = ()
    mobility: Own[str] = "foot"
    weight: Own[Amount | None] = 1
    capacity: Own[Amount] = 0
    cost: Own[Amount | None] = None
    equipment: Own[str] = "basic"
    training: Own[str] = "trained"
    weapon: Own[str | None] = None
    armour: Own[str | None] = None
    carried_by: Own[str | None] = None
    status: Own[Literal["active", "disbanded", "rogue", "detached", "destroyed"]] = "active"
    detached_at: Own[Percent] = 0  # the casualties that it had when the GM took it out
    fate: Own[str | None] = None  # what it became when it went rogue
    turned: Own[bool] = False  # a rule has taken it from the side that it came with
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None


@dataclass(frozen=True, kw_only=True)
class Hero(Record):
    name: Public[str]
    side: Public[str]
    skill: Own[int] = 10
    useful: Own[bool] = False
    leads: Own[str | None] = None
    status: Public[Health] = "ok"
    detached: Own[bool] = False  # the GM took him out
    turned: Own[bool] = False
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None

    @property
    def is_fit(self) -> bool:
        return self.status in FIT and not self.detached


@dataclass(frozen=True, slots=True, kw_only=True)
class Formation(Record):
    name: Public[str]
    side: Public[str]
    kind: Public[str]
    rank: Public[int | None]
    members: Public[tuple[str, ...]]


@dataclass(kw_only=True)
class Side(Copyable, Record):
    name: Public[str]
    commander_id: Own[str | None] = None
    commander_name: Public[str] = ""
    commander: Public[Health] = "ok"
    strategy: Own[int] = 10
    leadership: Own[int] = 10
    intelligence: Own[int] = 10
    administration: Own[int] = 10
    posture: Own[Posture] = "march"
    forced: Own[bool] = False  # its last march was a forced one
    works: Own[int] = 2
    fixed_defence: Own[Bonus | None] = None
    modifier: Own[int] = 0
    recon_modifier: Own[int] = 0
    casualties: Public[Percent] = 0
    position: Public[Whole] = 0
    confused: Own[bool] = False
    at_base: Own[bool] = False
    limit: Own[Amount | None] = None
    unlocked: Own[tuple[str, ...]] = ()
    upkeep: Own[Finite | None] = None  # the last day's
    shortage: Own[int] = 0  # to the Strategy roll, since the quartermaster's last check failed
    target: Own[int | None] = None
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None
    commander_piece: Public[str] = ""  # the id by which rules know him
    commander_traits: Public[tuple[str, ...]] = ()
    commander_rules: Public[RuleState | None] = None


class Commander(NamedTuple):
    """A side's commander as a piece that holds rules. The side stores all of it."""

    name: str
    side: str
    traits: tuple[str, ...]
    rule_state: RuleState | None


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


@dataclass(kw_only=True)
class Battle(Copyable, Record):
    """Which units, heroes, formations and strategies a viewer is shown is up to `view`."""

    guesses: ClassVar = {"opening": Opening()}
    hidden_as = "null"

    terrain: Public[str]
    night: Public[bool]
    bad_weather: Public[bool]
    road: Public[bool]
    distance: Public[Annotated[Finite, Field(ge=0)]]
    opening: GmOnly[Opening]
    battle: Public[BattleKind | None] = None  # None before contact
    initiative: Public[str | None] = None
    surprise: Public[Surprise] = "none"
    margin: GmOnly[Whole] = 0
    pursuit: Public[Pursuit | None] = None
    outcome: Public[Outcome | None] = None
    sides: Public[dict[str, Side]]
    units: Public[dict[str, Unit]]
    heroes: Public[dict[str, Hero]] = field(default_factory=dict)
    formations: Public[dict[str, Formation]] = field(default_factory=dict)
    # The distance that each day began with; None for a day before the game moved in.
    days: Public[tuple[Finite | None, ...]] = ()
    rounds: Public[tuple[Round, ...]] = ()
    rule_state: Public[RuleState | None] = None

    @property
    def phase(self) -> Phase:
        if self.outcome is not None:
            return "over"
        return "battle" if self.battle else "campaign"

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.terrain, self.night, self.bad_weather, self.road)

    def enemy(self, side: str) -> str:
        first, second = self.sides
        return second if side == first else first

    def active(self, side: str) -> dict[str, Unit]:
        return {i: u for i, u in self.units.items() if u.side == side and u.status == "active"}

    def fit_heroes(self, side: str) -> dict[str, Hero]:
        return {i: h for i, h in self.heroes.items() if h.side == side and h.is_fit}

    def last_strategy(self, side: str) -> str | None:
        return self.rounds[-1].strategies.get(side) if self.rounds else None

    def has_played(self, side: str, strategy: str) -> bool:
        return any(past.strategies.get(side) == strategy for past in self.rounds)

    def streak(self, side: str, strategy: str) -> int:
        """For how many rounds running, up to the last, the side has played it."""
        played = (past.strategies.get(side) for past in reversed(self.rounds))
        return sum(1 for _ in takewhile(strategy.__eq__, filter(None, played)))

    def commander_of(self, side: str) -> str:
        """In a game that stores no id for him, one that nothing else can have."""
        return self.sides[side].commander_piece or f"{side}.commander"

    def commanders(self) -> dict[str, Commander]:
        return {
            self.commander_of(id_): Commander(
                side.commander_name or side.name, id_, side.commander_traits, side.commander_rules
            )
            for id_, side in self.sides.items()
        }

    def was_surprised(self, side: str) -> bool:
        return self.surprise != "none" and self.initiative != side

    def springs_ambush(self, side: str) -> bool:
        return self.surprise == "ambush" and self.initiative == side and not self.rounds

    def ids(self) -> set[str]:
        return {*self.sides, *self.units, *self.heroes, *self.formations, *self.commanders()}

    def detach(self, id_: str) -> None:
        """A unit or a hero leaves the field."""
        if unit := self.units.get(id_):
            casualties = self.sides[unit.side].casualties if self.battle else 0
            self.units[id_] = replace(unit, status="detached", detached_at=casualties)
        else:
            self.heroes[id_] = replace(self.heroes[id_], detached=True)

    def working_copy(self) -> "Battle":
        twin = copy(self)
        twin.sides = {id_: copy(side) for id_, side in self.sides.items()}
        twin.units, twin.heroes = dict(self.units), dict(self.heroes)
        return twin
