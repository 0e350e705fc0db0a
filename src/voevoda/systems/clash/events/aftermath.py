"""How a battle ends, and what follows."""

from typing import Literal

from voevoda.core.events import Event, event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.character_sheet import tell_pool
from voevoda.kit.terms import Terms
from voevoda.systems.clash.events.base import Ids, SideEvent, modifiers, with_added_dice, with_terms
from voevoda.systems.clash.setup.scenario import WEEK
from voevoda.systems.clash.state import Defeat


@event("withdrew")
class Withdrew(Event):
    sides: Ids
    at_once: bool

    def tell(self, names: Names) -> Line:
        key = "clash-withdrew-now" if self.at_once else "clash-withdrew"
        return Line(self.sentence(names, key))


@event("strategy", "clash-strategy")
class StrategyChecked(SideEvent):
    sure: int
    successes: int
    terms: Terms = ()  # the dice that rules add

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, count=self.successes)
        return Line(text, with_added_dice(tell_pool(self.faces[0], sure=self.sure), self.terms))


@event("ended", "clash-ended-{outcome}", "strong")
class Ended(Event):
    outcome: Defeat
    beaten: Ids


@event("scattered", "clash-scattered")
class Scattered(SideEvent):
    """Units that were retreating when the battle ended, and so are routed."""

    units: Ids


@event("no_pursuit", "clash-no-pursuit-{why}")
class NoPursuit(SideEvent):
    why: Literal["declined", "screened"]


@event("pursued", "clash-caught")
class Pursued(SideEvent):
    screened: bool  # the loser has cavalry, so he picks the units caught
    pursuers: tuple[str, ...]
    needs: tuple[int, ...]  # the face that each needs, modifiers counted
    terms: Terms
    caught: Ids
    own_terms: tuple[Terms, ...] = ()  # of each pursuer, if rules give any

    def tell(self, names: Names) -> Line:
        rolls: list[Text] = [
            Msg("clash-pursuer", unit=names[id_], face=faces[0], need=need)
            for id_, faces, need in zip(self.pursuers, self.faces, self.needs, strict=True)
        ]
        for at, terms in enumerate(self.own_terms):
            rolls[at] = with_terms(rolls[at], terms)
        parts: list[Text] = [joined(rolls)]
        if self.terms:
            parts.append(Msg("clash-pursuit-terms", terms=modifiers(self.terms)))
        if self.screened:
            parts.append(Msg("clash-pursuit-screened"))
        if not self.caught:
            return Line(self.sentence(names, "clash-caught-nobody"), joined(parts, "; "))
        return Line(self.sentence(names, count=len(self.caught)), joined(parts, "; "), "strong")


@event("casualties", "clash-counted")
class CasualtiesCounted(SideEvent):
    dead: int
    wounded: int
    returning: int
    captured: int
    deserted: int
    healing_days: int = WEEK

    def tell(self, names: Names) -> Line:
        if not self.dead + self.wounded:
            return Line(self.sentence(names, "clash-unhurt"))
        fates = {"returning": self.returning, "captured": self.captured, "deserted": self.deserted}
        told = [
            Msg(f"clash-wounded-{fate}", men=men, days=self.healing_days)
            for fate, men in fates.items()
            if men
        ]
        wounded = [Msg("clash-wounded", fates=joined(told))] if told else []
        return Line(joined((self.sentence(names), *wounded), " "))


@event("spoils", "clash-plundered")
class Plundered(SideEvent):
    spoils: int
    prisoners: int
    ransom: int
