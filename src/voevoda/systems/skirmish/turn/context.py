"""What the phases of one round share."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import TYPE_CHECKING

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.events import Fate, OrderFailed
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.state import Unit

if TYPE_CHECKING:
    from voevoda.systems.skirmish.orders import Order


class Moment(IntEnum):
    """When an action takes effect. Those from `MOVEMENT` to `AFTER_ATTACKS` come in each step."""

    OPENING = auto()  # even for a hero who is attached
    FRIENDLY_COMMANDS = auto()
    PREPARATION = auto()  # the place for what a unit does before any move
    HOSTILE_COMMANDS = auto()
    MOVEMENT = auto()  # before anyone of the step moves
    ARRIVAL = auto()
    ATTACKS = auto()  # along with all the blows but first strikes
    AFTER_ATTACKS = auto()
    END = auto()  # once the round is over


@dataclass(slots=True)
class Mover:
    """A unit in its step."""

    id: str
    unit: Unit
    order: "Order"
    points: int
    target: str | None = None
    path: tuple[Hex, ...] = ()  # what is left of an exact path
    trail: list[Hex] = field(default_factory=list)
    run: int = 0
    has_spent: bool = False
    attacks: int = 0  # paid for and aimed
    is_stuck: bool = False  # its order can't go on, so it must not stand

    def can_pay(self, cost: int, after: int = 0) -> bool:
        """Whether it can pay `cost` once it has paid `after`. A first act is always allowed."""
        return after + cost <= self.points or not (self.has_spent or after)

    def pay(self, cost: int) -> None:
        self.points = max(0, self.points - cost)
        self.has_spent = self.has_spent or cost > 0


@dataclass(slots=True)
class Round:
    board: Board
    dice: Dice
    events: list[Event]
    movers: dict[str, Mover] = field(default_factory=dict)  # of the steps so far
    standing: dict[str, dict[str, "Order"]] = field(default_factory=dict)  # for the next round
    shooters_at: defaultdict[Hex, set[str]] = field(default_factory=lambda: defaultdict(set))
    retaliations: Counter[str] = field(default_factory=Counter)
    outflanked: set[str] = field(default_factory=set)
    was_hp_lost: bool = False
    abilities: Engine = field(init=False)

    def meet_fates(self, fates: Sequence[Fate], killers: Mapping[str, str] | None = None) -> None:
        """Tell them, and let the GM's own rules know."""
        self.events += fates
        for fate in fates:
            if fate.fate == "dead":
                self.abilities.died(fate.unit, (killers or {}).get(fate.unit), fate.at)
            elif fate.fate == "fled":
                self.abilities.left(fate.unit, fate.at)
                self.abilities.note("flees", fate.unit)

    def fail(self, id_: str, message: str, rolls: tuple[str, ...] = ()) -> None:
        """Tell the unit's player why its order failed, by a message `skirmish-failed-WHY`.

        `rolls` are the names of the rolls that decided it.
        """
        side, why = self.board.units[id_].side, message.removeprefix(f"{OrderFailed.message}-")
        failure = OrderFailed(seen_by=(side,), private_to=id_, rolls=rolls, unit=id_, why=why)
        self.events.append(failure)

    def reveal(self, id_: str) -> None:
        unit = self.board.units[id_]
        if unit.invisible:
            unit.invisible = False
            self.events.append(Fate(seen_by=None, unit=id_, fate="revealed", at=unit.hex))
