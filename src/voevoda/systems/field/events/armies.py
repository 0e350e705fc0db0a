"""What happens to an army as a whole."""

from dataclasses import dataclass
from typing import Annotated, Literal

from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, Text, joined, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME, each, term_of
from voevoda.kit.army.rules import Scale
from voevoda.kit.character_sheet import Check
from voevoda.kit.terms import Terms
from voevoda.systems.field.events import sums
from voevoda.systems.field.tables import COSTS


@dataclass(frozen=True, slots=True)
class Payment:
    payer: str
    cost: int
    terms: Terms
    left: int

    def told(self, names: Names) -> Text:
        cost: Text = Msg("field-points", count=self.cost)
        if any(by > 0 or name not in COSTS for name, by in self.terms[1:]):
            cost = joined((cost, " (", sum_of(sums.labelled(self.terms)), ")"), "")
        return Msg("field-paid", payer=names[self.payer], cost=cost, left=self.left)


@event("initiative", "field-initiative")
class Initiative(Event):
    first: Who
    by: Literal["check", "intelligence", "coin", "general"]
    checks: tuple[tuple[str, Check], ...] = ()  # by general

    def tell(self, names: Names) -> Line:
        parts = [sums.checks(self.checks, self.faces, names)] if self.checks else []
        if self.by == "coin":
            parts.append(Msg("field-initiative-coin", face=self.faces[-1][0]))
        elif self.by != "check":
            parts.append(Msg(f"field-initiative-{self.by}"))
        return Line(self.sentence(names), joined(parts, "; "))


@event("tactics", "field-tactics")
class Tactics(Event):
    side: Who
    checks: tuple[tuple[str, Check], ...]  # by leader, as rolled
    sequence: Annotated[tuple[str, ...], each(NAME)]

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names), sums.checks(self.checks, self.faces, names))


@event("division_activated", "field-division-activated")
class DivisionActivated(Event):
    division: Who
    payer: str
    cost: int
    left: int

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names), Payment(self.payer, self.cost, (), self.left).told(names))


@event("stage")
class Stage(Event):
    """An army begins its manoeuvres, or the players' stage begins."""

    side: Annotated[str | None, NAME]

    def tell(self, names: Names) -> Line:
        key = "field-stage-manoeuvres" if self.side else "field-stage-players"
        return Line(self.sentence(names, key), style="heading")


@event("morale_stage", "field-stage-{cause}", "heading")
class MoraleStage(Event):
    side: Who
    cause: Literal["general", "losses"]


@event("rescaled", "field-rescaled")
class Rescaled(Event):
    scale: Annotated[Scale, term_of("army-scale")]


@event("ended", "field-ended-{cause}", "strong")
class Ended(Event):
    cause: Literal["no_units", "withdrawal", "time"]
    losers: Annotated[tuple[str, ...], each(NAME)] = ()
