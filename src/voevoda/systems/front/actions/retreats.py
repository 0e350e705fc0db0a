"""A unit breaks contact, or leaves the battle. A failure shakes it."""

from voevoda.core.faults import Fault
from voevoda.systems.front.actions.base import Actor
from voevoda.systems.front.actions.kind import InPlace, ToPoint
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.mechanics.routes import HALF
from voevoda.systems.front.tables import SHAKEN_TURNS, SkillTest
from voevoda.systems.front.turn.context import Turn


class Disengage(ToPoint):
    name = "disengage"
    test = SkillTest(skill="command", modifier=-10)
    synonyms = ("disengage", "оторваться|выйти из боя")
    works_when_pinned = True
    banned_by = ("move", "retreat")

    def fault(self, actor: Actor) -> Fault | None:
        return self.air_unit_fault(actor) if actor.unit.flies else None

    def apply(self, turn: Turn, id_: str, goal: Point) -> None:
        unit = turn.units[id_]
        if not turn.is_pinned(unit):
            turn.move(id_, goal, HALF)
        elif turn.passes(id_, self.name):
            turn.move(id_, goal, HALF)
            turn.works[id_] = turn.rules.bonuses["works"]
        else:
            unit.shaken = SHAKEN_TURNS


class Withdraw(InPlace):
    name = "withdraw"
    test = SkillTest(skill="command", modifier=-20)
    synonyms = ("withdraw|retreat", "отступить|отступать|отойти|отходить")
    banned_by = ("move", "retreat")

    def apply(self, turn: Turn, id_: str) -> None:
        if turn.passes(id_, self.name):
            turn.withdrawing.add(id_)
        else:
            turn.units[id_].shaken = SHAKEN_TURNS
