"""One dataclass made from another, as a view is from a state and a guess from a view."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from functools import cache, cached_property
from operator import attrgetter
from typing import Any, TypeVar

from voevoda.kit.copying import Copyable

T = TypeVar("T")

HIDDEN = "_hidden"  # where the record of a view lists the fields that are only guesses


def recast(source: Any, kind: type[T], **changes: Any) -> T:
    """A `kind` with those of its fields that `source` has too, and with the changes."""
    kinds: Any = type(source), kind
    if (added := _added(*kinds)) is not None:  # bots ask often, so it is made as a copy is
        made = object.__new__(kind)
        made.__dict__ = values = {**vars(source), **changes}
        for name in added:
            values.pop(name, None)
        return made
    names, read = _shared(*kinds)
    return kind(**dict(zip(names, read(source), strict=True), **changes))


@cache
def _added(source: Any, kind: Any) -> tuple[str, ...] | None:
    """What the source has beyond a `kind`. None unless it is one, and can be copied as one."""
    if not (issubclass(kind, Copyable) and issubclass(source, kind)):
        return None
    caches = (one for base in source.__mro__ for one in vars(base).values())
    if hasattr(kind, "__post_init__") or any(isinstance(one, cached_property) for one in caches):
        return None
    own = {field.name for field in fields(kind)}
    return HIDDEN, *(field.name for field in fields(source) if field.name not in own)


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
