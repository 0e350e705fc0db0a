"""What the phases of one turn share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.systems.realm.army_orders import ArmyOrder, Command
from voevoda.systems.realm.events.battles import Destroyed, DestructionCause, Retreated
from voevoda.systems.realm.events.turn import LapseCause, Lapsed
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Army, World

_NO_ORDER = ArmyOrder()


@dataclass
class Turn:
    rules: Rules
    world: World  # a working copy
    dice: Dice
    events: list[Event] = field(default_factory=list)
    commands: dict[str, Command] = field(default_factory=dict)  # those in force, house by house
    # Where each army began the turn, or was raised.
    origin: dict[str, str] = field(default_factory=dict)
    leaderless: set[str] = field(default_factory=set)
    orphaned: set[str] = field(default_factory=set)  # leaderless by death
    traitors: set[str] = field(default_factory=set)
    halted: set[str] = field(default_factory=set)
    beaten: set[str] = field(default_factory=set)
    retreated: set[str] = field(default_factory=set)
    _manned: dict[str, dict[str, Army]] = field(default_factory=dict)

    def locate_armies(self) -> list[str]:
        """Note where the armies now stand, for `armies_at`. Returns the provinces that have any."""
        self._manned = self.world.by_province()
        return sorted(self._manned)

    def armies_at(self, at: str) -> Mapping[str, Army]:
        return self._manned.get(at, {})

    def order(self, army: str) -> ArmyOrder:
        return self.commands[army].order if army in self.commands else _NO_ORDER

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def lapse(
        self, command: Command, why: LapseCause, part: Literal["order", "retreat"] = "order"
    ) -> None:
        side, actor = command.side, command.actor
        self.tell(Lapsed(seen_by=(side,), private_to=actor, army=command.army, part=part, why=why))

    def destroy(self, id_: str, at: str, cause: DestructionCause) -> None:
        self._manned[at].pop(id_).remove("destroyed")
        self.tell(Destroyed(seen_by=None, army=id_, at=at, cause=cause))

    def withdraw(self, id_: str, at: str, to: str, *, from_castle: bool = False) -> None:
        army = self.world.armies[id_]
        army.at, army.inside, army.besieging = to, False, False
        self.retreated.add(id_)
        self.tell(Retreated(seen_by=None, army=id_, at=at, to=to, from_castle=from_castle))

    def is_garrison(self, id_: str, at: str) -> bool:
        world = self.world
        is_own_castle = world.provinces[at].castle and world.holds(world.armies[id_].side, at)
        return is_own_castle and self.origin[id_] == at

    def besiegers(self, at: str) -> dict[str, Army]:
        return {id_: army for id_, army in self.armies_at(at).items() if army.besieging}


def strongest(armies: Mapping[str, Army]) -> Army:
    """Of equals, the first by id."""
    return armies[min(armies, key=lambda id_: (-armies[id_].strength, id_))]
