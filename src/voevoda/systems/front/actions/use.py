"""A unit uses one of the GM's own abilities, as the turn opens."""

from collections.abc import Iterator

from voevoda.core.messages import Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.abilities.action import UseKeys, ask_use, describe_uses, use_phrases
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.actions.ask import Ask
from voevoda.systems.front.abilities.world import engine_of
from voevoda.systems.front.actions.base import Actor, ExtraAction, Moment, RuleWords
from voevoda.systems.front.show.wording import place


class Use(ExtraAction, UseKeys):
    """The engine carries it out: see `turn/resolve.py`."""

    moment = Moment.START

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        board = actor.board
        ask_use(ask, board.rules, actor.id, lambda: engine_of(board.rules, board.battle, NO_DICE))

    def describe(self, names: Names) -> Iterator[Text]:
        return describe_uses(self.use, names, place)

    @staticmethod
    def phrases(words: RuleWords) -> Iterator[Clause]:
        return use_phrases(words.rules, words.abilities, words.anyone)
