"""Typed data with its keys and fixed values put into our own words.

It is done before anything is stored, so a game never depends on a glossary. What is not
recognised is left as it is, for the models to refuse.
"""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from typing import Any

from voevoda.core.faults import Refusal, Where, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import Model
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem
from voevoda.formats.files.glossary import folded, glossary_of
from voevoda.formats.files.shapes import (
    Anything,
    Either,
    Fixed,
    Keyed,
    Listed,
    Record,
    Scalar,
    Shape,
    Words,
    shapes_of,
)
from voevoda.registry import system_names

_COMPARISON = re.compile(r"([^<>=≤≥]+)([<>=≤≥].*)")  # a condition: `боль > 3`


def system_named(data: Any) -> str | None:
    """The system that a scenario names, in either language; an unknown one, as it was typed."""
    typed = _value_of("rules", data)
    if typed is None or canonical(typed) in system_names():
        return typed and canonical(typed)
    named = (
        id_ for id_ in system_names() if folded(typed) in glossary_of(id_).index([id_], ["rules"])
    )
    return next(named, typed)


def language_named(data: Any) -> str | None:
    """The language that a scenario asks for, if it is one of ours."""
    return Words(glossary_of(None), ("ru", "en"), ()).meant(_value_of("language", data))


def _value_of(key: str, data: Any) -> str | None:
    names = glossary_of(None).index([key])
    items = data.items() if isinstance(data, dict) else ()
    return next(
        (str(value) for typed, value in items if value and folded(str(typed)) in names), None
    )


def respell(kind: type[AnySystem], annotation: Any, data: Any) -> Any:
    return respelt_as(shapes_of(kind).of(annotation), data)


def respell_scenario(kind: type[AnySystem], data: Any) -> Any:
    shapes = shapes_of(kind)
    more: dict[str, Shape] = dict.fromkeys(shapes.glossary.links, Anything())
    found = respelt_as(
        shapes.extended(shapes.scenario, more | {"turns": Listed(shapes.turn)}), data
    )
    return found | {"rules": kind.name} if isinstance(found, dict) else found


def respell_orders(
    kind: type[AnySystem], data: Any, ids: Container[str] = (), id_of: Callable[[str], str] = str
) -> Any:
    """A hand-in. A key that is one of the game's `ids` is an actor, whatever else it may mean.

    `id_of` is asked about each value that stands where an id should.
    """
    return _Respeller(ids, id_of).hand_in(kind, data, ())


def respell_entry(kind: type[AnySystem], data: Any, types: Mapping[str, type[Model]]) -> Any:
    """A GM's entry, as the first of `types` whose key it has."""
    for marker, model in types.items() if isinstance(data, dict) else ():
        shape = shapes_of(kind).of(model)
        if isinstance(shape, Record) and marker in map(shape.keys.meant, data):
            entry = respelt_as(shape, data)
            if inner := entry.get("entries"):
                inner = inner if isinstance(inner, list) else [inner]
                entry["entries"] = [respell_entry(kind, item, types) for item in inner]
            return entry
    return data


def respelt_as(shape: Shape, data: Any) -> Any:
    return _Respeller(()).value(shape, data, ())


@cache
def hand_in_shapes(kind: type[AnySystem]) -> tuple[Shape, Record, Record]:
    """An actor's order; the keys that stand beside actors; an order that names its own actor."""
    shapes = shapes_of(kind)
    glossary, order = shapes.glossary, shapes.of(kind.order_type)
    fields, scopes = (order.fields, order.keys.scopes) if type(order) is Record else ({}, ())
    own = {k: shape for k, shape in fields.items() if {k, "*"}.intersection(glossary.own_keys)}
    own["word"] = Anything()
    if kind.amendment_key:
        own[kind.amendment_key] = Listed(shapes.of(kind.amendment_type))
    naming: dict[str, Shape] = dict.fromkeys(glossary.naming_keys, Scalar(str, is_id=True))
    return order, shapes.record(own, *scopes), shapes.record({**naming, **own, **fields}, *scopes)


class _Respeller:
    def __init__(self, ids: Container[str], id_of: Callable[[str], str] = str) -> None:
        self._ids, self._id_of = ids, id_of

    def value(self, shape: Shape, data: Any, path: Where) -> Any:
        match shape:
            case Words():
                return self._word(shape, data)
            case Scalar(is_id=True) if isinstance(data, str):
                return self._id_of(data)
            case Listed() if isinstance(data, list | tuple):
                return [self.value(shape.item, item, (*path, at)) for at, item in enumerate(data)]
            case Listed():
                return self.value(shape.item, data, path)
            case Fixed() if isinstance(data, list) and len(data) == len(shape.items):
                return [self.value(*pair, path) for pair in zip(shape.items, data, strict=True)]
            case Keyed() if isinstance(data, dict):
                keyed = ((typed, self._key(shape.key, typed, path), shape.item) for typed in data)
                return self._mapping(keyed, data, path)
            case Keyed() if shape.has_short_form:
                return self.value(Listed(shape.key), data, path)
            case Record():
                return self._record(shape, data, path)
            case Either():
                best = max(shape.options.values(), key=lambda option: _fit(option, data))
                return self.value(best, data, path)
        return data

    def hand_in(self, kind: type[AnySystem], data: Any, path: Where) -> Any:
        order, own, item = hand_in_shapes(kind)
        if isinstance(data, list):
            return [self.value(item, part, (*path, at)) for at, part in enumerate(data)]
        if not isinstance(data, dict):
            return data
        free = [typed for typed in data if typed not in self._ids]
        if set(map(item.keys.meant, free)).intersection(shapes_of(kind).glossary.naming_keys):
            return self.value(item, data, path)
        keys = {typed: key for typed in free if (key := own.keys.meant(typed))}
        found = ((t, keys[t], own.fields[keys[t]]) if t in keys else (t, t, order) for t in data)
        return self._mapping(found, data, path)

    def _key(self, shape: Shape, typed: Any, path: Where) -> Any:
        """An id here may be a new one, which must not be taken for someone's name."""
        return typed if isinstance(shape, Scalar) else self.value(shape, typed, path)

    def _word(self, words: Words, typed: Any) -> Any:
        if not isinstance(typed, str) or (words.is_id and typed in self._ids):
            return typed
        if (found := _COMPARISON.fullmatch(typed)) and (word := words.meant(found[1])):
            return f"{word} {found[2]}"
        return words.meant(typed) or (self._id_of(typed) if words.is_id else typed)

    def _record(self, record: Record, data: Any, path: Where) -> Any:
        if isinstance(data, dict):
            keys = ((typed, record.keys.meant(typed) or typed) for typed in data)
            found = ((typed, key, record.fields.get(key, Anything())) for typed, key in keys)
            return self._mapping(found, data, path)
        if (
            isinstance(data, list)
            and record.model
            and type(full := record.model.expand([])) is dict
        ):
            return self.value(record.fields[next(iter(full))], data, path)
        return data if record.bare is None else self._word(record.bare, data)

    def _mapping(
        self, keys: Iterable[tuple[Any, Any, Shape]], data: dict[Any, Any], path: Where
    ) -> dict[Any, Any]:
        respelt = {}
        for typed, key, shape in keys:
            if key in respelt:
                raise Refusal(unreadable(Msg("fault-key-twice", name=str(typed)), *path, typed))
            respelt[key] = self.value(shape, data[typed], (*path, key))
        return respelt


def _fit(shape: Shape, data: Any) -> int:
    if isinstance(shape, Record) and isinstance(data, dict):
        return sum(shape.keys.meant(key) is not None for key in data)
    return isinstance(shape, Words) and shape.meant(data) is not None
