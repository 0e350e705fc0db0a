"""Abilities, events and the effects of spells, each as a sentence and as YAML to copy."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from operator import attrgetter
from typing import Any

from voevoda.core.messages import Msg, joined
from voevoda.core.story import Line
from voevoda.core.system import AnySystem, Names
from voevoda.formats.files.localise import house_rules_in
from voevoda.formats.files.yaml_writer import to_yaml_line
from voevoda.kit.abilities.language.rule import Rule
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.render.posts.document import BlockWriter


@dataclass(frozen=True)
class ListedRule:
    table: str
    id: str
    name: str
    sentence: str | None  # None for a mark
    yaml: str  # its row, to go under that table
    built_in: bool
    secret: bool


def listed_rules(
    system: AnySystem, names: Names, hidden: Collection[str], write: BlockWriter
) -> Iterator[ListedRule]:
    if not isinstance(system, AbilitySystem):
        return
    for rule in (rule for key, rule in system.book.all.items() if key not in hidden):
        yield ListedRule(
            str(rule.path[0]),
            str(rule.path[-1]),
            write(rule.title),
            write(system.sentence(rule, names)) if rule.steps else None,
            to_yaml_line(_row(system, rule, write.language)),
            rule.is_built_in,
            rule.is_secret,
        )


def own_rule_lines(system: AnySystem, rules: Iterable[ListedRule], language: str) -> Iterator[Line]:
    """Those of the GM's, under the keys of their tables."""
    for table, own in groupby((rule for rule in rules if not rule.built_in), attrgetter("table")):
        [key] = house_rules_in(language, type(system), {table: {}})
        yield Line(key, style="heading")
        yield from rule_lines(own)


def rule_lines(rules: Iterable[ListedRule]) -> Iterator[Line]:
    marks = []
    for rule in rules:
        if rule.sentence is None:
            marks.append(rule.name)
        else:
            key = "ability-listed-secret" if rule.secret else "ability-listed"
            yield Line(Msg(key, name=rule.name, rule=rule.sentence), rule.yaml)
    if marks:
        yield Line(Msg("ability-listed-marks", names=joined(marks)))


def _row(system: AnySystem, rule: Rule, language: str) -> Any:
    """The rule under its path, less the table's name."""
    typed = reduce(lambda inner, key: {key: inner}, reversed(rule.path), rule.data or {})
    [row] = house_rules_in(language, type(system), typed).values()
    return row
