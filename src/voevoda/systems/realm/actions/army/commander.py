"""Who leads a new army, or succeeds a dead commander."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.faults import Fault
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Name
from voevoda.core.told import NAME
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.systems.realm.actions.base import ArmyAction, ArmyActor, Words
from voevoda.systems.realm.mechanics.characters import (
    awaits_successor,
    busy_fault,
    free_commanders,
    nomination_fault,
)


class Commander(ArmyAction):
    target = "characters"

    commander: Annotated[Name | None, Described("realm-order-commander", name=NAME)] = None

    @staticmethod
    def declare(ask: Ask, army: ArmyActor) -> None:
        world = army.world
        free = free_commanders(army.rules, world, army.side)
        ask.pick(
            army.prefix + "commander",
            "realm-ask-successor" if army.id in world.armies else "realm-ask-commander",
            Offer(free, lambda id_: world.characters[id_].name),
            lambda id_: Commander.fault(army, id_),
        )

    @staticmethod
    def fault(army: ArmyActor, id_: str) -> Fault | None:
        rules, world = army.rules, army.world
        if (led := world.armies.get(army.id)) is None:
            # He may be busy now, and be freed by the disbanding of his army.
            return nomination_fault(rules, world, army.side, id_)
        if id_ == led.commander:
            return None
        if not awaits_successor(world, led):
            return army.fault("realm-fault-has-commander")
        return nomination_fault(rules, world, army.side, id_) or busy_fault(world, id_)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"commander": words.character},
            "(led by|commander|successor) {character}",
            "(командует|командующий|командир|преемник) {character}",
        )
