"""The values that pass between the referee and a system as a turn is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeAlias, TypeVar

from voevoda.core.dice import Roll
from voevoda.core.events import Event
from voevoda.core.faults import Fault, Where
from voevoda.core.messages import Text

StateT = TypeVar("StateT")
OrderT = TypeVar("OrderT")

# Side, then actor, to its order, in the sequence given. An actor is a unit or the side itself.
Orders: TypeAlias = Mapping[str, Mapping[str, OrderT]]


def by_actor(orders: Orders[OrderT]) -> dict[str, OrderT]:
    return {actor: order for given in orders.values() for actor, order in given.items()}


@dataclass(frozen=True, slots=True)
class TypedOrder:
    """One actor's part of a hand-in, not validated yet, and its place in the hand-in."""

    actor: str
    data: Any
    path: Where = ()


@dataclass(frozen=True, slots=True)
class ByActor:
    """A hand-in that is already split, as forms and bots give it: each actor's order as typed."""

    orders: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Due:
    """An order that is owed now. `stage` says which, where a turn has several."""

    side: str
    actor: str
    stage: Text | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended: the sides that won together, or none for a draw."""

    winners: tuple[str, ...] = ()

    def points(self, side: str) -> int:
        """1 for a win, -1 for a loss, 0 for a draw."""
        return 0 if not self.winners else 1 if side in self.winners else -1


@dataclass(frozen=True, slots=True)
class Forecast:
    """How a battle will end, in exact chances."""

    ends: Mapping[tuple[str, ...], float]  # by `Outcome.winners`
    turns: float  # the expected number still to be played
    survival: Mapping[str, float]  # by unit


@dataclass(frozen=True, slots=True)
class Change(Generic[StateT]):
    state: StateT
    events: Sequence[Event] = ()
    warnings: Sequence[Fault] = ()  # about a scenario


@dataclass(frozen=True, slots=True)
class Resolution(Generic[StateT, OrderT]):
    state: StateT
    events: Sequence[Event]
    # The orders that stay in force for the next turn, unless they are replaced.
    standing: Orders[OrderT] = field(default_factory=dict)
    # The turn has stopped for the GM: `events` say what it needs, and `state` is where it will
    # start again. Only refereed dice may be kept waiting.
    waiting: bool = False


@dataclass(frozen=True, slots=True)
class PlayedTurn(Generic[StateT, OrderT]):
    """The last turn as it now stands, for an amendment to be judged against."""

    before: StateT
    now: StateT
    orders: Orders[OrderT]
    events: Sequence[Event]
    rolls: Sequence[Roll]  # with their faces as rolled
    amendments: Sequence[Any]  # those already made
    post: str  # the text that the players were shown
    amendment_events: Sequence[Event] = ()  # what the amendments so far reported


@dataclass(frozen=True, slots=True)
class Replay(Generic[OrderT]):
    """How an amendment has the turn played again."""

    orders: Orders[OrderT]
    # Roll name and die number (from 0, through that name's dice) to a new face; 0 erases the die.
    faces: Mapping[tuple[str, int], int] = field(default_factory=dict)
    post: str | None = None  # replaces the GM's narration
    events: Sequence[Event] = ()  # what was done, and by whom
    # For the replay alone: the rules that the turn was played by, if the defaults have changed.
    house_rules: Mapping[str, Any] = field(default_factory=dict)


class Reveal(StrEnum):
    """When a turn's seed is published."""

    AT_ONCE = "at_once"
    NEXT_TURN = "next_turn"  # the turn can be amended until then
    AT_CLOSE = "at_close"  # the turn can hold secret rolls
