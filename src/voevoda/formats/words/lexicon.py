"""Finding a slot's names and fixed words in a line."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from voevoda.core.phrasebook import Named, OneOf, Wording
from voevoda.formats.words.morphology import is_form_of_name, is_form_of_word, is_russian, roots
from voevoda.formats.words.tokens import Token, composed, tokens_of
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator

# The costs of inexact matches. The cheapest reading wins, and a tie is refused as ambiguous.
INFLECTED, PART_OF_A_NAME, UNKNOWN_ID = 1, 10, 100

MAX_CANDIDATES = 6  # that a refusal offers; one more is kept, to show that there are others

NEGATIONS = frozenset(
    token.key for token in tokens_of("не ни нет без кроме нельзя no not don't never except without")
)
_NO_NAMES = NEGATIONS | {token.key for token in tokens_of("the and for все или для")}


class Match(NamedTuple):
    end: int
    value: Any
    cost: int = 0


@cache
def ways_to_say(wording: Wording, language: str) -> tuple[str, ...]:
    """Every accepted text of a wording. The first is the one to print."""
    own: str = getattr(wording, language)
    label = [] if wording.label is None else [Translator(language)(wording.label)]
    return (*(own.split("|") if own else ()), *label)


def word_cost(typed: Token, word: Token) -> int | None:
    if typed.key == word.key:
        return 0
    return INFLECTED if is_form_of_word(typed, word) else None


def phrase_cost(tokens: Sequence[Token], at: int, phrase: Sequence[Token]) -> int | None:
    if at + len(phrase) > len(tokens):
        return None
    total = 0
    for offset, word in enumerate(phrase):
        if (cost := word_cost(tokens[at + offset], word)) is None:
            return None
        total += cost
    return total


def cheapest(found: Iterable[Match]) -> list[Match]:
    """The matches of the lowest cost, for each token at which some end."""
    least: dict[int, int] = {}
    for one in (found := list(dict.fromkeys(found))):
        least[one.end] = min(one.cost, least.get(one.end, one.cost))
    return [one for one in found if one.cost == least[one.end]]


class OptionIndex:
    """The fixed words of a slot."""

    def __init__(self, slot: OneOf | Named) -> None:
        options = slot.options if isinstance(slot, OneOf) else slot.specials
        self._phrases: list[tuple[Any, tuple[Token, ...]]] = []
        for value, wording in options.items():
            texts = [text for language in LANGUAGES for text in ways_to_say(wording, language)]
            texts += [composed(value)] if isinstance(value, str) else []
            self._phrases += [(value, p) for p in map(tokens_of, dict.fromkeys(texts)) if p]

    def find(self, tokens: Sequence[Token], at: int) -> list[Match]:
        costs = ((value, p, phrase_cost(tokens, at, p)) for value, p in self._phrases)
        return cheapest(Match(at + len(p), v, cost) for v, p, cost in costs if cost is not None)


@dataclass(frozen=True, slots=True)
class _Name:
    id: str
    words: tuple[Token, ...]
    marks: frozenset[str]  # those inside it, which may be typed or left out
    has_parts: bool


class NameIndex:
    """The names and ids of a slot."""

    def __init__(self, slot: Named) -> None:
        self._names = {**slot.unlisted, **slot.names}
        self._specials = slot.specials
        self._by_word: dict[str, list[tuple[_Name, int]]] = defaultdict(list)
        self._words: dict[str, Token] = {}
        for id_, name in self._names.items():
            self._add(id_, name, has_parts=id_ in slot.names)
            self._add(id_, id_, has_parts=False)

    def _add(self, id_: str, text: str, *, has_parts: bool) -> None:
        tokens = tokens_of(composed(text))
        words = tuple(token for token in tokens if token.kind != "mark")
        name = _Name(id_, words, frozenset(t.key for t in tokens if t.kind == "mark"), has_parts)
        if all(word.key in NEGATIONS for word in words):
            return  # such a name would swallow a "not", so it needs quotation marks
        for place, word in enumerate(words if has_parts else words[:1]):
            self._by_word[word.key].append((name, place))
            self._words[word.key] = word

    def exactly(self, text: str) -> list[str]:
        """The id that is spelt so, or else those whose name is."""
        ids = [id_ for id_ in (*self._names, *self._specials) if text in (id_, composed(id_))]
        return ids or [id_ for id_, name in self._names.items() if composed(name) == text]

    def find(self, line: str, tokens: Sequence[Token], at: int, *, is_subject: bool) -> list[Match]:
        """`Александра` may be a form of `Александр`, unless she is the one who is addressed."""
        typed, found = tokens[at], list[Match]()
        its_roots = sorted(roots(typed.key)) if is_russian(typed) else ()
        forms = (key for root in its_roots for key in self._by_root.get(root, ()))
        for key in dict.fromkeys((typed.key, *forms)):
            for name, place in self._by_word.get(key, ()):
                found += self._matches(name, place, tokens, at, is_subject)
        best = cheapest(found)
        # An id that is typed exactly wins over any name, as it would in YAML.
        spelt = {end: line[typed.start : tokens[end - 1].end] for end, _, _ in best}
        ids = {e: t for e, t in spelt.items() if t in self._names and (is_subject or t.isascii())}
        by_end: dict[int, list[Match]] = defaultdict(list)
        for one in best:
            if ids.get(one.end, one.value) == one.value:
                by_end[one.end].append(one)
        return [one for rivals in by_end.values() for one in rivals[: MAX_CANDIDATES + 1]]

    @cached_property
    def _by_root(self) -> dict[str, list[str]]:
        keys = defaultdict(list)
        for key, word in self._words.items():
            for root in roots(key) if is_russian(word) else ():
                keys[root].append(key)
        return keys

    def _matches(
        self, name: _Name, first: int, tokens: Sequence[Token], at: int, is_subject: bool
    ) -> Iterator[Match]:
        is_inflected = is_distinctive = False
        for place in range(first, len(name.words)):
            word = name.words[place]
            while place > first and at < len(tokens) and tokens[at].key in name.marks:
                at += 1
            if at == len(tokens):
                return
            if tokens[at].key != word.key and not is_form_of_name(tokens[at], word):
                return
            is_inflected |= tokens[at].key != word.key
            is_distinctive |= (
                word.kind == "word" and len(word.key) > 2 and word.key not in _NO_NAMES
            )
            at += 1
            is_whole = first == 0 and place == len(name.words) - 1
            if (is_whole or (name.has_parts and is_distinctive)) and not _splits_a_word(tokens, at):
                cost = INFLECTED * (is_subject and is_inflected) + PART_OF_A_NAME * (not is_whole)
                yield Match(at, name.id, cost)
                closing = at < len(tokens) and tokens[at].key in name.marks
                if closing and place == len(name.words) - 1:
                    yield Match(at + 1, name.id, cost)


def _splits_a_word(tokens: Sequence[Token], at: int) -> bool:
    """`orc2` is not `orc` with a number after it."""
    return at < len(tokens) and tokens[at].kind != "mark" and tokens[at].start == tokens[at - 1].end
