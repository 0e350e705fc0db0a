"""Marks the fields of a form that take an id, so that the page offers names to choose from."""

from collections.abc import Mapping
from typing import Any

from voevoda.core.art import PIECE_PICTURES
from voevoda.core.system import AnySystem
from voevoda.formats.files.form_schema import FormSchemas
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.files.specs import specs_of

_COMMON = {
    "side": ("sides",),
    **dict.fromkeys(("unit", "units"), ("units",)),
    **dict.fromkeys(("traits", "abilities"), ("abilities",)),
    "commands": ("actors",),
}


def with_references(schema: Schema, kind: type[AnySystem], entry: str = "") -> Schema:
    lists = {**_COMMON, **kind.blueprint.references}
    lists |= {key.partition(".")[2]: to for key, to in lists.items() if key.startswith(f"{entry}.")}
    return marked(schema, lists)


def marked(schema: Schema, lists: Mapping[str, tuple[str, ...]]) -> Schema:
    """The fields that `lists` names get `x-refers`: the lists that they take their ids from."""
    copy: Schema = _marked(schema, lists, None)
    return copy


def reference_keys(kind: type[AnySystem]) -> set[str]:
    return {*_COMMON, *kind.blueprint.references}


def newcomer_schema(system: AnySystem, language: str) -> Schema:
    """The sheet of someone who joins a battle. A game takes pictures only as it starts."""
    kind = type(system)
    schema = FormSchemas(kind, language, system.rules).of(specs_of(kind).newcomer())
    listings = {listing.path.rpartition(".")[2]: listing for listing in kind.blueprint.listings}
    for key, sheet in zip(kind.newcomers, schema.get("anyOf", [schema]), strict=False):
        fields = sheet.get("properties", {})
        sheet["properties"] = {k: field for k, field in fields.items() if k not in PIECE_PICTURES}
        if listing := listings.get(key):
            shown = (*listing.columns, listing.place, listing.facing)
            sheet["x-shown"] = [name for name in shown if name in fields]
    return with_references(schema, kind)


def _marked(schema: Any, lists: Mapping[str, tuple[str, ...]], to: tuple[str, ...] | None) -> Any:
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    if to and schema.get("type") == "string" and "oneOf" not in schema:
        copy["x-refers"] = list(to)
    if "properties" in schema:
        fields = schema["properties"].items()
        copy["properties"] = {key: _marked(of, lists, lists.get(key)) for key, of in fields}
    if isinstance(item := schema.get("additionalProperties"), dict):
        copy["additionalProperties"] = _marked(item, lists, None)
        if item.get("type") == "integer" and "propertyNames" in schema:  # a figure for each id
            copy["propertyNames"] = _marked(schema["propertyNames"], lists, to)
    if "items" in schema:
        copy["items"] = _marked(schema["items"], lists, to)
    for key in schema.keys() & {"prefixItems", "anyOf"}:
        copy[key] = [_marked(part, lists, to) for part in schema[key]]
    return copy
