"""Every message that an event names is in the catalogue, for each value of its fields."""

from dataclasses import fields
from itertools import product
from string import Formatter

import pytest
from pydantic import TypeAdapter

from tests.generic.games import SYSTEMS
from voevoda.language.translator import Translator
from voevoda.referee.events import REFEREE_EVENTS
from voevoda.registry import system_class


def keys_of(event):
    types = {field.name: field.type for field in fields(event)}
    for template in filter(None, (event.message, event.detail_message)):
        names = [name for _, name, _, _ in Formatter().parse(template) if name]
        for values in product(*(literals(types[name]) for name in names)):
            yield template.format_map(dict(zip(names, values, strict=True)))


def literals(annotation):
    schema = TypeAdapter(annotation).json_schema()
    branches = [b for b in schema.get("anyOf", [schema]) if b.get("type") != "null"]
    assert all("enum" in b or "const" in b for b in branches), f"{annotation} is no Literal"
    return [value for branch in branches for value in branch.get("enum") or [branch["const"]]]


@pytest.mark.parametrize("system", [None, *SYSTEMS])
def test_each_message_of_an_event_exists(system):
    events = system_class(system).event_types if system else REFEREE_EVENTS
    keys = [key for event in events for key in keys_of(event)]
    assert keys
    assert [key for key in keys if not Translator("en").knows(key)] == []
