"""What can happen. A fact and the secret arithmetic behind it are separate events."""

from dataclasses import dataclass
from typing import Literal

from voevoda.core.events import Event
from voevoda.systems.generals.orders import Move
from voevoda.systems.generals.state import BattleKind, Health, Pursuit, Surprise
from voevoda.systems.generals.tables.numbers import Parts

Cause = Literal["retreat", "both_retreat", "destroyed", "both_destroyed", "no_contact", "stalemate"]
Why = Literal["idle", "slow", "stalemate"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Marched(Event):
    kind = "marched"
    side: str
    move: Move
    miles: float


@dataclass(frozen=True, slots=True, kw_only=True)
class UpkeepPaid(Event):
    kind = "upkeep"
    side: str
    amount: float
    cap: float | None  # only if the amount is above it
    administration: int | None = None  # the check's target, under `upkeep: maintenance`
    factor: float = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class SupplyChecked(Event):
    kind = "supply_check"
    side: str
    parts: Parts
    success: bool
    shortage: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Hired(Event):
    kind = "hired"
    side: str
    unit: str
    ordered_as: str  # another id, if that one was taken
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Disbanded(Event):
    kind = "disbanded"
    side: str
    unit: str
    rogue: bool
    fate: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class DayEnded(Event):
    kind = "day_ended"
    day: int
    before: float
    distance: float


@dataclass(frozen=True, slots=True, kw_only=True)
class ReconRolled(Event):
    kind = "recon_roll"
    side: str
    parts: Parts
    target: int
    second: bool = False  # the commander's, after the intelligence chief's


@dataclass(frozen=True, slots=True, kw_only=True)
class ReconWon(Event):
    kind = "recon_won"
    side: str
    margin: int
    surprise_at: int
    ambush_at: int
    dug_in: bool  # so the win counts as a tie
    leads: tuple[int, ...] = ()  # the winner's in each contest


@dataclass(frozen=True, slots=True, kw_only=True)
class ReconTied(Event):
    kind = "recon_tied"
    rating: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Contact(Event):
    kind = "contact"
    battle: BattleKind
    initiative: str | None
    surprise: Surprise
    surprised: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundBegan(Event):
    kind = "round"
    round: int
    minutes: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Parley(Event):
    kind = "parley"
    side: str
    accepted: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class StrategyChanged(Event):
    kind = "strategy_changed"
    side: str
    strategy: str
    instead_of: str | None
    why: Why


@dataclass(frozen=True, slots=True, kw_only=True)
class StrategyPlayed(Event):
    kind = "strategy"
    side: str
    strategy: str


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaderEvent(Event):
    side: str
    hero: str | None  # None for the commander
    name: str  # a commander may have none


@dataclass(frozen=True, slots=True, kw_only=True)
class HeroismRolled(LeaderEvent):
    kind = "heroism"
    parts: Parts
    bonus: int


@dataclass(frozen=True, slots=True, kw_only=True)
class StrategyRolled(Event):
    kind = "strategy_roll"
    side: str
    parts: Parts
    target: int


@dataclass(frozen=True, slots=True, kw_only=True)
class MarginRead(Event):
    kind = "margin"
    rolled: int
    margin: int
    strategy: str | None  # the one that adjusted it


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundDecided(Event):
    kind = "round_decided"
    winner: str | None


@dataclass(frozen=True, slots=True)
class Adjustment:
    """What a strategy did to the table's casualties."""

    strategy: str
    by_enemy: bool
    operation: Literal["times", "plus"]
    figure: float


@dataclass(frozen=True, slots=True, kw_only=True)
class CasualtiesReckoned(Event):
    kind = "casualties_reckoned"
    side: str
    table: int
    adjustments: tuple[Adjustment, ...]
    result: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CasualtiesTaken(Event):
    kind = "casualties"
    side: str
    taken: int
    total: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PositionChanged(Event):
    kind = "position"
    side: str
    before: int
    position: int


@dataclass(frozen=True, slots=True, kw_only=True)
class MisfortuneRolled(LeaderEvent):
    kind = "misfortune"
    parts: Parts
    hit: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaderHit(LeaderEvent):
    kind = "leader_hit"
    status: Health


@dataclass(frozen=True, slots=True, kw_only=True)
class LeadershipChecked(Event):
    kind = "leadership"
    side: str
    purpose: Literal["rally", "pursuit"]
    parts: Parts
    success: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Escaped(Event):
    kind = "escaped"
    side: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Pursued(Event):
    kind = "pursuit"
    side: str
    choice: Pursuit
    affected: str  # the side whose casualties change
    parts: Parts
    total: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    kind = "ended"
    cause: Cause
    destroyed: str | None = None  # the side, if it is only one


@dataclass(frozen=True, slots=True, kw_only=True)
class LossesSettled(Event):
    kind = "losses_settled"
    side: str
    casualties: int
    final: int
    strength: float
    strength_left: float


EVENTS = (
    Marched, UpkeepPaid, Hired, Disbanded, DayEnded, ReconRolled, ReconWon, ReconTied, Contact,
    RoundBegan, Parley, StrategyChanged, StrategyPlayed, HeroismRolled, StrategyRolled, MarginRead,
    RoundDecided, CasualtiesReckoned, CasualtiesTaken, PositionChanged, MisfortuneRolled, LeaderHit,
    LeadershipChecked, Escaped, Pursued, Ended, LossesSettled, SupplyChecked,
)  # fmt: skip
