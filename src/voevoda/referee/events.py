"""The referee's own events, which happen in every system."""

from dataclasses import dataclass
from typing import Any

from voevoda.core.events import Event


@dataclass(frozen=True, slots=True, kw_only=True)
class BroughtIn(Event):
    kind = "brought_in"
    unit: str
    side: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TakenOut(Event):
    kind = "taken_out"
    id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Seated(Event):
    kind = "seated"
    seat: str
    side: str
    replaces: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class EffectLaid(Event):
    kind = "effect_laid"
    name: str
    target: str
    figure: str
    by: int
    turns: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class EffectLifted(Event):
    kind = "effect_lifted"
    name: str
    target: str


@dataclass(frozen=True, slots=True, kw_only=True)
class RulesChanged(Event):
    kind = "rules_changed"
    changes: dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Declared(Event):
    kind = "declared"
    winners: tuple[str, ...]
    why: str


@dataclass(frozen=True, slots=True, kw_only=True)
class EpisodeEnded(Event):
    kind = "episode_ended"
    episode: str
    title: str
    winners: tuple[str, ...]  # their names


@dataclass(frozen=True, slots=True, kw_only=True)
class Edited(Event):
    """That the GM edited the game, and why. What he changed is told to those who can see it."""

    kind = "edited"
    why: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ValueSet(Event):
    kind = "value_set"
    path: str
    old: Any
    new: Any


@dataclass(frozen=True, slots=True, kw_only=True)
class DiceWanted(Event):
    kind = "dice_wanted"
    name: str
    count: int
    sides: int


REFEREE_EVENTS: tuple[type[Event], ...] = (
    BroughtIn,
    TakenOut,
    Seated,
    EffectLaid,
    EffectLifted,
    RulesChanged,
    Declared,
    EpisodeEnded,
    Edited,
    ValueSet,
    DiceWanted,
)
