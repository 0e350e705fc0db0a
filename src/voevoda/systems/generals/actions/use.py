"""A side, or one of its leaders or units, uses one of the GM's own abilities."""

from collections.abc import Iterator
from typing import ClassVar

from voevoda.core.messages import Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.abilities.action import UseKeys, ask_use, describe_uses, use_phrases
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.systems.generals.abilities.world import engine_of
from voevoda.systems.generals.actions.base import Actor, Moment, Words


class Use(Action, UseKeys):
    """The engine carries it out, as a day or a round opens."""

    moment: ClassVar[int] = Moment.ROUND_START
    actor_type: ClassVar[type] = Actor

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        ask_use(ask, actor.rules, actor.side, lambda: engine_of(actor.rules, actor.battle, NO_DICE))

    def describe(self, names: Names) -> Iterator[Text]:
        return describe_uses(self.use, names)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        return use_phrases(words.rules, words.abilities, words.anyone)
