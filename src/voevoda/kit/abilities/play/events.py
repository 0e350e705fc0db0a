"""What rules report. Their words depend on the system's, so `AbilitySystem.worded` tells them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from voevoda.core.events import Event, Knows, event
from voevoda.core.messages import Msg, Text, joined, sum_of
from voevoda.core.story import Line
from voevoda.core.viewers import Audience, Viewer
from voevoda.kit.abilities.language.numbers import dice_text
from voevoda.kit.abilities.language.rule import Home, Rule
from voevoda.kit.abilities.language.selectors import place_text
from voevoda.kit.abilities.language.shapes import DAMAGE_KIND
from voevoda.kit.abilities.language.wording import Wording, yes_or_no
from voevoda.kit.abilities.state import Number, Place

_NOBODY = "none"


@dataclass(frozen=True, kw_only=True)
class RuleEvent(Event):
    rule: str
    title: str = ""  # its `name` at the time, if it had one

    def line(self, wording: Wording) -> Line | None:
        raise NotImplementedError

    def say(self, key: str, wording: Wording, **args: Text) -> Msg:
        return Msg(key, rule=self.title or wording.title(self.rule), **args)


def named(rule: Rule) -> dict[str, Any]:
    """The fields by which an event names a rule."""
    return {"rule": rule.key, "title": rule.title if isinstance(rule.title, str) else ""}


def _faces(rolled: Event) -> Text:
    return joined(joined(faces, "+") for faces in rolled.faces)


@event("rule_fired")
class RuleFired(RuleEvent):
    moment: str
    holder: str | None  # None for an event, or if the viewer can't see him
    holder_seen_by: Audience = None
    targets: tuple[str, ...]
    home: Home
    definition: Any  # as it was typed at the time, but for the newcomers' figures

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        holder = self.holder if viewer.among(self.holder_seen_by) else None
        return replace(self, holder=holder, holder_seen_by=None)

    def line(self, wording: Wording) -> Line:
        others = [wording.name(id_) for id_ in self.targets if id_ != self.holder]
        parts: list[Text] = [wording.name(self.holder)] if self.holder else []
        parts += [joined(others)] if others else []
        return Line(
            self.say("ability-fired", wording, who=joined(parts, " → ") if parts else _NOBODY)
        )


@event("rule_rolled")
class RuleRolled(RuleEvent):
    target: str
    dice: str
    total: int | None = None
    passed: bool | None = None

    @classmethod
    def of(
        cls,
        rule: Rule,
        seen_by: Audience,
        rolls: tuple[str, ...],
        target: str,
        dice: str,
        total: int | None = None,
        passed: bool | None = None,
    ) -> Self:
        return cls(
            seen_by=seen_by,
            rolls=rolls,
            target=target,
            dice=dice,
            total=total,
            passed=passed,
            **named(rule),
        )

    @property
    def is_an_amount(self) -> bool:
        return self.total is not None and self.passed is None

    def arithmetic(self, wording: Wording) -> Text:
        """Of an amount, for the line of the rule that rolled it."""
        faces = _NOBODY if self.faces == ((self.total,),) else _faces(self)
        who, dice = wording.name(self.target) or _NOBODY, dice_text(self.dice)
        return Msg("ability-dice-amount", who=who, dice=dice, total=self.total or 0, faces=faces)

    def line(self, wording: Wording) -> Line:
        dice = dice_text(self.dice)
        result, who = Msg("ability-drawn"), wording.name(self.target) or _NOBODY
        detail = Msg("ability-dice", dice=dice, faces=_faces(self))
        if self.passed is not None:
            result = Msg("ability-chance-result", passed=yes_or_no(self.passed))
        elif self.total is not None:
            result = Msg("ability-dice-total", dice=dice, total=self.total)
        return Line(self.say("ability-rolled", wording, who=who, result=result), detail)


@event("rule_rerolled")
class Rerolled(RuleEvent):
    """It cites the roll that was given up."""

    roller: str

    def line(self, wording: Wording) -> Line:
        return Line(
            self.say("ability-rerolled", wording, who=wording.name(self.roller), faces=_faces(self))
        )


@event("rule_harmed")
class HarmChanged(RuleEvent):
    """Other rules have changed the damage that this one deals."""

    target: str
    damage_kind: str | None
    amount: int
    terms: tuple[tuple[str, int], ...]

    def line(self, wording: Wording) -> Line:
        kind = self.damage_kind
        label = DAMAGE_KIND.text(kind, wording) if kind else Msg("ability-harm")
        terms = [(label, self.amount), *((wording.figure(name), by) for name, by in self.terms)]
        damage = max(0, sum(by for _, by in terms))
        text = self.say("ability-harmed", wording, who=wording.name(self.target), damage=damage)
        return Line(text, sum_of(terms))


@event("rule_changed")
class StockChanged(RuleEvent):
    target: str
    figure: str
    old: Number
    new: Number

    def line(self, wording: Wording) -> Line:
        who, figure = wording.name(self.target), wording.figure(self.figure)
        return Line(Msg("ability-changed", who=who, figure=figure, old=self.old, new=self.new))


@event("rule_ended")
class RuleEnded(RuleEvent):
    target: str  # the battle, for a zone

    def line(self, wording: Wording) -> Line:
        return Line(self.say("ability-ended", wording, who=wording.name(self.target) or _NOBODY))


@event("rule_arrived")
class Arrived(RuleEvent):
    """A newcomer, or one who has changed sides."""

    unit: str
    side: str
    at: Place | None = None
    is_new: bool = True

    def line(self, wording: Wording) -> Line:
        key = "ability-arrived" if self.is_new else "ability-changed-side"
        place = _NOBODY if self.at is None else place_text(self.at, wording)
        text = Msg(key, who=wording.name(self.unit), side=wording.name(self.side), place=place)
        return Line(text, style="strong")


@event("rule_said")
class Said(RuleEvent):
    text: str

    def line(self, wording: Wording) -> Line:
        return Line(self.text, style="strong")


@event("rule_failed")
class RuleFailed(RuleEvent):
    why: Literal["no_room", "lapsed", "entry"]
    holder: str = ""

    def line(self, wording: Wording) -> Line:
        return Line(self.say(f"ability-failed-{self.why}", wording, who=wording.name(self.holder)))


@event("condition_met")
class ConditionMet(RuleEvent):
    """Of a player's own order."""

    actor: str

    def line(self, wording: Wording) -> Line:
        return Line(Msg("ability-condition-met", who=wording.name(self.actor)))


@event("rule_entry")
class EntryDue(RuleEvent):
    """An entry for the referee to make, once the turn is over."""

    entry: Any

    def line(self, wording: Wording) -> None:
        return None


@dataclass(frozen=True, kw_only=True)
class Worded(Event):
    """One of the events above as a system's `narrate` gets it, with its line ready."""

    event: RuleEvent
    ready: Line | None

    def tell(self, names: Mapping[str, str]) -> Line | None:
        return self.ready
