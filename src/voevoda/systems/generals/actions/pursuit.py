"""What the victor wants done if the enemy retreats. See `turn/pursuit.py`."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.told import term_of
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.generals.actions.base import Fighting, RoundAction, Words

_Wish = Literal["pursue", "hold", "none"]
_DESCRIBED = Described("generals-order-pursuit", wish=term_of("generals-wish"))


class Pursue(RoundAction):
    pursuit: Annotated[_Wish | None, _DESCRIBED] = None  # left out, it is `pursue`

    @staticmethod
    def declare(ask: Ask, actor: Fighting) -> None:
        def check(wish: str) -> Fault | None:
            if wish == "pursue" and actor.rules.has_power(actor.own, "cannot:pursue"):
                return illegal(actor.message("generals-fault-cannot-pursue"))
            is_moot = wish == "hold" and actor.rules.pursuit != "choice"
            return warning(actor.message("generals-fault-die-decides")) if is_moot else None

        offer = offers.rows("generals-wish", get_args(_Wish))
        ask.pick("pursuit", "generals-ask-pursuit", offer, check)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"pursuit": terms("wish", "generals-wish", get_args(_Wish))},
            "if the enemy retreats, {wish}",
            "если (противник|враг) (отступит|отступает) — {wish}",
        )
        yield Clause({"pursuit": "pursue"}, "pursue", "преследовать")
        yield Clause({"pursuit": "none"}, "(do not|don't) pursue", "не преследовать")
