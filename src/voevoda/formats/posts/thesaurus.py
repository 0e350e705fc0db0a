"""The meanings of words and idioms, from `thesaurus.toml`."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from voevoda.formats.posts.words import Grammar, Word, key_of, stem_of
from voevoda.formats.words.patterns import spellings

_SHORTEST_TYPO = 5  # letters; shorter words differ from one another by as little
_LONG_WORD = 8
_PREFIXED = re.compile("(?:по|за|на|при|под|от|до|пере|раз|рас|про|из|ис|в|с)(.{5,})")
_BLOWS = ("attack", "hit", "shoot", "cut", "thrust", "bomb", "storm", "defend", "parry")


@dataclass(frozen=True, slots=True)
class Term:
    """A word, or the words of an idiom."""

    start: int
    end: int
    meanings: frozenset[str]
    keys: frozenset[str]  # a single word's own forms
    is_misspelt: bool = False


class Thesaurus:
    def __init__(
        self, tables: dict[str, dict[str, str]], kin: dict[str, list[str]], telling: list[str]
    ) -> None:
        self.kin, self.telling = kin, frozenset(telling)
        self.acts, self.kinds = frozenset(tables["acts"]), frozenset(tables["kinds"])
        self.markers = frozenset(tables["markers"])
        # By an entry's first word: the words after it, and its meaning.
        self._entries: dict[str, list[tuple[tuple[str, ...], str]]] = defaultdict(list)
        self._stems: dict[str, set[str]] = defaultdict(set)
        for meaning, pattern in (row for table in tables.values() for row in table.items()):
            for spelling in spellings(pattern):
                first, *rest = map(_entry_key, spelling.split())
                self._entries[first].append((tuple(rest), meaning))
                if not rest and meaning not in self.markers:
                    self._stems[_root(first)].add(meaning)

    def knows(self, word: Grammar) -> bool:
        return any(key in self._entries for key in _lookups(word))

    def terms(self, words: Sequence[Word], names: Collection[int] = ()) -> Iterator[Term]:
        """A term for each word, or for several. The words at `names` are no typos."""
        at = 0
        while at < len(words):
            word, found = words[at], list(self._matches(words, at))
            end = max((end for end, _ in found), default=at + 1)
            meanings = frozenset(meaning for last, meaning in found if last == end)
            keys = word.grammar.keys if end == at + 1 else frozenset()
            is_odd = word.is_word and not (found or word.grammar.is_known or at in names)
            guessed = self._guess(word.grammar) if is_odd else frozenset()
            if word.grammar.is_verb and not (found or guessed):
                guessed = self._without_prefix(word.grammar)
            if word.is_word:
                yield Term(at, end, meanings or guessed, keys, bool(guessed))
            at = end

    def _matches(self, words: Sequence[Word], at: int) -> Iterator[tuple[int, str]]:
        for key in _lookups(words[at].grammar):
            for rest, meaning in self._entries.get(key, ()):
                end = at + 1
                for wanted in rest:
                    while end < len(words) and words[end].is_article and words[end].key != wanted:
                        end += 1
                    if end == len(words) or wanted not in _lookups(words[end].grammar):
                        break
                    end += 1
                else:
                    yield end, meaning

    def _without_prefix(self, verb: Grammar) -> frozenset[str]:
        """A blow is a blow whatever its prefix: `подрубить`, `пострелять`."""
        bare = {found[1] for key in verb.keys if (found := _PREFIXED.fullmatch(key))}
        entries = (entry for key in bare for entry in self._entries.get(key, ()))
        return frozenset(meaning for rest, meaning in entries if not rest and meaning in _BLOWS)

    def _guess(self, word: Grammar) -> frozenset[str]:
        roots = misspelt(word, self._stems)
        return frozenset(meaning for root in roots for meaning in self._stems[root])


@cache
def thesaurus() -> Thesaurus:
    tables = tomllib.loads((files(__package__) / "thesaurus.toml").read_text(encoding="utf-8"))
    kin, telling = tables.pop("kin"), tables.pop("telling")
    return Thesaurus(tables, kin, telling)


def misspelt(word: Grammar, stems: Iterable[str]) -> list[str]:
    """The nearest of the stems that the word may be a misspelling of."""
    if len(word.key) < _SHORTEST_TYPO:
        return []

    def is_likely(typed: str, other: str) -> bool:
        if min(len(other), len(typed)) < _SHORTEST_TYPO - 1:
            return other == typed == word.stem
        if word.is_russian:
            return typed == word.stem or len(other) >= _SHORTEST_TYPO
        # With no English dictionary, `change` must not be taken for `charge`.
        is_short = len(typed) < len(other) or len(set(typed)) == len(set(other))
        is_slip = sorted(other) == sorted(typed) or (is_short and Indel.distance(other, typed) == 1)
        is_slip &= other[0] == typed[0] and (
            len(typed) > _SHORTEST_TYPO or typed == word.key[: len(typed)] == word.key.rstrip("s")
        )
        return len(typed) >= _LONG_WORD or (is_slip and not word.key.endswith("ing"))

    # A slip may be in the ending, where it misleads the stemmer.
    cuts = {word.stem, word.key, *(word.key[:-n] for n in range(1, 4 if word.is_russian else 1))}
    cuts |= {word.key[: _LONG_WORD - 1]} if word.is_russian and len(word.key) > 10 else set()
    choices, likely = list(stems), dict[str, float]()
    for typed in cuts:
        most = 2 if word.is_russian and len(typed) >= _LONG_WORD else 1
        for other, gap, _ in process.extract(
            typed, choices, scorer=OSA.distance, score_cutoff=most
        ):
            if is_likely(typed, other):
                likely[other] = max(likely.get(other, 0), len(other) - 2 * gap)
    return sorted(other for other, fit in likely.items() if fit == max(likely.values()))


def _entry_key(word: str) -> str:
    key = key_of(word)
    is_plain_english = key.isascii() and not key.endswith("*") and (len(key) > 2 or key == "go")
    return f"{stem_of(key)}-" if is_plain_english else key


def _root(key: str) -> str:
    return key[:-1] if key[-1] in "*-" else stem_of(key)


@lru_cache(maxsize=50_000)
def _lookups(word: Grammar) -> frozenset[str]:
    """All the keys under which an entry may stand for this word."""
    whole = [key for key in word.keys if not key.endswith("-")]
    return word.keys | {f"{key[:end]}*" for key in whole for end in range(2, len(key) + 1)}
