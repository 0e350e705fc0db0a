"""JSON Schemas for the web page's forms: pydantic's, with the glossary's titles and words."""

from typing import Any

from voevoda.core.house_rules import HouseRules
from voevoda.core.system import AnySystem
from voevoda.formats.files.pydantic_schema import Schema
from voevoda.formats.files.specs import (
    DictOf,
    ListOf,
    Record,
    RuleText,
    Spec,
    TupleOf,
    UnionOf,
    WordList,
    rows_of,
    specs_of,
)


def form_schema(
    kind: type[AnySystem], annotation: Any, language: str, rules: HouseRules | None = None
) -> Schema:
    """A type without its short forms, with a title on every key and word, and no `$ref`."""
    return FormSchemas(kind, language, rules).of(specs_of(kind).of(annotation))


class FormSchemas:
    def __init__(
        self, kind: type[AnySystem], language: str, rules: HouseRules | None = None
    ) -> None:
        self.kind, self.language, self._rules = kind, language, rules
        self.glossary = specs_of(kind).glossary
        self.in_house_rules = False  # there a row's cells change one by one, so none is required

    def of(self, spec: Spec) -> Schema:
        return spec.keywords | self._parts(spec)

    def _parts(self, spec: Spec) -> Schema:
        match spec:
            case WordList():
                return self.words(spec)
            case ListOf():
                return {"type": "array", "items": self.of(spec.item)}
            case TupleOf():
                return {"prefixItems": [self.of(item) for item in spec.items]}
            case DictOf():
                return {
                    "propertyNames": self.of(spec.key),
                    "additionalProperties": self.of(spec.item),
                }
            case Record():
                return self.record(spec)
            case UnionOf():
                return {"anyOf": [self._option(*pair) for pair in spec.options.items()]}
            case RuleText():
                return {"x-rule": spec.slot}
        return {}

    def words(self, spec: WordList) -> Schema:
        rows = (row for t in spec.tables for row in rows_of(t, self.kind.rules_type, self._rules))
        options = [
            {"const": value, "title": spec.title(as_word(value), self.language)}
            for value in dict.fromkeys((*spec.values, *rows))
        ]
        return {"oneOf" if spec.is_closed else "x-suggestions": options}

    def record(self, spec: Record) -> Schema:
        if spec.model is None and spec.shorthand is not None:
            return {"type": "string", **self.words(spec.shorthand)}  # a form changes no cells
        return self.object(spec)

    def object(self, spec: Record) -> Schema:
        was_inside = self.in_house_rules
        self.in_house_rules = was_inside or spec.model is self.kind.rules_type
        properties = {key: self.property(spec, key) for key in spec.fields}
        self.in_house_rules = was_inside
        return {
            "type": "object",
            "properties": properties,
            "required": [] if was_inside else list(spec.required),
            "additionalProperties": False,
        }

    def property(self, record: Record, key: str) -> Schema:
        schema = {"title": record.keys.title(key, self.language), **self.of(record.fields[key])}
        default = record.defaults.get(key)
        return schema if default in (None, "") else schema | {"default": default}

    def _option(self, word: str, spec: Spec) -> Schema:
        title = {} if word.isdigit() else {"title": self.glossary.title(word, self.language)}
        return title | self.of(spec)


def as_word(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
