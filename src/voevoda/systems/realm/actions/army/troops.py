"""Troops go home, or are raised. `mechanics/musters.py` has which musters and levies fit."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.phrasebook import Clause, Number
from voevoda.core.told import AS_IS
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.realm.actions.base import ArmyActor, MainAction, Words
from voevoda.systems.realm.events.turn import Disbanded
from voevoda.systems.realm.rules import LARGEST_NUMBER, LEAST_TO_LEVY, Positive


class Disband(MainAction):
    disband: Annotated[bool, Described("realm-order-disband")] = False

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        army.pick(ask, "disband", "realm-ask-disband", offers.yes(), Disband.fault)

    @staticmethod
    def fault(army: ArmyActor, _: bool) -> Fault | None:
        return army.ban("disband")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"disband": True}, "disband", "роспуск|распустить")

    def apply(self, army: ArmyActor) -> Iterator[Event]:
        army.world.armies[army.id].remove("disbanded")
        yield Disbanded(seen_by=None, army=army.id)


class Levy(MainAction):
    levy: Annotated[bool, Described("realm-order-levy")] = False

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        army.pick(ask, "levy", "realm-ask-levy", offers.yes(), Levy.fault)

    @staticmethod
    def fault(army: ArmyActor, _: bool) -> Fault | None:
        home = army.world.sides[army.side].home
        if army.at != home:
            return army.fault("realm-fault-away-from-home", home=home)
        is_empty = army.world.provinces[home].population < LEAST_TO_LEVY
        no_people = army.fault("realm-fault-no-people", home=home) if is_empty else None
        return _home_fault(army) or no_people or army.ban("levy")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"levy": True}, "levy", "пополнение|пополниться|пополнить")


class Muster(MainAction):
    muster: Annotated[Positive | None, Described("realm-order-muster", name=AS_IS)] = None

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        people = army.world.home_of(army.side).population - army.mustered
        bounds = (1, people if army.rules.muster_limits else LARGEST_NUMBER)
        barred = Muster.fault(army, 1)
        ask.number(army.prefix + "muster", "realm-ask-muster", bounds, barred=barred, required=True)

    @staticmethod
    def fault(army: ArmyActor, _: int) -> Fault | None:
        if army.world.sides[army.side].mustered or (army.world.turn and not army.rules.late_muster):
            return army.fault("realm-fault-mustered")
        return _home_fault(army) or army.ban("muster")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"muster": Number("number")},
            "muster [strength] {number}",
            "созыв, сила {number}|(созыв|созвать) {number}",
        )


def _home_fault(army: ArmyActor) -> Fault | None:
    home = army.world.home_of(army.side)
    if home.owner != army.side:
        return army.fault("realm-fault-home-lost", home=army.world.sides[army.side].home)
    return army.fault("realm-fault-besieged") if home.siege else None
