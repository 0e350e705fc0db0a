"""The abilities that a duel treats in ways of its own."""

from collections import Counter

from voevoda.kit.abilities.book import Book
from voevoda.kit.abilities.language.rule import Modifier, Rule
from voevoda.systems.duel.abilities.vocabulary import ATTACKERS
from voevoda.systems.duel.tables.characters import BONUS_OF

_LARGEST_BONUS = 60
_OF_A_BLOW = ("attacks", "hits", "wounds", "performs", "misses", "kills")


def plain_bonuses(book: Book) -> dict[str, Counter[str]]:
    """Those that only add to their holder's figures.

    A talent, a boon or a bane counts them into the sheet, once for each grade, with no engine.
    """
    return {key: found for key, rule in book.abilities.items() if (found := _bonuses(rule))}


def of_blows(book: Book) -> frozenset[str]:
    """Those that a weapon gives only to the blows that are struck with it."""
    return frozenset(
        key
        for key, rule in book.abilities.items()
        if not rule.moments.isdisjoint(_OF_A_BLOW)
        or any(effect.word.argument in ("deals", *ATTACKERS) for effect in rule.effects())
    )


def _bonuses(rule: Rule) -> Counter[str] | None:
    is_narrowed = rule.to or rule.condition or any(s.to or s.condition for s in rule.steps)
    if rule.triggers or rule.is_secret or is_narrowed:
        return None
    found: Counter[str] = Counter()
    for effect in rule.effects():
        change, bonus = effect.value, BONUS_OF.get(effect.word.argument)
        is_plain = isinstance(change, Modifier) and change.how == "add" and change.amount.is_plain
        if not (bonus and is_plain and abs(change.amount.number) <= _LARGEST_BONUS):
            return None
        found[bonus] += int(change.amount.number)
    return found
