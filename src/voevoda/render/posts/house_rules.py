"""House rules as a post tells them."""

import json
from collections.abc import Iterator
from typing import Any

from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import AnySystem, Names
from voevoda.formats.files.localise import house_rules_in
from voevoda.kit.abilities.house_rules import RULE_TABLES
from voevoda.kit.abilities.system import AbilitySystem

_LONGEST_IN_FULL = 2000  # characters; a pack would bury the post


def are_told_in_full(typed: dict[str, Any]) -> bool:
    return len(as_typed(typed)) <= _LONGEST_IN_FULL


def house_rule_lines(
    system: AnySystem, typed: dict[str, Any], names: Names, language: str, *, are_new: bool = False
) -> Iterator[Line]:
    """Options and tables as they were typed, and then each of the GM's own rules as a sentence.

    If that is too long, the rows of tables and the abilities are only named.
    """
    tables = RULE_TABLES if isinstance(system, AbilitySystem) else {}
    rest = {key: value for key, value in typed.items() if key not in tables}
    rest = house_rules_in(language, type(system), rest)
    is_brief = not are_told_in_full(typed)
    named: dict[str, list[Text]] = {
        key: list(rows) for key, rows in rest.items() if is_brief and _is_a_table(rows)
    }
    if options := {key: value for key, value in rest.items() if key not in named}:
        message = "story-rules-changed" if are_new else "story-house-rules"
        yield Line(Msg(message, rules=as_typed(options)[1:-1]))
    sentences: list[Line] = []
    for table, home in tables.items():
        assert isinstance(system, AbilitySystem)
        [title] = house_rules_in(language, type(system), {table: {}})
        for key, data in (typed.get(table) or {}).items():
            if (rule := system.read_stored(key, data, home)) is None:
                continue
            if rule.steps and is_brief and not rule.is_event:
                named.setdefault(title, []).append(rule.title)
            elif rule.steps:
                message = "story-new-rule" if are_new else "story-rule"
                text = Msg(message, name=rule.title, rule=system.sentence(rule, names))
                sentences.append(Line(text))
            elif are_new:
                sentences.append(Line(Msg("story-rule-off", name=rule.title)))
    if named:
        lists = (joined((key, joined(rows)), ": ") for key, rows in named.items())
        yield Line(Msg("story-rules-named", lists=joined(lists, "; ")))
    yield from sentences


def _is_a_table(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(row, dict) for row in value.values())


def as_typed(value: Any) -> str:
    """Data on one line, as it would be typed in YAML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_typed(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_typed, value)) + "]"
    if isinstance(value, float):
        return f"{value:g}"
    return value if isinstance(value, str) else json.dumps(value)
