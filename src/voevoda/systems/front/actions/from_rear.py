"""The order is tested on the unit's rating, and not on its officers' skill."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.faults import warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.system import Words
from voevoda.systems.front.actions.base import Actor, ExtraAction


class FromRear(ExtraAction):
    actor_type = Actor

    from_rear: Annotated[bool, Described("front-from-rear")] = False

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        if (kind := ask.answers.get("order")) is None:  # it has been refused
            return
        no_effect = warning(Msg("front-warn-rear"))
        ask.flag(
            "from_rear",
            "front-ask-rear",
            barred=no_effect if actor.board.best_skill(actor.id, kind) is None else None,
            cost=actor.test_label(kind, from_rear=True),
        )

    def is_passive(self) -> bool:
        return True

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"from_rear": True},
            "[order] from the rear",
            "[приказ] из (тыла|штаба)|по приказу из (тыла|штаба)",
        )
