"""A unit's order stands in later turns: see `turn/resolve.py`."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.phrasebook import Clause
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.phrases import REPEAT
from voevoda.systems.field.actions.base import Moment, UnitAction, UnitActor, Words


class Repeat(UnitAction):
    moment = Moment.END

    repeat: Annotated[bool, Described("field-order-repeat")] = False

    @staticmethod
    def declare(ask: Ask, actor: UnitActor) -> None:
        is_placed = ask.given("path", "to", "formation", "then_to")
        barred = actor.fault("field-fault-repeat") if is_placed else None
        ask.flag("repeat", "field-ask-repeat", barred=barred)

    def is_passive(self) -> bool:
        return True

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield REPEAT
