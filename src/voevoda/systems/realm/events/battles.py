"""Battles, and what they cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from voevoda.core.events import Who, event
from voevoda.core.messages import Msg, Term, Text, joined, sum_of
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME, each
from voevoda.systems.realm.events.base import RealmEvent, Section, Terms, terms_text

Decider = Literal["strength", "dice", "gm", "holder", "lot"]
LossCause = Literal["beaten", "defeat", "prepared", "unprepared", "won", "gm", "rule"]
DestructionCause = Literal["losses", "cut_off", "clash", "castle", "no_retreat", "rule"]


@dataclass(frozen=True, slots=True)
class Fighter:
    army: str
    side: str
    commander: str | None
    strength: int
    bonuses: Terms

    @property
    def total(self) -> int:
        return max(0, self.strength + sum(bonus for _, bonus in self.bonuses))

    def arithmetic(self, names: Names) -> Text:
        bonuses = ((Term("realm-bonus", bonus), size) for bonus, size in self.bonuses)
        terms = sum_of([(Msg("realm-stat-strength"), self.strength), *bonuses])
        return joined((NAME.text(self.army, names), terms), ": ")


@dataclass(frozen=True, slots=True)
class Host:
    """The armies of one camp in a battle."""

    fighters: tuple[Fighter, ...]

    @property
    def houses(self) -> list[str]:
        return sorted({fighter.side for fighter in self.fighters})

    @property
    def total(self) -> int:
        return sum(fighter.total for fighter in self.fighters)

    def heading(self, names: Names, die: int = 0) -> Msg:
        return Msg("realm-host", sides=each(NAME).text(self.houses, names), total=self.total + die)


def houses_by_army(hosts: tuple[Host, ...]) -> dict[str, str]:
    return {fighter.army: fighter.side for host in hosts for fighter in host.fighters}


@event("routed", "realm-routed", "strong")
class Routed(RealmEvent):
    """A leaderless army has lost without a fight."""

    section = Section.BATTLE

    army: Who
    at: str


@event("battle_card")
class BattleCard(RealmEvent):
    section = Section.CARD

    at: str
    hosts: tuple[Host, ...]

    def lines(self, names: Names) -> Iterator[Line]:
        for host in self.hosts:
            yield Line(host.heading(names), style="strong")
            for fighter in host.fighters:
                leader = names[fighter.commander] if fighter.commander else Msg("realm-captain")
                text = Msg("realm-card-army", name=leader, hits=fighter.total)
                yield Line(text, fighter.arithmetic(names))
        yield Line(Msg("realm-card-winner"))
        yield Line(Msg("realm-card-fallen"))


@event("result_entered", "realm-result-entered")
class ResultEntered(RealmEvent):
    at: Who
    winner: Annotated[str | None, NAME]
    withdrawn: bool = False

    def tell(self, names: Names) -> Line:
        if self.withdrawn:
            return Line(self.sentence(names, "realm-result-withdrawn"))
        return Line(self.sentence(names, self.message if self.winner else "realm-result-auto"))


@event("fought")
class Fought(RealmEvent):
    """Under dice, the first rolls are the hosts' own, in their order; a lot comes last."""

    section = Section.BATTLE

    at: str
    hosts: tuple[Host, ...]
    winners: tuple[str, ...]
    decided_by: Decider
    with_dice: bool

    def lines(self, names: Names) -> Iterator[Line]:
        for index, host in enumerate(self.hosts):
            parts = [fighter.arithmetic(names) for fighter in host.fighters]
            die = self.faces[index][0] if self.with_dice else 0
            parts += [sum_of([(Msg("story-die"), die)])] if die else []
            yield Line(host.heading(names, die), joined(parts, "; "))
        why = Msg(f"realm-decided-{self.decided_by}", face=self.faces[-1][0] if self.faces else 0)
        yield Line(Msg("realm-won", sides=each(NAME).text(self.winners, names)), why, "strong")


@event("weakened", "realm-weakened")
class Weakened(RealmEvent):
    army: Who
    at: str
    old: int
    new: int
    cause: LossCause
    by_rules: Terms = ()

    @property
    def section(self) -> Section | None:
        return None if self.cause == "rule" else Section.BATTLE

    def tell(self, names: Names) -> Line:
        if self.cause == "rule":
            return Line(self.sentence(names))
        why: Text = Msg(f"realm-loss-{self.cause}")
        if self.by_rules:
            why = joined((why, Msg("realm-loss-by-rules", terms=terms_text(self.by_rules))), "; ")
        return Line(self.sentence(names), why)


@event("retreated", "realm-retreated")
class Retreated(RealmEvent):
    army: Who
    at: str
    to: Who
    from_castle: bool = False  # which has fallen

    @property
    def section(self) -> Section:
        return Section.HOLDINGS if self.from_castle else Section.BATTLE


@event("destroyed", "realm-destroyed-{cause}", "strong")
class Destroyed(RealmEvent):
    army: Who
    at: str
    cause: DestructionCause

    @property
    def section(self) -> Section | None:
        if self.cause == "rule":
            return None
        return Section.HOLDINGS if self.cause == "castle" else Section.BATTLE
