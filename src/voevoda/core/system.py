"""The protocol: all that the referee, reports, maps, odds and bots know of a rule system."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from datetime import datetime
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from voevoda.core.blueprint import Blueprint
from voevoda.core.choices import Choice, Draft, FormTemplate
from voevoda.core.dice import Dice, Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault, Refusal, illegal, unreadable
from voevoda.core.house_rules import HouseRules
from voevoda.core.losses import Loss
from voevoda.core.messages import Msg, Text
from voevoda.core.scenario import Scenario
from voevoda.core.scene import Motion, Scene
from voevoda.core.schema import Model
from voevoda.core.story import Line, Table
from voevoda.core.turns import (
    Change,
    Due,
    Forecast,
    Orders,
    OrderT,
    Outcome,
    PlayedTurn,
    Replay,
    Resolution,
    Reveal,
    StateT,
    TypedOrder,
)
from voevoda.core.viewers import Viewer

RulesT = TypeVar("RulesT", bound=HouseRules)
ScenarioT = TypeVar("ScenarioT", bound=Scenario)
ViewT = TypeVar("ViewT")

Names: TypeAlias = Mapping[str, str]


class System(ABC, Generic[RulesT, ScenarioT, StateT, ViewT, OrderT]):
    """A rule system under one set of house rules.

    States and views are dataclasses of JSON-like values. No method changes the state that it is
    given. Bad input is answered with `Refusal`.

    `kit.system.DeclaredSystem` derives much of this, and `kit.extras` has what few systems need.
    """

    name: ClassVar[str]
    rules_type: ClassVar[type[HouseRules]]
    scenario_type: ClassVar[type[Scenario]]
    state_type: ClassVar[Any]
    view_type: ClassVar[Any]  # printed as `state` in JSON reports
    order_type: ClassVar[Any]
    event_types: ClassVar[Sequence[type[Event]]]
    # Files in the package's `scenarios` folder; the first is the starter and the demo.
    examples: ClassVar[Sequence[str]]
    # Whether an order can be owed in answer to another, which `view` then shows.
    has_stages: ClassVar[bool] = False
    # Whether the odds of an order assume that default bots answer it; else all others hold.
    foes_answer: ClassVar[bool] = False
    # The plans that the strong bot plays out for one decision, and how many turns each runs.
    look_aheads: ClassVar[int] = 120
    horizon: ClassVar[int] = 2
    # Roughly the milliseconds that a turn of default bots takes, for each id in the game. The odds
    # count their work in it, since timing it would not be repeatable.
    turn_cost: ClassVar[float] = 0.5
    # The system's own GM's entries, by the key that marks each.
    entry_types: ClassVar[Mapping[str, type[Model]]] = {}
    # The key of a script's turn, and of a hand-in, that lists amendments.
    amendment_key: ClassVar[str | None] = None
    amendment_type: ClassVar[type[Model]] = Model
    # The keys of a side, in a scenario, whose sheets `bring_in` takes.
    newcomers: ClassVar[Sequence[str]] = ("units",)
    # How the page's editor builds a scenario. By default it has lists of sheets, and no map.
    blueprint: ClassVar[Blueprint] = Blueprint()
    # The keys of an order that name a piece or a place, but get no arrow on the map.
    unaimed_keys: ClassVar[Sequence[str]] = ()
    # The keys of the `marks` that mean success, of which no two come together. Their chance is
    # shown on each target, and `success` says what it is the chance of.
    success_marks: ClassVar[Sequence[str]] = ()
    success: ClassVar[Msg] = Msg("odds-chance-of-hit")

    def __init__(self, rules: RulesT) -> None:
        self.rules = rules

    # The state

    @abstractmethod
    def start(self, scenario: ScenarioT, dice: Dice, /) -> Change[StateT]: ...

    def skip_turns(self, state: StateT, count: int, /) -> StateT:
        """The first state of a game that moves in after `count` turns. Only counters move on."""
        return state

    def last_turn(self, state: StateT, /) -> int | None:
        """The turn that a game with this first state can't go beyond, if there is one."""
        return None

    def pictures(self, scenario: ScenarioT, /) -> Iterable[str]:
        """The picture files that the scenario names. The game keeps them, for `Picture` shapes."""
        return ()

    @abstractmethod
    def sides(self, state: StateT, /) -> Sequence[str]: ...

    @abstractmethod
    def names(self, state: StateT, /) -> Names:
        """Every id in the game, with the name that reports give it."""

    @abstractmethod
    def actors(self, state: StateT, /) -> Mapping[str, str]:
        """Whoever can be given an order for the coming turn, with its side."""

    @abstractmethod
    def outcome(self, state: StateT, /) -> Outcome | None:
        """None while the game goes on."""

    def key(self, state: StateT, /) -> Hashable:
        """Equal for states that play on alike. Override to leave out what only reports need."""
        return frozen(state)

    # Orders

    def split_orders(self, side: str, data: Any) -> Iterable[TypedOrder]:
        """A hand-in, actor by actor. By default it is a mapping from actors to their orders."""
        if not isinstance(data, dict):
            raise Refusal(unreadable(Msg("fault-orders-shape")))
        return [TypedOrder(actor, order, (actor,)) for actor, order in data.items()]

    def join_orders(self, side: str, orders: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
        """The hand-in that splits into these. By default, a side's keys stand beside its actors."""
        own = orders.get(side)
        return {
            **{id_: order for id_, order in orders.items() if id_ != side or not own},
            **(own or {}),
        }

    def merge_orders(
        self, state: StateT, orders: Orders[OrderT], side: str, handed: Mapping[str, OrderT]
    ) -> Orders[OrderT]:
        """All the orders after a hand-in, which replaces those of the actors that it names."""
        kept = {actor: old for actor, old in orders.get(side, {}).items() if actor not in handed}
        return {**orders, side: {**kept, **handed}}

    def awaiting(self, state: StateT, orders: Orders[OrderT]) -> Sequence[Due]:
        """Who owes an order now. Override where a turn has stages."""
        actors = self.actors(state).items()
        return [Due(side, actor) for actor, side in actors if actor not in orders.get(side, {})]

    def deadline(self, state: StateT, /) -> datetime | None:
        """When the coming turn's orders close. With no time zone, by this computer's clock."""
        return None

    @abstractmethod
    def check(
        self, view: ViewT, viewer: Viewer, orders: Mapping[str, OrderT], /
    ) -> Iterable[Fault]:
        """Errors and warnings in one side's orders. Each path starts with the actor at fault."""

    def holds(self, order: OrderT, /) -> bool:
        """Whether the order is to do nothing."""
        return False

    @abstractmethod
    def choices(self, view: ViewT, side: str, actor: str, draft: Draft, /) -> Choice | None:
        """The next field of a draft order, or None once it is whole."""

    def situation(self, view: ViewT, actor: str, names: Names, /) -> Iterable[Text]:
        """What the actor is answering, to be read above his form."""
        return ()

    def diagram(self, view: ViewT, actor: str, draft: Draft, choice: Choice, /) -> Scene | None:
        """A picture on which to answer the choice: each shape's `pick` is one of its options."""
        return None

    # Turns

    @abstractmethod
    def resolve(
        self, state: StateT, orders: Orders[OrderT], dice: Dice, /
    ) -> Resolution[StateT, OrderT]:
        """Play a turn. Standing orders come unchecked, and may have become impossible."""

    def reveal(self) -> Reveal:
        """It may depend on the house rules, which are public, and on nothing else."""
        return Reveal.AT_CLOSE  # safe even if some rolls are secret

    def plays_on(self, state: StateT, events: Sequence[Event], /) -> bool:
        """Whether, after these events, standing orders may be followed further in the same turn.

        The referee goes on only while nobody owes an order. A turn that waits must not play on.
        """
        return False

    def advise(self, state: StateT, actor: str, order: OrderT, names: Names, /) -> Text | None:
        """What to offer the player who gave this order. It may tell only of that actor."""
        return None

    def amend(
        self, turn: PlayedTurn[StateT, OrderT], amendment: Any, viewer: Viewer, /
    ) -> Replay[OrderT]:
        """Judge an amendment of the last turn. Needed by a system with an `amendment_key`."""
        raise NotImplementedError

    def amendment_forms(self, view: ViewT, viewer: Viewer, post: str, /) -> Iterable[FormTemplate]:
        """A form for each of the viewer's people who has something to spend on an amendment."""
        return ()

    # The GM's word

    def apply(self, state: StateT, entry: Any, dice: Dice, /) -> Change[StateT]:
        """Apply an entry between turns. Needed by a system with `entry_types`."""
        raise NotImplementedError

    def declare(self, state: StateT, outcome: Outcome, /) -> StateT:
        """The state once the GM declares the result. Override if an end changes what is seen."""
        return state

    def bring_in(self, state: StateT, side: str, id_: str, unit: Any, /) -> StateT:
        """Add a unit, typed as in a scenario. The side exists and the id is free."""
        raise _lacking("bring_in")

    def take_out(self, state: StateT, id_: str, /) -> StateT:
        raise _lacking("take_out")

    def adjust(self, state: StateT, id_: str, figure: str, by: int, /) -> StateT:
        """Add to a figure. Adding `-by` later must lift it, whatever has become of its owner."""
        raise _lacking("effect")

    def accept_edit(self, state: StateT, /) -> StateT:
        """Refuse an edited state that can't be; else return it with what follows from the edit."""
        return state

    # Who sees what

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer, orders: Orders[OrderT], /) -> ViewT:
        """Build what the viewer may know. `orders` are everyone's, for stages that show some."""

    def witness(self, event: Event, state: StateT, viewer: Viewer, /) -> Event | None:
        """What the viewer learns of an event. Override where he may learn only a part."""
        return event if event.reaches(viewer) else None

    # Telling and drawing, from what one viewer knows

    @abstractmethod
    def narrate(self, events: Sequence[Event], names: Names, /) -> Iterable[Line]: ...

    @abstractmethod
    def summarise(self, view: ViewT, /) -> Iterable[Table | Line]: ...

    def losses(self, start: ViewT, events: Sequence[Event], view: ViewT, /) -> Iterable[Loss]:
        """A spreadsheet's rows, from the first view, all the events since, and the last view."""
        return ()

    @abstractmethod
    def describe(self, order: OrderT, names: Names, /) -> Text: ...

    @abstractmethod
    def scene(self, view: ViewT, events: Sequence[Event], /) -> Scene: ...

    def motion(self, event: Event, /) -> Motion | None:
        """How the event moves the scene's tokens, when its turn is replayed."""
        return None

    # Bots, odds and the next battle

    @abstractmethod
    def imagine(self, view: ViewT, dice: Dice, /) -> StateT:
        """A whole state that fits the view, with its secrets guessed."""

    def score(self, state: StateT, side: str, /) -> float:
        """How well the side stands, from -1 to 1. By default, only an end counts."""
        return 0 if (outcome := self.outcome(state)) is None else outcome.points(side)

    @abstractmethod
    def bot(self, view: ViewT, side: str, dice: Dice, /) -> Mapping[str, OrderT]:
        """Legal orders for the side's actors. The dice are the bot's own, for mixing its play."""

    def shown_orders(self, view: ViewT, /) -> Orders[OrderT]:
        """The orders of earlier stages that the view shows. They complete what `imagine` makes."""
        return {}

    def ideas(self, view: ViewT, side: str, dice: Dice, /) -> Iterable[Mapping[str, OrderT]]:
        """Sensible changes to what `bot` proposes, each for some actors, for a search to try."""
        return ()

    def alive(self, state: StateT, /) -> Mapping[str, Mapping[str, bool]]:
        """Side, then unit, to whether it lives: a routed one does. One left out is dead."""
        return {}

    def marks(
        self, before: StateT, events: Sequence[Event], after: StateT, side: str, actor: str, /
    ) -> Iterable[Text]:
        """What came of one actor's order in a turn: a hit, a kill, a rout, a wound."""
        return ()

    def solve(self, state: StateT, /) -> Forecast | None:
        """A fast path: the exact end of default bots' play, for the class of states it serves."""
        return None

    def fortune(self, state: StateT, roll: Roll, /) -> tuple[str, int] | None:
        """Whose luck a roll is: a side, and 1 if it wants high faces or -1 if low. Else None."""
        return None

    def survivors(self, state: StateT, /) -> dict[str, Any] | None:
        """What is left, as the keys of a scenario; None if the system hands nothing on."""
        return None


AnySystem: TypeAlias = System[Any, Any, Any, Any, Any]


def _lacking(entry: str) -> Refusal:
    return Refusal(illegal(Msg("hooks-no-entry", name=entry)))


def frozen(value: Any) -> Hashable:
    """Nested dataclasses, models, mappings and lists as one hashable value."""
    if isinstance(value, dict):
        return tuple((key, frozen(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(frozen, value))
    if isinstance(value, Model):
        return frozen(dict(value))
    if is_dataclass(value):
        return tuple(frozen(getattr(value, field.name)) for field in fields(value))
    hashable: Hashable = value
    return hashable
