"""Replaces the keys and fixed values that people type, in any language, with the canonical ones.

It is done before anything is stored, so a game never depends on a glossary. What is not
recognised is left as it is, for the models to refuse.
"""

import re
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from typing import Any

from voevoda.core.faults import Refusal, Where, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem
from voevoda.formats.files.glossary import folded, glossary_of
from voevoda.formats.files.specs import (
    Anything,
    DictOf,
    ListOf,
    Record,
    RuleText,
    Scalar,
    Spec,
    TupleOf,
    UnionOf,
    WordList,
    specs_of,
)
from voevoda.kit.geometry.cell_labels import PAIRS, CellLabels
from voevoda.registry import system_names

_COMPARISON = re.compile(r"([^<>=≤≥]+)([<>=≤≥].*)")  # a condition: `боль > 3`
_INNER_ENTRIES = ("entries", "success", "failure")  # an episode's, and a check's


def system_named(data: Any) -> str | None:
    """The system that a scenario names, in either language; an unknown one, as it was typed."""
    typed = _value_of("rules", data)
    return None if typed is None else system_called(typed)


def system_called(typed: str) -> str:
    if canonical(typed) in system_names():
        return canonical(typed)
    named = (
        id_ for id_ in system_names() if folded(typed) in glossary_of(id_).index([id_], ["rules"])
    )
    return next(named, typed)


def language_named(data: Any) -> str | None:
    """The language that a scenario asks for, if it is supported."""
    return WordList(glossary_of(None), ("ru", "en"), ()).find(_value_of("language", data))


def _value_of(key: str, data: Any) -> str | None:
    names = glossary_of(None).index([key])
    items = data.items() if isinstance(data, dict) else ()
    return next(
        (str(value) for typed, value in items if value and folded(str(typed)) in names), None
    )


def normalise(kind: type[AnySystem], annotation: Any, data: Any) -> Any:
    return normalise_as(specs_of(kind).of(annotation), data)


def normalise_scenario(kind: type[AnySystem], data: Any) -> Any:
    specs = specs_of(kind)
    more: dict[str, Spec] = dict.fromkeys(specs.glossary.links, Anything())
    spec = specs.extended(specs.scenario, more | {"turns": ListOf(specs.turn)})
    if not isinstance(found := normalise_as(spec, data), dict):
        return found
    rules = found.get("house_rules")
    if isinstance(rules, dict) and rules.get("cell_labels") in ("letters", "digits"):
        found = normalise_as(spec, found, CellLabels(rules["cell_labels"]))
    return found | {"rules": kind.name}


def normalise_orders(
    kind: type[AnySystem],
    data: Any,
    ids: Container[str] = (),
    id_of: Callable[[str], str] = str,
    labels: CellLabels = PAIRS,
) -> Any:
    """A key that is one of the game's `ids` is an actor, whatever else it may mean.

    `id_of` turns a name into an id, wherever an id is expected.
    """
    return _Normaliser(ids, id_of, labels).submission(kind, data, ())


def normalise_entry(kind: type[AnySystem], data: Any, types: Mapping[str, type[Model]]) -> Any:
    """A GM's entry, as the first of `types` whose key it has."""
    for marker, model in types.items() if isinstance(data, dict) else ():
        if marker in map(specs_of(kind).keys_of(model).find, data):
            entry = normalise(kind, model, data)
            for key in filter(entry.get, _INNER_ENTRIES):
                if isinstance(inner := entry[key], list):
                    entry[key] = [normalise_entry(kind, item, types) for item in inner]
                else:  # a check's lone effect stays so, for its faults to be found in the file
                    inner = normalise_entry(kind, inner, types)
                    entry[key] = [inner] if key == "entries" else inner
            return entry
    return data


def normalise_as(spec: Spec, data: Any, labels: CellLabels = PAIRS) -> Any:
    return _Normaliser((), labels=labels).value(spec, data, ())


@cache
def submission_specs(kind: type[AnySystem]) -> tuple[Spec, Record, Record]:
    """The specs of an actor's order, of the keys beside the actors, and of an order in a list."""
    specs = specs_of(kind)
    glossary, order = specs.glossary, specs.of(kind.order_type)
    fields, scopes = (order.fields, order.keys.scopes) if type(order) is Record else ({}, ())
    own = {k: spec for k, spec in fields.items() if {k, "*"}.intersection(glossary.own_keys)}
    own["word"] = Anything()
    if kind.amendment_key:
        own[kind.amendment_key] = ListOf(specs.of(kind.amendment_type))
    naming: dict[str, Spec] = dict.fromkeys(glossary.naming_keys, specs.of(Id))
    return order, specs.record(own, *scopes), specs.record({**naming, **own, **fields}, *scopes)


class _Normaliser:
    def __init__(
        self, ids: Container[str], id_of: Callable[[str], str] = str, labels: CellLabels = PAIRS
    ) -> None:
        self._ids, self._id_of, self._labels = ids, id_of, labels

    def value(self, spec: Spec, data: Any, path: Where) -> Any:
        match spec:
            case WordList():
                return self._word(spec, data)
            case Scalar(is_id=True) if isinstance(data, str):
                return self._id_of(data)
            case ListOf() if isinstance(data, list | tuple):
                return [self.value(spec.item, item, (*path, at)) for at, item in enumerate(data)]
            case ListOf():
                return self.value(spec.item, data, path)
            case TupleOf() if isinstance(data, list) and len(data) == len(spec.items):
                return [self.value(*pair, path) for pair in zip(spec.items, data, strict=True)]
            case TupleOf() if cell := self._labels.read(str(data)):
                return list(cell)
            case DictOf() if isinstance(data, dict):
                keyed = ((typed, self._key(spec.key, typed, path), spec.item) for typed in data)
                return self._mapping(keyed, data, path)
            case DictOf() if spec.has_short_form:
                return self.value(ListOf(spec.key), data, path)
            case Record():
                return self._record(spec, data, path)
            case RuleText():
                return self.value(spec.inner(), data, path)
            case UnionOf():
                best = max(spec.options.values(), key=lambda option: _fit(option, data))
                return self.value(best, data, path)
        return data

    def submission(self, kind: type[AnySystem], data: Any, path: Where) -> Any:
        order, own, item = submission_specs(kind)
        if isinstance(data, list):
            return [self.value(item, part, (*path, at)) for at, part in enumerate(data)]
        if not isinstance(data, dict):
            return data
        free = [typed for typed in data if typed not in self._ids]
        if set(map(item.keys.find, free)).intersection(specs_of(kind).glossary.naming_keys):
            return self.value(item, data, path)
        keys = {typed: key for typed in free if (key := own.keys.find(typed))}
        found = ((t, keys[t], own.fields[keys[t]]) if t in keys else (t, t, order) for t in data)
        return self._mapping(found, data, path)

    def _key(self, spec: Spec, typed: Any, path: Where) -> Any:
        """An id here may be a new one, which must not be taken for someone's name."""
        return typed if isinstance(spec, Scalar) else self.value(spec, typed, path)

    def _word(self, words: WordList, typed: Any) -> Any:
        if not isinstance(typed, str) or (words.is_id and typed in self._ids):
            return typed
        if (found := _COMPARISON.fullmatch(typed)) and (word := words.find(found[1])):
            return f"{word} {found[2]}"
        return words.find(typed) or (self._id_of(typed) if words.is_id else typed)

    def _record(self, record: Record, data: Any, path: Where) -> Any:
        if isinstance(data, dict):
            keys = ((typed, record.keys.find(typed) or typed) for typed in data)
            found = ((typed, key, record.fields.get(key, Anything())) for typed, key in keys)
            return self._mapping(found, data, path)
        if (
            isinstance(data, list)
            and record.model
            and type(full := record.model.expand([])) is dict
        ):
            return self.value(record.fields[next(iter(full))], data, path)
        return data if record.shorthand is None else self._word(record.shorthand, data)

    def _mapping(
        self, keys: Iterable[tuple[Any, Any, Spec]], data: dict[Any, Any], path: Where
    ) -> dict[Any, Any]:
        normalised = {}
        for typed, key, spec in keys:
            if key in normalised:
                raise Refusal(unreadable(Msg("fault-key-twice", name=str(typed)), *path, typed))
            normalised[key] = self.value(spec, data[typed], (*path, key))
        return normalised


def _fit(spec: Spec, data: Any) -> int:
    if isinstance(spec, Record) and isinstance(data, dict):
        return sum(spec.keys.find(key) is not None for key in data)
    return isinstance(spec, WordList) and spec.find(data) is not None
