"""What people call a stored value: `White Wolves, hit points` for `units.wolves.hp`."""

from collections.abc import Mapping
from typing import Any

from voevoda.formats.files.glossary import Glossary, is_russian
from voevoda.formats.files.pydantic_schema import Schema


def value_name(path: str, names: Mapping[str, str], glossary: Glossary, language: str) -> str:
    """The path itself, if some key of it has no name."""
    keys = path.split(".")
    owner = max((at for at, key in enumerate(keys) if at and key in names), default=None)
    own, rest = ([], keys) if owner is None else ([names[keys[owner]]], keys[owner + 1 :])
    if not all(map(glossary.names_of, rest)):
        return path
    return ", ".join((*own, *(glossary.name(key, language) for key in rest)))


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
