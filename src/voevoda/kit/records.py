"""One dataclass made from another, as a view is from a state and a guess from a view."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def recast(source: Any, kind: type[T], **changes: Any) -> T:
    """A `kind` with those of its fields that `source` has too, and with the changes."""
    kinds: Any = type(source), kind
    names, read = _shared(*kinds)
    return kind(**dict(zip(names, read(source), strict=True), **changes))


@cache
def _shared(first: Any, second: Any) -> tuple[list[str], Callable[[Any], tuple[Any, ...]]]:
    known = {field.name for field in fields(first)}
    names = [field.name for field in fields(second) if field.name in known]
    return names, reader(names)


def reader(names: Sequence[str]) -> Callable[[Any], tuple[Any, ...]]:
    """A function that gives these attributes of a record, quickly and always as a tuple."""
    if len(names) > 1:
        return attrgetter(*names)
    return lambda record: tuple(getattr(record, name) for name in names)
