"""A unit stays where it is, or goes toward a point."""

from voevoda.kit.phrases import HOLD_EN, HOLD_RU
from voevoda.systems.front.actions.kind import InPlace, Phrase, ToPoint
from voevoda.systems.front.mechanics.geometry import Point
from voevoda.systems.front.mechanics.routes import DOUBLE, FULL, HALF
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn


class Hold(InPlace):
    name = "hold"
    phrase = Phrase(HOLD_EN, HOLD_RU)

    def apply(self, turn: Turn, id_: str) -> None:
        """The unit only fires."""

    def at_end(self, turn: Turn, id_: str) -> None:
        turn.units[id_].tired = False


class Move(ToPoint):
    name = "move"
    synonyms = ("move|march|go|advance", "марш|идти|двигаться|переместиться|выдвинуться")
    pace = FULL

    def apply(self, turn: Turn, id_: str, goal: Point) -> None:
        turn.move(id_, goal, FULL)
        turn.hurried[id_] = "moving"


class CautiousMove(ToPoint):
    name = "cautious_move"
    synonyms = ("cautious move|move cautiously", "осторожный марш|идти осторожно")

    def apply(self, turn: Turn, id_: str, goal: Point) -> None:
        turn.move(id_, goal, HALF)


class ForcedMarch(ToPoint):
    name = "forced_march"
    test = SkillTest(skill="rating", modifier=0)
    pace = DOUBLE
    banned_by = ("move", "forced_march")

    def apply(self, turn: Turn, id_: str, goal: Point) -> None:
        if turn.passes(id_, self.name):
            turn.move(id_, goal, DOUBLE)
            turn.units[id_].tired = turn.has_changed = True
        else:
            Move().apply(turn, id_, goal)
