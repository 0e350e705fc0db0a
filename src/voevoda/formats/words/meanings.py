"""What clauses mean, as data: filled in and merged when reading, and taken apart when printing.

In what is read, a list can be added to, and a tuple is a value that is said once.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from voevoda.core.phrasebook import ACTOR, Inner, Many, Phrasebook, Slot

Values: TypeAlias = dict[str, Any]

GONE: Any = object()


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


def filled(means: Any, values: Values) -> Any:
    if isinstance(means, Slot):
        return values[means.name]
    if isinstance(means, Mapping):
        return {filled(key, values): filled(item, values) for key, item in means.items()}
    return [filled(item, values) for item in means] if isinstance(means, list) else means


def merged(first: Any, second: Any) -> Any:
    if isinstance(first, dict) and isinstance(second, dict):
        if bool(first) != bool(second):  # an empty mapping cancels, as `plan: {}` does
            raise Contradiction
        return first | {k: merged(first[k], v) if k in first else v for k, v in second.items()}
    if isinstance(first, list) and isinstance(second, list):
        return first + second
    if first != second or type(first) is int:  # 1 gold given twice may well mean 2
        raise Contradiction
    return first


def together(first: Values, second: Values) -> Values:
    """What two clauses, or two lines, say between them."""
    said: Values = merged(first, second) if first and second else first | second
    return said


def plain(value: Any) -> Any:
    """As JSON would hold it."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value


def identity(value: Any) -> Any:
    """Hashable, and equal for data that says the same."""
    if isinstance(value, dict):
        return frozenset((key, identity(item)) for key, item in value.items())
    return tuple(map(identity, value)) if isinstance(value, list | tuple) else value


def taken(
    means: Any, data: Any, values: Values, can_say: Callable[[Slot, Any], bool]
) -> Iterator[tuple[Values, Any]]:
    """Each way to find `means` in `data`: the slots' values, and what is left, if anything."""
    if isinstance(means, Slot):
        if values[means.name] == data if means.name in values else can_say(means, data):
            yield values | {means.name: data}, GONE
    elif isinstance(means, list):
        for found, left in taken(means[0], data[0], values, can_say) if _has_items(data) else ():
            if left is GONE:
                yield found, data[1:] or GONE
    elif isinstance(means, Mapping) and means:
        if isinstance(data, dict):
            yield from _keys_taken(list(means.items()), data, values, can_say)
    elif means == data and isinstance(means, bool) == isinstance(data, bool):
        yield values, GONE


def _has_items(data: Any) -> bool:
    return isinstance(data, list) and bool(data)


def _keys_taken(
    wanted: list[tuple[Any, Any]], data: Values, values: Values, can_say: Callable[..., bool]
) -> Iterator[tuple[Values, Any]]:
    if not wanted:
        yield values, data or GONE
        return
    (key_means, means), *others = wanted
    for key in data:
        for keyed, _ in taken(key_means, key, values, can_say):
            for found, left in taken(means, data[key], keyed, can_say):
                rest = {k: v for k, v in (data | {key: left}).items() if v is not GONE}
                yield from _keys_taken(others, rest, found, can_say)
