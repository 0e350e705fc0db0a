"""What the phases of one round share."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import TYPE_CHECKING

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.geometry.hexes import Facing, Hex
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
    # Its way and its facing since its move was last told.
    trail: list[Hex] = field(default_factory=list)
    facing: Facing = "n"
    has_moved: bool = False
    has_stepped: bool = False  # into a hex that rules have not answered yet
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
    is_under_way: bool = True  # if not, rules act before the battle, or by the GM's entry
    movers: dict[str, Mover] = field(default_factory=dict)  # of the steps so far
    standing: dict[str, dict[str, "Order"]] = field(default_factory=dict)  # for the next round
    shooters_at: defaultdict[Hex, set[str]] = field(default_factory=lambda: defaultdict(set))
    retaliations: Counter[str] = field(default_factory=Counter)
    outflanked: set[str] = field(default_factory=set)
    was_hp_lost: bool = False
    abilities: Engine = field(init=False)
    lapsed: set[str] = field(default_factory=set)  # who have changed sides, and lost their orders
    left_at: dict[str, Hex] = field(default_factory=dict)  # where those who fell or fled stood
    # What rules have added to mobility since the steps were set, until the unit takes it as points.
    extra_points: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))
    _told_of_bans: set[str] = field(default_factory=set)
    _settled_at: int = 0  # the number of events then

    def obeys(self, id_: str) -> bool:
        return self.board.units[id_].can_act and id_ not in self.lapsed

    def shows_power(self, id_: str, power: str) -> bool:
        """Whether the unit has it. Ask when it is seen to matter, for that ends its secrecy."""
        if not self.board.rules.has_power(self.board.units[id_], power):
            return False
        if key := self.abilities.holdings.giver(id_, power):
            self.abilities.disclose(id_, key, openly=True)
        return True

    def is_banned(self, id_: str, deed: str) -> bool:
        """If so, the unit's player is told that his order has failed."""
        if not self.shows_power(id_, f"cannot:{deed}"):
            return False
        if id_ not in self._told_of_bans:
            self._told_of_bans.add(id_)
            self.fail(id_, "skirmish-failed-banned")
        return True

    def answer_rules(self) -> None:
        """Rules answer what has happened, and those that are always on follow it."""
        if self.abilities.is_on:
            if not self.abilities.run() and len(self.events) != self._settled_at:
                self.abilities.settle()
                self.abilities.run()
            self._settled_at = len(self.events)

    def meet_fates(self, fates: Sequence[Fate], killers: Mapping[str, str] | None = None) -> None:
        """Tell them, and let the GM's own rules know."""
        self.events += fates
        for fate in fates if self.abilities.is_on else ():
            killer = (killers or {}).get(fate.unit)
            if fate.fate == "dead":
                self.left_at[fate.unit] = fate.at
                self.abilities.died(fate.unit, killer, fate.at)
            elif fate.fate == "fled":
                self.left_at[fate.unit] = fate.at
                self.abilities.left(fate.unit, fate.at)
                self.abilities.note("flees", fate.unit)
            elif fate.fate == "unconscious":
                self.abilities.note("faints", fate.unit, killer)

    def fail(self, id_: str, message: str, rolls: tuple[str, ...] = ()) -> None:
        """Tell the unit's player why its order failed, by a message `skirmish-failed-WHY`.

        `rolls` are the names of the rolls that decided it.
        """
        side, why = self.board.units[id_].side, message.removeprefix(f"{OrderFailed.message}-")
        failure = OrderFailed(seen_by=(side,), private_to=id_, rolls=rolls, unit=id_, why=why)
        self.events.append(failure)

    def can_hide(self, id_: str) -> bool:
        unit = self.board.units[id_]
        is_free = unit.can_act and not self.board.rules.has_power(unit, "cannot:hide")
        return is_free and not unit.invisible

    def hide(self, id_: str) -> None:
        if not self.can_hide(id_):
            return
        unit = self.board.units[id_]
        unit.invisible = True
        self.board.review_sight()
        # One who hides before the battle was never seen.
        seen_by = None if self.is_under_way else self.board.audience(unit)
        self.events.append(Fate(seen_by=seen_by, unit=id_, fate="hid", at=unit.hex))

    def reveal(self, id_: str) -> None:
        unit = self.board.units[id_]
        if unit.invisible:
            unit.invisible = False
            self.events.append(Fate(seen_by=None, unit=id_, fate="revealed", at=unit.hex))
