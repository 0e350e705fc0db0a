"""The reverse of normalising: canonical keys and values as a GM would type them in his language."""

from typing import Any

from voevoda.core.system import AnySystem
from voevoda.formats.files.specs import (
    Anything,
    DictOf,
    ListOf,
    Record,
    RuleText,
    Spec,
    UnionOf,
    WordList,
    specs_of,
)

_BOOLEANS = {"ru": {True: "да", False: "нет"}}


def house_rules_in(language: str, kind: type[AnySystem], rules: Any) -> Any:
    if language not in _BOOLEANS:
        return rules
    return localised(specs_of(kind).of(kind.rules_type), rules, language)


def localised(spec: Spec, data: Any, language: str) -> Any:
    match spec, data:
        case _, bool():
            return _BOOLEANS[language][data]
        case WordList(), str() if data in spec.values:
            return spec.glossary.name(data, language, *spec.scopes)
        case RuleText(), _:
            return localised(spec.inner(), data, language)
        case Record(shorthand=WordList() as words), str():
            return localised(words, data, language)
        case UnionOf(options={"template": words}), str():
            return localised(words, data, language)
        case UnionOf(), dict():
            return localised(_option_for(spec, data), data, language)
        case ListOf(), dict() | str():
            return localised(spec.item, data, language)
        case ListOf(), list() | tuple():
            return [localised(spec.item, item, language) for item in data]
        case DictOf() | Record(), dict():
            keys = spec.key if isinstance(spec, DictOf) else spec.keys
            return {
                localised(keys, key, language): localised(_inside(spec, key), item, language)
                for key, item in data.items()
            }
    return data


def _inside(spec: DictOf | Record, key: str) -> Spec:
    return spec.item if isinstance(spec, DictOf) else spec.fields.get(key, Anything())


def _option_for(spec: UnionOf, data: dict[str, Any]) -> Spec:
    """The first that has all the keys."""
    options = (_option_for(o, data) if isinstance(o, UnionOf) else o for o in spec.options.values())
    fitting = (o for o in options if isinstance(o, Record) and data.keys() <= o.fields.keys())
    return next(fitting, Anything())
