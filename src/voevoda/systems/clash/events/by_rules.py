"""What only the GM's own rules bring about."""

from typing import Literal

from voevoda.core.events import Who, event
from voevoda.core.messages import Msg
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.army.morale import Mood
from voevoda.kit.terms import Terms
from voevoda.systems.clash.events.base import SideEvent, two_dice


@event("unit_hit", "clash-unit-hit")
class UnitHit(SideEvent):
    """Hits on one unit, too few to destroy it."""

    secrets = ("left",)

    unit: Who
    hits: float
    left: float | None

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, harm=Msg("clash-harm", hits=self.hits))
        return Line(text, self.left and Msg("clash-hits-left", left=self.left))


@event("unit_gone", "clash-unit-{fate}", "strong")
class UnitGone(SideEvent):
    unit: Who
    fate: Literal["destroyed", "routed", "absent"]


@event("healed", "clash-healed")
class Healed(SideEvent):
    target: Who
    hits: float


@event("mood", "clash-verdict-{mood}")
class MoodSet(SideEvent):
    unit: Who
    mood: Mood


@event("saved")
class Saved(SideEvent):
    """A test of morale that a rule calls for, and that changes no mood."""

    secrets = ("terms",)

    target: Who
    terms: Terms | None
    need: int
    passed: bool

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, "clash-save-passed" if self.passed else "clash-save-failed")
        return Line(
            text, Msg("clash-needed", pool=two_dice(self.faces[0], self.terms), need=self.need)
        )
