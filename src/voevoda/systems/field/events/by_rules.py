"""What befalls units and leaders only through the GM's own rules."""

from typing import Annotated, Literal, TypeAlias

from voevoda.core.events import Event, Who, event
from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.geometry.grids import CELL_LABEL, Cell, cell_label
from voevoda.kit.terms import Terms
from voevoda.systems.field.events import sums

Shift: TypeAlias = Literal["teleport", "push", "footing"]


@event("hurt", "field-hurt")
class Hurt(Event):
    unit: Who
    damage: int
    lost: int
    left: int


@event("healed", "field-healed")
class Healed(Event):
    unit: Who
    hp: int
    left: int


@event("shifted", "field-shifted-{how}")
class Shifted(Event):
    unit: Who
    path: tuple[Cell, ...]  # from where it stood
    how: Shift

    def tell(self, names: Names) -> Line:
        start, end = cell_label(self.path[0]), cell_label(self.path[-1])
        return Line(self.sentence(names, start=start, end=end))


@event("spotted", "field-spotted", "strong")
class Spotted(Event):
    unit: Who
    at: Annotated[Cell, CELL_LABEL]


@event("vanished", "field-vanished")
class Vanished(Event):
    unit: Who


@event("check_changed")
class CheckChanged(Event):
    leader: Who
    terms: Terms

    def tell(self, names: Names) -> Line:
        terms = joined(sums.continued(self.terms, "field-term"), " ")
        return Line(Msg("field-check-changed", leader=names[self.leader], terms=terms))
