"""What the events share."""

from dataclasses import dataclass

from voevoda.core.events import Event, Who
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.generals.show.words import added_up, rolled
from voevoda.systems.generals.tables.numbers import Parts, total


class Arithmetic(Event):
    """Comes just before the fact that it explains, and is told as that fact's detail."""


@dataclass(frozen=True, kw_only=True)
class SideEvent(Event):
    side: Who


@dataclass(frozen=True, kw_only=True)
class Check(SideEvent):
    """3d6 against the sum of the parts."""

    parts: Parts

    def detail(self) -> Text:
        return Msg("generals-checked", target=added_up(self.parts), roll=rolled(self.faces[0]))

    def tell(self, names: Names) -> Line:
        return Line(self.sentence(names), self.detail())


@dataclass(frozen=True, kw_only=True)
class ContestRoll(SideEvent):
    """A side scores its target less 3d6."""

    parts: Parts
    target: int

    def tell(self, names: Names) -> Line:
        target, faces = total(self.parts), self.faces[0]
        score = target - sum(faces)
        working = joined((target, "−", sum(faces), "=", score), " ")
        detail = joined((added_up(self.parts), rolled(faces), working), "; ")
        return Line(self.sentence(names, score=score), detail)
