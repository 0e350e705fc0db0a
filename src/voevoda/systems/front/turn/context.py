"""A turn in progress: the working copy, what lasts only this turn, and the events so far."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.viewers import Audience, both
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.play.events import Rerolled
from voevoda.kit.terms import Terms, total
from voevoda.systems.front import events as ev
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.mechanics.geometry import Point, rounded
from voevoda.systems.front.mechanics.routes import destination, thresholds
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Status, Unit

if TYPE_CHECKING:  # the actions that make up an order import this module
    from voevoda.systems.front.orders import Order

_MOMENTS = {"routed": "flees", "withdrawn": "withdraws", "active": "arrives"}


class Turn(Board):
    """`abilities.world.open_turn` makes one. Between turns, it has no orders."""

    abilities: Engine

    def __init__(self, rules: Rules, battle: Battle, orders: dict[str, "Order"], dice: Dice):
        super().__init__(rules, battle)
        self.orders = orders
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
        self._dice_rolled: Counter[str] = Counter()  # of damage, by the name of the roll
        self.has_changed = True  # since the rules that are always on were last worked out

    def record(self, event: Event) -> None:
        self.events.append(event)
        self.has_changed = True

    def run_rules(self) -> None:
        """Let the GM's own rules answer what has happened. Any unit may then fall, move or come."""
        if self.abilities.is_on:
            if self.has_changed:
                self.abilities.follow()
                self.has_changed = False
            self.abilities.run()

    def shows(self, id_: str, power: str) -> bool:
        """`can`, for a power that is now seen to act."""
        if not self.can(self.units[id_], power):
            return False
        if rule := self.abilities.holdings.giver(id_, power):
            self.abilities.disclose(id_, rule)
        return True

    def is_stopped(self, id_: str, *bans: str) -> bool:
        """`ban`, for one that is now seen to act."""
        unit = self.units[id_]
        ban = self.ban(unit, *bans) if unit.rule_state or unit.traits else None
        return ban is not None and self.shows(id_, f"cannot:{ban}")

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

    def set_status(self, id_: str, status: Status, by: str | None = None) -> None:
        self.record(ev.StatusChanged(seen_by=self.seeing(id_), unit=id_, status=status))
        super().set_status(id_, status)
        if status == "broken":
            self.abilities.died(id_, by)
        else:
            self.abilities.note(_MOMENTS[status], id_)

    def move(self, id_: str, goal: Point, pace: float, *, short_by: float = 0) -> None:
        """Go toward `goal`, as far as the ground and the enemy allow."""
        unit = self.units[id_]
        end = destination(self, unit, goal, pace, short_by=short_by)
        if end == unit.at:
            return
        if not self.abilities.is_on:
            self.record(self._step(id_, end))
            return
        self.abilities.disclose_figures(id_, "move")
        for power in ("flies", "all_terrain", "infiltrates"):
            self.shows(id_, power)
        self._walk(id_, end)
        if unit.active:
            self.abilities.note("moves", id_)
        self.run_rules()

    def displace(self, id_: str, end: Point) -> None:
        """A rule puts the unit there."""
        if end != self.units[id_].at:
            self.record(self._step(id_, end, ev.Displaced))
            self.abilities.note("enters", id_)
            self.abilities.note("moves", id_)

    def _walk(self, id_: str, end: Point) -> None:
        """Rules meet it wherever it comes onto new ground. Its way is told in legs, if they act."""
        unit, book, side = self.units[id_], self.abilities.book, self.units[id_].side
        is_watched = "enters" in book.listeners or "enters" in book.deeds
        origin = None  # of the leg that has not been told yet
        for stop in thresholds(self, unit.at, end) if is_watched else ():
            leg, told = self._step(id_, stop, origin=origin), len(self.events)
            origin = leg
            self.abilities.note("enters", id_)
            self.run_rules()
            if len(self.events) > told:
                self.events.insert(told, leg)
                origin = None
            if not unit.active or (unit.at, unit.side) != (stop, side) or self.ban(unit, "move"):
                self.events += [origin] if origin else []
                return
        if origin or unit.at != end:
            self.record(self._step(id_, end, origin=origin))

    def _step(
        self, id_: str, end: Point, kind: type[ev.Moved] = ev.Moved, origin: ev.Moved | None = None
    ) -> ev.Moved:
        """Put it there, and give the event. It goes on from the move `origin`, if there is one."""
        unit = self.units[id_]
        start = origin.start if origin else rounded(unit.at)
        before = origin.start_seen_by if origin else self.seeing(id_)
        self.place(id_, end)
        self.has_changed = True
        unit.cover = self.natural_cover(unit)
        after = self.seeing(id_)
        # The public learns of a move only if it saw one of its ends.
        seen_by = None if before is None or after is None else tuple(dict.fromkeys(before + after))
        return kind(
            seen_by=seen_by,
            unit=id_,
            start=start,
            start_seen_by=before,
            end=rounded(end),
            end_seen_by=after,
        )

    def first_die(self, roll: str, count: int) -> int:
        """The number of the first of the dice just rolled, among the turn's dice of that name.

        A Hot Spot names a die by it. Dice that a rule has had rolled again keep their numbers.
        """
        last = self.events[-1]
        is_second = isinstance(last, Rerolled) and last.rolls == (roll,)
        self._dice_rolled[roll] += count * (1 + is_second)
        return self._dice_rolled[roll] - count + 1

    def passes(self, id_: str, purpose: str, roll: str = "test") -> bool:
        order, name = self.orders.get(id_), f"{id_}.{roll}"
        order = order if order is not None and order.order == purpose else None  # if it is its test
        terms = self.test_terms(id_, purpose, from_rear=order is not None and order.from_rear)
        passed = rolls_under(self.dice, name, total(terms))
        self._record_test(id_, id_, purpose, name, terms, passed)
        if order is not None:
            self.abilities.note("succeeds" if passed else "falters", id_)
        return passed

    def saves(self, id_: str, skill: str) -> bool:
        """A test that a rule asks for, of a skill or of Morale."""
        unit, name = self.units[id_], f"{id_}.save"
        if skill == "morale":
            terms = self.morale_terms(unit)
        else:
            terms = self.skill_terms(unit, skill, self.officers(id_))
        passed = rolls_under(self.dice, name, total(terms))
        self._record_test(id_, id_, "save", name, terms, passed, skill)
        return passed

    def margin(self, id_: str, purpose: str, asker: str, roll: str) -> tuple[int, int]:
        """A test whose degrees matter: its face, and how far under the target that is."""
        terms, name = self.test_terms(id_, purpose), f"{asker}.{roll}"
        target, face = total(terms), self.dice.total(name, 1, 100)
        self._record_test(id_, asker, purpose, name, terms, face <= target)
        return face, target - face

    def _record_test(
        self,
        id_: str,
        asker: str,
        purpose: str,
        roll: str,
        terms: Terms,
        passed: bool,
        skill: str = "",
    ) -> None:
        skill = skill or self.rules.tests[purpose].skill
        if self.abilities.is_on:
            figures = ("morale_test",) if skill == "morale" else (skill, "rating")
            self.abilities.disclose_figures(id_, "tests", *figures)
        self.record(
            ev.Tested(
                seen_by=self.seeing(id_, asker),
                rolls=(roll,),
                unit=id_,
                asker=None if asker == id_ else asker,
                purpose=purpose,
                skill=skill,
                terms=terms,
                terms_seen_by=(self.units[id_].side,) if self.officers(id_) else None,
                passed=passed,
            )
        )


def rolls_under(dice: Dice, name: str, target: int) -> bool:
    return not dice.successes(name, 1, 100, at_least=target + 1)
