"""A round in progress."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Literal

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import Change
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


Loss = Literal["destroyed", "routed"]

# What rules give a unit for the time after it is lost, when they no longer reach it.
_KEPT_POWERS, _KEPT_FIGURE = ("no_wounded", "uncatchable"), "dead_share"


@dataclass(slots=True)
class Round:
    rules: Rules
    battle: Battle  # a working copy
    orders: dict[str, "Order"]  # none between turns
    dice: Dice
    engine: Engine | None = None  # None if no rule of the GM's bears on the battle
    is_joined: bool = False  # the armies have committed, so hits have somewhere to fall
    events: list[Event] = field(default_factory=list)
    deeds: dict[str, dict[str, Deed]] = field(default_factory=dict)  # done, by side and skill
    bloodied: set[str] = field(default_factory=set)  # the sides that have had a unit destroyed
    tested: set[str] = field(default_factory=set)  # the units that have a mood for the next round

    def front(self, side: str) -> dict[str, Unit]:
        """The committed units that still stand."""
        units = self.battle.units.items()
        return {i: u for i, u in units if u.committed and u.side == side and u.status == "active"}

    def loss_order(self, side: str) -> tuple[str, ...]:
        return self.orders[side].losses if self.orders else ()

    def lose_units(self, ids: Iterable[str], status: Loss, killer: str | None = None) -> None:
        for id_ in ids:
            unit = self.battle.units[id_]
            unit.status, unit.seen = status, True
            self._keep_for_aftermath(id_, unit)
            self.note_loss(id_, status, killer)
            for leader_id, leader in self.battle.leaders.items():
                is_with_it = leader.unit == id_ and leader.status == "active"
                if is_with_it and leader_loses_unit(self.rules, leader):
                    self.events.append(
                        LeaderChanged(side=leader.side, leader=leader_id, status="out")
                    )
                    self.note_loss(leader_id, status, killer, is_a_kill=False)

    # The GM's own rules

    def note_loss(
        self, id_: str, status: Loss, killer: str | None = None, *, is_a_kill: bool = True
    ) -> None:
        if self.engine is None:
            return
        if status == "routed":
            self.engine.note("flees", id_)
        elif is_a_kill:
            self.engine.died(id_, killer)
        else:
            self.engine.note("dies", id_, killer)

    def run_rules(self) -> None:
        if self.engine is not None:
            self.engine.settle()
            self.engine.run()

    def has_power(self, id_: str, power: str) -> bool:
        """Asked where the power acts, so a secret rule that gives it is then seen."""
        unit = self.battle.units.get(id_)
        if self.engine is None:
            return unit is not None and self.rules.can(unit, power)
        if giver := self.engine.holdings.giver(id_, power):
            self.engine.disclose(id_, giver, openly=True)
            return True
        return unit is not None and self.rules.can(unit, power)

    def disclose(self, id_: str, *figures: str, openly: bool = False) -> None:
        if self.engine is not None:
            self.engine.disclose_figures(id_, *figures, openly=openly)

    def _keep_for_aftermath(self, id_: str, unit: Unit) -> None:
        if self.engine is None or (kept := unit.rule_state) is None:
            return
        powers = [Change(rule, "power", name) for name, rule in kept.powers if name in _KEPT_POWERS]
        shares = [
            Change(b.rule, "add", b.figure, b.by) for b in kept.bonuses if b.figure == _KEPT_FIGURE
        ]
        for change in (*powers, *shares):
            self.engine.disclose(id_, change.rule)
        others = (c for c in kept.laid if c.name not in (*_KEPT_POWERS, _KEPT_FIGURE))
        self.engine.world.keep(id_, laid=(*others, *powers, *shares))


def leader_loses_unit(rules: Rules, leader: Leader) -> bool:
    """His unit is lost. Returns whether that puts him out."""
    if rules.leaders_share_fate:
        leader.status, leader.out_by = "out", "unit"
    else:
        leader.unit = None
    return rules.leaders_share_fate


def ranked(units: dict[str, Unit], first: Sequence[str], *, strongest: bool = False) -> list[str]:
    """Those listed, then the rest from the weakest or the strongest; ties in listing order."""
    rest = sorted(units, key=lambda id_: -units[id_].br if strongest else units[id_].br)
    if not first:
        return rest
    return list(dict.fromkeys(id_ for id_ in (*first, *rest) if id_ in units))
