"""The words that a system's rules may use. Each says how it is typed, worded and carried out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from voevoda.core.messages import Text

if TYPE_CHECKING:
    from voevoda.kit.abilities.language.reader import Reader
    from voevoda.kit.abilities.language.wording import Wording
    from voevoda.kit.abilities.play.scope import Act, Scope

# What a word must have where it stands: a piece to test or touch, a holder, the moment's other
# party or its tags, leave to roll dice, a round under way, or a map.
Need: TypeAlias = Literal["piece", "self", "other", "tags", "dice", "round", "map"]
PieceKind: TypeAlias = Literal[
    "unit", "side", "leader", "hero", "fighter", "officer", "army", "province", "character",
    "area", "objective",
]  # fmt: skip
# Whose a value of a moment is. It is `either` for a rule whose moments disagree.
Party: TypeAlias = Literal["subject", "other", "both", "either"]


class Shape(ABC):
    """A kind of value that a word takes."""

    scope = ""  # of the glossary, if its words and keys have names of their own there

    @abstractmethod
    def read(self, data: Any, reader: "Reader") -> Any: ...

    @abstractmethod
    def text(self, value: Any, wording: "Wording") -> Text: ...

    def keys(self, vocabulary: "Vocabulary") -> Mapping[str, "Shape"]:
        """The keys that it has as a mapping. The glossary names them, and its `words`."""
        return {}

    def words(self, vocabulary: "Vocabulary") -> Sequence[str]:
        """The fixed words that it may be. `@table` stands for the rows of a house rule."""
        return ()


@dataclass(frozen=True)
class Figure:
    """A number of a piece.

    A `stat` takes modifiers, which can be lifted. A `stock` is spent and gained for good. A
    `reading` can only be tested.
    """

    kind: Literal["stat", "stock", "reading"] = "stat"
    # The kinds of piece that have it, if not just the first. See `World.bearer`.
    of: tuple[str, ...] = ()
    is_whole: bool = True
    full: str | int | None = None  # the figure, or the number, that is 100% of it
    # If not, it is 0 but for its modifiers, which the system adds where it rolls.
    is_stored: bool = True
    is_told: bool = True  # if not, `World.gain` tells a change of the stock by its own event
    is_private: bool = False  # only its side may know a rule's share in it, which could betray it


@dataclass(frozen=True)
class Moment:
    """Its message takes `$who`, if it has a subject."""

    message: str
    has_subject: bool = True
    has_other: bool = False
    other: str = "other"  # what a sentence calls him, as a key of `ability-role`
    has_tags: bool = False
    # The numbers that rules can change for this once, and whose each is.
    values: Mapping[str, Party] = field(default_factory=dict)
    is_final: bool = False  # it comes to a piece only once, so no loop can run through it
    is_in_round: bool = True
    is_brief: bool = False  # a modifier that is laid then, with no `for`, ends with the round


@dataclass(frozen=True)
class Question:
    """A word of `if`. Its message takes `$not`, and `$value` if it has a shape.

    The message is a predicate with no subject, unless the word needs no piece.
    """

    message: str
    ask: Callable[["Scope", str, Any], bool]
    shape: Shape | None = None
    needs: tuple[Need, ...] = ("piece",)
    argument: str = ""  # the figure that it is about
    is_clause: bool = False  # its message has a subject, though it needs a piece
    is_general: bool = False  # it is the same for every piece, so it is asked before any is sought


@dataclass(frozen=True)
class Verb:
    """A word of `do`. Its message is a predicate, which takes `$value` and each of its options.

    An option that was left out is `none`. One that needs no piece is worded as a whole clause.
    """

    message: str
    act: Callable[["Act"], None]
    shape: Shape | None = None
    options: Mapping[str, Shape] = field(default_factory=dict)
    needs: tuple[Need, ...] = ("piece",)
    lasts: bool = False  # it takes `for`, and can be always on
    can_end: bool = False  # it takes `for`, though it can't be always on
    causes: tuple[str, ...] = ()  # the moments that it can bring about
    argument: str = ""  # the figure or the power that it is about
    # The kinds of piece that it can touch: empty is the vocabulary's `fighters`, None is any.
    of: tuple[str, ...] | None = None
    # Whether it would do anything. A rule that would do nothing doesn't fire.
    bites: Callable[["Act"], bool] | None = None
    is_seen: bool = True  # if not, a rule that does nothing else fires untold
    # Refuses options that are missing, or that don't go together.
    check: Callable[[Mapping[str, Any], "Reader"], None] | None = None

    @property
    def takes_duration(self) -> bool:
        return self.lasts or self.can_end


@dataclass(frozen=True)
class Power:
    """What a piece can do or is spared. The system asks for it with `has_power`."""

    message: str
    of: tuple[str, ...] = ()  # the kinds of piece that it passes to, as a figure does


@dataclass(frozen=True)
class Roll:
    """A roll that can be made again, by the second part of its name."""

    wants_high: bool = True
    of: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # the names of other rolls that count as this one


@dataclass(frozen=True)
class Names:
    """Ids that are worded by the messages `PREFIX-ID`. `@table` stands for a table's rows."""

    prefix: str
    ids: tuple[str, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Vocabulary:
    """All that a system adds to the words that every system has."""

    # The prefixes of the messages that name its figures and its built-in abilities.
    figure_prefix: str
    ability_prefix: str
    kinds: tuple[PieceKind, ...] = ("unit", "side")  # rules touch the first unless they say so
    fighters: tuple[str, ...] = ()  # those that can be harmed and moved, if not just the first
    figures: Mapping[str, Figure]
    moments: Mapping[str, Moment]
    # Those of `verbs.OPTIONAL` that its `World` carries out.
    can: tuple[str, ...] = ()
    verbs: Mapping[str, Verb] = field(default_factory=dict)
    questions: Mapping[str, Question] = field(default_factory=dict)
    powers: Mapping[str, Power] = field(default_factory=dict)
    # For `cannot`, each with the kinds of piece that it passes to. Their messages are infinitives.
    bans: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    ban_prefix: str = "ability-ban"
    rolls: Mapping[str, Roll] = field(default_factory=dict)
    saves: Names | None = None  # for `passes` and `fails`
    types: tuple[Names, ...] = ()  # for `type`: templates, classes
    tags: tuple[Names, ...] = ()  # for `with`: how a blow is struck, and with what
    damage_kinds: Names | None = None  # its own, for `kind`; list them in `tags` too
    terrain: Names | None = None
    place: Any = None  # the type of a place on its map; None if it has no map
    place_kind: PieceKind | None = None  # its places are the ids of these pieces
    has_cells: bool = False  # its places are pairs of whole numbers
    is_a_line: bool = False  # its places are single numbers
    distance: str = "ability-distance"  # the message for a `$distance`, as after "within"
    period: Literal["round", "turn"] = "round"  # what its players call that which rules count
    templates: Names | None = None  # what `summon` takes in place of a whole sheet
    # The tables whose rows name abilities that a piece holds by them, each with that column.
    holding_tables: Mapping[str, str] = field(default_factory=dict)
    # Those whose rows are a `Carrier`, each with the prefix of the rows' names. `classes.commands`
    # is a table within each row of another.
    carrying_tables: Mapping[str, str] = field(default_factory=dict)
    # The shared messages that don't suit it, each with the key of its own.
    own_messages: Mapping[str, str] = field(default_factory=dict)

    def bearers_of(self, power: str) -> tuple[str, ...]:
        """The kinds of piece that a power passes to; none if it stays with whoever gets it."""
        word, _, name = power.partition(":")
        if word == "cannot":
            return self.bans[name]
        if word == "reroll":
            return self.rolls[name].of
        return self.powers[word].of if word in self.powers else ()
