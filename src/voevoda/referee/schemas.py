"""The JSON Schemas of a system's scenarios and of its orders, for editors."""

from typing import Any

from voevoda.core.system import AnySystem
from voevoda.formats.files.editor_schema import EditorSchemas
from voevoda.formats.files.normalise import submission_specs
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.files.specs import Anything, specs_of
from voevoda.formats.rosters.places import places_of
from voevoda.referee.entry_reader import typed_entries

_DRAFT = "http://json-schema.org/draft-07/schema#"  # the last that every editor knows


def scenario_schema(kind: type[AnySystem], language: str) -> Schema:
    specs, writer = specs_of(kind), _writer(kind, language)
    types = typed_entries(kind)
    entry = {"anyOf": [writer.of(specs.of(model)) for model in types.values()]}
    writer.definitions |= {"Orders": _submission(kind, writer), "Entry": entry}
    turn = writer.object(
        specs.turn,
        orders={
            "type": ["object", "null"],
            "additionalProperties": {"$ref": "#/definitions/Orders"},
        },
        dice=writer.of(specs.scenario.fields["dice"]),
        gm=_one_or_more({"$ref": "#/definitions/Entry"}),
    )
    writer.definitions["Turn"] = turn
    links = dict.fromkeys(specs.glossary.links, Anything())
    root = writer.object(
        specs.extended(specs.scenario, links),
        rules={"enum": [kind.name, *writer.aliases(kind.name, ["rules"])]},
        turns=_one_or_more({"$ref": "#/definitions/Turn"}),
    )
    return _document(kind, "scenario", root, writer)


def orders_schema(kind: type[AnySystem], language: str) -> Schema:
    writer = _writer(kind, language)
    return _document(kind, "orders", _submission(kind, writer), writer)


def _writer(kind: type[AnySystem], language: str) -> EditorSchemas:
    return EditorSchemas(
        kind, language, {(place.holder.model, place.key) for place in places_of(kind)}
    )


def _submission(kind: type[AnySystem], writer: EditorSchemas) -> Schema:
    order, own, item = submission_specs(kind)
    in_words = {"type": ["string", "null"]}
    by_actor = writer.object(own) | {
        "additionalProperties": {"anyOf": [writer.of(order), in_words]}
    }
    forms: list[Schema] = [by_actor, in_words]
    if specs_of(kind).glossary.naming_keys:
        writer.definitions["NamedOrder"] = writer.object(item)
        forms.append(_one_or_more({"anyOf": [{"$ref": "#/definitions/NamedOrder"}, in_words]}))
    else:
        forms.append({"type": "array", "items": in_words})
    return {"anyOf": forms}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}


def _document(kind: type[AnySystem], what: str, root: Schema, writer: EditorSchemas) -> Schema:
    glossary = specs_of(kind).glossary
    title = f"{glossary.title(kind.name, writer.language, 'rules')}: "
    head: dict[str, Any] = {
        "$schema": _DRAFT,
        "title": title + glossary.name(what, writer.language),
    }
    return head | root | {"definitions": writer.definitions}
