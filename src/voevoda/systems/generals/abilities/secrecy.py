"""Rules whose firing would betray what this system keeps secret, such as a strategy."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from voevoda.core.spelling import canonical
from voevoda.kit.abilities.book import Book
from voevoda.kit.abilities.language.rule import Modifier, Rule
from voevoda.kit.abilities.state import EMPTY, Change, RuleState
from voevoda.systems.generals.state import Battle

_OF_STRATEGY = frozenset({"plays", "plays_kind", "played", "streak", "attacks", "attacked"})
_SECRET = _OF_STRATEGY | {
    "deed", "rallies", "confused", "risk", "margin", "moves", "posture", "at_base",
}  # fmt: skip


def is_private(rule: Rule, battle: Battle) -> bool:
    """Before contact, nothing of a force is known."""
    return _asks_for_secrets(rule) or (rule.home == "ability" and battle.distance > 0)


def asks_for_strategies(book: Book) -> bool:
    """Whether some rule that is always on depends on what is played."""
    return any(not _OF_STRATEGY.isdisjoint(_words(book.all[key])) for key in book.always_on)


def as_the_enemy_sees(book: Book, kept: RuleState | None, battle: Battle) -> RuleState | None:
    """Only what was seen to be laid on a piece, or to be spent by it."""

    def is_open(key: str) -> bool:
        return (rule := book.find(key)) is None or not is_private(rule, battle)

    if kept is None:
        return None
    seen = RuleState(
        laid=tuple(c for c in kept.laid if is_open(c.rule) and not _hides_a_figure(book, c)),
        used=tuple(pair for pair in kept.used if is_open(pair[0])),
        shown=kept.shown,
    )
    return None if seen == EMPTY else seen


def without_private(book: Book, kept: RuleState, battle: Battle, sides: list[str]) -> RuleState:
    """What the battle itself keeps, for a viewer who knows the secrets of those sides."""
    private = [rule for rule in book.all.values() if is_private(rule, battle)]
    keys, counters = {rule.key for rule in private}, book.mentioned("counted", private)
    return replace(
        kept,
        laid=tuple(change for change in kept.laid if change.rule not in keys),
        used=tuple(pair for pair in kept.used if pair[0] not in keys),
        counters=tuple(pair for pair in kept.counters if pair[0] not in counters),
        delayed=tuple(one for one in kept.delayed if one.rule not in keys or one.side in sides),
    )


def _hides_a_figure(book: Book, change: Change) -> bool:
    """Whether its size was taken from a figure, which the enemy may not know."""
    rule = book.find(change.rule)
    modifiers = (e.value for e in rule.effects() if e.word.argument == change.name) if rule else ()
    return any(isinstance(one, Modifier) and not one.amount.is_plain for one in modifiers)


def _asks_for_secrets(rule: Rule) -> bool:
    """The tags of `with` and `hurt_by` are strategies, but for the kinds of damage."""
    is_tagged = bool(rule.mentioned("tag") or rule.mentioned("hurt_by"))
    return rule.home == "carried" or is_tagged or not _SECRET.isdisjoint(_words(rule))


@lru_cache(maxsize=1024)
def _words(rule: Rule) -> frozenset[str]:
    return frozenset(map(canonical, _strings(rule.data)))


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from _strings([*data, *(v for key, v in data.items() if key not in ("name", "say"))])
    elif isinstance(data, list | tuple):
        yield from (string for item in data for string in _strings(item))
