"""What the actions share: whom they are declared for, and the base of the keys beside `order`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from math import dist
from typing import ClassVar

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.core.phrasebook import Named
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Action
from voevoda.kit.system import Words
from voevoda.kit.terms import total
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Unit
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn


class Moment(IntEnum):
    START = 0  # before initiative is rolled
    AFTER_ORDER = 1  # after the unit has carried out its `order`, and before it fires
    END = 2


@dataclass(frozen=True)
class Actor:
    """A unit that is active or broken, on the board as its side sees it."""

    board: Board
    id: str
    unit: Unit
    calls: Mapping[str, int]  # for support, in the side's earlier orders, by battery
    strike_target: str | None = None  # of this order

    def offer_units(self, ids: Iterable[str]) -> offers.Offer[str]:
        """Each with its distance."""

        def distance(id_: str) -> Text:
            return Msg("front-km", km=round(dist(self.unit.at, self.board.units[id_].at), 1))

        return offers.pieces(self.board.units, ids, distance)

    def ban_fault(self, *bans: str) -> Fault | None:
        if (ban := self.board.ban(self.unit, *bans)) is None:
            return None
        return illegal(Msg("front-fault-banned", name=self.id, ban=Term("front-ban", ban)))

    def enemy_fault(self, id_: str) -> Fault | None:
        board, side = self.board, self.unit.side
        if board.is_enemy(side, id_):
            return None
        known = {enemy: board.units[enemy].name for enemy in board.enemies(side)}
        return unknown("front-fault-no-enemy", id_, known)

    def aim_fault(self, id_: str) -> Fault | None:
        """Why the unit can't aim its fire at that one."""
        if fault := self.enemy_fault(id_):
            return fault
        board, unit, enemy = self.board, self.unit, self.board.units[id_]
        if not board.in_range(unit, enemy):
            km = dist(unit.at, enemy.at)
            return illegal(
                Msg("front-fault-range", name=self.id, target=id_, km=km, range=unit.range)
            )
        if not board.can_aim(unit, enemy):
            return warning(Msg("front-warn-no-spotter", name=id_, km=board.rules.spotter_range))
        return None

    def test_label(self, purpose: str, *, from_rear: bool = False) -> Text | None:
        """The skill of that test and the chance to pass it, if there is such a test."""
        if (test := self.board.rules.tests.get(purpose)) is None:
            return None
        skill = Term("front-skill", "rating" if from_rear else test.skill)
        target = total(self.board.test_terms(self.id, purpose, from_rear=from_rear))
        label = joined((skill, signed(test.modifier)), " ")
        return Msg("front-cost-test", test=label, chance=max(0, min(100, target)))


class ActiveActor(Actor):
    """A unit that is not broken."""


@dataclass(frozen=True)
class RuleWords(Words):
    """With the slots that depend on the GM's own rules."""

    rules: Rules
    anyone: Named
    abilities: Sequence[str]  # that the side can order


class ExtraAction(Action):
    """A key that may stand beside any kind of order, such as `seize`."""

    actor_type: ClassVar[type] = ActiveActor
    # Its rows of the house rule `tests`, by the name that `Turn.passes` takes.
    tests: ClassVar[Mapping[str, SkillTest]] = {}

    def apply(self, turn: Turn, id_: str) -> None:
        """Carry it out at its `moment`, if the unit is still active then."""
