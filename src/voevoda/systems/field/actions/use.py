"""A unit, a leader or an army uses one of the GM's own abilities, as the turn opens."""

from collections.abc import Iterator

from voevoda.core.messages import Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.abilities.action import UseKeys, ask_use, describe_uses, use_phrases
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.systems.field.abilities.world import engine_of
from voevoda.systems.field.actions.base import ArmyActor, LeaderActor, Moment, UnitActor, Words


class Use(Action, UseKeys):
    """The engine carries it out: see `turn/resolve.py`."""

    moment = Moment.USE

    @staticmethod
    def declare(ask: Ask, actor: UnitActor | LeaderActor | ArmyActor) -> None:
        board = actor.board
        if isinstance(actor, UnitActor):
            if actor.chain is None:  # it has been used by now
                ask.typed("use", whole=True)
                return
            if not actor.chain.takes_orders(actor.id):
                fault = actor.fault("field-fault-out-of-reach").under("use")
                ask.require(fault if ask.typed("use") else None)
                return
        ask_use(ask, board.rules, actor.id, lambda: engine_of(board.rules, board.battle, NO_DICE))

    def describe(self, names: Names) -> Iterator[Text]:
        return describe_uses(self.use, names)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        return use_phrases(words.rules, words.abilities, words.pieces)
