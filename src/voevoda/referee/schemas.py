"""The JSON Schemas of a system's scenarios and of its orders, for editors."""

from typing import Any

from voevoda.core.system import AnySystem
from voevoda.formats.files.json_schema import EditorSchemas, Schema
from voevoda.formats.files.normalise import hand_in_shapes
from voevoda.formats.files.shapes import Anything, shapes_of
from voevoda.formats.rosters.places import places_of
from voevoda.referee.entries import ENTRY_TYPES

_DRAFT = "http://json-schema.org/draft-07/schema#"  # the last that every editor knows


def scenario_schema(kind: type[AnySystem], language: str) -> Schema:
    shapes, writer = shapes_of(kind), _writer(kind, language)
    types = ENTRY_TYPES | dict(kind.entry_types)
    entry = {"anyOf": [writer.of(shapes.of(model)) for model in types.values()]}
    writer.definitions |= {"Orders": _hand_in(kind, writer), "Entry": entry}
    turn = writer.object(
        shapes.turn,
        orders={
            "type": ["object", "null"],
            "additionalProperties": {"$ref": "#/definitions/Orders"},
        },
        dice=writer.of(shapes.scenario.fields["dice"]),
        gm=_one_or_more({"$ref": "#/definitions/Entry"}),
    )
    writer.definitions["Turn"] = turn
    links = dict.fromkeys(shapes.glossary.links, Anything())
    root = writer.object(
        shapes.extended(shapes.scenario, links),
        rules={"enum": [kind.name, *writer.aliases(kind.name, ["rules"])]},
        turns=_one_or_more({"$ref": "#/definitions/Turn"}),
    )
    return _document(kind, "scenario", root, writer)


def orders_schema(kind: type[AnySystem], language: str) -> Schema:
    writer = _writer(kind, language)
    return _document(kind, "orders", _hand_in(kind, writer), writer)


def _writer(kind: type[AnySystem], language: str) -> EditorSchemas:
    return EditorSchemas(kind, language, {place.mapping for place in places_of(kind)})


def _hand_in(kind: type[AnySystem], writer: EditorSchemas) -> Schema:
    order, own, item = hand_in_shapes(kind)
    in_words = {"type": ["string", "null"]}
    by_actor = writer.object(own) | {
        "additionalProperties": {"anyOf": [writer.of(order), in_words]}
    }
    forms: list[Schema] = [by_actor, in_words]
    if shapes_of(kind).glossary.naming_keys:
        writer.definitions["NamedOrder"] = writer.object(item)
        forms.append(_one_or_more({"anyOf": [{"$ref": "#/definitions/NamedOrder"}, in_words]}))
    else:
        forms.append({"type": "array", "items": in_words})
    return {"anyOf": forms}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}


def _document(kind: type[AnySystem], what: str, root: Schema, writer: EditorSchemas) -> Schema:
    glossary = shapes_of(kind).glossary
    title = f"{glossary.title(kind.name, writer.language, 'rules')}: "
    head: dict[str, Any] = {
        "$schema": _DRAFT,
        "title": title + glossary.name(what, writer.language),
    }
    return head | root | {"definitions": writer.definitions}
