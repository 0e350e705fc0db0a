"""Data in our own words, put into those that a GM would type in his language."""

from typing import Any

from voevoda.core.system import AnySystem
from voevoda.formats.files.shapes import Anything, Keyed, Listed, Record, Shape, Words, shapes_of

_TRUTHS = {"ru": {True: "да", False: "нет"}}


def house_rules_in(language: str, kind: type[AnySystem], rules: Any) -> Any:
    if language not in _TRUTHS:
        return rules
    return _worded(shapes_of(kind).of(kind.rules_type), rules, language)


def _worded(shape: Shape, data: Any, language: str) -> Any:
    match shape, data:
        case _, bool():
            return _TRUTHS[language][data]
        case Words(), str() if data in shape.values:
            return shape.glossary.name(data, language, *shape.scopes)
        case Listed(), list() | tuple():
            return [_worded(shape.item, item, language) for item in data]
        case Keyed() | Record(), dict():
            keys = shape.key if isinstance(shape, Keyed) else shape.keys
            return {
                _worded(keys, key, language): _worded(_inside(shape, key), item, language)
                for key, item in data.items()
            }
    return data


def _inside(shape: Keyed | Record, key: str) -> Shape:
    return shape.item if isinstance(shape, Keyed) else shape.fields.get(key, Anything())
