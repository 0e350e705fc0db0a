"""A unit builds works, which add to its cover until it moves."""

from voevoda.core.events import event
from voevoda.core.faults import Fault
from voevoda.systems.front.actions.base import Actor
from voevoda.systems.front.actions.kind import InPlace
from voevoda.systems.front.events import UnitEvent
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn


@event("dug", "front-dug")
class Dug(UnitEvent):
    works: int


class DigIn(InPlace):
    name = "dig_in"
    test = SkillTest(skill="tactics", modifier=0)
    synonyms = ("dig in|entrench", "окопаться|окапываться")
    banned_by = ("dig_in",)

    def fault(self, actor: Actor) -> Fault | None:
        return None if actor.board.rules.takes_cover(actor.unit.arm) else self.air_unit_fault(actor)

    def apply(self, turn: Turn, id_: str) -> None:
        works = turn.rules.bonuses["works" if turn.passes(id_, self.name) else "poor_works"]
        rolls = (f"{id_}.effect",) if turn.units[id_].arm == "tanks" else ()
        works += sum(turn.dice.total(roll, turn.rules.dice["tank_works"], 10) for roll in rolls)
        turn.works[id_] = works
        turn.record(Dug(seen_by=turn.seeing(id_), rolls=rolls, unit=id_, works=works))
