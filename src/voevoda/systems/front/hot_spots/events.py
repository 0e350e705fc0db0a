"""What a Hot Spot changed, as it is stored and told."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Self

from voevoda.core.events import Event, Knows, event
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.viewers import Audience, Viewer
from voevoda.systems.front.events import unseen_roll
from voevoda.systems.front.tables import Grade


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangedDie:
    roll: str
    die: int | None  # from 1; None in the roll of an unseen shooter
    old: int
    new: int  # 0: erased
    target: str | None = None  # of a damage die
    seen_by: Audience = None
    roll_seen_by: Audience = None

    def redacted(self, viewer: Viewer) -> Self:
        seen = replace(self, seen_by=None, roll_seen_by=None)
        if self.target is None or viewer.among(self.roll_seen_by):
            return seen
        return replace(seen, roll=unseen_roll(self.target), die=None)

    def wording(self) -> Text:
        which = self.roll if self.die is None else Msg("front-die", roll=self.roll, die=self.die)
        key = "front-die-changed" if self.new else "front-die-erased"
        return Msg(key, die=which, old=self.old, new=self.new)


@event("hot_spot")
class HotSpotSpent(Event):
    officer: str | None
    officer_seen_by: Audience = None
    grade: Grade
    dice: tuple[ChangedDie, ...]
    old_text: str | None
    text: str | None

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        dice = tuple(die.redacted(viewer) for die in self.dice if viewer.among(die.seen_by))
        officer = self.officer if viewer.among(self.officer_seen_by) else None
        return replace(self, dice=dice, officer=officer, officer_seen_by=None)

    def lines(self, names: Names) -> Iterator[Line]:
        kind = Term("front-grade", self.grade)
        officer = Msg("front-unseen-officer") if self.officer is None else names[self.officer]
        yield Line(Msg("front-hot-spot", officer=officer, kind=kind), style="strong")
        yield from (Line(die.wording()) for die in self.dice)
        if self.text is not None:
            changes = joined(_rewrites(self.old_text or "", self.text), "; ")
            yield Line(Msg("front-post-rewritten" if self.text else "front-post-deleted"), changes)


def _rewrites(old_text: str, new_text: str) -> Iterator[Text]:
    old, new = old_text.split(), new_text.split()
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            was, now = " ".join(old[start:end]), " ".join(new[new_start:new_end])
            yield Msg(f"front-words-{change}", old=was, new=now)
