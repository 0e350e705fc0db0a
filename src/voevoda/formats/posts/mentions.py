"""Finding things in a post: by a name or a part of one, by a nickname, or by their kind."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from os.path import commonprefix

from rapidfuzz.distance import OSA

from voevoda.formats.posts.thesaurus import Term, misspelt, thesaurus
from voevoda.formats.posts.things import Surroundings
from voevoda.formats.posts.words import Grammar, Word, ordinal_of, preposition_kind, words_of

_BY_STEM, _MISSPELT, _SHORTENED, _BY_KIND, _BY_A_COMMON_WORD = 0.97, 0.88, 0.86, 0.75, 0.72
_OF_ONE_ROOT = 0.82
_PART_OF_A_NAME = 0.1  # what a name loses if nearly all of it is left out
_SHARED_ROOT, _BY_ID = 5, 0.5
_OF_A_PEOPLE = re.compile("(.{3,}?)(?:ян|ан|ец|ц)")
_DOUBLED = re.compile(r"(.)\1")
_ALTERNATIONS = str.maketrans("чжш", "кгх", "ь")
_IN_LATIN = str.maketrans(
    "абвгдезийклмнопрстуфхцыэ", "abvgdezijklmnoprstufhcye", "ъь"
) | str.maketrans({"ж": "zh", "ч": "ch", "ш": "sh", "щ": "sch", "ю": "yu", "я": "ya"})
_SHOOTERS = frozenset(("archers", "crossbows", "slingers"))  # nobody calls them the infantry
_ENDINGS = frozenset("й я е ю м х ый ой ая го му ому ого ым st nd rd th".split())  # noqa: SIM905
_ARMIES = frozenset(("отряд", "армия", "войско", "дружина", "рать", "полк"))
_DIMINUTIVES = [
    suffix.translate(_ALTERNATIONS) for suffix in ("ик", "чик", "к", "ушк", "очк", "ят")
]
_QUALIFIERS = frozenset(("heavy", "light"))


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    things: Mapping[str, float]  # each that it may mean, and how surely
    is_of_many: bool = False  # where several fit as well, it means them all
    is_pronoun: bool = False
    may_act: bool = True  # it may be in the nominative


@dataclass(frozen=True, slots=True)
class _Hit:
    sureness: float
    share: float  # of the name's words
    is_telling: bool  # whether it could stand for the thing alone


class Names:
    def __init__(self, around: Surroundings) -> None:
        self._by_key: dict[str, dict[str, float]] = defaultdict(dict)
        self._by_stem: dict[str, dict[str, float]] = defaultdict(dict)
        self._nameless = {id_ for id_, thing in around.things.items() if thing.name == id_}
        self._spelt: dict[str, None] = {}
        self._ids: list[str] = []
        self._by_kind: dict[str, set[str]] = defaultdict(set)
        for id_, thing in around.things.items():
            for name in (thing.name, *thing.other_names, *around.nicknames.get(id_, ())):
                self._add(id_, _name_words(name))
            if id_.isalpha() and id_ != thing.name:
                self._by_key[id_.casefold()].setdefault(id_, _BY_ID)
                self._ids.append(id_)
            kinds = _kinds_in(thing.name, is_a_name=True).union(*map(_kinds_in, thing.kinds))
            for kind in kinds - {"infantry"} if kinds & _SHOOTERS else kinds:
                self._by_kind[kind].add(id_)

    def _add(self, id_: str, words: Sequence[Word]) -> None:
        for word in words:
            self._spelt[word.key] = None
            keys = [key for key in word.grammar.keys if key[-1] != "-"]
            found = [self._by_key[key] for key in (word.key, *keys, _figure(word)) if key]
            for shares in (*found, self._by_stem[word.grammar.stem]):
                shares[id_] = max(shares.get(id_, 0), 1 / len(words))

    def has(self, word: Word) -> bool:
        return word.grammar.stem in self._by_stem or word.key in self._by_key

    def mentions(self, words: Sequence[Word], terms: Mapping[int, Term]) -> Iterator[Mention]:
        """`terms` has each word's term, by the word's place."""
        following = [*words[1:], None]
        hits = [
            self._hits(
                word,
                terms.get(at),
                following[at],
                is_proper=bool(at) and words[at - 1].is_word and word.token.text.istitle(),
            )
            for at, word in enumerate(words)
        ]
        at = 0
        while at < len(words):
            run, things = [at], set(hits[at])
            while things and (more := _next_word(words, run[-1], hits, things)) is not None:
                run.append(more)
                things &= hits[more].keys()
            sure = {id_: _sureness([hits[n][id_] for n in run]) for id_ in sorted(things)}
            if sure := {id_: how for id_, how in sure.items() if how}:
                is_by_kind = max(sure.values()) == _BY_KIND
                is_of_many = is_by_kind or any(words[n].grammar.is_plural for n in run)
                may_act = any(
                    words[n].grammar.may_be_subject or words[n].key in self._spelt for n in run
                )
                has_ending = run[-1] + 1 < len(words) and words[run[-1] + 1].key in _ENDINGS
                run[-1] += has_ending and words[run[-1]].token.kind == "number"
                yield Mention(at, run[-1] + 1, sure, is_of_many, may_act=may_act)
            at = run[-1] + 1 if sure else at + 1

    def _hits(
        self, word: Word, term: Term | None, after: Word | None, *, is_proper: bool
    ) -> dict[str, _Hit]:
        if word.token.kind == "mark" or preposition_kind(word.key) or word.is_article:
            return {}
        meanings = term.meanings if term and not term.is_misspelt else frozenset()
        is_common = word.is_filler or not meanings.isdisjoint(_common_meanings())
        is_common = (is_common or "tool" in meanings) and not is_proper
        is_epithet = after is not None and after.grammar.is_noun and word.token.text.islower()
        has_ending = (
            after is not None and after.key in _ENDINGS and after.token.start <= word.token.end + 1
        )
        is_weak = not has_ending if word.token.kind == "number" else len(word.key) < 3
        if ordinal_of(word):
            is_weak = (
                after is not None
                and after.is_word
                and not after.grammar.is_verb
                and after.grammar.is_russian
                and after.grammar.keys.isdisjoint(_ARMIES)
            )
        hits: dict[str, _Hit] = {}
        for sureness, shares in self._named(word, is_common=is_common or is_weak):
            for id_, share in shares.items():
                is_whole = share == 1 and word.is_word
                is_plain = is_common or (word.grammar.is_adjective and is_epithet)
                how = sureness if is_whole or not is_plain else _BY_A_COMMON_WORD
                is_telling = is_whole or not (is_weak or (_figure(word) and id_ in self._nameless))
                hits.setdefault(id_, _Hit(how, share, is_telling))
        for kind in (
            ()
            if word.grammar.is_verb
            or not term
            or (term.is_misspelt and not word.grammar.is_russian)
            else (*term.meanings, *term.keys)
        ):
            for id_ in self._by_kind.get(kind, ()):
                if id_ not in hits or hits[id_].sureness < _BY_KIND:
                    hits[id_] = _Hit(_BY_KIND, 1, kind not in _QUALIFIERS)
        return hits

    def _named(self, word: Word, *, is_common: bool) -> Iterator[tuple[float, dict[str, float]]]:
        """The names that have this word, the surest first."""
        grammar = word.grammar
        keys = (word.key, _figure(word), *(() if grammar.is_verb else sorted(grammar.keys)))
        exact = [(1.0, self._by_key[key]) for key in keys if key in self._by_key]
        if grammar.stem in self._by_stem and not (grammar.is_verb and grammar.is_known):
            exact.append((_BY_STEM, self._by_stem[grammar.stem]))
        yield from exact
        if exact or is_common or (grammar.is_verb and grammar.is_known):
            return
        if word.is_word and len(word.key) > 2:
            yield from (
                (_MISSPELT, self._by_key[key]) for key in self._spelt if _is_a_slip(grammar, key)
            )
        if len(word.key) < 4:
            return
        if not grammar.is_known:
            yield from ((_MISSPELT, self._by_stem[s]) for s in misspelt(grammar, self._by_stem))
        for stem, shares in self._by_stem.items():
            if sureness := _likeness(grammar, stem):
                yield sureness, shares
        if word.grammar.is_russian and len(sound := grammar.stem.translate(_IN_LATIN)) > 3:
            alike = (id_ for id_ in self._ids if id_.casefold().rstrip("aeiuys") == sound)
            yield from ((_OF_ONE_ROOT, {id_: 1.0}) for id_ in alike)  # `немцы` for the id `nemcy`


@cache
def _common_meanings() -> frozenset[str]:
    return (
        thesaurus().acts
        | thesaurus().markers
        | {"army", "enemy", "cell", "all", "heavy", "light", "low", "high"}
    )


def _is_a_slip(word: Grammar, name: str) -> bool:
    """A doubled letter typed once, or in an unknown Russian word any one letter."""
    if len(name) < 4 or abs(len(name) - len(word.key)) > 1 or name[0] != word.key[0]:
        return False
    if word.is_russian and not word.is_known and len(word.key) > 3:
        return OSA.distance(word.key, name) == 1
    return _DOUBLED.sub(r"\1", name) == _DOUBLED.sub(r"\1", word.key)


def _likeness(word: Grammar, stem: str) -> float:
    """Of one root: `арбалеты` and `Арбалетчики`, or `скели` and `Скелеты`."""
    if word.key[:3] != stem[:3]:
        is_its_end = len(word.stem) >= _SHARED_ROOT and stem.endswith(word.stem)
        return _SHORTENED * is_its_end  # `драгуны` for `Мотодрагуны`
    own, other = (text.translate(_ALTERNATIONS) for text in (word.stem, stem))
    shared = len(commonprefix((own, other)))
    if word.is_known and not (word.is_noun or word.is_adjective):
        return 0
    if (root := _OF_A_PEOPLE.fullmatch(word.stem)) and stem.startswith(f"{root[1]}ск"):
        return _OF_ONE_ROOT  # `критяне` and `Критские лучники`
    if shared == len(other) and own[shared:] in _DIMINUTIVES:
        return _SHORTENED
    is_odd = not word.is_known or word.is_plural
    if shared == len(own) and (own == other or shared >= _SHARED_ROOT - is_odd):
        return _SHORTENED
    is_loose = not word.is_known and (word.is_russian or word.is_plural)
    return _OF_ONE_ROOT * (shared >= _SHARED_ROOT - is_loose or (is_loose and shared == len(own)))


def _next_word(
    words: Sequence[Word], last: int, hits: Sequence[Mapping[str, _Hit]], things: set[str]
) -> int | None:
    """Where the name goes on, if it does: `Смазка для мечей`, `крейсер «Гром»`, `1-й полк`."""
    for at in range(last + 1, min(last + 3, len(words))):
        if not things.isdisjoint(hits[at]) and words[at].grammar.stem != words[last].grammar.stem:
            is_whole = all(
                hits[last][id_].share == 1 == hits[at][id_].share
                for id_ in things & hits[at].keys()
            )
            return None if at > last + 1 and is_whole and words[at - 1].is_word else at
        is_ending = words[last].token.kind == "number" and len(words[at].key) < 3
        if not (is_ending or words[at].key in ("«", '"', "“", "№", "для", "of", "the")):
            return None
    return None


def _sureness(hits: Sequence[_Hit]) -> float:
    if not any(hit.is_telling for hit in hits) and len(hits) == 1:
        return 0
    share = min(1, sum(hit.share for hit in hits))
    best = max(hit.sureness for hit in hits)
    return (1 if len(hits) > 1 and best < _BY_KIND else best) - _PART_OF_A_NAME * (1 - share)


def _figure(word: Word) -> str:
    """`1` for both `1-й` and `первый`."""
    return word.key if word.token.kind == "number" else str(ordinal_of(word) or "")


@lru_cache(maxsize=10_000)
def _name_words(name: str) -> tuple[Word, ...]:
    words = [word for word in words_of(name) if word.token.kind != "mark"]
    telling = [w for w in words if not (preposition_kind(w.key) or w.is_article)]
    return tuple(w for w in telling if w.key not in _ENDINGS or len(telling) == 1)


@lru_cache(maxsize=10_000)
def _kinds_in(text: str, *, is_a_name: bool = False) -> frozenset[str]:
    """A GM's own type is called by its own word."""
    terms = [term for term in thesaurus().terms(words_of(text)) if not term.is_misspelt]
    kinds = {kind for term in terms for kind in term.meanings & (thesaurus().kinds | _QUALIFIERS)}
    own = (
        ()
        if is_a_name
        else (key for term in terms if not term.meanings and "_" not in text for key in term.keys)
    )
    return frozenset((*kinds, *own))
