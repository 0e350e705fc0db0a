"""An officer tries to seize the initiative, in an opposed test against the nearest enemy."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from voevoda.core.events import event
from voevoda.core.faults import illegal
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.system import Words
from voevoda.systems.front.actions.base import Actor, ExtraAction, Moment
from voevoda.systems.front.events import UnitEvent
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn


@event("seized")
class Seized(UnitEvent):
    won: bool

    def wording(self, names: Names) -> Text:
        return Msg("front-seized" if self.won else "front-not-seized")


class Seize(ExtraAction):
    moment = Moment.START
    tests: ClassVar = {"seize": SkillTest(skill="tactics", modifier=10)}

    seize: Annotated[bool, Described("front-seizing")] = False

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        no_officer = illegal(Msg("front-fault-no-officer", name=actor.id))
        has_officer = actor.board.officers(actor.id)
        ask.flag(
            "seize",
            "front-ask-seize",
            barred=actor.ban_fault("seize") if has_officer else no_officer,
        )

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"seize": True}, "seize (the initiative|)", "(перехватить|захватить) инициативу"
        )

    def apply(self, turn: Turn, id_: str) -> None:
        unit = turn.units[id_]
        foe = turn.nearest_enemy(unit.side, unit.at)
        if foe is None or turn.is_stopped(id_, "seize"):
            return
        own, rival = _roll(turn, id_, id_, "seize"), _roll(turn, foe, id_, "seize_foe")
        won = own[0] >= 0 and own > rival
        turn.record(Seized(seen_by=turn.seeing(id_), unit=id_, won=won))
        if won:
            turn.seized.add(id_)


def _roll(turn: Turn, id_: str, asker: str, roll: str) -> tuple[int, int, int]:
    """Ranks by degrees (below zero on a failure), the skill's tens digit, and the lower roll."""
    face, margin = turn.margin(id_, "seize", asker, roll)
    skill = turn.test_terms(id_, "seize")[0][1]
    return margin // 10, skill // 10, -face
