"""A rule as it has been read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from voevoda.core.dice.expression import Expression
from voevoda.core.faults import Where
from voevoda.core.messages import Text
from voevoda.kit.abilities.state import Number

if TYPE_CHECKING:
    from voevoda.kit.abilities.language.vocabulary import Question, Verb

ORDERED = "ordered"  # the moment of an ability that a player orders
CARRIED = "carried"  # and of what a spell, a command or the GM's entry does
RULING = "gm"  # the key of a ruling that gives no reason

# Where a rule stands: with a holder, with none, in a spell's row or the like, or in a GM's entry.
Home: TypeAlias = Literal["ability", "event", "carried", "ruling"]


@dataclass(frozen=True, slots=True)
class Test:
    word: "Question"
    value: Any


Condition: TypeAlias = tuple[Test, ...]  # all must hold


@dataclass(frozen=True, slots=True)
class Search:
    """Those of one kind of piece that pass some tests."""

    kind: str
    relation: Literal["friend", "enemy"] | None = None
    within: Number | None = None
    around: "Selector | Spot | None" = None
    condition: Condition = ()
    pick: Literal["nearest", "random", "lowest", "highest"] | None = None
    count: int = 1  # how many are picked
    figure: str = ""  # that is lowest or highest
    at_least: int = 0  # if fewer pass, it finds nobody


@dataclass(frozen=True, slots=True)
class Role:
    """`self`, `other`, `target`, `own_side` or `battle`."""

    name: str


@dataclass(frozen=True, slots=True)
class Spot:
    """A place that a rule names outright."""

    place: Any


Selector: TypeAlias = tuple[Search | Role | str, ...]  # a string is an id


@dataclass(frozen=True, slots=True)
class Amount:
    """A number or dice; or else a figure, a counter or a count of pieces, scaled."""

    number: Number = 0
    dice: Expression | None = None
    typed: str = ""  # the dice
    of: str | None = None
    counter: str | None = None
    for_each: Selector | None = None
    whose: Selector | None = None
    per: Number | None = None
    times: Number = 1
    at_most: Number | None = None
    rounds_up: bool = False

    @property
    def is_plain(self) -> bool:
        return self.of is None and self.counter is None and self.for_each is None


@dataclass(frozen=True, slots=True)
class Modifier:
    how: Literal["set", "add", "times"]
    amount: Amount


@dataclass(frozen=True, slots=True)
class Span:
    """The numbers that pass every bound."""

    bounds: tuple[tuple[str, Amount], ...]  # each with a key of `numbers.COMPARISONS`
    is_share: bool = False  # the bounds are percents of the figure when it is full


@dataclass(frozen=True, slots=True)
class Effect:
    word: "Verb"
    value: Any
    options: Mapping[str, Any] = field(default_factory=dict)
    is_momentary: bool = False  # it changes a value of the moment, such as this blow's attack


@dataclass(frozen=True, slots=True)
class Step:
    """One item of `do`. Its own `to`, `if` and `for` take the place of the rule's."""

    effects: tuple[Effect, ...]
    to: Selector | None = None
    condition: Condition = ()
    rounds: int | None = None


@dataclass(frozen=True, slots=True)
class Trigger:
    moment: str
    watched: Selector | None = None  # whose moment it is, if not the holder's
    rounds: tuple[Span, ...] = ()


@dataclass(frozen=True, slots=True)
class Mention:
    """A name or a part that only the other rules, or the battle, can check."""

    kind: str
    value: Any
    path: Where


@dataclass(frozen=True, eq=False, kw_only=True)
class Rule:
    key: str
    title: Text
    label: str  # of its terms in a sum: the title, or an id that the system can word
    path: Where
    data: Any  # as typed
    home: Home
    is_built_in: bool = False
    triggers: tuple[Trigger, ...] = ()  # none: it is always on
    to: Selector | None = None
    condition: Condition = ()
    steps: tuple[Step, ...] = ()
    rounds: int | None = None
    uses: int | None = None
    recharge: int | None = None
    after: int | None = None
    priority: int = 0
    secret: bool | None = None
    # For one that is ordered.
    target: Selector | Literal["place"] | None = None
    range: Number | None = None
    cost: tuple[tuple[str, Number], ...] = ()
    mentions: tuple[Mention, ...] = ()

    @property
    def is_event(self) -> bool:
        return self.home == "event"

    @property
    def is_secret(self) -> bool:
        """An event is the GM's secret until it acts, unless he says otherwise."""
        return self.is_event if self.secret is None else self.secret

    @property
    def default_to(self) -> Selector:
        """Its target if it is aimed at a piece, else its holder or the subject of its moment."""
        is_aimed = self.home == "carried" or self.target not in (None, "place")
        return (Role("target" if is_aimed else "self"),)

    @property
    def moments(self) -> set[str]:
        return {trigger.moment for trigger in self.triggers}

    @property
    def rank(self) -> tuple[int, str]:
        """Its place among rules that fire together."""
        return -self.priority, self.key

    def effects(self) -> Iterator[Effect]:
        return (effect for step in self.steps for effect in step.effects)

    def mentioned(self, kind: str) -> list[Any]:
        return [mention.value for mention in self.mentions if mention.kind == kind]
