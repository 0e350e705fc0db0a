"""What rules keep in a battle's state, and how a system's own code reads it.

A piece that can hold rules has the fields `traits` and `rule_state`, and the battle has
`rule_state` too. It is None until a rule leaves something there.
"""

from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

Number: TypeAlias = int | float
# A cell or a point, a distance along a line, or the id of a place.
Place: TypeAlias = tuple[Number, Number] | Number | str

BATTLE = ""  # in place of a piece's id: the battle itself, which holds the events


@dataclass(frozen=True, slots=True)
class Change:
    """What a rule has laid on a piece. A `rest` keeps the rule itself from firing.

    When a `stay` ends, the piece returns to the side that it names, or else leaves the battle.
    """

    rule: str
    kind: Literal["status", "power", "set", "add", "times", "rest", "stay"]
    name: str = ""  # of the status, the power or the figure
    amount: Number = 0
    rounds: int | None = None  # the whole rounds left; None is the rest of the battle
    is_fresh: bool = False  # laid in the midst of this round, which therefore doesn't count


@dataclass(frozen=True, slots=True)
class Bonus:
    """A rule's share in a figure. The figure, as it is stored, includes it."""

    figure: str
    rule: str
    label: str
    by: Number


@dataclass(frozen=True, slots=True)
class Zone:
    """Ground on which whoever stands there holds an ability: a cloud, a trap."""

    ability: str
    at: Place
    radius: Number = 0
    side: str | None = None
    rounds: int | None = None
    is_fresh: bool = False
    used: int = 0
    is_shown: bool = False  # though its ability is secret


@dataclass(frozen=True, slots=True)
class Delayed:
    """A rule that has fired, and will act as a later round opens."""

    rule: str
    holder: str
    me: str
    other: str | None
    side: str | None
    place: Place | None
    targets: tuple[str, ...]
    places: tuple[tuple[str, Place], ...]  # where those who have since left the map stood
    rounds: int
    tags: tuple[str, ...] = ()
    values: tuple[tuple[str, Number], ...] = ()


@dataclass(frozen=True, slots=True)
class RuleState:
    laid: tuple[Change, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    used: tuple[tuple[str, int], ...] = ()  # how often each rule with `uses` has fired
    did: tuple[str, ...] = ()  # this round's moments, as far as some rule asks for them
    shown: tuple[str, ...] = ()  # its secret rules that have been seen to act
    # These two follow from `laid` and from the rules that are always on.
    bonuses: tuple[Bonus, ...] = ()
    powers: tuple[tuple[str, str], ...] = ()  # each with the rule that gives it
    # The battle's only.
    zones: tuple[Zone, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    has_secrets: bool = False  # never so in a player's view, where secret rules lie idle


EMPTY = RuleState()


class Holder(Protocol):
    @property
    def traits(self) -> tuple[str, ...]: ...

    @property
    def rule_state(self) -> RuleState | None: ...


def bonuses_of(piece: Holder, figure: str) -> tuple[tuple[str, Any], ...]:
    """The rules' shares in a figure, as terms for its arithmetic."""
    if piece.rule_state is None:
        return ()
    return tuple((b.label, b.by) for b in piece.rule_state.bonuses if b.figure == figure)


def share_in(piece: Holder, figure: str) -> Number:
    """All that rules add to a figure."""
    return 0 if piece.rule_state is None else sum(by for _, by in bonuses_of(piece, figure))


def split_figure(
    piece: Holder, figure: str, value: Any, label: str = ""
) -> tuple[tuple[str, Any], ...]:
    """A figure as terms: the piece's own part, under `label` or its name, and each rule's."""
    if piece.rule_state is None:
        return ((label or figure, value),)
    bonuses = bonuses_of(piece, figure)
    return ((label or figure, value - sum(by for _, by in bonuses)), *bonuses)
