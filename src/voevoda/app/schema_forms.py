"""Forms that the page draws from a JSON Schema."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voevoda.core.choices import FormTemplate, Option
from voevoda.formats.packs.bundled import pack_titles
from voevoda.render.posts.document import BlockWriter


@dataclass(frozen=True)
class FormOption:
    value: Any
    label: str
    note: str = ""
    about: str = ""


@dataclass(frozen=True)
class SchemaForm:
    key: str  # the key that names the kind of entry
    title: str
    form: dict[str, Any]  # a JSON Schema
    filled: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[str, list[FormOption]] = field(default_factory=dict)  # all that a key may hold
    awaited: bool = False  # the turn is waiting for it
    is_withdrawal: bool = False  # as it is filled, it takes back an entry that was made


def form_options(names: Mapping[str, str], only: Sequence[str] | None = None) -> list[FormOption]:
    return [FormOption(id_, names.get(id_, id_)) for id_ in (names if only is None else only)]


def option_lists(
    groups: Mapping[str, Any], names: Mapping[str, str]
) -> dict[str, list[FormOption]]:
    """For each of the `groups` that is a mapping, those of its ids that are among `names`."""
    return {
        key: form_options(names, [id_ for id_ in group if id_ in names])
        for key, group in groups.items()
        if isinstance(group, dict)
    }


def form_option(option: Option, write: BlockWriter) -> FormOption:
    label, cost, about = (write(text or "") for text in (option.label, option.cost, option.about))
    return FormOption(option.value, label, cost, about)


def suggest_packs(form: dict[str, Any], systems: Sequence[str], language: str) -> None:
    """Offer those systems' bundled packs under the form's key `packs`."""
    titles = pack_titles(systems, language).items()
    named = [{"const": name, "title": title} for name, title in titles]
    form["properties"]["packs"]["items"]["x-suggestions"] = named


def template_form(
    template: FormTemplate, schema: dict[str, Any], write: BlockWriter, *, awaited: bool = False
) -> SchemaForm:
    options = {
        key: [form_option(option, write) for option in listed]
        for key, listed in template.options.items()
    }
    key = next(iter(template.filled), "")
    return SchemaForm(key, write(template.title), schema, template.filled, options, awaited)


def entry_form(
    key: str, schema: dict[str, Any], options: Mapping[str, list[FormOption]] | None = None
) -> SchemaForm:
    """An entry's form, with the key that names its kind as the first field and as the title."""
    fields = schema["properties"]
    in_order = sorted(fields, key=lambda name: (name != key, name == "why"))
    form = schema | {"properties": {name: fields[name] for name in in_order}}
    return SchemaForm(key, fields.get(key, {}).get("title", key), form, {}, options or {})
