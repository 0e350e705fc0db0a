"""Whether a winner pursues, and whom he catches first. `turn/pursuit.py` carries it out."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from voevoda.core.faults import Fault, illegal, suggest, warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Id
from voevoda.core.told import AS_IS, each
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.kit.pieces import names_in, of_side
from voevoda.systems.clash.actions.base import ArmyAction, ArmyActor, Words
from voevoda.systems.clash.turn.context import Moment

_YES_OR_NO = Offer((True, False), lambda yes: Msg("clash-yes" if yes else "clash-no"))


class Pursue(ArmyAction):
    moment = Moment.END

    pursue: Annotated[bool, Described("clash-order-no-pursuit")] = True
    # Told by id, as typed: a name would show that a guessed unit exists.
    catch: Annotated[tuple[Id, ...], Described("clash-order-catch", units=each(AS_IS))] = ()

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        pursues = ask.pick("pursue", "clash-ask-pursue", _YES_OR_NO) is not False
        barred = None if pursues else warning(Msg("clash-warning-no-pursuit"))
        army.pick_units(ask, "catch", "clash-ask-catch", _fault, barred)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"pursue": False}, "(do not|don't) pursue|no pursuit", "не преследовать")
        yield Clause({"pursue": True}, "pursue", "преследовать")
        yield Clause(
            {"catch": words.enemies},
            "catch (first|) {enemies}",
            "(первыми|) (настигать|догонять) {enemies:accs}",
        )


def _fault(army: ArmyActor, earlier: Sequence[str], id_: str) -> Fault | None:
    """A unit that the side has not seen may be named: a refusal would tell if it exists."""
    view = army.view
    if id_ in army.units:
        return illegal(Msg("clash-fault-catch-own", name=id_))
    if id_ in view.units:
        return army.gone_warning(id_)
    seen = names_in(of_side(view.units, view.enemy_of(army.side)))
    return warning(Msg("clash-fault-catch-unseen", name=id_)).hinting(suggest(id_, seen))
