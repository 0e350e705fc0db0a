"""What can happen in a turn. A field that ends in `_seen_by` says who may learn one part."""

from dataclasses import dataclass
from typing import Literal

from voevoda.core.events import Event
from voevoda.core.viewers import Audience
from voevoda.kit.terms import Terms
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.orders import Action, Mission
from voevoda.systems.front.state import Status
from voevoda.systems.front.tables import Grade, Purpose

PhaseName = Literal["initiative", "units", "orders", "support", "fire", "end"]
Why = Literal[
    "pinned", "target_out", "fell_short", "no_partner", "enemy_near", "out_of_range", "no_spotter",
    "battery_out", "battery_spent",
]  # fmt: skip
Aim = Literal["exact", "rough", "strayed", "friendly"]
Style = Literal["contact", "barrage", "strike", "support"]
Cause = Literal["losses", "charge", "rally"]
Ending = Literal["cleared", "nobody_left", "objectives", "time"]

# Stands for a shooter whom the viewer can't see, in the name of a roll.
UNSEEN = "unseen"


def unseen_roll(target: str) -> str:
    return f"{UNSEEN}.damage.{target}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Began(Event):
    kind = "began"
    round: int
    step: int
    steps: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Phase(Event):
    kind = "phase"
    name: PhaseName


@dataclass(frozen=True, slots=True, kw_only=True)
class Initiative(Event):
    kind = "initiative"
    unit: str
    terms: Terms  # all but the die
    total: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Seized(Event):
    kind = "seized"
    unit: str
    won: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Ordered(Event):
    kind = "ordered"
    unit: str
    order: Action
    to: Point | None
    target: str | None
    spare: tuple[str, ...]
    from_rear: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Tested(Event):
    kind = "tested"
    unit: str
    asker: str | None = None  # the unit whose opposed test this answers
    purpose: Purpose | Literal["morale"]
    skill: str
    terms: Terms | None  # they add up to the highest roll that passes
    terms_seen_by: Audience = None
    passed: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Moved(Event):
    kind = "moved"
    unit: str
    start: Point | None
    start_seen_by: Audience = None
    end: Point | None
    end_seen_by: Audience = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Lapsed(Event):
    """An order, or a call for support, came to nothing."""

    kind = "lapsed"
    unit: str
    call: bool
    why: Why


@dataclass(frozen=True, slots=True, kw_only=True)
class Flanked(Event):
    kind = "flanked"
    unit: str
    target: str
    bonus: int
    turns: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Dug(Event):
    kind = "dug"
    unit: str
    works: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Covered(Event):
    kind = "covered"
    unit: str
    cover: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Called(Event):
    kind = "called"
    unit: str
    battery: str
    target: str
    mission: Mission
    aim: Aim


@dataclass(frozen=True, slots=True, kw_only=True)
class Fire(Event):
    """An event whose roll is of damage dice."""

    shooter: str | None
    shooter_seen_by: Audience = None
    target: str
    first_die: int = 1  # a battery's salvoes in a turn share one roll name

    @property
    def is_called(self) -> bool:
        """Whether it answers the last call for support."""
        return not isinstance(self, Hit) or self.style == "support"


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(Fire):
    kind = "hit"
    style: Style | None
    fewer_dice: Terms | None
    terms: Terms | None
    shared_by: int | None
    halved: bool | None
    loss: int
    strength: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Shelled(Fire):
    """Support fire at cover or at Morale."""

    kind = "shelled"
    mission: Mission
    bonus: int | None
    loss: int
    left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class MoraleChanged(Event):
    kind = "morale"
    unit: str
    cause: Cause
    by: int
    morale: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Fate(Event):
    kind = "fate"
    unit: str
    status: Status


@dataclass(frozen=True, slots=True, kw_only=True)
class Recovered(Event):
    kind = "recovered"
    unit: str
    by: int
    strength: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Held(Event):
    kind = "held"
    objective: str
    side: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    kind = "ended"
    cause: Ending


@dataclass(frozen=True, slots=True, kw_only=True)
class Posted(Event):
    kind = "posted"
    officer: str
    unit: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangedDie:
    roll: str
    die: int | None  # from 1; None in the roll of an unseen shooter
    old: int
    new: int  # 0: erased
    target: str | None = None  # of a damage die
    seen_by: Audience = None
    roll_seen_by: Audience = None


@dataclass(frozen=True, slots=True, kw_only=True)
class HotSpotSpent(Event):
    kind = "hot_spot"
    officer: str | None
    officer_seen_by: Audience = None
    grade: Grade
    dice: tuple[ChangedDie, ...]
    old_text: str | None
    text: str | None


EVENTS = (
    Began, Phase, Initiative, Seized, Ordered, Tested, Moved, Lapsed, Flanked, Dug, Covered, Called,
    Hit, Shelled, MoraleChanged, Fate, Recovered, Held, Ended, Posted, HotSpotSpent,
)  # fmt: skip
