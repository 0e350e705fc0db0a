"""Who is looking: the GM, the public, a side, or one player's seat on a side."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

# The sides that may know something; None is everyone, the public included.
Audience: TypeAlias = tuple[str, ...] | None


class Seen(IntEnum):
    """Who sees a field, from the most people to the fewest."""

    ALL = 0
    KNOWN = 1  # by those who know its owner's figures: his side, and whoever the rules add
    OWN = 2
    GM = 3


@dataclass(frozen=True, slots=True)
class Viewer:
    id: str
    side: str | None = None
    only: frozenset[str] | None = None  # a seat's own actors; None is all but `others`
    others: frozenset[str] = frozenset()  # the actors of other seats

    @property
    def is_gm(self) -> bool:
        return self.id == "gm"

    def among(self, audience: Audience) -> bool:
        return audience is None or self.is_gm or self.side in audience

    def commands(self, side: str, actor: str) -> bool:
        """Whether that actor's orders are this viewer's to give and to see."""
        if self.is_gm:
            return True
        if side != self.side:
            return False
        return actor not in self.others if self.only is None else actor in self.only


GM = Viewer("gm")
PUBLIC = Viewer("public")


def side_viewer(side: str) -> Viewer:
    """A whole side, as if it had no seats."""
    return Viewer(side, side)


def audience_of(knowing: Iterable[str], sides: Collection[str]) -> Audience:
    """Those sides; what every side knows is public."""
    known = set(knowing)
    return None if known.issuperset(sides) else tuple(side for side in sides if side in known)


def both(first: Audience, second: Audience) -> Audience:
    if first is None or second is None:
        return second if first is None else first
    return tuple(side for side in first if side in second)
