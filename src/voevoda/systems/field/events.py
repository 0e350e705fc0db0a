"""What can happen in a turn. A figure is None where the viewer may not know it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from voevoda.core.events import Event
from voevoda.kit.army.morale import Verdict
from voevoda.kit.army.rules import Scale
from voevoda.kit.character_sheet import Check
from voevoda.kit.geometry.grids import Arc, Cell, Compass
from voevoda.kit.terms import Terms
from voevoda.systems.field.state import Episode, Post, Stance, Status
from voevoda.systems.field.tables import Pace

Lapse: TypeAlias = Literal[
    "no_points", "division_idle", "out_of_reach", "payer_out", "unit_gone", "retreated", "engaged",
    "impossible", "goal_gone", "no_target", "retreating", "leader_out", "outside_zone", "episode",
    "post_taken", "no_division", "generals_own", "low_leadership",
]  # fmt: skip


@dataclass(frozen=True, slots=True, kw_only=True)
class Initiative(Event):
    kind = "initiative"
    first: str
    by: Literal["check", "intelligence", "coin", "general"]
    checks: tuple[tuple[str, Check], ...] = ()  # by general


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactics(Event):
    kind = "tactics"
    side: str
    checks: tuple[tuple[str, Check], ...]  # by leader, as rolled
    sequence: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class DivisionActivated(Event):
    kind = "division_activated"
    division: str
    payer: str
    cost: int
    left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Stage(Event):
    """An army begins its manoeuvres, or the players' stage begins."""

    kind = "stage"
    side: str | None


@dataclass(frozen=True, slots=True)
class Payment:
    payer: str
    cost: int
    terms: Terms
    left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Activated(Event):
    kind = "activated"
    unit: str
    pace: Pace
    path: tuple[Cell, ...]  # from where it stood
    facing: Compass
    turned: bool = False
    stopped: bool = False  # short of where it was sent
    formation: str | None = None  # a new one
    alone: bool = False
    payment: Payment | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class StanceTaken(Event):
    kind = "stance_taken"
    unit: str
    stance: Stance


@dataclass(frozen=True, slots=True, kw_only=True)
class Attacked(Event):
    kind = "attacked"
    unit: str
    target: str
    at: Cell
    target_at: Cell
    shot: bool
    ready: bool
    arc: Arc
    weapon: str
    to_hit: int | None
    armour: int | None
    attack_terms: Terms
    armour_terms: Terms
    hits: int
    impact: int  # the damage on top of the hits
    men_lost: int
    men_left: int
    natural_rolls: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Lapsed(Event):
    """An order, its attack or an episode came to nothing."""

    kind = "lapsed"
    actor: str
    why: Lapse


@dataclass(frozen=True, slots=True, kw_only=True)
class MoraleStage(Event):
    kind = "morale_stage"
    side: str
    cause: Literal["general", "losses"]


@dataclass(frozen=True, slots=True, kw_only=True)
class MoraleRolled(Event):
    kind = "morale_rolled"
    unit: str
    shock: bool
    spirit: Terms | None  # its own morale and its leaders'
    terms: Terms
    verdict: Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Retreated(Event):
    kind = "retreated"
    unit: str
    path: tuple[Cell, ...]  # from where it stood
    off_the_map: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class UnitLost(Event):
    kind = "unit_lost"
    unit: str
    status: Status
    at: Cell


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaderOut(Event):
    kind = "leader_out"
    leader: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Joined(Event):
    kind = "joined"
    leader: str
    unit: str


@dataclass(frozen=True, slots=True, kw_only=True)
class PostTaken(Event):
    kind = "post_taken"
    leader: str
    post: Post
    division: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DeedDone(Event):
    kind = "deed"
    leader: str
    skill: str
    target: str | None
    check: Check
    needed: int
    morale: int = 0
    control: int = 0
    rallied: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class EpisodeNoted(Event):
    """The GM's entry waits for the players' stage."""

    kind = "episode_noted"
    episode: Episode


@dataclass(frozen=True, slots=True, kw_only=True)
class EpisodePlayed(Event):
    kind = "episode"
    episode: Episode
    men_lost: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Rescaled(Event):
    kind = "rescaled"
    scale: Scale


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    kind = "ended"
    cause: Literal["no_units", "withdrawal", "time"]
    losers: tuple[str, ...] = ()


EVENTS = (
    Initiative, Tactics, DivisionActivated, Stage, Activated, StanceTaken, Attacked, Lapsed,
    MoraleStage, MoraleRolled, Retreated, UnitLost, LeaderOut, Joined, PostTaken, DeedDone,
    EpisodeNoted, EpisodePlayed, Rescaled, Ended,
)  # fmt: skip
