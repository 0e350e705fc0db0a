"""The units that pay for hits first. `turn/losses.py` destroys them."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from voevoda.core.faults import Fault
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Id
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.clash.actions.base import ArmyAction, ArmyActor, Words
from voevoda.systems.clash.events.base import NAMES
from voevoda.systems.clash.turn.context import Moment


class LoseFirst(ArmyAction):
    moment = Moment.LOSSES

    losses: Annotated[tuple[Id, ...], Described("clash-order-losses", units=NAMES)] = ()

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        army.pick_units(ask, "losses", "clash-ask-losses", _fault)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"losses": words.units},
            "lose first {units}|losses {units}",
            "первыми терять {units:accs}|терять [первыми] {units}|потери: {units}",
        )


def _fault(army: ArmyActor, earlier: Sequence[str], id_: str) -> Fault | None:
    return army.listing_fault(earlier, id_) or army.gone_warning(id_)
