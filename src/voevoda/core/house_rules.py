"""A system's options and tables, each with its origin, and a GM's changes to them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar

from pydantic import AfterValidator, BaseModel, Field, GetJsonSchemaHandler, ValidationInfo

from voevoda.core.faults import unknown
from voevoda.core.schema import Model, reject
from voevoda.core.spelling import canonical


class Origin(StrEnum):
    RULEBOOK = "rulebook"
    PARENT = "parent"  # the published game that the rulebook adapts
    DEFAULT = "default"  # ours


@dataclass(frozen=True)
class Provenance:
    origin: Origin
    is_table: bool = False
    # Where a table's parts come from elsewhere: `row`, `row.column` or `*.column` to an origin.
    exceptions: Mapping[str, Origin] = field(default_factory=dict)

    def of(self, row: str, column: str) -> Origin:
        keys = (f"{row}.{column}", f"*.{column}", row)
        return next((self.exceptions[key] for key in keys if key in self.exceptions), self.origin)


def option(default: Any, origin: Origin = Origin.DEFAULT, **bounds: Any) -> Any:
    """A field of `HouseRules` that a GM replaces whole."""
    info = Field(default=default, **bounds)
    info.metadata.append(Provenance(origin))
    return info


def table(
    rows: Mapping[str, Any], origin: Origin, exceptions: Mapping[str, Origin] | None = None
) -> Any:
    """A field of `HouseRules` whose rows a GM changes cell by cell, or adds to."""
    info: Any = Field(default_factory=lambda: dict(rows))
    info.metadata.append(Provenance(origin, True, exceptions or {}))
    return info


class HouseRules(Model):
    """Subclass with `option` and `table` fields, each explained as SYSTEM-rule-NAME."""

    # Rulings that have no option, explained as SYSTEM-ruling-NAME.
    rulings: ClassVar[Mapping[str, Origin]] = {}

    @classmethod
    def provenance(cls, name: str) -> Provenance:
        return next(item for item in cls.model_fields[name].metadata if type(item) is Provenance)

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: cls._over_default(canonical(key), value) for key, value in data.items()}

    @classmethod
    def _over_default(cls, name: str, value: Any) -> Any:
        if name not in cls.model_fields or not cls.provenance(name).is_table:
            return value
        return overlay(cls.model_fields[name].get_default(call_default_factory=True), value or {})


# The slots of a rule: merged, a new effect or test would be added to the old one.
_REPLACED_WHOLE = frozenset({"when", "if", "to", "do", "target", "cost"})


def overlay(base: Any, changes: Any) -> Any:
    """`base` with `changes` laid over it: mappings merge key by key, and all else is replaced."""
    if isinstance(base, BaseModel) and isinstance(changes, dict):
        base = base.model_dump(by_alias=True, exclude_unset=True)
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    merged, spelt = dict(base), {canonical(key): key for key in base}
    for typed, value in changes.items():
        key = typed if typed in base else spelt.get(canonical(typed), typed)
        merged[key] = value if key in _REPLACED_WHOLE else overlay(base.get(key), value)
    return merged


@dataclass(frozen=True)
class RowOf(AfterValidator):
    table: str  # for forms, which suggest its rows

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> Any:
        return handler(schema) | {"x-rows-of": self.table}


def row_of(table_name: str) -> RowOf:
    """Annotates a string that must name a row of a table, the GM's own rows included."""

    def find(typed: str, info: ValidationInfo) -> str:
        if info.context is None:
            return typed
        rows = getattr(info.context, table_name)
        if typed in rows:
            return typed
        if (row := next((row for row in rows if canonical(row) == canonical(typed)), None)) is None:
            reject(unknown("fault-unknown-value", typed, list(rows)))
        return str(row)

    return RowOf(find, table_name)
