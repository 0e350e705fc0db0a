"""Forms that the page draws from a JSON Schema."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voevoda.core.choices import FormTemplate
from voevoda.render.posts.document import BlockWriter


@dataclass(frozen=True)
class Offer:
    value: Any
    label: str
    note: str = ""


@dataclass(frozen=True)
class BlankForm:
    key: str  # that marks the entry
    title: str
    form: dict[str, Any]  # a JSON Schema
    filled: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[str, list[Offer]] = field(default_factory=dict)  # all that a key may hold
    awaited: bool = False  # the turn is waiting for it


@dataclass(frozen=True)
class Blanks:
    forms: list[BlankForm]
    ids: list[Offer]  # to suggest wherever an id is typed


def offers(names: Mapping[str, str], only: Sequence[str] | None = None) -> list[Offer]:
    return [Offer(id_, names.get(id_, id_)) for id_ in (names if only is None else only)]


def blank_form(
    blank: FormTemplate, schema: dict[str, Any], write: BlockWriter, *, awaited: bool = False
) -> BlankForm:
    options = {
        key: [Offer(option.value, write(option.label)) for option in listed]
        for key, listed in blank.options.items()
    }
    key = next(iter(blank.filled), "")
    return BlankForm(key, write(blank.title), schema, blank.filled, options, awaited)


def marked_form(
    key: str, schema: dict[str, Any], options: Mapping[str, list[Offer]] | None = None
) -> BlankForm:
    """The form of an entry, under the title of the key that marks it."""
    fields = schema["properties"]
    in_order = sorted(fields, key=lambda name: (name != key, name == "why"))
    form = schema | {"properties": {name: fields[name] for name in in_order}}
    return BlankForm(key, fields.get(key, {}).get("title", key), form, {}, options or {})
