"""An army marches to a province, an enemy or a castle. All go at once: see `turn/marches.py`."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.faults import Fault, warning
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Name
from voevoda.core.told import NAME
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer, pieces
from voevoda.systems.realm.actions.base import ArmyActor, MainAction, Words
from voevoda.systems.realm.mechanics.naming import unknown_id
from voevoda.systems.realm.state import World


class Move(MainAction):
    target = "provinces"

    move: Annotated[Name | None, Described("realm-order-move", name=NAME)] = None

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        offer = pieces(army.world.provinces, army.reach)
        army.pick(ask, "move", "realm-ask-move", offer, Move.fault)

    @staticmethod
    def fault(army: ArmyActor, to: str) -> Fault | None:
        if to not in army.world.provinces:
            return unknown_id("province", to, army.world.provinces)
        return army.fault("realm-fault-already-there") if to == army.at else _way_fault(army, to)

    @staticmethod
    def destination(world: World, to: str) -> str:
        return to

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"move": words.province},
            "(move|march|go) (to|) {province}|→ {province}",
            "(идти|двигаться|перейти|переместиться|выдвинуться|перемещение|марш) (в|на|к|)"
            " {province:into}|→ {province}",
        )


class Attack(MainAction):
    target = "armies"

    attack: Annotated[Name | None, Described("realm-order-attack", name=NAME)] = None

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        armies, near = army.world.armies, (army.at, *army.reach)

        def label(id_: str) -> Text:
            return joined((armies[id_].name, " (", armies[id_].strength, ")"), "")

        offer = Offer([id_ for id_ in armies if armies[id_].at in near], label, kind="unit")
        army.pick(ask, "attack", "realm-ask-attack", offer, Attack.fault)

    @staticmethod
    def fault(army: ArmyActor, id_: str) -> Fault | None:
        world, target = army.world, army.world.armies.get(id_)
        if target is None or target.at is None:
            others = {key: one for key, one, _ in world.in_the_field() if one.side != army.side}
            return unknown_id("army", id_, others)
        if target.side == army.side:
            return army.fault("realm-fault-own-army", target=id_)
        if world.armies[army.id].besieging:
            return army.fault("realm-fault-besieger-attacks")
        return army.ban("attack") or _way_fault(army, target.at) or _war_warning(army, target.side)

    @staticmethod
    def destination(world: World, id_: str) -> str | None:
        return world.armies[id_].at

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"attack": words.enemy},
            "attack {enemy}",
            "(атаковать|(атака|напасть|нападать|нападение) [на]) {enemy:accs}",
        )


class Besiege(MainAction):
    target = "provinces"

    besiege: Annotated[Name | None, Described("realm-order-besiege", name=NAME)] = None

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        offer = pieces(army.world.provinces, (army.at, *army.reach))
        army.pick(ask, "besiege", "realm-ask-besiege", offer, Besiege.fault)

    @staticmethod
    def fault(army: ArmyActor, at: str) -> Fault | None:
        if (land := army.world.provinces.get(at)) is None:
            return unknown_id("province", at, army.world.provinces)
        if not land.castle or land.owner is None or land.owner == army.side:
            return army.fault("realm-fault-no-castle", goal=at)
        return army.ban("besiege") or _way_fault(army, at) or _war_warning(army, land.owner)

    @staticmethod
    def destination(world: World, at: str) -> str:
        return at

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"besiege": words.province},
            "(besiege|siege [of]) {province}",
            "(осадить|осаждать|осада) {province:into}",
        )


def _reach_fault(army: ArmyActor, goal: str) -> Fault | None:
    if fault := army.ban("move"):
        return fault
    if goal in (reach := army.reach):
        return army.entry_fault(goal)
    if reach == army.neighbours:
        return army.fault("realm-fault-too-far", goal=goal, near=joined(reach))
    return army.fault("realm-fault-out-of-reach", goal=goal, near=joined(reach or "—"))


def _way_fault(army: ArmyActor, goal: str) -> Fault | None:
    if goal == army.at:
        return None
    world = army.world
    is_usual = not (world.armies[army.id].rule_state or world.provinces[goal].rule_state)
    if not (is_usual and goal in army.neighbours) and (fault := _reach_fault(army, goal)):
        return fault
    if world.is_besieged(army.side, army.at) and not army.rules.leave_siege:
        return army.fault("realm-fault-besieged")
    return None


def _war_warning(army: ArmyActor, foe: str) -> Fault | None:
    if army.world.hostile(army.side, foe):
        return None
    is_ally = foe in army.world.relations.allies(army.side)
    return warning(Msg("realm-warn-betrayal" if is_ally else "realm-warn-war", name=foe))
