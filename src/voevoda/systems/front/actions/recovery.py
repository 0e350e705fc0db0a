"""A unit regains Morale, or draws Strength from its side's reserves."""

from dataclasses import replace

from voevoda.core.events import event
from voevoda.core.faults import Fault, warning
from voevoda.core.messages import Msg
from voevoda.systems.front.actions.base import Actor
from voevoda.systems.front.actions.kind import InPlace
from voevoda.systems.front.events import StrengthChanged
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.morale import roll_morale


@event("recovered")
class Recovered(StrengthChanged):
    """From the reserves."""


class Rally(InPlace):
    name = "rally"
    test = SkillTest(skill="command", modifier=-10)
    banned_by = ("rally",)

    def apply(self, turn: Turn, id_: str) -> None:
        if turn.passes(id_, self.name):
            roll_morale(turn, id_, "rally", id_, turn.rules.dice["rally"], sign=1)
        else:
            roll_morale(turn, id_, "rally", id_, turn.rules.dice["failed_rally"], sign=-1)


class Recover(InPlace):
    name = "recover"
    test = SkillTest(skill="command", modifier=0)
    synonyms = ("recover", "пополниться|пополнение")
    is_for_broken = True
    banned_by = ("recover",)

    def fault(self, actor: Actor) -> Fault | None:
        has_reserves = actor.board.battle.sides[actor.unit.side].reserves
        return None if has_reserves else warning(Msg("front-warn-no-reserves"))

    def apply(self, turn: Turn, id_: str) -> None:
        if not turn.rules.phased:
            turn.recovering.add(id_)
            self._draw_reserves(turn, id_)

    def at_end(self, turn: Turn, id_: str) -> None:
        """For a turn in phases, and for a broken unit, which has had no place in the turn."""
        unit = turn.units[id_]
        if id_ not in turn.recovering and unit.on_field and not turn.ban(unit, *self.banned_by):
            self._draw_reserves(turn, id_)

    def _draw_reserves(self, turn: Turn, id_: str) -> None:
        unit, roll = turn.units[id_], f"{id_}.effect"
        if not turn.rules.recover_in_contact and turn.in_contact(unit):
            turn.lapse(id_, "enemy_near")
            return
        if not turn.passes(id_, self.name):
            return
        side = turn.battle.sides[unit.side]
        rolled = turn.dice.total(roll, turn.rules.dice["recover"], 10)
        gain = min(rolled, unit.max_strength - unit.strength, side.reserves)
        unit.strength += gain
        unit.drawn += gain
        turn.battle.sides[unit.side] = replace(side, reserves=side.reserves - gain)
        seen_by = turn.seeing(id_)
        turn.record(
            Recovered(seen_by=seen_by, rolls=(roll,), unit=id_, by=gain, strength=unit.strength)
        )
        if gain and not unit.active:
            turn.set_status(id_, turn.status_of(unit))
