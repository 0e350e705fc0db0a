"""What only the GM's own rules bring about. Each is told under the rule that did it."""

from voevoda.core.events import Who, event
from voevoda.core.messages import Term
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.realm.events.base import RealmEvent


@event("castle_changed", "realm-castle-built", "strong")
class CastleChanged(RealmEvent):
    at: Who
    stands: bool

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, self.message if self.stands else "realm-castle-razed")
        return Line(text, style=self.emphasis)


@event("terrain_changed", "realm-terrain-changed", "strong")
class TerrainChanged(RealmEvent):
    at: Who
    terrain: str

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, terrain=Term("realm-terrain", self.terrain))
        return Line(text, style=self.emphasis)


@event("revolted", "realm-revolted", "strong")
class Revolted(RealmEvent):
    at: Who
    loser: Who


@event("freed", "realm-freed", "strong")
class Freed(RealmEvent):
    side: Who
    liege: Who


@event("sworn", "realm-sworn", "strong")
class Sworn(RealmEvent):
    side: Who
    liege: Who


@event("displaced", "realm-marched")
class Displaced(RealmEvent):
    army: Who
    start: Who
    end: Who
    fled: bool = False

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names, "realm-fled" if self.fled else self.message))


@event("restored", "realm-restored")
class Restored(RealmEvent):
    army: Who
    old: int
    new: int


@event("hits_changed", "realm-hits-changed")
class HitsChanged(RealmEvent):
    character: Who
    old: int
    new: int


@event("sent_away", "realm-sent-away")
class SentAway(RealmEvent):
    """An army or a character has left the game."""

    who: Who
