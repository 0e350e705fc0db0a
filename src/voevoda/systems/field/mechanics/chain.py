"""The chain of command: who pays for a unit, how far his orders reach, and what they cost."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from enum import IntEnum
from itertools import accumulate
from typing import Literal

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, joined
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.geometry.grids import Cell
from voevoda.kit.terms import Terms, total
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.state import Leader
from voevoda.systems.field.tables import Pace


class Reach(IntEnum):
    INSIDE = 0
    OUTSIDE = 1
    BEYOND = 2


def zone_terms(board: Board, leader: Leader) -> Terms:
    """What widens his zone where he now stands."""
    rules, at = board.rules, board.units[leader.unit].at
    terms = [("height", rules.height_control)] if at and board.ground(at).height else []
    if signals := board.signals_of(leader):
        terms += [(name, by) for name, by in rules.signals.items() if name in signals]
    return tuple(terms)


def zone_of(board: Board, leader: Leader) -> int:
    return max(0, leader.control + total(zone_terms(board, leader)))


def reach_of(board: Board, leader: Leader, at: Cell) -> Reach:
    distance = board.grid.distance(board.units[leader.unit].cell, at)
    # The ground and signals only widen a zone, and they are slow to add up.
    if distance <= leader.control or distance <= (zone := zone_of(board, leader)):
        return Reach.INSIDE
    return Reach.OUTSIDE if distance <= 2 * zone else Reach.BEYOND


class Chain:
    """One army's payers as a turn begins. The side's own id stands for a missing general."""

    def __init__(self, board: Board, side: str) -> None:
        self.board, self.side = board, side
        army = board.battle.sides[side]
        self.head = army.general if army.general and self._is_in(army.general) else side
        self.division_of = {u: id_ for id_, group in army.divisions.items() for u in group.units}
        self._commanders = {
            id_: group.commander
            for id_, group in army.divisions.items()
            if group.commander and self._is_in(group.commander)
        }
        payers = {self.head, *self._commanders.values()}
        self.leaders = [id_ for id_ in board.leaders if id_ in payers]
        self.points = {id_: max(0, board.leaders[id_].leadership) for id_ in self.leaders}
        self.points.setdefault(self.head, board.rules.leaderless_points)
        led = (one.unit for one in board.leaders.values() if one.side == side and one.is_in)
        # Beyond the reach of orders, these do what the leader who is with them says, for free.
        self.independent = {
            id_ for id_ in led if board.rules.lone_officers and self.reach(id_) is Reach.BEYOND
        }

    @property
    def has_commanders(self) -> bool:
        return any(id_ != self.head for id_ in self.leaders)

    @property
    def division_cost(self) -> int:
        return max(0, self.board.rules.costs["division"])

    def payer(self, unit_id: str) -> str:
        return self._commanders.get(self.division_of.get(unit_id, ""), self.head)

    def division_to_activate(self, unit_id: str) -> str | None:
        return None if unit_id in self.independent else self.division_of.get(unit_id)

    def takes_orders(self, unit_id: str) -> bool:
        return unit_id in self.independent or self.reach(unit_id) is not Reach.BEYOND

    def obstacle(self, unit_id: str, pace: Pace) -> Literal["out_of_reach", "engaged"] | None:
        """Why the unit can't be ordered to go at that pace now."""
        if not self.takes_orders(unit_id):
            return "out_of_reach"
        return "engaged" if self.board.is_pinned(self.board.units[unit_id], pace) else None

    def has_fallen(self, payer: str) -> bool:
        return payer != self.side and not self._is_in(payer)

    def reach(self, unit_id: str) -> Reach:
        board, payer = self.board, self.payer(unit_id)
        if not self._is_in(payer):
            return Reach.OUTSIDE
        at, rule = board.units[unit_id].cell, board.rules.control_from
        reach = reach_of(board, board.leaders[payer], at)
        if rule == "payer" or not self._is_in(self.head):
            return reach
        generals = reach_of(board, board.leaders[self.head], at)
        return max(reach, generals) if rule == "both" else min(reach, generals)

    def price(self, unit_id: str, *, formation: bool = False) -> tuple[int, Terms]:
        """What it costs to activate the unit now, and why."""
        if unit_id in self.independent:
            return 0, ()
        board, costs = self.board, self.board.rules.costs
        applies = {
            "activation": True,
            "outside_zone": self.reach(unit_id) is not Reach.INSIDE,
            "disordered": board.units[unit_id].disordered,
            "formation": formation,
            "officer": board.has_officer(unit_id),
        }
        terms: Terms = tuple((name, cost) for name, cost in costs.items() if applies.get(name))
        terms += bonuses_of(board.units[unit_id], "order_cost")
        return max(0, costs["least"], total(terms)), terms

    def pay(self, payer: str, cost: int) -> bool:
        if cost > self.points[payer]:
            return False
        self.points[payer] -= cost
        return True

    def shortfalls(self, reforming: Mapping[str, bool]) -> Iterator[tuple[str, Fault]]:
        """For each payer who is short, the first unit that he can't afford, and the fault.

        `reforming` has the units to activate, each with whether it changes its formation.
        """
        bills: dict[str, list[tuple[str, str, int]]] = {}
        divisions = set()
        for id_, formation in reforming.items():
            if (division := self.division_to_activate(id_)) and division not in divisions:
                divisions.add(division)
                bills.setdefault(self.head, []).append((id_, division, self.division_cost))
            cost, _ = self.price(id_, formation=formation)
            bills.setdefault(self.payer(id_), []).append((id_, id_, cost))
        for payer, bill in bills.items():
            points, spent = self.points[payer], list(accumulate(cost for *_, cost in bill))
            if spent[-1] > points:
                is_led = payer != self.side
                key = "field-fault-points" if is_led else "field-fault-points-leaderless"
                items = joined(joined((item, cost), " ") for _, item, cost in bill)
                message = Msg(key, name=payer, points=points, cost=spent[-1], bill=items)
                yield bill[bisect_right(spent, points)][0], illegal(message)

    def _is_in(self, id_: str) -> bool:
        leader = self.board.leaders.get(id_)
        return leader is not None and leader.is_in and leader.side == self.side
