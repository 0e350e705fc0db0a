"""A whole army leaves the field as the turn ends, and so loses the battle."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from voevoda.core.faults import illegal
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.kit.actions.action import Action, Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.field.actions.base import ArmyActor, Moment, Words


class Withdraw(Action):
    moment = Moment.END
    actor_type: ClassVar[type] = ArmyActor

    withdraw: Annotated[bool, Described("field-order-withdraw")] = False

    @staticmethod
    def declare(ask: Ask, actor: ArmyActor) -> None:
        board, barred = actor.board, None
        if board.rules.has_power(board.battle.sides[actor.id], "cannot:withdraw"):
            barred = illegal(
                Msg("field-fault-banned", unit=actor.id, deed=Msg("field-ban-withdraw"))
            )
        ask.flag("withdraw", "field-ask-withdraw", barred=barred)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"withdraw": True}, "leave the field", "(оставить|покинуть) поле (боя|)")
        yield Clause({"withdraw": False}, "fight on", "продолжать бой")
