"""A system assembled from declared actions, state and events, and from plain functions."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice, starmap
from types import ModuleType
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, TypeVar, cast

from voevoda.core.choices import Choice, Draft
from voevoda.core.dice import Dice, Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault, refuse_errors, unknown
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Addressee, Named, Phrasebook, names_of, only
from voevoda.core.schema import parse
from voevoda.core.story import Line, Table, called
from voevoda.core.system import Names, RulesT, ScenarioT, System, ViewT
from voevoda.core.turns import Orders, Outcome, StateT
from voevoda.core.viewers import Seen, Viewer
from voevoda.kit.actions.action import Actions, OrderT
from voevoda.kit.discovery import classes_in
from voevoda.kit.pieces import alive_by_side, names_in, not_own, of_side, roller
from voevoda.kit.visibility import Clearance, clearance_of, imagined, visible

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

_IDEAS_AN_ACTION = 8


def with_rules(
    function: Callable[Concatenate[RulesT, Arguments], T],
) -> Callable[Concatenate[Any, Arguments], T]:
    """A function as a method of a system: it gets the house rules in place of `self`.

    For a function that needs no rules, use `staticmethod`.
    """
    method = cached_property(lambda system: partial(function, system.rules))
    return cast("Callable[Concatenate[Any, Arguments], T]", method)


def events_in(*modules: ModuleType) -> list[type[Event]]:
    """For `event_types`: the events that these modules and packages define."""
    return [event for event in classes_in(Event, *modules) if "kind" in vars(event)]


@dataclass(frozen=True)
class Actor(Generic[RulesT, ViewT]):
    """The one who is ordered, for a system that has no class of its own for that."""

    rules: RulesT
    view: ViewT
    side: str
    id: str


@dataclass(frozen=True)
class Words:
    """The slots for the units that a side can see, for a system with no phrasebook module."""

    own: Named
    enemy: Named


class DeclaredSystem(System[RulesT, ScenarioT, StateT, ViewT, OrderT]):
    """Checks, forms, words, views and the story follow from the declarations.

    It takes the state to have `sides` and `units` by id, and a unit to have a `name`, a `side` and
    a `status`. Where that is not so, replace the method.
    """

    actions: ClassVar[Actions]
    # The fields of the state that hold named things by id.
    pieces: ClassVar[Sequence[str]] = ("sides", "units")
    dead_status: ClassVar[str] = "dead"
    # The fields of a unit that `summarise` lists, each with the key of its heading.
    columns: ClassVar[Mapping[str, str]] = {}

    # The state

    def sides(self, state: Any, /) -> Sequence[str]:
        return list(state.sides)

    def names(self, state: Any, /) -> Names:
        return names_in(*self._groups(state))

    def actors(self, state: Any, /) -> Mapping[str, str]:
        return {id_: unit.side for id_, unit in state.units.items() if unit.status == "active"}

    def outcome(self, state: Any, /) -> Outcome | None:
        """The state's own `outcome`. If it keeps none, the last side that has actors wins."""
        if hasattr(state, "outcome"):
            kept: Outcome | None = state.outcome
            return kept
        left = set(self.actors(state).values())
        return Outcome(tuple(left)) if len(left) < 2 else None

    def accept_edit(self, state: Any, /) -> StateT:
        refuse_errors(
            unknown("fault-unknown-side", unit.side, list(state.sides), "units", id_, "side")
            for id_, unit in state.units.items()
            if unit.side not in state.sides
        )
        accepted: StateT = state
        return accepted

    def alive(self, state: Any, /) -> Mapping[str, Mapping[str, bool]]:
        return alive_by_side(state.sides, state.units, dead=self.dead_status)

    def fortune(self, state: Any, roll: Roll, /) -> tuple[str, int] | None:
        """A roll is named after whoever makes it, and he wants high faces."""
        side = roller(roll, state.sides, *self._groups(state))
        return (side, 1) if side else None

    # Orders

    def actor(self, view: ViewT, side: str, id_: str, /) -> Any:
        """What the actions' `declare` is given."""
        return Actor(self.rules, view, side, id_)

    def check(self, view: Any, viewer: Viewer, orders: Mapping[str, OrderT], /) -> Iterable[Fault]:
        """Each order alone. Replace it where orders draw on a shared budget."""
        side, actors = viewer.side or "", self.actors(view)
        for id_, order in orders.items():
            if actors.get(id_) == side:
                faults = self.actions.faults(self.actor(view, side, id_), order)
            else:
                faults = [not_own(id_, side, view.units)]
            yield from (fault.under(id_) for fault in faults)

    def choices(self, view: ViewT, side: str, actor: str, draft: Draft, /) -> Choice | None:
        return self.actions.next_choice(self.actor(view, side, actor), draft)

    def instances(self, view: ViewT, side: str, actor: str) -> dict[str, Iterator[dict[str, Any]]]:
        """By each action's name, the legal ways to give it, as typed orders. They come lazily."""
        who = self.actor(view, side, actor)
        return {action.__name__: self.actions.instances(action, who) for action in self.actions.all}

    def ideas(self, view: ViewT, side: str, dice: Dice, /) -> Iterable[Mapping[str, OrderT]]:
        """For each actor, the first few instances of each action."""
        for actor in (id_ for id_, whose in self.actors(view).items() if whose == side):
            for instances in self.instances(view, side, actor).values():
                for typed in islice(instances, _IDEAS_AN_ACTION):
                    yield {actor: parse(self.order_type, typed, rules=self.rules)}

    def holds(self, order: OrderT, /) -> bool:
        return self.actions.holds(order)

    def describe(self, order: OrderT, names: Names, /) -> Text:
        return self.actions.describe(order, names)

    def phrasebook(self, view: Any, side: str) -> Phrasebook | None:
        """The actions' phrases, if they have any. A `phrasebook` module takes its place."""
        own = Named("unit", names_of(view.units, lambda unit: unit.side == side))
        enemy = Named("enemy", names_of(view.units, lambda unit: unit.side != side))
        clauses = self.actions.clauses(Words(own, enemy))
        return Phrasebook([Addressee(own, clauses, only(own.names))]) if clauses else None

    # Who sees what

    def knows_figures(self, state: StateT, viewer: Viewer, side: str, /) -> bool:
        """Whether the viewer sees the `Known` fields of a side that is not his own."""
        return False

    def view(self, state: Any, viewer: Viewer, orders: Orders[OrderT], /) -> ViewT:
        view: ViewT = visible(state, self._clearance(state, viewer, self.sides(state)))
        return view

    def imagine(self, view: Any, dice: Dice, /) -> StateT:
        state: StateT = imagined(view)
        return state

    def witness(self, event: Event, state: StateT, viewer: Viewer, /) -> Event | None:
        def knows(id_: str, level: Seen = Seen.KNOWN) -> bool:
            owners = (getattr(g[id_], "side", id_) for g in self._groups(state) if id_ in g)
            owner = next(owners, None)
            return self._clearance(state, viewer, [owner] if owner else [])[owner] >= level

        return event.redacted(viewer, knows) if event.reaches(viewer) else None

    def narrate(self, events: Sequence[Event], names: Names, /) -> Iterable[Line]:
        """Replace it where a line depends on the events around it."""
        return filter(None, (event.tell(names) for event in events))

    def summarise(self, view: Any, /) -> Iterable[Table | Line]:
        """A table for each side."""

        def row(id_: str, unit: Any) -> tuple[Text, ...]:
            figures = ("?" if unit.hides(name) else getattr(unit, name) for name in self.columns)
            return called(id_, unit.name), *figures

        headings = tuple(map(Msg, ("story-name", *self.columns.values())))
        for side, title in names_in(view.sides).items():
            yield Table(title, headings, tuple(starmap(row, of_side(view.units, side).items())))

    def _clearance(self, state: StateT, viewer: Viewer, sides: Iterable[str]) -> Clearance:
        return clearance_of(viewer, sides, partial(self.knows_figures, state, viewer))

    def _groups(self, state: Any) -> list[Mapping[str, Any]]:
        return [getattr(state, name) for name in self.pieces]
