"""What can happen in a battle."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from voevoda.core.events import Event
from voevoda.core.viewers import Audience
from voevoda.kit.army.morale import Verdict
from voevoda.kit.terms import Terms
from voevoda.systems.clash.setup.scenario import WEEK
from voevoda.systems.clash.state import Ending, Scouting
from voevoda.systems.clash.tables import Part, Plight


@dataclass(frozen=True, slots=True, kw_only=True)
class SideEvent(Event):
    """Everyone learns of it, but its `secrets` are None for all but the side and the GM."""

    secrets: ClassVar[tuple[str, ...]] = ()
    seen_by: Audience = None
    side: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Scouted(Event):
    kind = "scouted"
    side: str
    scouting: Scouting
    terms: Terms | None  # the GM's alone, as they tell of the enemy


@dataclass(frozen=True, slots=True, kw_only=True)
class Met(Event):
    kind = "met"
    situation: str
    at_walls: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Deployed(SideEvent):
    """The situation holds part of an army back, or leaves it in a plight."""

    kind = "deployed"
    part: Part
    plights: tuple[Plight, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class EpisodeEntered(SideEvent):
    kind = "episode"
    hits: int
    modifier: int
    morale: int
    why: str


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaderChanged(SideEvent):
    kind = "leader_changed"
    leader: str
    status: Literal["active", "out"]
    why: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Committed(SideEvent):
    kind = "committed"
    secrets = ("reserve",)
    units: tuple[str, ...]
    reserve: tuple[str, ...] | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Checked(SideEvent):
    kind = "checked"
    leader: str
    skill: str
    sure: int
    successes: int
    needed: int
    attack: int
    morale: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Attacked(SideEvent):
    kind = "attacked"
    secrets = ("br",)
    br: float | None
    dice: int
    hit_on: int
    terms: Terms
    need: int
    hits: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Silent(SideEvent):
    """The side rolls no dice."""

    kind = "silent"
    why: Literal["surprised", "nobody"]


@dataclass(frozen=True, slots=True, kw_only=True)
class LossesTaken(SideEvent):
    kind = "losses"
    secrets = ("pending",)
    cause: Literal["attack", "episode"]
    hits: int
    destroyed: tuple[str, ...]
    pending: float | None


@dataclass(frozen=True, slots=True, kw_only=True)
class MoraleDue(SideEvent):
    kind = "morale_due"
    secrets = ("break_point",)
    lost: int
    break_point: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class MoraleRolled(SideEvent):
    kind = "morale"
    secrets = ("terms",)
    unit: str
    terms: Terms | None
    verdict: Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Withdrew(Event):
    kind = "withdrew"
    sides: tuple[str, ...]
    at_once: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class StrategyChecked(SideEvent):
    kind = "strategy"
    sure: int
    successes: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    kind = "ended"
    outcome: Ending
    beaten: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Scattered(SideEvent):
    """Units that the end of the battle caught retreating."""

    kind = "scattered"
    units: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class NoPursuit(SideEvent):
    kind = "no_pursuit"
    why: Literal["declined", "screened"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Pursued(SideEvent):
    kind = "pursued"
    screened: bool  # the loser has cavalry, so he picks the units caught
    pursuers: tuple[str, ...]
    needs: tuple[int, ...]  # the face that each needs, modifiers counted
    terms: Terms
    caught: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Counted(SideEvent):
    kind = "casualties"
    dead: int
    wounded: int
    returning: int
    captured: int
    deserted: int
    healing_days: int = WEEK


@dataclass(frozen=True, slots=True, kw_only=True)
class Plundered(SideEvent):
    kind = "spoils"
    spoils: int
    prisoners: int
    ransom: int


EVENTS = (
    Scouted, Met, Deployed, EpisodeEntered, LeaderChanged, Committed, Checked, Attacked, Silent,
    LossesTaken, MoraleDue, MoraleRolled, Withdrew, StrategyChecked, Ended, Scattered, NoPursuit,
    Pursued, Counted, Plundered,
)  # fmt: skip
