"""A unit holds its fire on some enemies. `turn/fire.py` reads the list."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause, Many
from voevoda.core.schema import Id
from voevoda.core.told import NAME, each
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.kit.system import Words
from voevoda.systems.front.actions.base import Actor, ExtraAction, Moment


class Spare(ExtraAction):
    moment = Moment.AFTER_ORDER

    spare: Annotated[tuple[Id, ...], Described("front-sparing", units=each(NAME))] = ()

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        board, side = actor.board, actor.unit.side

        def offer(earlier: Sequence[str]) -> Offer[str]:
            return actor.offer_units(id_ for id_ in board.enemies(side) if id_ not in earlier)

        def check(earlier: Sequence[str], id_: str) -> Fault | None:
            if id_ == actor.strike_target:
                return illegal(Msg("front-fault-spared-target", name=id_))
            if (other := board.units.get(id_)) and other.side != side and not other.active:
                return warning(Msg("front-warn-spared-out", name=id_))
            return actor.enemy_fault(id_)

        ask.pick_list("spare", "front-ask-spare", offer, check)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"spare": Many("enemies", words.enemy)},
            "(spare|hold fire on) {enemies}",
            "не стрелять по {enemies:datv}|щадить {enemies}",
        )
