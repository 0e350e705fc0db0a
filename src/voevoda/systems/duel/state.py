"""A fight between two exchanges. Mappings inside a fighter are replaced, never changed in place."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from voevoda.core.schema import Model
from voevoda.core.system import frozen
from voevoda.core.turns import Outcome
from voevoda.kit.abilities.state import RuleState
from voevoda.kit.character_sheet import Override, Score, Skill, SkillLevel
from voevoda.kit.copying import Copyable
from voevoda.kit.visibility import Known, Own, Public, Record
from voevoda.systems.duel.declarations import Colour, Plan, RoundActionName
from voevoda.systems.duel.tables.armour import ShieldPosition
from voevoda.systems.duel.tables.body import DamageType, Flank, Location, Part
from voevoda.systems.duel.tables.numbers import Count, Level, Metres, Reach, Small, Weight
from voevoda.systems.duel.tables.weapons import UNARMED, MissileProficiency, Proficiency

Status: TypeAlias = Literal["active", "helpless", "unconscious", "dead", "fled", "yielded"]
Tally = Annotated[int, Field(ge=0)]

DOWN: tuple[Status, ...] = ("helpless", "unconscious", "dead")


class Cover(Model):
    cost: Small = 1
    av: Count = 0
    height: Literal["waist", "full"] = "waist"


class Wound(Model):
    location: Location
    side: Flank | None = None
    type: DamageType
    level: Level


@dataclass(frozen=True, slots=True)
class RoundAction:
    name: RoundActionName
    target: str | None = None
    to: Metres | None = None
    weapon: str | None = None


@dataclass(frozen=True, slots=True)
class CheckResult:
    successes: int
    passed: bool


@dataclass(kw_only=True)
class Fighter(Copyable, Record):
    id: Public[str]
    name: Public[str]
    side: Public[str]
    npc: Public[bool] = False
    status: Public[Status] = "active"
    position: Public[Metres] = 0
    prone: Public[bool] = False
    unaware: Public[bool] = False
    cover: Public[Cover | None] = None
    weapon: Public[str] = UNARMED
    shield: Public[str | None] = None
    shield_position: Public[ShieldPosition] = "low"
    shield_durability: Public[Count] = 0
    armour: Public[dict[str, Count]] = field(default_factory=dict)  # each piece's durability
    ammo: Public[str] = "broadhead"
    tool: Public[str] = "hand"
    loaded: Public[bool] = True
    dropped: Public[tuple[str, ...]] = ()
    bound: Public[tuple[Literal["weapon", "shield"], ...]] = ()  # useless in the coming exchange
    riposte: Public[dict[str, Count]] = field(default_factory=dict)  # free dice against a foe
    aim: Public[Small] = 0
    aim_at: Public[str | None] = None
    action: Public[RoundAction | None] = None
    wounds: Public[tuple[Wound, ...]] = ()
    brain_damage: Public[bool] = False
    burning: Public[Small] = 0  # rounds until the flames die
    check: Public[CheckResult | None] = None
    made: Public[dict[str, Count]] = field(default_factory=dict)  # manoeuvres that have a limit
    # A view leaves out of these what is secret, and what would betray a hidden sheet.
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None
    # The attributes are the sheet's. A derived figure is None unless the sheet gives it.
    strength: Known[Score] = 4
    agility: Known[Score] = 4
    endurance: Known[Score] = 4
    health: Known[int] = 4  # what is left
    willpower: Known[Score] = 4
    wit: Known[Score] = 4
    perception: Known[Score] = 4
    intelligence: Known[Score] = 4
    adroitness: Known[Override | None] = None
    mobility: Known[Override | None] = None
    carry: Known[Override | None] = None
    combat_strength: Known[Override | None] = None
    grit: Known[Override | None] = None
    charisma: Known[Override | None] = None
    toughness: Known[Override | None] = None
    full_health: Known[Score] = 4
    school: Known[Small] = 6
    skills: Known[dict[Skill, SkillLevel]] = field(default_factory=dict)
    proficiencies: Known[tuple[Proficiency, ...] | None] = None  # None is all
    style: Known[str | None] = None
    talents: Known[tuple[str, ...]] = ()
    superior: Known[tuple[str, ...]] = ()
    boons: Known[dict[str, Small]] = field(default_factory=dict)
    banes: Known[dict[str, Small]] = field(default_factory=dict)
    modifiers: Known[dict[str, int]] = field(default_factory=dict)  # the GM's
    vendetta: Known[str | None] = None
    spare: Known[tuple[str, ...]] = ()
    # Changes to the rows of his items. Others see them only for the items in sight.
    custom: Public[dict[str, dict[str, Any]]] = field(default_factory=dict)
    shots: Known[Count] = 20
    span: Known[Tally] = 0
    baggage: Known[Weight] = 0
    armour_hours: Known[Weight] = 0
    slept_in_armour: Known[bool] = False
    pool: Known[Tally] = 10
    pool_max: Known[Tally] = 10
    # The dice of this round's pool that each kind of missile can't use; None: work them out.
    melee_dice: Known[dict[MissileProficiency, Tally] | None] = None
    fallen_dice: Known[Tally] = 0  # what lying down has taken from this round's pool
    shock_owed: Known[Tally] = 0
    pain: Known[Tally] = 0
    bleed: Known[Tally] = 0
    fatigue: Known[Tally] = 0
    fatigue_floor: Known[Tally] = 0  # brought into the fight, and beyond a breather's help
    brain_injury: Known[str | None] = None  # the row that says what his brain damage does
    drama: Known[Count] = 0
    experience: Known[Count] = 0
    out_for: Known[Tally | None] = None  # rounds until he can wake; None is never
    plan: Own[Plan | None] = None

    @property
    def is_active(self) -> bool:
        return self.status == "active"

    @property
    def is_gone(self) -> bool:
        return self.status in ("dead", "fled")

    @property
    def is_defenceless(self) -> bool:
        return self.status in ("helpless", "unconscious")


_fields_in_play = attrgetter(*(f.name for f in fields(Fighter) if f.name not in ("name", "check")))


@dataclass(frozen=True, slots=True)
class Hold:
    by: str
    part: Part


@dataclass(kw_only=True)
class Bout(Copyable, Record):
    fighters: Public[tuple[str, str]]
    range: Public[Reach]
    initiative: Public[str | None] = None  # None: colours are to be chosen
    # Within an exchange, the colour that both have chosen.
    tied: Public[Colour | None] = None
    grappling: Public[bool] = False
    before_grapple: Public[str | None] = None  # who then held the initiative
    holds: Public[tuple[Hold, ...]] = ()

    def foe_of(self, id_: str) -> str:
        return self.fighters[self.fighters[0] == id_]

    def held_by(self, id_: str) -> list[Part]:
        return [hold.part for hold in self.holds if hold.by == id_]


@dataclass(kw_only=True)
class Fight(Copyable, Record):
    round: Public[Annotated[int, Field(ge=1)]] = 1
    exchange: Public[Literal[1, 2]] = 1
    terrain: Public[Small] = 0
    sides: Public[dict[str, str]]  # each with its name
    fighters: Public[dict[str, Fighter]]
    bouts: Public[list[Bout]] = field(default_factory=list)  # oldest first
    drawn: Public[bool] = False
    rule_state: Public[RuleState | None] = None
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
        """It leaves out what only reports and the next battle need."""
        fighters = tuple(
            tuple([frozen(v) if type(v) is dict else v for v in _fields_in_play(fighter)])
            for fighter in self.fighters.values()
        )
        return self.round, self.exchange, self.terrain, self.drawn, fighters, frozen(self.bouts)
