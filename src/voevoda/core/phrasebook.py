"""How a system's orders are said in words. One description serves reading, printing and help.

A system keeps a module `phrasebook` in its package, with `phrasebook(rules, view, side)`. It is
given a view and never the state, so nothing that is said of an order can betray a secret.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from voevoda.core.messages import Term, Text


@dataclass(frozen=True)
class Wording:
    """Ways to say one thing, parted by `|`. The first is printed, or else the `label`."""

    en: str = ""
    ru: str = ""
    label: Text | None = None
    about: Text | None = None  # what it does, for a player who has forgotten its name


@dataclass(frozen=True, eq=False)
class Slot:
    """A gap in a clause. Patterns write it as `{name}`, and help as `words-slot-NAME`."""

    name: str


@dataclass(frozen=True, eq=False)
class OneOf(Slot):
    """A value from a closed list. A value that is text can always be typed as it is."""

    options: Mapping[Any, Wording]


@dataclass(frozen=True, eq=False)
class Named(Slot):
    """An id, said as itself, by its name, or by a part of its name."""

    names: Mapping[str, str]
    # Values that are no one's id, such as "the nearest".
    specials: Mapping[str, Wording] = field(default_factory=dict)
    # Ids that are read, but never suggested: those still to be created.
    unlisted: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Number(Slot):
    whole: bool = True


@dataclass(frozen=True, eq=False)
class Pair(Slot):
    """A cell, or a point."""

    whole: bool = True


@dataclass(frozen=True, eq=False)
class Quoted(Slot):
    """Any text, in quotation marks."""


@dataclass(frozen=True, eq=False)
class Spaced(Slot):
    """Several slots in a row, whose values make one text with spaces between."""

    parts: Sequence[Slot]


@dataclass(frozen=True, eq=False)
class Many(Slot):
    """A list. An empty way of saying `between` lets the items simply follow one another."""

    item: Slot
    between: Wording = Wording(",|and|, and", ",|и")
    adds: bool = False  # said again, it lengthens the list instead of contradicting it
    ends_line: bool = False


@dataclass(frozen=True, eq=False)
class Inner(Slot):
    """A mapping said in clauses of its own: in brackets, or up to a semicolon."""

    clauses: Sequence["Clause"]
    keeps_blanks: bool = False  # an empty value here differs from one left out


# Stands in `Clause.means` for the id of whoever is being ordered.
ACTOR = Slot("actor")


@dataclass(frozen=True, eq=False)
class Clause:
    """One thing that an order can say.

    `means` is a part of the order as it is typed in YAML, with slots for values or keys. A list in
    it adds one item. `en` and `ru` are patterns parted by `|`, of which the first is printed:
    `(a|b)` is a choice, `[a]` may be left out, and `{slot:accs}` is printed in that Russian case
    (`gent`, `datv`, `accs`, or `into` for the accusative of a place or a thing).
    """

    means: Mapping[Any, Any]
    en: str
    ru: str
    # Whether the clause can be meant, given all that is said beside it.
    fits: Callable[[Mapping[str, Any]], bool] | None = None
    # A message that prints it, given the slots, where words must agree with a number.
    message: str | None = None


@dataclass(frozen=True, eq=False)
class Addressee:
    """Those who take the same kind of order. `implied` gets the lines that name nobody."""

    who: Named
    clauses: Sequence[Clause]
    implied: str | None = None


@dataclass(frozen=True)
class Phrasebook:
    addressees: Sequence[Addressee]
    # Lines in English and in Russian, for one side of the system's starter scenario.
    examples: Sequence[tuple[str, str]] = ()
    conditions: Mapping[str, Clause] = field(default_factory=dict)  # what may follow an `if`


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


def names_of(things: Mapping[str, _HasName], wanted: Callable[[Any], bool]) -> dict[str, str]:
    return {id_: thing.name or id_ for id_, thing in things.items() if wanted(thing)}


def terms(name: str, prefix: str, ids: Iterable[str], **synonyms: tuple[str, str]) -> OneOf:
    """Rows of a table, by the names that posts give them, and by English and Russian synonyms."""
    return OneOf(name, {i: Wording(*synonyms.get(i, ("", "")), Term(prefix, i)) for i in ids})


def only(names: Mapping[str, str]) -> str | None:
    """The one id, if there are no others."""
    return next(iter(names)) if len(names) == 1 else None
