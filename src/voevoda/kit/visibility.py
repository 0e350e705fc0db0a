"""Fields of the state say who sees them, and views follow from that."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass, replace
from functools import cache
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    TypeAlias,
    TypeVar,
    get_type_hints,
    overload,
)

from pydantic import SerializerFunctionWrapHandler, model_serializer

from voevoda.core.annotations import TypeTree, mark_of, type_tree
from voevoda.core.viewers import Seen, Viewer
from voevoda.kit.copying import Copyable
from voevoda.kit.records import HIDDEN, reader

T = TypeVar("T")


Public: TypeAlias = Annotated[T, Seen.ALL]
Known: TypeAlias = Annotated[T, Seen.KNOWN]
Own: TypeAlias = Annotated[T, Seen.OWN]
GmOnly: TypeAlias = Annotated[T, Seen.GM]

# How much one viewer sees of each side's records, and under None of those that are nobody's.
Clearance: TypeAlias = Mapping[str | None, Seen]


class Record:
    """A base for the state's dataclasses. A field that has no mark is in nobody's view.

    A record belongs to its `side`, else to the side whose id it is kept under, else to the owner of
    the record around it. Any other value is shown whole or not at all, so it must hold no record.
    """

    # What a view has in place of a hidden field, if not its default or else None.
    # All views share these values, so rules must replace them and never change them in place.
    guesses: ClassVar[Mapping[str, Any]] = {}
    # What a JSON report has for a marked field that is hidden.
    hidden_as: ClassVar[Literal["no key", "null", "guess"]] = "no key"

    def hides(self, name: str) -> bool:
        """Whether this record is part of a view, and that field of it only a guess."""
        return name in vars(self).get(HIDDEN, ())

    @model_serializer(mode="wrap")
    def _without_guesses(self, dump: SerializerFunctionWrapHandler) -> Any:
        data = dump(self)
        kind: Any = type(self)
        for name in vars(self).get(HIDDEN, ()):
            key = name if name in data else name.removesuffix("_")  # as `class_` is written
            if _marks(kind)[name] is None or self.hidden_as == "no key":
                del data[key]
            elif self.hidden_as == "null":
                data[key] = None
        return data


RecordT = TypeVar("RecordT", bound=Record)


def clearance_of(
    viewer: Viewer, sides: Iterable[str], knows_figures: Callable[[str], bool] = lambda _: False
) -> Clearance:
    if viewer.is_gm:
        return dict.fromkeys((None, *sides), Seen.GM)
    clearance: dict[str | None, Seen] = {None: Seen.ALL}
    for side in sides:
        other = Seen.KNOWN if knows_figures(side) else Seen.ALL
        clearance[side] = Seen.OWN if side == viewer.side else other
    return clearance


@overload
def visible(
    record: RecordT, clearance: Clearance, /, *, owner: str | None = None, **derived: Any
) -> RecordT: ...


@overload
def visible(
    record: Record,
    clearance: Clearance,
    kind: type[RecordT],
    /,
    *,
    owner: str | None = None,
    **derived: Any,
) -> RecordT: ...


def visible(
    record: Any,
    clearance: Clearance,
    kind: Any = None,
    /,
    *,
    owner: str | None = None,
    **derived: Any,
) -> Any:
    """The record as a viewer has it: built from the fields that he sees, with guesses for the rest.

    `derived` values stand in for the record's own, or fill the fields that `kind` adds to it.
    They are hidden by their fields' marks too, but records inside them must be `visible` already.
    """
    owner = getattr(record, "side", owner)
    source: Any = type(record)
    made = kind or source
    plan = _plan(source, made, clearance[owner])
    if not (plan.hidden or plan.nested or derived or kind):
        return record
    is_plain = plan.is_plain and len(vars(record)) == len(_marks(source))  # nothing is cached on it
    own = vars(record) if is_plain else dict(zip(plan.own, plan.read(record), strict=True))
    values = {**own, **derived, **plan.guesses}
    for name in plan.nested:
        if name not in derived:
            values[name] = _inside(values[name], clearance, owner)
    if is_plain and len(values) == len(_marks(made)):
        seen = object.__new__(made)
        seen.__dict__ = values
    else:
        seen = made(**values)
    vars(seen)[HIDDEN] = plan.hidden
    return seen


def imagined(view: T) -> T:
    """A view as a state, in which the guesses are taken for the truth."""
    value: Any = view
    if isinstance(value, Record):
        kind: Any = type(value)
        nested = {name: imagined(getattr(value, name)) for name in _nested(kind)}
        if nested or vars(value).get(HIDDEN):
            value = replace(value, **nested)  # type: ignore[type-var]
    elif isinstance(value, dict):
        value = {key: imagined(item) for key, item in value.items()}
    elif isinstance(value, tuple | list):
        value = type(value)(map(imagined, value))
    whole: T = value
    return whole


def _inside(value: Any, clearance: Clearance, owner: str | None) -> Any:
    if isinstance(value, Record):
        return visible(value, clearance, owner=owner)
    if isinstance(value, dict):
        return {
            key: _inside(item, clearance, key if owner is None and key in clearance else owner)
            for key, item in value.items()
        }
    if isinstance(value, tuple | list):
        return type(value)(_inside(item, clearance, owner) for item in value)
    return value


@dataclass(frozen=True)
class _Plan:
    own: tuple[str, ...]  # the shown fields that the record itself has
    read: Callable[[Any], tuple[Any, ...]]  # their values
    nested: tuple[str, ...]  # those of them that hold secrets
    hidden: frozenset[str]
    guesses: Mapping[str, Any]  # for all the others
    # Whether the view can skip `__init__`, as a copy does. Bots ask for views on every turn.
    is_plain: bool


@cache
def _plan(source: Any, kind: Any, level: Seen) -> _Plan:
    shown = {name for name, mark in _marks(kind).items() if mark is not None and mark <= level}
    own = tuple(name for name in _marks(source) if name in shown)
    nested = tuple(name for name in _nested(source) if name in shown)
    guesses = {field.name: _guess(kind, field) for field in fields(kind) if field.name not in shown}
    is_plain = (
        issubclass(source, Copyable)
        and issubclass(kind, source)
        and not hasattr(kind, "__post_init__")
    )
    return _Plan(own, reader(own), nested, frozenset(guesses), guesses, is_plain)


def _guess(kind: Any, field: Field[Any]) -> Any:
    if field.name in kind.guesses:
        return kind.guesses[field.name]
    if field.default_factory is not MISSING:
        return field.default_factory()
    if field.default is not MISSING:
        return field.default
    if not type_tree(field.type).is_optional:
        raise TypeError(f"{kind.__name__}.{field.name} can be hidden: give it a default or a guess")
    return None


@cache
def _marks(kind: Any) -> dict[str, Seen | None]:
    return {field.name: mark_of(field.type, Seen) for field in fields(kind)}


@cache
def _nested(kind: Any) -> tuple[str, ...]:
    return tuple(name for name, tree in _field_types(kind).items() if _holds_secrets(tree, ()))


def _holds_secrets(tree: TypeTree, around: tuple[Any, ...]) -> bool:
    """Whether it holds a record with a field that is not public. A view shares any other value.

    `around` are the dataclasses that it is inside, as one may hold its own kind.
    """
    kind: Any = tree.base
    if is_dataclass(tree.base) and kind not in around:
        inner = (_holds_secrets(part, (*around, kind)) for part in _field_types(kind).values())
        if issubclass(kind, Record):
            return any(mark is not Seen.ALL for mark in _marks(kind).values()) or any(inner)
        if any(mark is not None for mark in _marks(kind).values()) or any(inner):
            raise TypeError(f"{kind.__name__} holds marks, so it must inherit from Record")
    return any(_holds_secrets(item, around) for item in tree.items)


def _field_types(kind: Any) -> dict[str, TypeTree]:
    hints = get_type_hints(kind)  # it resolves a type in quotes
    return {field.name: type_tree(hints[field.name]) for field in fields(kind)}
