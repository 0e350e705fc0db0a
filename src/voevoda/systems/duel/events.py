"""What can happen in an exchange."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from voevoda.core.events import Event
from voevoda.systems.duel.declaring.move import Costs
from voevoda.systems.duel.declaring.stages import Shown
from voevoda.systems.duel.orders import ActionName, Colour
from voevoda.systems.duel.state import Status
from voevoda.systems.duel.tables.body import DamageType, Flank, Location, Part, Zone
from voevoda.systems.duel.tables.growth import Merit

Test: TypeAlias = Literal["stability", "knockout", "brain", "bleed", "grip"]
Happening: TypeAlias = Literal[
    "joined", "shield_high", "shield_low", "dropped", "broken", "took", "fell", "dragged", "stood",
    "maimed", "brain_damage", "bound_weapon", "bound_shield", "shield_split", "riposte", "range",
    "grapple", "grapple_over", "hold", "hold_broken", "moved", "aimed", "loaded", "spanning",
    "rested", "bandaged", "action_lost", "health_lost", "unable", "by_plan", "trimmed", "gave_up",
    "truce", "dice_regained", "scattered", "alight", "burned", "burnt_out", "doused", "bled_out",
]  # fmt: skip


@dataclass(frozen=True, slots=True, kw_only=True)
class Began(Event):
    """An exchange, or out of combat (with no exchange) a minute."""

    kind = "began"
    round: int
    exchange: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundEnded(Event):
    kind = "round_ended"
    round: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Coloured(Event):
    kind = "coloured"
    fighters: tuple[str, str]
    colours: tuple[Colour, Colour]
    initiative: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Raced(Event):
    """The Adroitness test for the initiative, or for the first of two crossing blows."""

    kind = "raced"
    fighters: tuple[str, str]
    prize: Literal["initiative", "blow"]
    winner: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Performed(Event):
    kind = "performed"
    move: Shown
    defends: bool = False
    tn: int | None = None
    successes: int = 0
    costs: Costs = ()  # only for those who know his sheet


@dataclass(frozen=True, slots=True, kw_only=True)
class Spent(Event):
    """Drama. A boost has its roll; a softening has the levels before and after."""

    kind = "drama"
    fighter: str
    spend: Literal["boost", "soften", "rescue", "divert"]
    cost: int
    tn: int | None = None
    levels: tuple[int, int] | None = None
    other: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Amended(Event):
    kind = "amended"
    fighter: str
    spend: Literal["boost", "soften", "rescue"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Contested(Event):
    """An attack against its answer. In a grapple the answer may be an attack too."""

    kind = "contested"
    fighters: tuple[str, str]
    successes: tuple[int, int]
    answer: Literal["none", "defence", "attack"]


@dataclass(frozen=True, slots=True, kw_only=True)
class ShotFell(Event):
    kind = "shot"
    fighter: str
    target: str
    successes: int
    defence: int
    hit: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Strayed(Event):
    kind = "strayed"
    fighter: str
    victim: str | None  # None if the miss went wide
    tn: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(Event):
    kind = "hit"
    by: str
    fighter: str
    zone: Zone | None
    location: Location
    side: Flank | None
    type: DamageType
    level: int  # before Drama; 0 is no wound
    critical: bool
    # The damage, term by term. A figure from a sheet is None for those who can't see it.
    terms: tuple[tuple[str, int | None], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Hurt(Event):
    kind = "hurt"
    fighter: str
    shock: int
    pain: int = 0
    bleed: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Tested(Event):
    kind = "tested"
    fighter: str
    test: Test
    need: int
    successes: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Fate(Event):
    kind = "fate"
    fighter: str
    status: Status
    minutes: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class BrainInjured(Event):
    kind = "brain_injured"
    fighter: str
    injury: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Checked(Event):
    kind = "checked"
    fighter: str
    skill: str | None
    attribute: str
    sure: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Judged(Event):
    """How a check came out, against a need or against a rival's successes."""

    kind = "judged"
    fighter: str
    successes: int
    need: int
    rival: str | None
    passed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Undertook(Event):
    kind = "undertook"
    fighter: str
    action: ActionName


@dataclass(frozen=True, slots=True, kw_only=True)
class Lapsed(Event):
    kind = "lapsed"
    fighter: str
    why: str
    details: dict[str, int | float | str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Happened(Event):
    """A small change with no roll of its own."""

    kind = "happened"
    fighter: str
    what: Happening
    other: str | None = None
    item: str | None = None
    part: Part | None = None
    number: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class SceneEnded(Event):
    kind = "scene_ended"
    title: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Tended(Event):
    """A minute's Surgery after the fight."""

    kind = "tended"
    fighter: str
    by: str | None  # None: a side's surgeon
    sure: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Awarded(Event):
    kind = "awarded"
    fighter: str
    drama: int = 0
    experience: int = 0
    merit: Merit | None = None
    why: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Bargained(Event):
    """Drama spent on something agreed with the GM."""

    kind = "bargained"
    fighter: str
    spend: Literal["twist", "rescue"]
    cost: int
    why: str


EVENTS: tuple[type[Event], ...] = (
    Began, RoundEnded, Coloured, Raced, Performed, Spent, Amended, Contested, ShotFell, Strayed,
    Hit, Hurt, Tested, Fate, Checked, Judged, Undertook, Lapsed, Happened, BrainInjured,
    SceneEnded, Tended, Awarded, Bargained,
)  # fmt: skip
