"""A round in progress."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Literal

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.systems.clash.events.fighting import LeaderChanged
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Battle, Leader, Unit
from voevoda.systems.clash.tables import Deed

if TYPE_CHECKING:
    from voevoda.systems.clash.orders import Order


class Moment(IntEnum):
    """When an action takes effect."""

    OPENING = auto()  # once the units are committed
    LOSSES = auto()  # once both attacks are paid for
    END = auto()  # after morale, before anyone withdraws


@dataclass(slots=True)
class RoundState:
    """A round without its dice, which is all that a declared result needs."""

    rules: Rules
    battle: Battle  # a working copy
    orders: dict[str, "Order"]
    events: list[Event] = field(default_factory=list)
    deeds: dict[str, dict[str, Deed]] = field(default_factory=dict)  # done, by side and skill
    bloodied: set[str] = field(default_factory=set)  # the sides that have had a unit destroyed
    tested: set[str] = field(default_factory=set)  # the units that have rolled morale

    def front(self, side: str) -> dict[str, Unit]:
        """The committed units that still stand."""
        return {id_: unit for id_, unit in self.battle.active_units(side).items() if unit.committed}

    def lose_units(self, ids: Iterable[str], status: Literal["destroyed", "routed"]) -> None:
        for id_ in ids:
            unit = self.battle.units[id_]
            unit.status, unit.seen = status, True
            for leader_id, leader in self.battle.leaders.items():
                is_with_it = leader.unit == id_ and leader.status == "active"
                if is_with_it and leader_loses_unit(self.rules, leader):
                    self.events.append(
                        LeaderChanged(side=leader.side, leader=leader_id, status="out")
                    )


@dataclass(slots=True, kw_only=True)
class Round(RoundState):
    dice: Dice


def leader_loses_unit(rules: Rules, leader: Leader) -> bool:
    """His unit is lost. Returns whether that puts him out."""
    if rules.leaders_share_fate:
        leader.status, leader.out_by = "out", "unit"
    else:
        leader.unit = None
    return rules.leaders_share_fate


def ranked(units: dict[str, Unit], first: Iterable[str], *, strongest: bool = False) -> list[str]:
    """Those listed, then the rest from the weakest or the strongest; ties in listing order."""
    rest = sorted(units, key=lambda id_: -units[id_].br if strongest else units[id_].br)
    return list(dict.fromkeys(id_ for id_ in (*first, *rest) if id_ in units))
