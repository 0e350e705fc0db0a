"""An army, or one of its leaders or units, uses one of the GM's own abilities."""

from collections.abc import Iterator

from voevoda.core.messages import Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.abilities.action import UseKeys, ask_use, describe_uses, use_phrases
from voevoda.kit.actions.ask import Ask
from voevoda.systems.clash.actions.base import ArmyAction, ArmyActor, Words
from voevoda.systems.clash.turn.context import Moment
from voevoda.systems.clash.view import engine_of_view


class Use(ArmyAction, UseKeys):
    """The engine carries it out as the round opens: see `turn/resolve.py`."""

    moment = Moment.OPENING

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        ask_use(ask, army.rules, army.side, lambda: engine_of_view(army.rules, army.view))

    def describe(self, names: Names) -> Iterator[Text]:
        return describe_uses(self.use, names)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        return use_phrases(words.rules, words.abilities, words.anyone)
