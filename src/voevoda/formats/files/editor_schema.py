"""JSON Schemas for editors, which accept the short forms too and, in Russian, the Russian names."""

from collections.abc import Container, Iterable
from typing import Any

from voevoda.core.system import AnySystem
from voevoda.formats.files.form_schema import FormSchemas, as_word
from voevoda.formats.files.glossary import is_russian
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.files.specs import DictOf, ListOf, Record, Scalar, Spec, TupleOf, WordList


class EditorSchemas(FormSchemas):
    """Each model is written once, into `definitions`."""

    def __init__(
        self, kind: type[AnySystem], language: str, rosters: Container[tuple[Any, str]]
    ) -> None:
        """`rosters` holds each model and key at which the name of a file may stand."""
        super().__init__(kind, language)
        self.definitions: dict[str, Schema] = {}
        self._names: dict[tuple[Any, bool], str] = {}
        self._rosters = rosters

    def of(self, spec: Spec) -> Schema:
        schema = super().of(spec)
        schema.pop("x-id", None)
        schema.pop("x-rule", None)
        others: list[Schema] = []
        if spec.has_short_form:
            others.append({"type": ["string", "number", "boolean", "array"]})
        match spec:
            case Scalar() if spec.type is str:
                schema["type"] = ["string", "number"]
            case Scalar() if spec.type is bool and self.language == "ru":
                schema = {"enum": [True, False, "да", "нет"]}
            case ListOf():
                others.append(schema["items"])  # one item needs no brackets
            case TupleOf():
                schema["items"] = schema.pop("prefixItems")  # as draft 7 spells it
                others.append({"type": "string", "pattern": "^[^,;]+[,;][^,;]+$"})
            case DictOf() if not (isinstance(spec.key, WordList) and spec.key.is_closed):
                del schema["propertyNames"]
            case Record() if "$ref" in schema:
                schema = {"$ref": schema["$ref"]}  # draft 7 allows nothing beside it
        if spec.is_nullable or isinstance(spec, DictOf | Record):
            others.append({"type": "null"})
        return {"anyOf": [schema, *others]} if others else schema

    def words(self, spec: WordList) -> Schema:
        values = [*spec.values, *(n for v in spec.values for n in self.aliases(v, spec.scopes))]
        values = list(dict.fromkeys(values))
        if spec.is_closed:
            return {"enum": values}
        return {"type": ["string", "number"], "examples": values}

    def record(self, spec: Record) -> Schema:
        if spec.model is None:
            return self.object(spec)
        if (known := (spec.model, self.in_house_rules)) not in self._names:
            name = "".join(filter(str.isalnum, spec.model.__name__))
            taken = list(self._names.values())
            self._names[known] = name = f"{name}{len(taken)}" if name in taken else name
            self.definitions[name] = self.object(spec)
        return {"$ref": f"#/definitions/{self._names[known]}"}

    def object(self, spec: Record, **replaced: Schema) -> Schema:
        schema = super().object(spec)
        for key, other in replaced.items():
            schema["properties"][key] = {"title": spec.keys.title(key, self.language), **other}
        aliases = {key: self.aliases(key, spec.keys.scopes) for key in spec.fields}
        for key, names in aliases.items():
            own = (name for name in names if spec.keys.find(name) == key)
            schema["properties"] |= dict.fromkeys(own, schema["properties"][key])
        required = schema.pop("required")
        if required and self.language == "ru":
            either = ([{"required": [name]} for name in (key, *aliases[key])] for key in required)
            return schema | {"allOf": [{"anyOf": options} for options in either]}
        return schema | ({"required": required} if required else {})

    def property(self, record: Record, key: str) -> Schema:
        schema = super().property(record, key)
        if (record.model, key) in self._rosters:
            schema["anyOf"].append({"type": "string"})
        return schema

    def aliases(self, value: Any, scopes: Iterable[str]) -> list[str]:
        names = self.glossary.names_of(as_word(value), scopes)
        return list(filter(is_russian, names)) if self.language == "ru" else []
