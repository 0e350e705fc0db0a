"""What only the GM's own rules bring about."""

from typing import Literal

from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.generals.events.base import Check, SideEvent
from voevoda.systems.generals.events.battle import LeaderEvent
from voevoda.systems.generals.show.words import conditions
from voevoda.systems.generals.state import Conditions

Fate = Literal["destroyed", "fled", "left"]


@event("skill_check", "generals-skill-check")
class SkillChecked(Check):
    who: Who
    success: bool


@event("recovered", "generals-recovered")
class Recovered(SideEvent):
    back: int
    total: int


@event("confused", "generals-confused", "strong")
class Confused(SideEvent):
    pass


@event("steadied", "generals-rally-made")
class Steadied(SideEvent):
    pass


@event("cured", "generals-cured")
class Cured(LeaderEvent):
    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, who=self.who(names)))


@event("gone", "generals-gone-{fate}", "strong")
class Gone(SideEvent):
    who: Who
    fate: Fate


@event("conditions", "generals-conditions-changed")
class ConditionsChanged(Event):
    terrain: str
    night: bool
    bad_weather: bool
    road: bool

    def tell(self, names: Names) -> Line:
        now = Conditions(self.terrain, self.night, self.bad_weather, self.road)
        return Line(Msg(self.message, conditions=joined(conditions(now))), style="strong")
