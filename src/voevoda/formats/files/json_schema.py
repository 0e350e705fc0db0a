"""JSON Schemas of what people type: a plain one for forms, and a forgiving one for editors."""

import json
from collections.abc import Container, Iterable
from typing import Any, TypeAlias

from voevoda.core.house_rules import HouseRules
from voevoda.core.system import AnySystem
from voevoda.formats.files.glossary import is_russian
from voevoda.formats.files.shapes import (
    Either,
    Fixed,
    Keyed,
    Listed,
    Record,
    Scalar,
    Shape,
    Words,
    rows_of,
    shapes_of,
)

Schema: TypeAlias = dict[str, Any]

_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}
_NUMBER_BOUNDS = {
    "ge": "minimum",
    "gt": "exclusiveMinimum",
    "le": "maximum",
    "lt": "exclusiveMaximum",
}
_LONGEST_LINE = 200
_LENGTHS = {"string": "Length", "array": "Items", "object": "Properties"}


def form_schema(
    kind: type[AnySystem], annotation: Any, language: str, rules: HouseRules | None = None
) -> Schema:
    """The full form of a type, with a title on every key and word, and nothing to look up."""
    return FormSchemas(kind, language, rules).of(shapes_of(kind).of(annotation))


def to_json(value: Any, indent: str = "") -> str:
    """Indented, but with each short part on a line of its own."""
    line, inner = json.dumps(value, ensure_ascii=False), f"{indent}  "
    if len(line) <= _LONGEST_LINE or not isinstance(value, dict | list):
        text = line
    elif isinstance(value, dict):
        parts = (f"{to_json(key, inner)}: {to_json(item, inner)}" for key, item in value.items())
        text = "{" + ",".join(f"\n{inner}{part}" for part in parts) + f"\n{indent}}}"
    elif any(isinstance(item, dict) for item in value):
        text = "[" + ",".join(f"\n{inner}{to_json(item, inner)}" for item in value) + f"\n{indent}]"
    else:
        text = line
    return text if indent else f"{text}\n"


class FormSchemas:
    def __init__(
        self, kind: type[AnySystem], language: str, rules: HouseRules | None = None
    ) -> None:
        self.kind, self.language, self._rules = kind, language, rules
        self.glossary = shapes_of(kind).glossary
        self.is_overlay = False  # inside house rules, where a row's cells are changed one by one

    def of(self, shape: Shape) -> Schema:
        schema = self._unbounded(shape)
        unit = _LENGTHS.get(str(schema.get("type")))
        for bound, limit in shape.bounds.items():
            if bound in _NUMBER_BOUNDS:
                schema[_NUMBER_BOUNDS[bound]] = limit
            elif unit:
                schema[bound.removesuffix("_length") + unit] = limit
        return schema

    def _unbounded(self, shape: Shape) -> Schema:
        match shape:
            case Scalar():
                return self.scalar(shape)
            case Words():
                return self.words(shape)
            case Listed():
                return {"type": "array", "items": self.of(shape.item)}
            case Fixed():
                items = [self.of(item) for item in shape.items]
                length = {"minItems": len(items), "maxItems": len(items)}
                return {"type": "array", "prefixItems": items, **length}
            case Keyed():
                key, item = self.of(shape.key), self.of(shape.item)
                return {"type": "object", "propertyNames": key, "additionalProperties": item}
            case Record():
                return self.record(shape)
            case Either():
                return {"anyOf": [self._option(*pair) for pair in shape.options.items()]}
        return {}

    def scalar(self, shape: Scalar) -> Schema:
        return {"type": _TYPES[shape.type], **({"x-id": True} if shape.is_id else {})}

    def words(self, shape: Words) -> Schema:
        options = [
            {"const": value, "title": shape.title(_as_word(value), self.language)}
            for value in self.values(shape)
        ]
        if shape.is_closed:
            return {"oneOf": options}
        schema = self.scalar(Scalar(str, shape.is_id)) | {"x-suggestions": options}
        tables = dict.fromkeys(table.partition(".")[0] for table in shape.tables)
        return schema | ({"x-rows-of": list(tables)} if tables else {})

    def values(self, shape: Words) -> list[Any]:
        rows = (row for t in shape.tables for row in rows_of(t, self.kind.rules_type, self._rules))
        return list(dict.fromkeys((*shape.values, *rows)))

    def record(self, shape: Record) -> Schema:
        if shape.model is None and shape.bare is not None:
            return self.of(shape.bare)
        return self.object(shape)

    def object(self, shape: Record) -> Schema:
        was_overlay = self.is_overlay
        self.is_overlay = was_overlay or shape.model is self.kind.rules_type
        properties = {key: self.property(shape, key) for key in shape.fields}
        self.is_overlay = was_overlay
        return {
            "type": "object",
            "properties": properties,
            "required": [] if was_overlay else list(shape.required),
            "additionalProperties": False,
        }

    def property(self, record: Record, key: str) -> Schema:
        schema = {"title": record.keys.title(key, self.language), **self.of(record.fields[key])}
        default = record.defaults.get(key)
        is_plain = isinstance(default, str | int | float) and default != ""
        return schema | {"default": default} if is_plain else schema

    def _option(self, word: str, shape: Shape) -> Schema:
        title = {} if word.isdigit() else {"title": self.glossary.title(word, self.language)}
        return title | self.of(shape)


class EditorSchemas(FormSchemas):
    """Takes the short forms too and, in Russian, the Russian names. Models go to `definitions`."""

    def __init__(self, kind: type[AnySystem], language: str, rosters: Container[Keyed]) -> None:
        """`rosters` holds the mappings for which the name of a file may stand."""
        super().__init__(kind, language)
        self.definitions: dict[str, Schema] = {}
        self._names: dict[tuple[Any, bool], str] = {}
        self._rosters = rosters

    def of(self, shape: Shape) -> Schema:
        schema = super().of(shape)
        others: list[Schema] = []
        if shape.has_short_form:
            others.append({"type": ["string", "number", "boolean", "array"]})
        if isinstance(shape, Listed):
            others.append(schema["items"])  # one item needs no brackets
        if isinstance(shape, Fixed):
            schema["items"] = schema.pop("prefixItems")  # as draft 7 spells it
            others.append({"type": "string", "pattern": "^[^,;]+[,;][^,;]+$"})
        if isinstance(shape, Keyed) and shape in self._rosters:
            others.append({"type": "string"})
        if isinstance(shape, Keyed | Record):
            others.append({"type": "null"})
        if isinstance(shape, Keyed):
            schema["additionalProperties"] = _or_null(schema["additionalProperties"], shape)
            if not (isinstance(shape.key, Words) and shape.key.is_closed):
                del schema["propertyNames"]
        return {"anyOf": [schema, *others]} if others else schema

    def scalar(self, shape: Scalar) -> Schema:
        if shape.type is bool and self.language == "ru":
            return {"enum": [True, False, "да", "нет"]}
        return {"type": ["string", "number"] if shape.type is str else _TYPES[shape.type]}

    def words(self, shape: Words) -> Schema:
        values = [*shape.values, *(n for v in shape.values for n in self.aliases(v, shape.scopes))]
        values = list(dict.fromkeys(values))
        if shape.is_closed:
            return {"enum": values}
        return {"type": ["string", "number"], "examples": values}

    def record(self, shape: Record) -> Schema:
        if shape.model is None:
            return self.object(shape)
        if (known := (shape, self.is_overlay)) not in self._names:
            name = "".join(filter(str.isalnum, shape.model.__name__))
            taken = list(self._names.values())
            self._names[known] = name = f"{name}{len(taken)}" if name in taken else name
            self.definitions[name] = self.object(shape)
        return {"$ref": f"#/definitions/{self._names[known]}"}

    def object(self, shape: Record, **replaced: Schema) -> Schema:
        schema = super().object(shape)
        for key, other in replaced.items():
            schema["properties"][key] = {"title": shape.keys.title(key, self.language), **other}
        aliases = {key: self.aliases(key, shape.keys.scopes) for key in shape.fields}
        for key, names in aliases.items():
            own = (name for name in names if shape.keys.meant(name) == key)
            schema["properties"] |= dict.fromkeys(own, schema["properties"][key])
        required = schema.pop("required")
        if required and self.language == "ru":
            either = ([{"required": [name]} for name in (key, *aliases[key])] for key in required)
            return schema | {"allOf": [{"anyOf": options} for options in either]}
        return schema | ({"required": required} if required else {})

    def property(self, record: Record, key: str) -> Schema:
        schema = super().property(record, key)
        if record.defaults.get(key, "") is not None or type(record.fields[key]) in (Keyed, Record):
            return schema
        return {"title": schema.pop("title"), "anyOf": [schema, {"type": "null"}]}

    def aliases(self, value: Any, scopes: Iterable[str]) -> list[str]:
        names = self.glossary.names_of(_as_word(value), scopes)
        return list(filter(is_russian, names)) if self.language == "ru" else []


def _or_null(item: Schema, mapping: Keyed) -> Schema:
    """A key with no value stands for its default where the keys are free words."""
    is_free = isinstance(mapping.item, Words) or mapping.has_short_form
    is_plain = isinstance(mapping.item, Scalar | Words)
    return {"anyOf": [item, {"type": "null"}]} if is_free and is_plain else item


def _as_word(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
