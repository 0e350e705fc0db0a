"""What happens in a turn, apart from its battles."""

from typing import Annotated, Literal

from voevoda.core.events import Who, event
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import AS_IS, NAME, each, term_of
from voevoda.systems.realm.events.base import RealmEvent, Section

LapseCause = Literal[
    "absent", "wounded", "dead", "no_gold", "impossible", "no_room", "no_commander", "target_gone"
]
Armies = Annotated[tuple[str, ...], each(NAME)]


@event("gift", "realm-gift")
class Gift(RealmEvent):
    section = Section.SECRETS

    side: Who
    to: Who
    gold: int


@event("lapsed", "realm-lapsed-{part}")
class Lapsed(RealmEvent):
    section = Section.SECRETS

    army: Who
    part: Literal["order", "retreat"]
    why: Annotated[LapseCause, term_of("realm-lapse")]


@event("treaty", "realm-treaty-{change}", "strong")
class Treaty(RealmEvent):
    change: Literal["war", "betrayal", "peace", "alliance", "leave"]
    sides: tuple[str, ...]

    def tell(self, names: Names) -> Line:
        houses = [names[side] for side in self.sides]
        sides = joined(houses, ", " if self.change == "alliance" else " — ")
        text = self.sentence(names, sides=sides, first=houses[0], last=houses[-1])
        return Line(text, style=self.emphasis)


@event("disbanded", "realm-disbanded")
class Disbanded(RealmEvent):
    army: Who
    orphaned: bool = False  # its commander is dead, and nobody has succeeded him

    @property
    def section(self) -> Section:
        return Section.HOLDINGS if self.orphaned else Section.MUSTERS

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "realm-orphaned" if self.orphaned else self.message))


@event("raised", "realm-raised-{how}")
class Raised(RealmEvent):
    section = Section.MUSTERS

    army: Who
    at: Who
    how: Literal["muster", "levy", "reinforcement"]
    gained: int
    strength: int
    # Before and after.
    population: Annotated[tuple[int, int], each(AS_IS, " → ")]
    wealth: Annotated[tuple[int, int], each(AS_IS, " → ")]
    commander: str | None = None  # of a new army

    def tell(self, names: Names) -> Line:
        notes = [Msg("realm-order-commander", name=names[self.commander])] if self.commander else []
        if self.how != "muster":
            notes.append(self.sentence(names, "realm-levy-cost"))
        return Line(self.sentence(names), joined(notes, "; ") if notes else None)


@event("head_on", "realm-head-on")
class HeadOn(RealmEvent):
    section = Section.MARCHES

    at: Who
    beyond: str  # where the halted armies were going
    halted: Armies
    advancing: Armies
    strengths: tuple[int, int]  # of the halted, and of the others

    def tell(self, names: Names) -> Line:
        slow, quick = self.strengths
        why = Msg("realm-head-on-slower", slow=slow, quick=quick)
        if self.faces:
            why = Msg("realm-head-on-tie", strength=slow, face=self.faces[0][0])
        return Line(self.sentence(names), why)


@event("marched", "realm-marched")
class Marched(RealmEvent):
    section = Section.MARCHES

    army: Who
    start: Who
    end: Who


@event("sheltered", "realm-sheltered")
class Sheltered(RealmEvent):
    army: Who
    at: Who
    beaten: bool

    @property
    def section(self) -> Section:
        return Section.BATTLE if self.beaten else Section.MARCHES

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "realm-driven-inside" if self.beaten else self.message))


@event("besieged", "realm-besieged")
class Besieged(RealmEvent):
    section = Section.HOLDINGS

    at: Who
    by: Armies  # no army: the siege is lifted
    turns: int
    of: int

    def tell(self, names: Names) -> Line:
        if self.by:
            return Line(self.sentence(names))
        return Line(self.sentence(names, "realm-siege-lifted"), style="strong")


@event("captured", "realm-captured", "strong")
class Captured(RealmEvent):
    section = Section.HOLDINGS

    at: Who
    side: Who
    loser: Who
    castle: bool

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, "realm-castle-fell" if self.castle else self.message)
        return Line(text, style=self.emphasis)


@event("ended", "realm-ended-{cause}", "strong")
class Ended(RealmEvent):
    section = Section.HOLDINGS

    cause: Literal["last_turn", "united"]
