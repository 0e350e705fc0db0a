"""What can happen in a turn, and how each thing is told.

A field that ends in `_seen_by` says who may learn one part of its event.
"""

from dataclasses import dataclass, replace
from math import dist
from typing import Annotated, Any, ClassVar, Literal, Self

from voevoda.core.events import Event, Knows, Who, event
from voevoda.core.messages import Msg, Term, Text, joined, signed, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME, term_of
from voevoda.core.viewers import Audience, Viewer
from voevoda.kit.terms import Terms, total
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.show.wording import order_text, place, roll_sum, term
from voevoda.systems.front.state import Status

LapseReason = Literal[
    "pinned", "target_out", "fell_short", "no_partner", "enemy_near", "out_of_range", "no_spotter",
    "battery_out", "battery_spent", "banned",
]  # fmt: skip
Aim = Literal["exact", "rough", "strayed", "friendly"]
Ending = Literal["cleared", "nobody_left", "objectives", "time"]
FireStyle = Literal["contact", "barrage", "strike", "support"]

# Stands for a shooter whom the viewer can't see, in the name of a roll.
UNSEEN = "unseen"


def unseen_roll(target: str) -> str:
    return f"{UNSEEN}.damage.{target}"


@dataclass(frozen=True, slots=True)
class Fragment:
    """A part of a line of the story. Fragments in a row about one unit make one line."""

    unit: str
    text: Text | None
    detail: Text | None = None
    opening: Text | None = None  # it starts a new line, with these words
    is_strong: bool = False


@dataclass(frozen=True, kw_only=True)
class UnitEvent(Event):
    """It is told after the unit's name, so its message is no whole sentence: `works are dug`."""

    unit: Who

    def wording(self, names: Names) -> Text | None:
        return self.sentence(names)

    def fragment(self, names: Names) -> Fragment:
        dice = roll_sum(self.faces[0]) if self.faces and self.faces[0] else None
        return Fragment(self.unit, self.wording(names), dice, is_strong=self.emphasis == "strong")


@event("began", "front-began")
class Began(Event):
    round: int
    step: int
    steps: int


@event("phase")
class Phase(Event):
    name: Literal["initiative", "units", "orders", "support", "fire", "end"]

    def tell(self, names: Names) -> Line | None:
        if self.name == "initiative":
            return None
        return Line(Msg(f"front-phase-{self.name}"), style="heading")


@event("initiative")
class Initiative(Event):
    """The story tells them all in one line."""

    unit: str
    terms: Terms  # all but the die
    total: int


@event("ordered")
class Ordered(UnitEvent):
    order: str
    to: Point | None
    target: str | None
    spare: tuple[str, ...]
    from_rear: bool = False

    def fragment(self, names: Names) -> Fragment:
        parts = [order_text(self.order, self.to, self.target, names)]
        if self.from_rear:
            parts.append(Msg("front-from-rear"))
        if self.spare:
            parts.append(Msg("front-sparing", units=joined(names[id_] for id_ in self.spare)))
        return Fragment(self.unit, joined(parts, "; "), opening=names[self.unit])


@event("tested")
class Tested(UnitEvent):
    asker: str | None = None  # the unit whose opposed test this answers
    purpose: str  # a row of the house rule `tests`, `morale`, or `save`
    skill: str
    terms: Terms | None  # they add up to the highest roll that passes
    terms_seen_by: Audience = None
    passed: bool

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        terms = self.terms if viewer.among(self.terms_seen_by) else None
        return replace(self, terms=terms, terms_seen_by=None)

    def fragment(self, names: Names) -> Fragment:
        detail = self._detail()
        if self.asker is not None:
            return Fragment(self.asker, None, joined((names[self.unit], detail), " — "))
        # The result of these tests is told by the event that follows them.
        if self.purpose in ("seize", "support_command"):
            return Fragment(self.unit, None, detail, opening=names[self.unit])
        if self.purpose == "support_tactics":
            return Fragment(self.unit, None, detail)
        key = f"front-pass-{self.purpose}" if self.passed else f"front-fail-{self.purpose}"
        return Fragment(self.unit, Msg(key), detail)

    def _detail(self) -> Text:
        skill, face = Term("front-skill", self.skill), self.faces[0][0]
        result = Msg("front-passed" if self.passed else "front-failed")
        if self.terms is None:
            return Msg("front-secret-test", skill=skill, face=face, result=result)
        named, limit = [(term(name), value) for name, value in self.terms], total(self.terms)
        parts = sum_of(named) if len(named) > 1 else named[0][0]
        return Msg("front-test", skill=skill, face=face, limit=limit, sum=parts, result=result)


@event("moved")
class Moved(UnitEvent):
    start: Point | None
    start_seen_by: Audience = None
    end: Point | None
    end_seen_by: Audience = None

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        start = self.start if viewer.among(self.start_seen_by) else None
        end = self.end if viewer.among(self.end_seen_by) else None
        return replace(self, start=start, end=end, start_seen_by=None, end_seen_by=None)

    def wording(self, names: Names) -> Text:
        if self.end is None:
            return Msg("front-vanished")
        if self.start is None:
            return Msg("front-appeared", at=place(self.end))
        return Msg("front-moved", km=round(dist(self.start, self.end), 2), at=place(self.end))


@event("displaced")
class Displaced(Moved):
    """A rule has put it there."""

    def wording(self, names: Names) -> Text:
        if self.start is None or self.end is None:
            return Moved.wording(self, names)
        return Msg("front-displaced", at=place(self.end))


@event("strength")
class StrengthChanged(UnitEvent):
    by: int
    strength: int

    def wording(self, names: Names) -> Text:
        return Msg("front-strength", old=self.strength - self.by, new=self.strength)


@event("lapsed")
class Lapsed(UnitEvent):
    """An order, or a call for support, came to nothing."""

    call: bool
    why: LapseReason

    def fragment(self, names: Names) -> Fragment:
        key = "front-call-lapsed" if self.call else "front-lapsed"
        # A strike lapses during the fire, long after its order was told.
        is_new_line = self.call or self.why in ("out_of_range", "no_spotter")
        text = Msg(key, why=Msg(f"front-why-{self.why}"))
        return Fragment(self.unit, text, opening=names[self.unit] if is_new_line else None)


@event("covered", "front-covered")
class Covered(UnitEvent):
    cover: int


@event("called", "front-calling")
class Called(UnitEvent):
    battery: Who
    target: Who
    mission: Annotated[str, term_of("front-mission")]
    aim: Aim

    def wording(self, names: Names) -> Text:
        return joined((self.sentence(names), Msg(f"front-aim-{self.aim}")), "; ")


@dataclass(frozen=True, kw_only=True)
class Fire(Event):
    """An event whose roll is of damage dice."""

    # The fields that would tell something of an unseen shooter.
    shooter_fields: ClassVar[tuple[str, ...]]

    shooter: str | None
    shooter_seen_by: Audience = None
    target: str
    first_die: int = 1  # a battery's salvoes in a turn share one roll name

    @property
    def is_called(self) -> bool:
        """Whether it answers the last call for support."""
        return not isinstance(self, Hit) or self.style == "support"

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        """The faces stay, but the name of the roll would give an unseen shooter away."""
        if viewer.among(self.shooter_seen_by):
            return replace(self, shooter_seen_by=None)
        hidden: dict[str, Any] = dict.fromkeys(("shooter", "shooter_seen_by", *self.shooter_fields))
        return replace(self, rolls=(), first_die=1, **hidden)

    def _fragment(self, names: Names, style: FireStyle, text: Text, *sums: Text) -> Fragment:
        """The post gives the roll's name, since a Hot Spot needs it."""
        shooter = Msg("front-unseen") if self.shooter is None else names[self.shooter]
        roll = self.rolls[0] if self.rolls else unseen_roll(self.target)
        key = "front-roll" if self.first_die == 1 else "front-roll-from"
        detail = joined((*sums, Msg(key, name=roll, die=self.first_die)), "; ")
        target, kind = names[self.target], Msg(f"front-style-{style}")
        opening = Msg("front-fire", shooter=shooter, target=target, style=style, kind=kind)
        return Fragment(self.target, text, detail, opening)


@event("hit")
class Hit(Fire):
    shooter_fields = ("style", "fewer_dice", "terms", "shared_by", "halved", "by_rules")

    style: FireStyle | None
    fewer_dice: Terms | None  # a rule that adds dice has a count below zero
    terms: Terms | None
    shared_by: int | None
    halved: bool | None
    by_rules: Terms | None = ()  # what the GM's own rules then did to the damage
    loss: int
    strength: int

    def fragment(self, names: Names) -> Fragment:
        sums = [roll_sum(self.faces[0], self.terms or ())]
        if self.shared_by and self.shared_by > 1:
            sums.append(Msg("front-shared", count=self.shared_by))
        if self.halved:
            sums.append(Msg("front-halved"))
        sums += (joined((term(rule), signed(by)), " ") for rule, by in self.by_rules or ())
        if more := [(name, -count) for name, count in self.fewer_dice or () if count < 0]:
            causes = (joined((term(name), signed(count)), " ") for name, count in more)
            sums.append(Msg("front-more-dice", causes=joined(causes)))
        if fewer := [(name, count) for name, count in self.fewer_dice or () if count > 0]:
            causes = (joined((term(name), -count), " ") for name, count in fewer)
            sums.append(Msg("front-fewer-dice", causes=joined(causes)))
        result = Msg("front-strength", old=self.strength + self.loss, new=self.strength)
        text = result if self.loss else Msg("front-miss")
        return self._fragment(names, self.style or "barrage", text, *sums)


@event("shelled")
class Shelled(Fire):
    """Support fire at cover or at Morale."""

    shooter_fields = ("bonus",)

    mission: Literal["cover", "morale"]
    bonus: int | None
    loss: int
    left: int

    def fragment(self, names: Names) -> Fragment:
        text = Msg(f"front-shelled-{self.mission}", old=self.left + self.loss, new=self.left)
        terms = (("exact", self.bonus),) if self.bonus else ()
        return self._fragment(names, "support", text, roll_sum(self.faces[0], terms))


@event("morale")
class MoraleChanged(UnitEvent):
    cause: str  # `losses`, or the kind of order
    by: int
    morale: int

    def fragment(self, names: Names) -> Fragment:
        key = "front-morale-charge" if self.cause == "charge" else "front-morale"
        text = Msg(key, old=self.morale - self.by, new=self.morale)
        dice = Msg("front-morale-dice", dice=roll_sum(self.faces[0]))
        return Fragment(self.unit, text if self.by else None, dice if self.faces[0] else None)


@event("fate", "front-fate-{status}", "strong")
class StatusChanged(UnitEvent):
    status: Status


@event("held", "front-objective-held")
class Held(Event):
    objective: Who
    side: Annotated[str | None, NAME]

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "" if self.side else "front-objective-lost"))


@event("ended", "front-ended-{cause}", "strong")
class Ended(Event):
    cause: Ending
