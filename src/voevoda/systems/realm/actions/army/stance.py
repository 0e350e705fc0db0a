"""How an army meets a battle: it defends, comes out of its castle, or prepares a retreat."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from voevoda.core.faults import Fault, warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Name
from voevoda.core.told import NAME
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import pieces
from voevoda.systems.realm.actions.base import ArmyAction, ArmyActor, MainAction, Words
from voevoda.systems.realm.mechanics.naming import unknown_id


class Defend(MainAction):
    defend: Annotated[bool, Described("realm-order-defend")] = False

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        army.pick(ask, "defend", "realm-ask-defend", offers.yes(), Defend.fault)

    @staticmethod
    def fault(army: ArmyActor, _: bool) -> Fault | None:
        is_besieged = army.world.is_besieged(army.side, army.at)
        return army.fault("realm-fault-besieged") if is_besieged else army.ban("defend")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"defend": True}, "defend", "оборона|обороняться|защищаться|держать оборону")


class Sally(ArmyAction):
    sally: Annotated[bool, Described("realm-order-sally")] = False

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        if army.id in army.world.armies or ask.more():
            ask.flag(army.prefix + "sally", "realm-ask-sally", barred=Sally.fault(army, True))

    @staticmethod
    def fault(army: ArmyActor, _: bool) -> Fault | None:
        if not (army.world.provinces[army.at].castle and army.world.holds(army.side, army.at)):
            return warning(Msg("realm-warn-sally", name=army.id))
        may_stay = army.main == "attack" and army.rules.missed_attack == "stay"
        if army.main == "disband" or not (army.goal in (None, army.at) or may_stay):
            return warning(Msg("realm-warn-sally-leaving", name=army.id))
        return _as_warning(army.ban("sally"))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"sally": True}, "sally|come out and give battle", "выйти за врата|вылазка")


class Retreat(ArmyAction):
    target = "provinces"

    retreat: Annotated[Name | None, Described("realm-order-retreat", name=NAME)] = None

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        if army.id in army.world.armies or ask.more():
            fee = Msg("realm-gold", gold=army.order_cost)
            offer = pieces(army.world.provinces, _ways_back(army), lambda _: fee)
            check = partial(Retreat.fault, army)
            ask.pick(army.prefix + "retreat", "realm-ask-retreat", offer, check)

    @staticmethod
    def fault(army: ArmyActor, to: str) -> Fault | None:
        if to not in army.world.provinces:
            return unknown_id("province", to, army.world.provinces)
        if army.main == "disband":
            return warning(Msg("realm-warn-retreat-disbanded", name=army.id))
        if to not in _ways_back(army):
            return warning(Msg("realm-warn-retreat-far", name=to))
        return _as_warning(army.entry_fault(to) or army.ban("retreat"))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        # A bare "retreat to" would be taken for a march, which this is not.
        yield Clause(
            {"retreat": words.province},
            "if beaten, retreat (to|) {province}",
            "при поражении (отступать|отступить|отход) (в|на|к|) {province:into}",
        )


def _as_warning(fault: Fault | None) -> Fault | None:
    """No error, since the main order stands without it."""
    return fault and warning(fault.message)


def _ways_back(army: ArmyActor) -> tuple[str, ...]:
    """A marching army fights at its goal, or where it stands if an enemy meets it head-on."""
    if army.goal is None:
        return army.neighbours
    from_goal = army.world.provinces[army.goal].neighbours
    closed = from_goal if army.rules.retreat_past_enemy else (*from_goal, army.goal)
    return (*from_goal, *(place for place in army.neighbours if place not in closed))
