"""The house rules as players are told them: without the GM's secret rules."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.events import Event
from voevoda.core.house_rules import overlay
from voevoda.core.spelling import canonical
from voevoda.core.system import AnySystem
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.house_rules import RULE_TABLES
from voevoda.kit.abilities.play import secrets
from voevoda.kit.abilities.system import NO_DICE, AbilitySystem
from voevoda.referee.events import RulesChanged
from voevoda.referee.position import Applied, Position

_NAMING_RULES = ("traits", "abilities")  # the columns of templates, terrain and the like


def hidden_rules(position: Position, viewer: Viewer) -> frozenset[str]:
    """The keys of the rules that the viewer must not learn of."""
    system = position.system
    if viewer.is_gm or not (isinstance(system, AbilitySystem) and system.book.secrets):
        return frozenset()
    return secrets.hidden_from(system.engine(position.state, NO_DICE), viewer)


def with_whole_rules(system: AnySystem, typed: dict[str, Any]) -> dict[str, Any]:
    """Each rule that the typed house rules touch as it now stands: a part makes no sentence."""
    if not isinstance(system, AbilitySystem):
        return typed
    whole = {}
    for table in RULE_TABLES.keys() & typed.keys():
        rules = getattr(system.rules, table)
        keys = (key if key in rules else canonical(key) for key in typed[table] or ())
        whole[table] = {key: rules[key] for key in keys if key in rules}
    return typed | whole


def without_rules(typed: dict[str, Any], hidden: Collection[str]) -> dict[str, Any]:
    """Typed house rules with no trace of those rules, nor a row that only named them."""
    if not hidden:
        return typed

    def is_hidden(name: Any) -> bool:
        return isinstance(name, str) and (name in hidden or canonical(name) in hidden)

    def kept(data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
        for key, value in data.items():
            left = value
            if isinstance(value, dict):
                is_of_rules = data is typed and key in RULE_TABLES
                rows = ((name, rule) for name, rule in value.items() if not is_hidden(name))
                left = dict(rows if is_of_rules else kept(value))
            elif key in _NAMING_RULES:
                names = value if isinstance(value, list | tuple) else [value]
                left = (
                    [n for n in names if not is_hidden(n)] if any(map(is_hidden, names)) else value
                )
            if left or left == value:
                yield key, left

    return dict(kept(typed))


def changed_rules(position: Position, changes: dict[str, Any]) -> dict[str, Any]:
    """The house rules after a change. A secret ability that is switched off stays a secret."""
    house_rules, system = overlay(position.house_rules, changes), position.system
    abilities = house_rules.get("abilities")
    if isinstance(system, AbilitySystem) and isinstance(abilities, dict):
        off = (key for key, rule in abilities.items() if not rule and key in system.book.secrets)
        return {**house_rules, "abilities": abilities | {key: {"secret": True} for key in off}}
    return dict(house_rules)


def with_change_told(after: Position, changes: dict[str, Any]) -> Applied:
    """All are told of a change in the house rules, but only the GM of its secret part."""
    if not isinstance(system := after.system, AbilitySystem):
        return after, [RulesChanged(seen_by=None, changes=changes)]
    changes = with_whole_rules(system, changes)
    public = without_rules(changes, system.book.secrets)
    if public == changes:
        return after, [RulesChanged(seen_by=None, changes=changes)]
    engine = system.engine(after.state, NO_DICE)
    secrets.hide_again(engine, [key for table in RULE_TABLES for key in changes.get(table, ())])
    events: list[Event] = [RulesChanged(seen_by=None, changes=public)] if public else []
    secret = _difference(changes, public)
    events.append(RulesChanged(seen_by=(), changes=secret))
    return replace(after, state=engine.world.state), events


def _difference(whole: dict[str, Any], part: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _difference(value, part[key]) if isinstance(part.get(key), dict) else value
        for key, value in whole.items()
        if key not in part or part[key] != value
    }
