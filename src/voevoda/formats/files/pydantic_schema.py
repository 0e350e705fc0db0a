"""Pydantic's JSON Schema of a type, with keywords of our own for what the standard cannot say.

`x-model` holds a model's class, `x-nullable` replaces the union with null, and `x-short-form`
marks a value whose validator reads other forms too. `Id` adds `x-id`, and `row_of` `x-rows-of`.
"""

from typing import Any, TypeAlias

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from voevoda.core.schema import Model, adapter_of

Schema: TypeAlias = dict[str, Any]


def pydantic_schema(annotation: Any) -> Schema:
    return adapter_of(annotation).json_schema(schema_generator=_Generator)


class _Generator(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        model = schema["cls"]
        if not issubclass(model, Model):
            return super().model_schema(schema)
        # Every model has a validator, but only its own `expand` reads a short form.
        expands = any("expand" in vars(base) for base in model.__mro__ if base is not Model)
        return super().model_schema(schema) | {"x-model": model, "x-short-form": expands}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        inner = super().function_before_schema(schema)
        # A mapping's validator only counts its items.
        return inner if "propertyNames" in inner else inner | {"x-short-form": True}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> Schema:
        return self.generate_inner(schema["schema"]) | {"x-nullable": True}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> Schema:
        return {"enum": schema["expected"]}

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        """Pydantic describes only keys that are constrained text, and we need all of them."""
        anything = core_schema.any_schema()
        keys = self.generate_inner(schema.get("keys_schema", anything))
        return super().dict_schema({**schema, "keys_schema": anything}) | {"propertyNames": keys}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        """Only simple defaults are needed, and pydantic is slow to encode the others."""
        inner, default = self.generate_inner(schema["schema"]), schema.get("default", ())
        is_simple = isinstance(default, str | int | float | None)
        return inner | {"default": default} if is_simple else inner

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> Schema:
        return {}

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value
