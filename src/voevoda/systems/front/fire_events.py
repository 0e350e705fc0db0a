"""The events whose rolls are of damage dice, and what is left of them if the shooter is unseen."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Self

from voevoda.core.events import Event, Knows, event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.system import Names
from voevoda.core.viewers import Audience, Viewer
from voevoda.kit.terms import Terms
from voevoda.systems.front.events import Fragment
from voevoda.systems.front.show.wording import roll_sum, term

FireStyle = Literal["contact", "barrage", "strike", "support"]

# Stands for a shooter whom the viewer can't see, in the name of a roll.
UNSEEN = "unseen"


def unseen_roll(target: str) -> str:
    return f"{UNSEEN}.damage.{target}"


@dataclass(frozen=True, kw_only=True)
class Fire(Event):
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
    shooter_fields = ("style", "fewer_dice", "terms", "shared_by", "halved")

    style: FireStyle | None
    fewer_dice: Terms | None
    terms: Terms | None
    shared_by: int | None
    halved: bool | None
    loss: int
    strength: int

    def fragment(self, names: Names) -> Fragment:
        sums = [roll_sum(self.faces[0], self.terms or ())]
        if self.shared_by and self.shared_by > 1:
            sums.append(Msg("front-shared", count=self.shared_by))
        if self.halved:
            sums.append(Msg("front-halved"))
        if self.fewer_dice:
            causes = (joined((term(name), -count), " ") for name, count in self.fewer_dice)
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
