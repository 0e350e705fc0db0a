"""A value that the GM has edited, in words: whose it is, what it was, and what it is now."""

from collections.abc import Mapping
from typing import Any

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.formats.files.glossary import glossary_of
from voevoda.formats.files.value_names import value_name
from voevoda.referee.events import ValueSet


def edit_line(system: str, event: ValueSet, names: Names, language: str) -> Line:
    glossary = glossary_of(system)

    def word(value: str) -> Text:
        if value in names:
            return names[value]
        if event.path.endswith(".status"):
            return Term("publish-status", value)
        is_free_text = event.path.endswith("name") or not glossary.names_of(value)
        return value if is_free_text else glossary.name(value, language)

    def told(value: Any) -> Text:
        if isinstance(value, bool):
            return Msg("story-yes" if value else "story-no")
        if isinstance(value, int | float):
            return value
        if not value:
            return Msg("story-value-empty")
        if isinstance(value, str):
            return Msg("story-value-quoted", value=word(value))
        if isinstance(value, Mapping):
            pairs = (joined((word(key), told(item)), " ") for key, item in value.items())
            return joined(("(", joined(pairs), ")"), "")
        is_a_place = all(isinstance(item, int) for item in value)
        return joined(("(", joined(map(told, value), "," if is_a_place else "; "), ")"), "")

    path = value_name(event.path, names, glossary, language)
    return Line(event.sentence(names, path=path, old=told(event.old), new=told(event.new)))
