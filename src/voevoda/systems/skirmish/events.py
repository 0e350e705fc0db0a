"""What can happen in a round."""

from dataclasses import dataclass
from typing import Literal

from voevoda.core.events import Event
from voevoda.core.viewers import Audience
from voevoda.kit.geometry.hexes import Facing, Hex
from voevoda.kit.terms import Terms

Failure = Literal[
    "no_target", "out_of_reach", "no_points", "target_gone", "behind_walls", "too_many_shooters",
    "blocked", "path_too_long", "no_route", "low_morale", "already_affected", "cannot_shift",
    "cannot_cast", "no_commands", "cannot_hide", "cannot_join", "not_joined_yet", "cannot_detach",
]  # fmt: skip


@dataclass(frozen=True, slots=True, kw_only=True)
class Step(Event):
    """The units of one mobility begin to act."""

    kind = "step"
    mobility: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Commanded(Event):
    kind = "commanded"
    hero: str | None  # None if the viewer can't see him
    hero_seen_by: Audience = None
    hero_class: str | None
    command: str
    target: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Boosted(Event):
    kind = "boosted"
    unit: str
    stat: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest(Event):
    """Rivals for one hex."""

    kind = "contest"
    at: Hex
    rivals: tuple[str, ...]
    winner: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Moved(Event):
    kind = "moved"
    unit: str
    path: tuple[Hex, ...]  # from where it stood; that hex alone if it only turned
    facing: Facing


@dataclass(frozen=True, slots=True, kw_only=True)
class Joined(Event):
    kind = "joined"
    unit: str  # the hero
    host: str
    path: tuple[Hex, Hex]


@dataclass(frozen=True, slots=True, kw_only=True)
class Detached(Event):
    kind = "detached"
    unit: str  # the hero
    host: str
    path: tuple[Hex, Hex]


@dataclass(frozen=True, slots=True, kw_only=True)
class Charged(Event):
    kind = "charged"
    unit: str
    target: str
    run: int
    grade: int | None
    succeeded: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Blow(Event):
    kind = "blow"
    style: Literal["melee", "first_strike", "retaliation", "shot", "arcing", "battering"]
    unit: str
    target: str
    at: Hex
    target_at: Hex
    arc: Literal["front", "flank", "rear"] = "front"
    attack: Terms | None  # None where the viewer may not know them
    defence: Terms | None
    least: int  # the least damage that a blow does
    stopped_by: Literal["wall", "parry"] | None = None
    charge: float | None = None
    assassination: float | None = None
    poison_instead: bool = False
    damage: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SpellCast(Event):
    kind = "spell_cast"
    unit: str | None  # None if the viewer can't see him
    unit_seen_by: Audience = None
    spell: str
    target: str
    at: Hex | None
    target_at: Hex
    magic: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Save(Event):
    """A unit's defence against the spell last cast."""

    kind = "save"
    unit: str
    saves: int | None
    result: Literal["saved", "struck", "immune"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Poisoned(Event):
    """By an assassin's blow or, every round, by his command."""

    kind = "poisoned"
    unit: str
    stat: str
    by: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Changed(Event):
    """What a phase did to a unit or a wall: each figure with its old and new values."""

    kind = "changed"
    unit: str
    figures: tuple[tuple[str, int, int], ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fate(Event):
    kind = "fate"
    unit: str
    fate: Literal[
        "dead", "unconscious", "woke", "fled", "panicked", "rallied",
        "alone", "revealed", "hid", "broken", "starved",
    ]  # fmt: skip
    at: Hex


@dataclass(frozen=True, slots=True, kw_only=True)
class OrderFailed(Event):
    kind = "order_failed"
    unit: str
    why: Failure


@dataclass(frozen=True, slots=True, kw_only=True)
class Held(Event):
    """An objective at the round's end; with no side, it has just been lost."""

    kind = "held"
    objective: str
    side: str | None
    held: int
    rounds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    kind = "ended"
    cause: Literal["last_standing", "none_left", "objective", "max_rounds", "quiet_rounds"]


EVENTS = (
    Step, Commanded, Boosted, Contest, Moved, Charged, Blow, SpellCast, Save, Poisoned,
    Changed, Fate, OrderFailed, Held, Ended, Joined, Detached,
)  # fmt: skip
