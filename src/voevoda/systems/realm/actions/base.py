"""What the actions share: the two kinds of actor, and the names that a house can use.

An action's `declare` builds the form, and its `fault` says what is legal. Checks call `fault`
directly, since every order is checked again in each turn of a sampled battle.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import partial
from typing import Any, ClassVar, Literal, TypeVar

from voevoda.core.events import Event
from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.phrasebook import Named
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.systems.realm.mechanics import figures
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import World

T = TypeVar("T")


class Moment(IntEnum):
    """Each is applied after payment, and before armies are raised or march."""

    MAIN = auto()
    ADDITION = auto()


@dataclass(slots=True)
class ArmyActor:
    """An army in the field, or one that its order raises."""

    rules: Rules
    world: World
    side: str
    id: str
    at: str
    # The key of its main order, once that is known, and the province that it marches to.
    main: str | None = None
    goal: str | None = None
    prefix: str = ""  # of its keys in a form: `new.0.` within the house's order
    mustered: int = 0  # by the armies before it in that form

    @property
    def neighbours(self) -> tuple[str, ...]:
        return self.world.provinces[self.at].neighbours

    @property
    def reach(self) -> tuple[str, ...]:
        return figures.reach(self.rules, self.world, self.id, self.at)

    @property
    def order_cost(self) -> int:
        return figures.order_cost(self.rules, self.world, self.id)

    def entry_fault(self, goal: str) -> Fault | None:
        if figures.is_closed(
            self.rules, self.world.provinces[goal], self.world.armies.get(self.id)
        ):
            return self.fault("realm-fault-impassable", goal=goal)
        return None

    def ban(self, key: str) -> Fault | None:
        """If one of the GM's own rules forbids this kind of order."""
        if figures.forbids(self.rules, self.world, self.side, self.id, key):
            return self.fault("realm-fault-banned", order=Term("realm-ban", key))
        return None

    def fault(self, key: str, /, **args: Text) -> Fault:
        return illegal(Msg(key, name=self.id, side=self.side, at=self.at, **args))

    def pick(
        self,
        ask: Ask,
        key: str,
        prompt: str,
        offer: Offer[T],
        fault: Callable[["ArmyActor", T], Fault | None],
    ) -> None:
        """The value of a main order. One that starts a war is offered, with its warning."""
        check = partial(fault, self)
        ask.pick(self.prefix + key, prompt, offer, check, required=True, warned_too=True)


@dataclass(slots=True)
class HouseActor:
    rules: Rules
    world: World
    side: str


class ArmyAction(Action):
    """It can be added to any main order."""

    moment: ClassVar[int] = Moment.ADDITION
    actor_type: ClassVar[type] = ArmyActor
    # The things that its value is an id of, so that a player may type a name instead.
    target: ClassVar[Literal["provinces", "armies", "characters"] | None] = None

    @staticmethod
    def fault(army: ArmyActor, value: Any, /) -> Fault | None:
        """An error or a warning."""
        return None

    def apply(self, army: ArmyActor) -> Iterable[Event]:
        """What it does by itself. The phases of `turn/` have what all armies do at once."""
        return ()


class MainAction(ArmyAction):
    """An army takes one of these a turn, and pays for it."""

    moment: ClassVar[int] = Moment.MAIN

    @staticmethod
    def destination(world: World, value: Any, /) -> str | None:
        """Where a legal value sends the army, which may be where it stands."""
        return None


class HouseAction(Action):
    actor_type: ClassVar[type] = HouseActor

    def house_faults(self, house: HouseActor) -> Iterable[Fault]:
        return ()

    def apply_for(self, house: HouseActor) -> Iterable[Event]:
        """What it does, before any order is paid for."""
        return ()


@dataclass(frozen=True)
class Words:
    province: Named
    enemy: Named
    character: Named
    house: Named
    anyone: Named
    rules: Rules
    abilities: Sequence[str]  # that the house and its pieces can be ordered to use
