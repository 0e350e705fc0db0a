"""A unit's order stands in later turns: see `turn/resolve.py`."""

from collections.abc import Iterator

from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.actions.ask import Ask
from voevoda.kit.phrases import REPEAT
from voevoda.systems.field.actions.base import (
    Moment,
    UnitAction,
    UnitActor,
    Words,
)


class Repeat(UnitAction):
    moment = Moment.END

    repeat: bool = False

    @staticmethod
    def declare(ask: Ask, actor: UnitActor) -> None:
        barred = actor.fault("field-fault-repeat") if ask.given("path", "to", "formation") else None
        ask.flag("repeat", Msg("field-ask-repeat"), barred=barred)

    def describe(self, names: Names) -> Iterator[Text]:
        yield Msg("field-order-repeat")

    def is_passive(self) -> bool:
        return True

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield REPEAT
