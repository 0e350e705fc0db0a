"""A fight between two exchanges. Mappings inside a fighter are replaced, never changed in place."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from voevoda.core.system import frozen
from voevoda.core.turns import Outcome
from voevoda.kit.character_sheet import Override, Score, Skill, SkillLevel
from voevoda.kit.copying import Copyable
from voevoda.systems.duel.orders import ActionName, Colour, Plan
from voevoda.systems.duel.tables.body import DamageType, Flank, Location, Part
from voevoda.systems.duel.tables.numbers import Count, Level, Metres, Reach, Small, Weight
from voevoda.systems.duel.tables.weapons import UNARMED, MissileProficiency, Proficiency

Status: TypeAlias = Literal["active", "helpless", "unconscious", "dead", "fled", "yielded"]
Tally = Annotated[int, Field(ge=0)]

DOWN: tuple[Status, ...] = ("helpless", "unconscious", "dead")


@dataclass(frozen=True, slots=True)
class Wound:
    location: Location
    side: Flank | None
    type: DamageType
    level: Level


@dataclass(frozen=True, slots=True)
class Cover:
    cost: Small
    av: Count
    height: Literal["waist", "full"]


@dataclass(frozen=True, slots=True)
class Action:
    name: ActionName
    target: str | None = None
    to: Metres | None = None
    weapon: str | None = None


@dataclass(frozen=True, slots=True)
class CheckResult:
    successes: int
    passed: bool


@dataclass(kw_only=True)
class Outward(Copyable):
    """What anyone can see of a fighter."""

    id: str
    name: str
    side: str
    npc: bool = False
    status: Status = "active"
    position: Metres = 0
    prone: bool = False
    unaware: bool = False
    cover: Cover | None = None
    weapon: str = UNARMED
    shield: str | None = None
    shield_position: Literal["high", "low"] = "low"
    shield_durability: Count = 0
    armour: dict[str, Count] = field(default_factory=dict)  # each piece's durability
    ammo: str = "broadhead"
    tool: str = "hand"
    loaded: bool = True
    dropped: tuple[str, ...] = ()
    bound: tuple[Literal["weapon", "shield"], ...] = ()  # useless in the coming exchange
    riposte: dict[str, Count] = field(default_factory=dict)  # free dice against a foe
    aim: Small = 0
    aim_at: str | None = None
    action: Action | None = None
    wounds: tuple[Wound, ...] = ()
    brain_damage: bool = False
    burning: Small = 0  # rounds until the flames die
    check: CheckResult | None = None


@dataclass(kw_only=True)
class Fighter(Outward):
    """The attributes are the sheet's; a derived figure is None unless the sheet gives it."""

    strength: Score = 4
    agility: Score = 4
    endurance: Score = 4
    health: int = 4  # what is left
    willpower: Score = 4
    wit: Score = 4
    perception: Score = 4
    intelligence: Score = 4
    adroitness: Override | None = None
    mobility: Override | None = None
    carry: Override | None = None
    combat_strength: Override | None = None
    grit: Override | None = None
    charisma: Override | None = None
    toughness: Override | None = None
    full_health: Score = 4
    school: Small = 6
    skills: dict[Skill, SkillLevel] = field(default_factory=dict)
    proficiencies: tuple[Proficiency, ...] | None = None  # None is all
    style: str | None = None
    talents: tuple[str, ...] = ()
    superior: tuple[str, ...] = ()
    boons: dict[str, Small] = field(default_factory=dict)
    banes: dict[str, Small] = field(default_factory=dict)
    modifiers: dict[str, int] = field(default_factory=dict)  # the GM's
    vendetta: str | None = None
    spare: tuple[str, ...] = ()
    custom: dict[str, dict[str, Any]] = field(default_factory=dict)  # changes to items' rows
    shots: Count = 20
    span: Tally = 0
    baggage: Weight = 0
    armour_hours: Weight = 0
    slept_in_armour: bool = False
    pool: Tally = 10
    pool_max: Tally = 10
    # The dice of this round's pool that each kind of missile can't use; None: work them out.
    melee_dice: dict[MissileProficiency, Tally] | None = None
    fallen_dice: Tally = 0  # what lying down has taken from this round's pool
    shock_owed: Tally = 0
    pain: Tally = 0
    bleed: Tally = 0
    fatigue: Tally = 0
    fatigue_floor: Tally = 0  # brought into the fight, and beyond a breather's help
    brain_injury: str | None = None  # the row that says what his brain damage does
    drama: Count = 0
    experience: Count = 0
    out_for: Tally | None = None  # rounds until he can wake; None if no time will wake him
    plan: Plan | None = None

    @property
    def is_active(self) -> bool:
        return self.status == "active"

    @property
    def is_defenceless(self) -> bool:
        return self.status in ("helpless", "unconscious")


_played_by = attrgetter(*(f.name for f in fields(Fighter) if f.name not in ("name", "check")))


@dataclass(frozen=True, slots=True)
class Hold:
    by: str
    part: Part


@dataclass(kw_only=True)
class Bout(Copyable):
    fighters: tuple[str, str]
    range: Reach
    initiative: str | None = None  # None: colours are to be chosen
    # Within an exchange, the colour that both have chosen.
    tied: Colour | None = None
    grappling: bool = False
    before_grapple: str | None = None  # who then held the initiative
    holds: tuple[Hold, ...] = ()

    def foe_of(self, id_: str) -> str:
        return self.fighters[self.fighters[0] == id_]

    def held_by(self, id_: str) -> list[Part]:
        return [hold.part for hold in self.holds if hold.by == id_]


@dataclass(kw_only=True)
class Fight(Copyable):
    round: Annotated[int, Field(ge=1)] = 1
    exchange: Literal[1, 2] = 1
    terrain: Small = 0
    sides: dict[str, str]  # each with its name
    fighters: dict[str, Fighter]
    bouts: list[Bout] = field(default_factory=list)  # oldest first
    drawn: bool = False
    awarded_to: tuple[str, ...] | None = None  # the winners, if the GM has declared the result
    sheets: dict[str, Any] = field(default_factory=dict)  # as typed, for the next battle
    surgeons: dict[str, Small] = field(default_factory=dict)  # by side
    outlasted: tuple[str, ...] | None = None  # the winners, before any bled out after the fight

    @property
    def is_peaceful(self) -> bool:
        return len(self.sides) == 1

    @property
    def outcome(self) -> Outcome | None:
        standing = {fighter.side for fighter in self.fighters.values() if fighter.is_active}
        ended_in_a_draw = self.drawn and self.outlasted == ()
        if len(standing) < 2 and not (self.is_peaceful or ended_in_a_draw):
            return Outcome(tuple(standing) or self.outlasted or ())
        return Outcome() if self.drawn else None

    @property
    def winners(self) -> tuple[str, ...] | None:
        """None while it goes on."""
        if self.awarded_to is not None:
            return self.awarded_to
        return self.outcome.winners if self.outcome else None

    def working_copy(self) -> "Fight":
        twin = copy(self)
        twin.fighters = {id_: copy(fighter) for id_, fighter in self.fighters.items()}
        twin.bouts = list(map(copy, self.bouts))
        return twin

    def key(self) -> Hashable:
        """All but what only reports and the next battle need."""
        fighters = tuple(
            tuple([frozen(v) if type(v) is dict else v for v in _played_by(fighter)])
            for fighter in self.fighters.values()
        )
        return self.round, self.exchange, self.terrain, self.drawn, fighters, frozen(self.bouts)
