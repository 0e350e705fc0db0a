"""From the first day's march to contact."""

from typing import Annotated

from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.generals.events.base import Check, ContestRoll, SideEvent
from voevoda.systems.generals.show.words import SIGNED, rolled, term
from voevoda.systems.generals.state import BattleKind, Movement, Surprise


@event("marched", "generals-marched-{move}")
class Marched(SideEvent):
    move: Movement
    miles: float


@event("upkeep", "generals-upkeep")
class UpkeepPaid(SideEvent):
    amount: float
    cap: float | None = None  # only if the amount is above it
    administration: int | None = None  # the check's target, under `upkeep: maintenance`
    factor: float = 1

    def tell(self, names: Names) -> Line:
        text = self.sentence(names)
        if self.cap is not None:
            return Line(joined((text, Msg("generals-upkeep-over", limit=self.cap)), " "))
        if self.administration is None:
            return Line(text)
        return Line(text, self.sentence(names, "generals-supply", roll=rolled(self.faces[0])))


@event("supply_check", "generals-supply-check")
class SupplyChecked(Check):
    success: bool
    shortage: Annotated[int, SIGNED]


@event("hired", "generals-hired")
class Hired(SideEvent):
    unit: Who
    ordered_as: str  # another id, if that one was taken
    count: int

    def tell(self, names: Names) -> Line:
        new_id = Msg("generals-hired-as", id=self.unit)
        return Line(self.sentence(names), None if self.unit == self.ordered_as else new_id)


@event("disbanded", "generals-disbanded")
class Disbanded(SideEvent):
    unit: Who
    rogue: bool
    fate: str | None = None

    def tell(self, names: Names) -> Line:
        told = [self.sentence(names, "generals-rogue" if self.rogue else "")]
        if self.fate:
            told.append(Msg("generals-rogue-fate", fate=term("fate", self.fate)))
        die = Msg("generals-rogue-die", die=self.faces[0][0]) if self.faces else None
        return Line(joined(told, " "), die)


@event("day_ended", "generals-day")
class DayEnded(Event):
    day: int
    before: float
    distance: float

    def tell(self, names: Names) -> Line:
        key = "generals-day-still" if self.before == self.distance else ""
        return Line(self.sentence(names, key), style="strong")


@event("recon_roll", "generals-recon")
class ReconRolled(ContestRoll):
    second: bool = False  # the commander's, after the intelligence chief's


@event("recon_won", "generals-recon-won")
class ReconWon(SideEvent):
    margin: int
    surprise_at: int
    ambush_at: int
    dug_in: bool  # so the win counts as a tie
    leads: tuple[int, ...] = ()  # the winner's in each contest

    def tell(self, names: Names) -> Line:
        details = [self.sentence(names, "generals-recon-needs")]
        if len(self.leads) > 1:
            chiefs, commanders = map(signed, self.leads)
            details.insert(0, Msg("generals-recon-leads", chiefs=chiefs, commanders=commanders))
        return Line(self.sentence(names), joined(details, "; "))


@event("recon_tied", "generals-recon-tied", detail="generals-recon-die")
class ReconTied(Event):
    rating: int


@event("contact", "generals-contact-{battle}")
class Contact(Event):
    battle: BattleKind
    initiative: str | None
    surprise: Surprise
    surprised: str | None

    def tell(self, names: Names) -> Line:
        told = [self.sentence(names)]
        if self.initiative is not None:
            told.append(Msg("generals-initiative", side=names[self.initiative]))
        if self.surprised is not None and self.surprise != "none":
            told.append(Msg(f"generals-caught-{self.surprise}", side=names[self.surprised]))
        return Line(joined(told, " "), style="strong")
