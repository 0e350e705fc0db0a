"""What happens to characters, and at their tournaments."""

from typing import Annotated, Literal

from voevoda.core.events import Who, event
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME, each
from voevoda.systems.realm.events.base import RealmEvent, Section, Terms, terms_text


@event("fate", "realm-fate-{fate}")
class Fate(RealmEvent):
    character: Who
    fate: Literal["absent", "wounded", "dead", "healed", "knighted", "dishonoured"]
    at: str | None = None  # the battle
    stays_in: bool = False  # the tournament, though dishonoured

    @property
    def section(self) -> Section | None:
        return Section.BATTLE if self.at else None

    def tell(self, names: Names) -> Line:
        if self.stays_in:
            return Line(self.sentence(names, "realm-fate-murderer"))
        return Line(self.sentence(names), style="strong" if self.fate == "dead" else "plain")


@event("appointed", "realm-appointed")
class Appointed(RealmEvent):
    character: Who
    army: Who


@event("struck", "realm-struck")
class Struck(RealmEvent):
    character: Who
    by: Who
    lost: int
    left: int
    by_rules: Terms = ()

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names), terms_text(self.by_rules) if self.by_rules else None)


@event("deed", "realm-deed-{deed}")
class Deed(RealmEvent):
    """Who did it. What became of the victim is told apart, to a wider audience."""

    deed: Literal["duel", "finish", "poison", "stealth"]
    by: Who
    victim: Who


@event("drawn", "realm-drawn")
class Drawn(RealmEvent):
    tournament: str
    pairs: Annotated[tuple[tuple[str, str], ...], each(each(NAME, " — "), "; ")]
    bye: Annotated[str | None, NAME]

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names), self.sentence(names, "realm-bye") if self.bye else None)


@event("bout", "realm-bout-{how}")
class Bout(RealmEvent):
    tournament: str
    winner: Who
    loser: Who
    how: Literal["fought", "walkover", "void"]


@event("crowned", "realm-champion", "strong")
class Crowned(RealmEvent):
    tournament: str
    champion: Annotated[str | None, NAME]

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, self.message if self.champion else "realm-no-champion")
        return Line(text, style=self.emphasis)
