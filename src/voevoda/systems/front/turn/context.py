"""A turn in progress: the working copy, what lasts only this turn, and the events so far."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.viewers import Audience, both
from voevoda.kit.terms import Terms, total
from voevoda.systems.front import events as ev
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.geometry import Point, rounded
from voevoda.systems.front.mechanics.routes import destination
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Status, Unit

if TYPE_CHECKING:  # the actions that make up an order import this module
    from voevoda.systems.front.orders import Order


class Turn(Board):
    def __init__(self, rules: Rules, before: Battle, orders: Mapping[str, "Order"], dice: Dice):
        super().__init__(rules, before.working_copy())
        self.battle.turn += 1
        self.orders = orders  # of every unit
        self.dice = dice
        self.events: list[Event] = []
        self.seized: set[str] = set()  # units that have seized the initiative
        self.places: dict[str, int] = {}  # in order of initiative, from 0
        self.hurried: dict[str, str] = {}  # units that fire with fewer dice, and why
        self.cowed: set[tuple[str, str]] = set()  # a unit, and the one whose charge struck it
        self.withdrawing: set[str] = set()
        self.works: dict[str, int] = {}  # cover that units are building
        self.recovering: set[str] = set()  # units that have already tried to recover
        self.fired: dict[str, set[str]] = {}  # each unit that has opened fire, and at whom
        self.guns: dict[str, Unit] = {}  # those of them that reach beyond contact
        self.support_dice: Counter[str] = Counter()  # rolled so far, by battery

    def record(self, event: Event) -> None:
        self.events.append(event)

    def acting(self) -> Iterator[str]:
        """The units in order of initiative, each if it is still active when its place comes."""
        return (id_ for id_ in self.places if self.units[id_].active)

    def seeing(self, *ids: str) -> Audience:
        """The sides that see all these units."""
        audience: Audience = None
        if self.rules.fog:
            for id_ in ids:
                audience = both(audience, self.audience(self.units[id_]))
        return audience

    def knowing_orders(self, id_: str) -> Audience:
        """The sides that learn what the unit was ordered to do."""
        return (self.units[id_].side,) if self.rules.fog else None

    def lapse(self, id_: str, why: ev.LapseReason, *, call: bool = False) -> None:
        self.record(ev.Lapsed(seen_by=self.knowing_orders(id_), unit=id_, call=call, why=why))

    def set_status(self, id_: str, status: Status) -> None:
        self.record(ev.StatusChanged(seen_by=self.seeing(id_), unit=id_, status=status))
        super().set_status(id_, status)

    def move(self, id_: str, goal: Point, pace: float, *, short_by: float = 0) -> None:
        """Go toward `goal`, as far as the ground and the enemy allow."""
        unit = self.units[id_]
        end = destination(self, unit, goal, pace, short_by=short_by)
        if end == unit.at:
            return
        start, before = unit.at, self.seeing(id_)
        self.place(id_, end)
        unit.cover = self.natural_cover(unit)
        after = self.seeing(id_)
        # The public learns of a move only if it saw one of its ends.
        seen_by = None if before is None or after is None else tuple(dict.fromkeys(before + after))
        self.record(
            ev.Moved(
                seen_by=seen_by,
                unit=id_,
                start=rounded(start),
                start_seen_by=before,
                end=rounded(end),
                end_seen_by=after,
            )
        )

    def support_roll(self, battery: str, count: int) -> tuple[str, int]:
        """The name of a salvo's roll, and the number of its first die."""
        self.support_dice[battery] += count
        return f"{battery}.support", self.support_dice[battery] - count + 1

    def passes(self, id_: str, purpose: str, roll: str = "test") -> bool:
        order, name = self.orders[id_], f"{id_}.{roll}"
        terms = self.test_terms(id_, purpose, from_rear=order.from_rear and purpose == order.order)
        passed = rolls_under(self.dice, name, total(terms))
        self._record_test(id_, id_, purpose, name, terms, passed)
        return passed

    def margin(self, id_: str, purpose: str, asker: str, roll: str) -> tuple[int, int]:
        """A test whose degrees matter: its face, and how far under the target that is."""
        terms, name = self.test_terms(id_, purpose), f"{asker}.{roll}"
        target, face = total(terms), self.dice.total(name, 1, 100)
        self._record_test(id_, asker, purpose, name, terms, face <= target)
        return face, target - face

    def _record_test(
        self, id_: str, asker: str, purpose: str, roll: str, terms: Terms, passed: bool
    ) -> None:
        self.record(
            ev.Tested(
                seen_by=self.seeing(id_, asker),
                rolls=(roll,),
                unit=id_,
                asker=None if asker == id_ else asker,
                purpose=purpose,
                skill=self.rules.tests[purpose].skill,
                terms=terms,
                terms_seen_by=(self.units[id_].side,) if self.officers(id_) else None,
                passed=passed,
            )
        )


def rolls_under(dice: Dice, name: str, target: int) -> bool:
    return not dice.successes(name, 1, 100, at_least=target + 1)
