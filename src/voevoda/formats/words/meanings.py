"""What clauses mean, as data: filled in and merged when reading, and taken apart when printing.

In parsed data, a later clause may extend a list, but a tuple is a single value.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from voevoda.core.phrasebook import ACTOR, Inner, Many, Phrasebook, Slot

Values: TypeAlias = dict[str, Any]

NOTHING_LEFT: Any = object()


class Contradiction(Exception):
    """One key was given two values."""


def slots_in(means: Any) -> dict[str, Slot]:
    if isinstance(means, Slot):
        return {} if means is ACTOR else {means.name: means}
    parts = [*means, *means.values()] if isinstance(means, Mapping) else means
    if not isinstance(parts, list):
        return {}
    return {name: slot for part in parts for name, slot in slots_in(part).items()}


def slots_of(book: Phrasebook) -> list[Slot]:
    """Every slot of the clauses, those inside others too."""
    found = [s for a in book.addressees for c in a.clauses for s in slots_in(c.means).values()]
    for slot in found:
        if isinstance(slot, Many):
            found.append(slot.item)
        elif isinstance(slot, Inner):
            found += [s for clause in slot.clauses for s in slots_in(clause.means).values()]
        found += getattr(slot, "parts", ())
    return list(dict.fromkeys(found))


def fill_slots(means: Any, values: Values) -> Any:
    if isinstance(means, Slot):
        return values[means.name]
    if isinstance(means, Mapping):
        return {fill_slots(key, values): fill_slots(item, values) for key, item in means.items()}
    return [fill_slots(item, values) for item in means] if isinstance(means, list) else means


def _merge(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        if bool(first) != bool(second):  # an empty mapping cancels, as `plan: {}` does
            raise Contradiction
        return first | {k: _merge(first[k], v) if k in first else v for k, v in second.items()}
    if isinstance(first, list) and isinstance(second, list):
        return first + second
    if first != second or type(first) is int:  # 1 gold given twice may well mean 2
        raise Contradiction
    return first


def merge_orders(first: Values, second: Values) -> Values:
    """The data of two clauses or lines together. Either may be empty, unlike a nested mapping."""
    both: Values = _merge(first, second) if first and second else first | second
    return both


def as_json(value: Any) -> Any:
    """With lists in place of tuples."""
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value


def hashable(value: Any) -> Any:
    """A hashable key that is equal for equal data."""
    if isinstance(value, dict):
        return frozenset((key, hashable(item)) for key, item in value.items())
    return tuple(map(hashable, value)) if isinstance(value, list | tuple) else value


def extract(
    means: Any, data: Any, values: Values, can_say: Callable[[Slot, Any], bool]
) -> Iterator[tuple[Values, Any]]:
    """Each way to find `means` in `data`: the slots' values, and what is left, if anything."""
    if isinstance(means, Slot):
        if values[means.name] == data if means.name in values else can_say(means, data):
            yield values | {means.name: data}, NOTHING_LEFT
    elif isinstance(means, list):
        for found, left in extract(means[0], data[0], values, can_say) if _has_items(data) else ():
            if left is NOTHING_LEFT:
                yield found, data[1:] or NOTHING_LEFT
    elif isinstance(means, Mapping) and means:
        if isinstance(data, dict):
            yield from _extract_keys(list(means.items()), data, values, can_say)
    elif means == data and isinstance(means, bool) == isinstance(data, bool):
        yield values, NOTHING_LEFT


def _has_items(data: Any) -> bool:
    return isinstance(data, list) and bool(data)


def _extract_keys(
    wanted: list[tuple[Any, Any]], data: Values, values: Values, can_say: Callable[..., bool]
) -> Iterator[tuple[Values, Any]]:
    if not wanted:
        yield values, data or NOTHING_LEFT
        return
    (key_means, means), *others = wanted
    for key in data:
        for keyed, _ in extract(key_means, key, values, can_say):
            for found, left in extract(means, data[key], keyed, can_say):
                rest = {k: v for k, v in (data | {key: left}).items() if v is not NOTHING_LEFT}
                yield from _extract_keys(others, rest, found, can_say)
