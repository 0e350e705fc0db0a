"""The referee's own events, which happen in every system."""

from collections.abc import Sequence
from typing import Any

from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.referee.checks.event import CheckMade


@event("brought_in", "story-brought-in")
class BroughtIn(Event):
    unit: Who
    side: Who


@event("taken_out", "story-taken-out")
class TakenOut(Event):
    id: Who


@event("seated", "story-seated")
class Seated(Event):
    seat: str
    side: Who
    replaces: str | None = None

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "story-handed-over" if self.replaces else ""))


@event("effect_laid", "story-effect")
class EffectLaid(Event):
    name: str
    target: Who
    figure: str
    by: int
    turns: int | None


@event("effect_lifted", "story-effect-lifted")
class EffectLifted(Event):
    name: str
    target: Who


@event("rules_changed", "story-rules-changed")
class RulesChanged(Event):
    changes: dict[str, Any]


@event("declared", "story-declared")
class Declared(Event):
    winners: tuple[str, ...]
    why: str

    def tell(self, names: Names) -> Line:
        verdict = self.sentence(names, verdict=verdict_text(self.winners, names))
        return Line(joined((verdict, self.why), " "))


@event("episode_ended", "story-episode")
class EpisodeEnded(Event):
    episode: str
    title: str
    winners: tuple[str, ...]  # their names

    def tell(self, names: Names) -> Line:
        verdict = verdict_text(self.winners, {winner: winner for winner in self.winners})
        return Line(self.sentence(names, verdict=verdict))


@event("edited", "story-edited")
class Edited(Event):
    """The GM edited the game, and why. Each change is a `ValueSet`, for those who can see it."""

    why: str


@event("value_set", "story-value-set")
class ValueSet(Event):
    path: str
    old: Any
    new: Any


@event("dice_wanted", "story-dice-wanted")
class DiceWanted(Event):
    name: str
    count: int
    sides: int

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, what=roll_purpose(self.name, names)))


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
    CheckMade,
)


def verdict_text(winners: Sequence[str], names: Names) -> Msg:
    if not winners:
        return Msg("story-draw")
    return Msg("story-victory", sides=joined(names[side] for side in winners))


def roll_purpose(roll: str, names: Names) -> Text:
    """`wolves.attack` as `White Wolves — attack`. After an id comes a word, even if it is an id."""
    parts = roll.split(".")
    word_at = 1 if parts[0] in names else 0
    told = (
        names[part] if part in names and at != word_at else Term("rosters-roll", part)
        for at, part in enumerate(parts)
    )
    return joined(told, " — ")
