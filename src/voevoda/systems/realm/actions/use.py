"""A house or an army uses one of the GM's own abilities, before any order is paid for."""

from collections.abc import Iterator

from voevoda.core.messages import Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.abilities.action import UseKeys, ask_use, describe_uses, use_phrases
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.systems.realm.abilities.world import engine_of
from voevoda.systems.realm.actions.base import ArmyActor, HouseActor, Moment, Words


class Use(Action, UseKeys):
    """The engine carries it out: see `turn/opening.py`."""

    moment = Moment.ADDITION

    @staticmethod
    def declare(ask: Ask, actor: ArmyActor | HouseActor) -> None:
        id_ = actor.id if isinstance(actor, ArmyActor) else actor.side
        ask_use(ask, actor.rules, id_, lambda: engine_of(actor.rules, actor.world, NO_DICE))

    def describe(self, names: Names) -> Iterator[Text]:
        return describe_uses(self.use, names)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        return use_phrases(words.rules, words.abilities, words.anyone)
