"""The values that a form offers for a field, with their labels."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from voevoda.core.choices import Option
from voevoda.core.faults import Fault, unknown
from voevoda.core.messages import Msg, Term, Text
from voevoda.kit.geometry.grids import Cell, Compass, cell_label, facing_label
from voevoda.kit.pieces import Named

T = TypeVar("T")
IdT = TypeVar("IdT", bound=str)
FacingT = TypeVar("FacingT", bound=Compass)

# A check seldom reads them, so costly ones come as a generator or a function.
Values: TypeAlias = Iterable[T] | Callable[[], Iterable[T]]
Cost: TypeAlias = Callable[[T], Text | None] | None


@dataclass(slots=True)
class Offer(Generic[T]):
    values: Values[T]
    label: Callable[[T], Text]
    cost: Cost[T] = None
    kind: Literal["option", "unit", "cell"] = "option"
    about: Callable[[T], Text] | None = None

    def listed(self) -> Iterable[T]:
        return self.values() if callable(self.values) else self.values

    def option(self, value: T) -> Option:
        typed = list(value) if isinstance(value, tuple) else value
        cost, about = self.cost and self.cost(value), self.about and self.about(value)
        return Option(typed, self.label(value), cost, about)

    def fault_of(self, value: T) -> Fault | None:
        """The fault of a value that is not on offer."""
        if value in (offered := list(self.listed())):
            return None
        if self.kind == "unit":
            names: dict[Any, Any] = {id_: self.label(id_) for id_ in offered}
            return unknown("fault-unknown-id", str(value), names)
        return unknown("fault-unknown-value", str(value), map(str, offered))


def yes(cost: Text | None = None) -> Offer[bool]:
    return Offer([True], lambda _: Msg("story-yes"), lambda _: cost)


def rows(prefix: str, ids: Values[IdT], cost: Cost[IdT] = None) -> Offer[IdT]:
    """Rows of a table or fixed words, each labelled by the message `PREFIX-ID`."""
    return Offer(ids, lambda id_: Term(prefix, id_), cost)


def pieces(
    group: Mapping[str, Named],
    ids: Values[str] | None = None,
    cost: Cost[str] = None,
    *,
    special: Mapping[str, Text] | None = None,
) -> Offer[str]:
    """What can be tapped on the map: `ids` of the group, or else all of it.

    `special` adds words that stand in for an id, such as "the nearest".
    """
    words = special or {}

    def values() -> Iterable[str]:
        yield from group if ids is None else ids() if callable(ids) else ids
        yield from words

    return Offer(values, lambda id_: words[id_] if id_ in words else group[id_].name, cost, "unit")


def cells(values: Values[Cell]) -> Offer[Cell]:
    return Offer(values, cell_label, kind="cell")


def facings(values: Values[FacingT]) -> Offer[FacingT]:
    return Offer(values, facing_label)
