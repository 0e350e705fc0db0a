"""A system's own phrasebook, or else one made from the fields of its orders."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from voevoda.core.annotations import TypeTree
from voevoda.core.phrasebook import (
    Addressee,
    Clause,
    Many,
    Named,
    Number,
    OneOf,
    Pair,
    Phrasebook,
    Slot,
    Wording,
    only,
)
from voevoda.core.schema import dump, field_types
from voevoda.core.system import AnySystem
from voevoda.formats.words.meanings import slots_of
from voevoda.kit.abilities.conditional import Conditional, usual_conditions
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.kit.system import DeclaredSystem


def phrasebook_of(system: AnySystem, state: Any, view: Any, side: str) -> Phrasebook:
    book = _own_phrasebook(system, state, view, side)
    if not (isinstance(system, AbilitySystem) and issubclass(system.order_type, Conditional)):
        return book
    slots = [*(addressee.who for addressee in book.addressees), *slots_of(book)]
    named = (pair for slot in slots if isinstance(slot, Named) for pair in slot.names.items())
    anyone = Named("unit", {id_: name for id_, name in named if id_ not in system.sides(state)})
    return replace(book, conditions=usual_conditions(system.book.vocabulary, anyone))


def _own_phrasebook(system: AnySystem, state: Any, view: Any, side: str) -> Phrasebook:
    package = sys.modules[type(system).__module__].__package__
    if not package or find_spec(f"{package}.phrasebook") is None:
        declared = system.phrasebook(view, side) if isinstance(system, DeclaredSystem) else None
        return declared or plain_phrasebook(system, state, view, side)
    book: Phrasebook = import_module(f"{package}.phrasebook").phrasebook(system.rules, view, side)
    return book


def plain_phrasebook(system: AnySystem, state: Any, view: Any, side: str) -> Phrasebook:
    """Each key of an order, then its value. Only the ids that the view holds have names."""
    shown, names = set(_texts(dump(system.view_type, view))), system.names(state)
    known = Named("name", {id_: name for id_, name in names.items() if id_ in shown})
    own = {id_: names.get(id_, id_) for id_, whose in system.actors(state).items() if whose == side}
    clauses = [Clause({}, "hold", "стоять", lambda data: not data)]
    has_fields = hasattr(system.order_type, "model_fields")
    for key, type_ in field_types(system.order_type).items() if has_fields else ():
        if type_.base is bool:
            clauses += [
                Clause({key: True}, key, key),
                Clause({key: False}, f"no {key}", f"не {key}"),
            ]
        elif slot := _slot(type_, known):
            pattern = f"{key} {{{slot.name}}}"
            clauses.append(Clause({key: slot}, pattern, pattern))
    return Phrasebook([Addressee(Named("unit", own), clauses, only(own))])


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)


def _slot(type_: TypeTree, known: Named) -> Slot | None:
    items = [item.base for item in type_.items]
    if type_.base is str:
        return known
    if type_.base in (int, float):
        return Number("number", whole=type_.base is int)
    if type_.values:
        return OneOf("value", {v: Wording(v, v) for v in type_.values if isinstance(v, str)})
    if type_.base is tuple and items in ([int, int], [float, float]):
        return Pair("cell") if items[0] is int else Pair("point", whole=False)
    if type_.base is list and items and (item := _slot(type_.items[0], known)):
        return Many("list", item)
    return None
