"""An army leaves after the round or at once, and so loses. `turn/ending.py` carries it out."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias, get_args

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.systems.clash.actions.base import ArmyAction, ArmyActor, Words
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.scenario import TRUTH_OR_WORD
from voevoda.systems.clash.state import Battle
from voevoda.systems.clash.turn.context import Moment

When: TypeAlias = Literal[False, True, "now"]

WITHDRAWAL_BANS = ("cannot:withdraw", "cannot:retreat")

_LABELS = {False: "clash-withdraw-no", True: "clash-withdraw-after", "now": "clash-withdraw-now"}


class Withdraw(ArmyAction):
    moment = Moment.END

    withdraw: Annotated[When, TRUTH_OR_WORD] = False

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        def check(when: When) -> Fault | None:
            fault = withdrawal_fault(army.rules, army.view, army.side, when)
            if fault is None and when == "now" and ask.given("commit", "checks", "use"):
                return warning(Msg("clash-warning-no-fight"))
            return fault

        offer = Offer(get_args(When), lambda when: Msg(_LABELS[when]))
        ask.pick("withdraw", "clash-ask-withdraw", offer, check, barred=check(True))

    def describe(self, names: Names) -> Iterator[Text]:
        yield Msg("clash-order-now" if self.withdraw == "now" else "clash-order-withdraw")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"withdraw": "now"},
            "(withdraw|retreat) (at once|now)",
            "(отступить|отступать) (немедленно|сразу)|немедленно (отступить|отступать)",
        )
        yield Clause(
            {"withdraw": True},
            "(withdraw|retreat|fall back) (after this round|after the round|)",
            "(после раунда|) (отступить|отступать)|(отступить|отступать) после раунда",
        )
        yield Clause({"withdraw": False}, "(do not|don't) (withdraw|retreat)", "не отступать")


def withdrawal_fault(rules: Rules, battle: Battle, side: str, when: When) -> Fault | None:
    if when and battle.sides[side].trapped and not rules.trapped_withdraws:
        return illegal(Msg("clash-fault-trapped", side=side))
    if when and any(rules.has_power(battle.sides[side], ban) for ban in WITHDRAWAL_BANS):
        return illegal(Msg("clash-fault-no-withdrawal", side=side))
    if when == "now" and battle.rounds == 0:
        return illegal(Msg("clash-fault-too-soon", side=side))
    return None
