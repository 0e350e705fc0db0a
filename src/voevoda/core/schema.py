"""Validation: what people type becomes objects, and objects become plain data."""

from collections.abc import Mapping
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

from voevoda.core.annotations import TypeTree, type_tree
from voevoda.core.coercion import coerce_to
from voevoda.core.faults import Fault, Key, Refusal, faults_under, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical, unquoted
from voevoda.core.validation_errors import RefusedKey, Rejected, faults_of

T = TypeVar("T")


def reject(fault: Fault) -> NoReturn:
    """Refuse a value from inside a validator. The fault's path starts at that value."""
    raise Rejected(fault)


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
        types = field_types(cls)
        coerced: dict[str, Any] = {}
        for typed, value in data.items():
            key = typed if typed in types else canonical(typed)
            if key not in types:
                coerced[str(typed)] = RefusedKey(_unknown_key(str(typed), value, list(types)))
            elif key in coerced:
                coerced[f"{typed} "] = RefusedKey(unreadable(Msg("fault-key-twice", name=key)))
            elif value is not None or key not in _blank_by_default(cls):
                coerced[key] = coerce_to(value, types[key])
        return coerced


@cache
def field_types(model: type[Model]) -> dict[str, TypeTree]:
    """By the key that is typed."""
    fields = model.model_fields.items()
    return {field.alias or name: type_tree(field.annotation) for name, field in fields}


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


Id = Annotated[
    str, Field(max_length=60, json_schema_extra={"x-id": True}), AfterValidator(_check_id)
]
Name = Annotated[str, Field(max_length=200)]


@cache
def adapter_of(kind: Any) -> TypeAdapter[Any]:
    adapter: TypeAdapter[Any] = TypeAdapter(kind)
    adapter.rebuild()  # now, since the server's threads share it, and a deferred build has no lock
    return adapter


def parse(kind: type[T], data: Any, *, rules: Any = None) -> T:
    """Validate `data`, or refuse it with all its faults. Validators find `rules` as the context."""
    any_kind: Any = kind
    try:
        value: T = adapter_of(any_kind).validate_python(data, context=rules)
    except ValidationError as error:
        raise Refusal(*faults_of(error.errors())) from None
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


def canonical_keys(typed: Any, *path: Key) -> dict[str, Any]:
    """A mapping that is still to be validated, with its keys in canonical spelling."""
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
    return adapter_of(kind).dump_python(value, mode="json", by_alias=True, exclude_unset=as_typed)
