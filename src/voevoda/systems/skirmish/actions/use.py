"""A unit uses one of the GM's own abilities, as the round opens."""

from collections.abc import Iterator

from voevoda.core.messages import Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.abilities.action import UseKeys, ask_use, describe_uses, use_phrases
from voevoda.kit.actions.ask import Ask
from voevoda.systems.skirmish.abilities.world import engine_on
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words
from voevoda.systems.skirmish.turn.context import Moment


class Use(UnitAction, UseKeys):
    """The engine carries it out: see `turn/resolve.py`."""

    moment = Moment.OPENING

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        board = actor.board
        if ask.typed("use") and (ban := actor.ban("use")):
            ask.typed("use", whole=True)
            ask.require(ban.under("use"))
        else:
            ask_use(ask, board.rules, actor.id, lambda: engine_on(board))

    def describe(self, names: Names) -> Iterator[Text]:
        return describe_uses(self.use, names)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        return use_phrases(words.rules, words.abilities, words.anyone)
