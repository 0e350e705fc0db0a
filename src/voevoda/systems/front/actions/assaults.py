"""A unit closes with an enemy. The fire that follows needs no order."""

from voevoda.core.events import Who, event
from voevoda.systems.front.actions.kind import AtEnemy, Phrase
from voevoda.systems.front.events import UnitEvent
from voevoda.systems.front.mechanics.routes import FULL, HALF
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn
from voevoda.systems.front.turn.morale import roll_morale

_FLANK_DIE = 5


@event("flanked", "front-flanked")
class Flanked(UnitEvent):
    target: Who
    bonus: int
    turns: int


_ASSAULT = Phrase("{assault} {enemy}", "{assault} (на|) {enemy:accs}", "assault")


class Attack(AtEnemy):
    name = "attack"
    phrase = _ASSAULT
    synonyms = ("attack", "атака|атаковать|напасть|нападать")
    banned_by = ("move", "attack")

    def apply(self, turn: Turn, id_: str, target: str) -> None:
        _approach(turn, id_, target, HALF)


class Charge(AtEnemy):
    name = "charge"
    phrase = _ASSAULT
    test = SkillTest(skill="charisma", modifier=0)
    banned_by = ("move", "attack", "charge")

    def apply(self, turn: Turn, id_: str, target: str) -> None:
        unit, victim = turn.units[id_], turn.units[target]
        if turn.is_pinned(unit) or turn.touch(unit, victim):
            return
        if not _approach(turn, id_, target, FULL):
            return
        if not turn.touch(unit, victim):
            turn.lapse(id_, "fell_short")
        elif turn.passes(id_, self.name):
            turn.cowed.add((target, id_))
            roll_morale(turn, target, "charge", id_, turn.rules.dice["charge_morale"], sign=-1)
            return
        turn.hurried[id_] = "charge"


class Flank(AtEnemy):
    name = "flank"
    test = SkillTest(skill="tactics", modifier=10)
    phrase = Phrase("(flank|outflank) {enemy}", "(обойти|обход) {enemy:accs}")
    banned_by = ("move", "attack", "flank")

    def apply(self, turn: Turn, id_: str, target: str) -> None:
        unit = turn.units[id_]
        if not _approach(turn, id_, target, HALF):
            return
        engaged = turn.friends_near(unit.side, turn.units[target].at, turn.rules.contact)
        if id_ not in engaged:
            turn.lapse(id_, "fell_short")
        elif turn.rules.flank_needs_partner and len(engaged) < 2:
            turn.lapse(id_, "no_partner")
        elif turn.passes(id_, self.name):
            roll = f"{id_}.effect"
            turns = max(turn.dice.total(roll, 1, _FLANK_DIE), unit.flanking.get(target, 0))
            unit.flanking = {**unit.flanking, target: turns}
            turn.record(
                Flanked(
                    seen_by=turn.seeing(id_, target),
                    rolls=(roll,),
                    unit=id_,
                    target=target,
                    bonus=turn.rules.bonuses["flank"],
                    turns=turns,
                )
            )


def _approach(turn: Turn, id_: str, target: str, pace: float) -> bool:
    """False if a rule has put either of them out of the fight on the way."""
    if not turn.is_pinned(turn.units[id_]):
        turn.move(id_, turn.units[target].at, pace, short_by=turn.rules.contact)
    return turn.units[id_].active and turn.is_enemy(turn.units[id_].side, target)
