"""A system's own phrasebook, or else one made from the fields of its orders."""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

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
from voevoda.core.schema import dump
from voevoda.core.system import AnySystem
from voevoda.kit.system import DeclaredSystem


def phrasebook_of(system: AnySystem, state: Any, view: Any, side: str) -> Phrasebook:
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
    clauses = [Clause({}, "hold", "стоять", lambda said: not said)]
    for name, field in getattr(system.order_type, "model_fields", {}).items():
        key, kind = field.alias or name, _bare(field.annotation)
        if kind is bool:
            clauses += [
                Clause({key: True}, key, key),
                Clause({key: False}, f"no {key}", f"не {key}"),
            ]
        elif slot := _slot(kind, known):
            pattern = f"{key} {{{slot.name}}}"
            clauses.append(Clause({key: slot}, pattern, pattern))
    return Phrasebook([Addressee(Named("unit", own), clauses, only(own))])


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)


def _bare(kind: Any) -> Any:
    kinds = [arg for arg in get_args(kind) if arg is not NoneType]
    is_optional = get_origin(kind) in (Union, UnionType) and len(kinds) == 1
    return _bare(kinds[0]) if is_optional or get_origin(kind) is Annotated else kind


def _slot(kind: Any, known: Named) -> Slot | None:
    origin, args = get_origin(kind), [_bare(arg) for arg in get_args(kind)]
    if kind is str:
        return known
    if kind in (int, float):
        return Number("number", whole=kind is int)
    if origin is Literal:
        return OneOf("value", {arg: Wording(arg, arg) for arg in args if isinstance(arg, str)})
    if origin is tuple and args in ([int, int], [float, float]):
        return Pair("cell") if args[0] is int else Pair("point", whole=False)
    if (origin is list or args[1:] == [...]) and (item := _slot(args[0], known)):
        return Many("list", item)
    return None
