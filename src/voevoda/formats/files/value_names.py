"""What people call a stored value: `White Wolves, hit points` for `units.wolves.hp`."""

from collections.abc import Mapping
from typing import Any

from voevoda.formats.files.glossary import Glossary, is_russian
from voevoda.formats.files.pydantic_schema import Schema


def value_name(path: str, names: Mapping[str, str], glossary: Glossary, language: str) -> str:
    keys = path.split(".")
    owner = next((at for at, key in enumerate(keys) if at and key in names), None)
    own, rest = ([], keys) if owner is None else ([names[keys[owner]]], keys[owner + 1 :])

    def name(key: str) -> str:
        if key.isdecimal():
            return f"#{int(key) + 1}" if language == "en" else f"№ {int(key) + 1}"
        is_an_id = key in names and not glossary.names_of(key)
        return names[key] if is_an_id else glossary.name(key, language)

    return ", ".join((*own, *map(name, rest)))


def named_fields(schema: Any, russian: Any) -> Schema:
    """The schema without the keys that have no name in `russian`, which only programs use."""
    pruned = dict(schema)
    if "properties" in schema:
        theirs = russian["properties"]
        pruned["properties"] = {
            key: named_fields(field, theirs[key])
            for key, field in schema["properties"].items()
            if is_russian(theirs[key]["title"])
        }
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            pruned[key] = named_fields(schema[key], russian[key])
    return pruned
