"""The edge where typed data becomes objects, and the schema's complaints become faults."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, NoReturn, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from voevoda.core.faults import Fault, Key, Refusal, faults_under, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical, tidy, unquoted

T = TypeVar("T")


class _Rejected(ValueError):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def reject(fault: Fault) -> NoReturn:
    """Refuse a value from inside a validator. The fault's path starts at that value."""
    raise _Rejected(fault)


@dataclass(frozen=True)
class _Stray:
    """Stands for the value of a refused key, to bring its fault through the validation."""

    fault: Fault


class Model(BaseModel):
    """Something that a person typed. An unknown key is an error."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @classmethod
    def expand(cls, data: Any) -> Any:
        """Override to read a short form, such as a bare word, as the full mapping."""
        return data

    @model_validator(mode="before")
    @classmethod
    def _read_as_typed(cls, data: Any) -> Any:
        data = cls.expand({} if data is None else data)
        if not isinstance(data, dict):
            return data
        types = _field_types(cls)
        tidied: dict[str, Any] = {}
        for typed, value in data.items():
            key = typed if typed in types else canonical(typed)
            if key not in types:
                tidied[str(typed)] = _Stray(_unknown_key(str(typed), value, list(types)))
            elif key in tidied:
                tidied[f"{typed} "] = _Stray(unreadable(Msg("fault-key-twice", name=key)))
            elif value is not None or key not in _blank_by_default(cls):
                tidied[key] = tidy(value, types[key])
        return tidied


@cache
def _field_types(model: type[Model]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


@cache
def _blank_by_default(model: type[Model]) -> set[str]:
    return {
        field.alias or name for name, field in model.model_fields.items() if field.default == ""
    }


def _unknown_key(key: str, value: Any, known: list[str]) -> Fault:
    if key.isdigit() and value is None:
        return unreadable(Msg("fault-decimal-comma", name=key))
    return unknown("fault-unknown-key", key, known)


def _check_id(typed: str) -> str:
    text = unquoted(typed)
    # Dots would be mistaken for the dots of roll names and of `edit` paths.
    if not text or text != text.strip() or "." in text or not text.isprintable():
        reject(unreadable(Msg("fault-bad-id", name=text)))
    return text


Id = Annotated[str, Field(max_length=60), AfterValidator(_check_id)]
Name = Annotated[str, Field(max_length=200)]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def parse(kind: type[T], data: Any, *, rules: Any = None) -> T:
    """Validate `data`, or refuse it with all its faults. Validators find `rules` as the context."""
    any_kind: Any = kind
    try:
        value: T = _adapter(any_kind).validate_python(data, context=rules)
    except ValidationError as error:
        raise Refusal(*_faults(error.errors())) from None
    return value


def parse_marked(types: Mapping[str, type[T]], data: Any, *, rules: Any = None) -> T:
    """An entry, as the first of `types` whose key it has."""
    if not isinstance(data, dict) or not data:
        raise Refusal(unreadable(Msg("fault-entry-shape", names=", ".join(types))))
    keys = [canonical(key) for key in data]
    if (marker := next((key for key in types if key in keys), None)) is None:
        raise Refusal(unknown("fault-unknown-entry", keys[0], list(types)))
    return parse(types[marker], data, rules=rules)


def by_id(typed: Any, *path: Key) -> dict[str, Any]:
    """A mapping that is still to be validated; one left out is empty."""
    with faults_under(*path):
        found = parse(dict[Any, Any], {} if typed is None else typed)
    return {str(id_): value for id_, value in found.items()}


def respelt(typed: Any, *path: Key) -> dict[str, Any]:
    """A mapping of keys that is still to be validated, in our own spelling."""
    return {canonical(key): value for key, value in by_id(typed, *path).items()}


def listed(data: Any) -> list[tuple[tuple[int, ...], Any]]:
    """One item or a list of them, each with its path."""
    if not data:
        raise Refusal(unreadable(Msg("fault-empty")))
    return (
        [((at,), item) for at, item in enumerate(data)] if isinstance(data, list) else [((), data)]
    )


def dump(kind: Any, value: Any, *, as_typed: bool = False) -> Any:
    """`value` as plain JSON data. `as_typed` leaves out the keys that a person left out."""
    return _adapter(kind).dump_python(value, mode="json", by_alias=True, exclude_unset=as_typed)


_EXPECTED = {
    "bool": "fault-want-truth",
    "dataclass": "fault-want-mapping",
    "dict": "fault-want-mapping",
    "finite": "fault-want-number",
    "float": "fault-want-number",
    "int": "fault-want-whole",
    "list": "fault-want-list",
    "model": "fault-want-mapping",
    "string": "fault-want-text",
    "tuple": "fault-want-list",
}
_BOUNDS = {
    "greater_than": ("fault-want-above", "gt"),
    "greater_than_equal": ("fault-want-at-least", "ge"),
    "less_than": ("fault-want-below", "lt"),
    "less_than_equal": ("fault-want-at-most", "le"),
    "string_too_long": ("fault-text-too-long", "max_length"),
    "too_long": ("fault-list-too-long", "max_length"),
    "too_short": ("fault-list-too-short", "min_length"),
}


def _faults(errors: list[ErrorDetails]) -> Iterator[Fault]:
    paths = [tuple(key for key in error["loc"] if key != "[key]") for error in errors]
    holders = {path[:depth] for path in paths for depth in range(len(path))}
    for error, path in zip(errors, paths, strict=True):
        # A list whose items were refused also counts as too short, which would mislead.
        if not (error["type"] == "too_short" and path in holders):
            yield _fault(error).under(*path)


def _fault(error: ErrorDetails) -> Fault:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    if isinstance(value, _Stray):
        return value.fault
    if isinstance(context.get("error"), _Rejected):
        fault: Fault = context["error"].fault
        return fault
    if kind == "missing":
        return unreadable(Msg("fault-missing"))
    if kind in ("literal_error", "enum"):
        allowed = str(context["expected"]).replace(" or ", ", ").split(", ")
        return unknown("fault-unknown-value", _shown(value), [a.strip("'") for a in allowed])
    if kind in _BOUNDS:
        key, bound = _BOUNDS[kind]
        return unreadable(Msg(key, limit=context[bound], value=_shown(value)))
    key = _EXPECTED.get(kind.split("_")[0], "fault-bad-value")
    return unreadable(Msg(key, value=_shown(value)))


def _shown(value: Any) -> str:
    text = "" if value is None else str(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
