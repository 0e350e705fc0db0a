"""Takes a type annotation apart."""

from dataclasses import dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

T = TypeVar("T")


@dataclass(frozen=True)
class TypeTree:
    """A type without `Annotated` and `| None`, and likewise the types inside it."""

    base: Any  # `int`, `dict`, `Literal`...; a tuple of any length counts as a `list`
    items: tuple["TypeTree", ...] = ()
    values: tuple[Any, ...] = ()  # of a `Literal`
    is_optional: bool = False


def type_tree(annotation: Any) -> TypeTree:
    origin, args = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return type_tree(args[0])
    if origin is Literal:
        return TypeTree(Literal, values=args)
    if origin is tuple and args[-1] is ...:
        return TypeTree(list, (type_tree(args[0]),))
    if origin in (Union, UnionType) and len(types := [a for a in args if a is not NoneType]) == 1:
        return replace(type_tree(types[0]), is_optional=True)
    return TypeTree(origin or annotation, tuple(map(type_tree, args)))


def mark_of(annotation: Any, kind: type[T]) -> T | None:
    """The first mark of that kind on an `Annotated` type."""
    return next((m for m in getattr(annotation, "__metadata__", ()) if isinstance(m, kind)), None)
