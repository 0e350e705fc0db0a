"""The units that fight this round. With no order all do: see `turn/attack.py`."""

from collections.abc import Iterator, Sequence

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Id
from voevoda.core.system import Names
from voevoda.kit.actions.ask import Ask
from voevoda.systems.clash.actions.base import ArmyActor, Words, why_unfit
from voevoda.systems.clash.actions.withdraw import Withdraw
from voevoda.systems.clash.events.base import NAMES
from voevoda.systems.clash.turn.context import Moment


class Commit(Withdraw):
    """It inherits `withdraw` to read it: an army that leaves at once commits nobody."""

    moment = Moment.OPENING
    always = True

    commit: tuple[Id, ...] | None = None

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        if ask.typed("commit") == ():
            ask.require(illegal(Msg("clash-fault-commit-nobody", side=army.side), "commit"))
        army.pick_units(ask, "commit", "clash-ask-commit", _fault)
        listed = ask.typed("commit")
        for id_, unit in army.units.items() if listed else ():
            if id_ not in listed and unit.can_fight and army.rules.can(unit, "cannot:reserve"):
                ask.require(warning(Msg("clash-warning-no-reserve", name=id_), "commit"))

    def describe(self, names: Names) -> Iterator[Text]:
        if self.withdraw == "now" or self.model_fields_set == {"checks"}:
            return
        if self.commit:
            yield Msg("clash-order-commit", units=NAMES.text(self.commit, names))
        else:
            yield Msg("clash-order-all")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"commit": words.units},
            "(commit|send in) {units}",
            "в бой (идут|идёт|): {units}|(ввести|бросить|послать) в бой {units}"
            "|{units} [идут|идёт] в бой",
        )
        yield Clause(
            {},
            "commit (everyone|all)|fight on|attack [with everyone]",
            "в бой (идут|) все|все [идут] в бой|сражаться|атаковать [всеми силами]",
            lambda said: "commit" not in said and said.get("withdraw") != "now",
        )


def _fault(army: ArmyActor, earlier: Sequence[str], id_: str) -> Fault | None:
    if len(earlier) == (room := army.view.frontage(army.side)):
        return illegal(Msg("clash-fault-no-room", side=army.side, room=room))
    if fault := army.listing_fault(earlier, id_):
        return fault
    if not (unit := army.units[id_]).can_fight:
        return illegal(Msg("clash-fault-unfit", name=id_, why=why_unfit(unit)))
    if army.rules.can(unit, "cannot:commit"):
        return illegal(Msg("clash-fault-unfit", name=id_, why=Msg("clash-unfit-banned")))
    return None
