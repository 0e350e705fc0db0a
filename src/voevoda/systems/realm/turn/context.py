"""What the phases of one turn share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.abilities.play.engine import Engine
from voevoda.systems.realm.abilities.moments import announce
from voevoda.systems.realm.army_orders import ArmyOrder, Command
from voevoda.systems.realm.events.base import Terms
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
    abilities: Engine = field(init=False)
    is_paid: bool = False  # the orders are, so a change of income waits for the next turn
    rule_bonuses: dict[str, Terms] = field(default_factory=dict)  # for this turn's battle only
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
        if self.abilities.is_on:
            announce(self.abilities, event)

    def run_rules(self) -> None:
        """Let the GM's own rules answer. They may move, raise and destroy armies."""
        if not self.abilities.is_on:
            return
        self.abilities.settle()
        self.abilities.run()
        for id_, army, at in self.world.in_the_field():
            self.origin.setdefault(id_, at)
            if self.world.why_leaderless(self.rules, army.commander):
                self.leaderless.add(id_)
        self.locate_armies()

    def has_power(self, id_: str, power: str) -> bool:
        """It is about to decide something, so a secret rule that gives it comes out."""
        return self.abilities.is_on and self.disclose_power(id_, power) is not None

    def disclose_power(self, id_: str, power: str) -> str | None:
        """Returns the rule that gives it, if any does."""
        if (key := self.abilities.holdings.giver(id_, power)) is not None:
            self.abilities.disclose(id_, key)
        return key

    def disclose_income(self, side: str) -> None:
        """The house's gold is about to be told."""
        self.abilities.disclose_figures(side, "income")
        for at, land in self.world.provinces.items():
            if land.owner == side:
                self.abilities.disclose_figures(at, "wealth")

    def lapse(
        self, command: Command, why: LapseCause, part: Literal["order", "retreat"] = "order"
    ) -> None:
        side, actor = command.side, command.actor
        self.tell(Lapsed(seen_by=(side,), private_to=actor, army=command.army, part=part, why=why))

    def destroy(self, id_: str, at: str, cause: DestructionCause, by: str | None = None) -> None:
        self._manned[at].pop(id_).remove("destroyed")
        self.tell(Destroyed(seen_by=None, army=id_, at=at, cause=cause))
        self.abilities.died(id_, by, at)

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


def strongest(armies: Mapping[str, Army]) -> str:
    """Of equals, the first by id."""
    return min(armies, key=lambda id_: (-armies[id_].strength, id_))
