"""How the armies meet, before the first round."""

from dataclasses import replace
from typing import Self

from voevoda.core.events import Event, Knows, Who, event
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.viewers import Viewer
from voevoda.kit.terms import Terms
from voevoda.systems.clash.events.base import SideEvent, two_dice
from voevoda.systems.clash.state import Scouting
from voevoda.systems.clash.tables import Part, Plight


@event("scouted", "clash-scouted")
class Scouted(Event):
    side: Who
    scouting: Scouting
    terms: Terms | None  # the GM's alone, as they tell of the enemy

    def redacted(self, viewer: Viewer, knows: Knows) -> Self:
        return self if viewer.is_gm else replace(self, terms=None)

    def tell(self, names: Names) -> Line:
        text = self.sentence(names, report=scouts_report(self.scouting))
        return Line(text, two_dice(self.faces[0], self.terms))


@event("met")
class Met(Event):
    situation: str
    at_walls: bool = False

    def tell(self, names: Names) -> Line:
        if self.situation == "none":
            return Line(Msg("clash-ended-no_battle"), style="strong")
        return Line(situation_text(self.situation, self.at_walls), style="strong")


@event("deployed", "clash-plain")
class Deployed(SideEvent):
    """The situation holds part of an army back, or leaves it in a plight."""

    part: Part
    plights: tuple[Plight, ...]

    def tell(self, names: Names) -> Line:
        parts = [Msg(f"clash-plight-{plight}") for plight in self.plights]
        if self.part != "army":
            parts.append(Msg(f"clash-plight-{self.part}"))
        return Line(self.sentence(names, text=joined(parts)))


def situation_text(situation: str, at_walls: bool) -> Text:
    shown = "assault" if at_walls and situation == "pitched" else situation
    return Msg("clash-met", situation=Term("clash-situation", shown))


def scouts_report(scouting: Scouting) -> Text:
    least, most = scouting.least_men, scouting.most_men
    if least is None:
        return Msg("clash-scouts-nothing")
    if most is None:
        size = Msg("clash-size-from", least=least)
    else:
        size = Msg("clash-size-between", least=least, most=most)
    found = Msg("clash-scouts-found", size=size, divisions=scouting.divisions or 0)
    more = [] if scouting.learnt == "size" else [Msg(f"clash-scouts-{scouting.learnt}")]
    return joined((found, *more), " ")
