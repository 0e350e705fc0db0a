"""The rounds of a battle, and its end."""

from dataclasses import dataclass
from typing import Annotated, Literal

from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME
from voevoda.systems.generals.events.base import Arithmetic, Check, ContestRoll, SideEvent
from voevoda.systems.generals.show.words import STRATEGY, added_up, percent, rolled, rule_name, term
from voevoda.systems.generals.state import Pursuit
from voevoda.systems.generals.tables.numbers import Parts

Cause = Literal["retreat", "both_retreat", "destroyed", "both_destroyed", "no_contact", "stalemate"]
Why = Literal["idle", "slow", "stalemate", "barred"]
Harm = Literal["wounded", "out", "dead"]


@event("round", "generals-round", "heading")
class RoundBegan(Event):
    round: int
    minutes: int


@event("parley", "generals-parley-held")
class Parley(SideEvent):
    accepted: bool

    def tell(self, names: Names) -> Line:
        key = "" if self.accepted else "generals-parley-refused"
        return Line(self.sentence(names, key), style="strong")


@event("strategy_changed", "generals-changed-{why}")
class StrategyChanged(SideEvent):
    strategy: str
    instead_of: Annotated[str | None, STRATEGY]
    why: Why


@event("strategy", "generals-played")
class StrategyPlayed(SideEvent):
    strategy: Annotated[str, STRATEGY]


@dataclass(frozen=True, kw_only=True)
class LeaderEvent(SideEvent):
    hero: str | None  # None for the commander
    name: str  # a commander may have none

    def who(self, names: Names) -> Text:
        return joined((self.name or Msg("generals-commander"), " (", names[self.side], ")"), "")


@event("heroism", "generals-deed")
class HeroismRolled(Check, LeaderEvent):
    bonus: int

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, who=self.who(names)), self.detail())


@event("strategy_roll", "generals-scored")
class StrategyRolled(ContestRoll):
    pass


@event("margin", "generals-margin")
class MarginComputed(Arithmetic):
    rolled: int
    margin: int
    strategy: Annotated[str | None, STRATEGY]  # the one that adjusted it

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "generals-margin-adjusted" if self.strategy else ""))


@event("round_decided", "generals-round-won")
class RoundDecided(Event):
    winner: Annotated[str | None, NAME]

    def tell(self, names: Names) -> Line:
        key = "" if self.winner else "generals-round-tied"
        return Line(self.sentence(names, key), style="strong")


@dataclass(frozen=True, slots=True)
class Adjustment:
    """What a strategy did to the table's casualties."""

    strategy: str
    by_enemy: bool
    operation: Literal["times", "plus"]
    figure: float

    def text(self) -> Text:
        change = signed(self.figure) if self.operation == "plus" else joined(("×", self.figure), "")
        key = "generals-by-enemy" if self.by_enemy else "generals-by-own"
        return Msg(key, change=change, strategy=term("strategy", self.strategy))


@event("casualties_reckoned", "generals-by-table")
class CasualtiesComputed(Arithmetic, SideEvent):
    table: int
    adjustments: tuple[Adjustment, ...]
    result: int
    by_rules: tuple[tuple[str, int], ...] = ()

    def tell(self, names: Names) -> Line:
        changes = [step.text() for step in self.adjustments]
        changes += (
            Msg("generals-by-rule", change=signed(by), rule=rule_name(label))
            for label, by in self.by_rules
        )
        steps = joined((self.sentence(names), *changes))
        return Line(joined((steps, percent(self.result)), " → ") if changes else steps)


@event("casualties", "generals-casualties")
class CasualtiesTaken(SideEvent):
    taken: int
    total: int

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "" if self.total else "generals-unscathed"))


@event("position", "generals-position")
class PositionChanged(SideEvent):
    before: int
    position: int


@event("misfortune", "generals-misfortune")
class MisfortuneRolled(Arithmetic, LeaderEvent):
    """`show.story` tells the misses, several to a line."""

    parts: Parts
    hit: bool

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, number=added_up(self.parts), roll=rolled(self.faces[0])))


@event("leader_hit", "generals-hit-{status}")
class LeaderHit(LeaderEvent):
    status: Harm

    def tell(self, names: Names) -> Line:
        told = [self.sentence(names, who=self.who(names))]
        if self.hero is None and self.status != "wounded":
            told.append(Msg("generals-deputy"))
        return Line(joined(told, " "), style="strong")


@event("leadership", "generals-{purpose}-made")
class LeadershipChecked(Check):
    purpose: Literal["rally", "pursuit"]
    success: bool

    def tell(self, names: Names) -> Line:
        key = "" if self.success else f"generals-{self.purpose}-failed"
        return Line(self.sentence(names, key), self.detail())


@event("escaped", "generals-escaped", "strong")
class Escaped(SideEvent):
    pass


@event("pursuit", "generals-pursued-{choice}")
class Pursued(SideEvent):
    choice: Pursuit
    affected: Who  # the side whose casualties change
    parts: Parts
    total: int

    def tell(self, names: Names) -> Line:
        die = [Msg("generals-pursuit-die", die=faces[0]) for faces in self.faces]
        return Line(self.sentence(names), joined((*die, percent(added_up(self.parts))), "; "))


@event("ended", "generals-ended-{cause}", "strong")
class Ended(Event):
    cause: Cause
    destroyed: Annotated[str | None, NAME] = None  # the side, if it is only one


@event("losses_settled", "generals-settled")
class LossesSettled(SideEvent):
    casualties: int
    final: int
    strength: float
    strength_left: float

    def tell(self, names: Names) -> Line:
        if not self.casualties:
            return Line(self.sentence(names, "generals-settled-whole"))
        halved = self.sentence(names, "generals-settled-halved")
        return Line(self.sentence(names), None if self.final == self.casualties else halved)
