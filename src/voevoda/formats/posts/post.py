"""A post taken apart: words, terms and mentions, in phrases and sentences."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from voevoda.formats.posts.markup import in_right_layout, own_text
from voevoda.formats.posts.mentions import Mention, Names
from voevoda.formats.posts.thesaurus import thesaurus
from voevoda.formats.posts.things import Surroundings
from voevoda.formats.posts.words import Word, number_of, preposition_kind, words_of
from voevoda.formats.words.numbers import cells
from voevoda.kit.geometry.cell_labels import CellLabels

_LOOSE_CELL = re.compile(r"(?<![\d.:,])(\d\d?)[.:](\d\d?)(?![.:,]?\d)")  # `4.6`, but no date
_ENDS = frozenset(".!?;")
_ABBREVIATIONS = frozenset(
    ("руб", "кол", "атк", "защ", "тяж", "прав", "лев", "шт", "т", "vs", "sgt")
)
_PAUSES = frozenset((",", ":", "-", "(", ")", "/", "|"))
_OPENERS = frozenset(("and", "but", "if", "until", "because", "correction"))
_BEFORE_A_NAME = frozenset(("army", "enemy", "cell", "mine", "you", "all", "nearest"))
_REMEMBERED = 4  # things that a pronoun may point back to
_BY_PRONOUN, _FADING = 0.85, 0.08


@dataclass
class Sentence:
    start: int
    end: int
    phrases: list[range] = field(default_factory=list)
    is_question: bool = False
    is_bold: bool = False
    is_heading: bool = False  # it ends in a colon
    opens_paragraph: bool = False


class Post:
    """Places are the numbers of words. A set of them is a mask, with a bit for each."""

    def __init__(self, typed: str, around: Surroundings, labels: CellLabels) -> None:
        own, names = own_text(typed), Names(around)
        self.around, self._bold = around, own.bold
        self.text = in_right_layout(own.text, lambda word: _is_word(word, names))
        if around.grid:
            self.text = _LOOSE_CELL.sub(r"\1,\2", self.text)
        self.words = words_of(self.text)
        self.tokens = [word.token for word in self.words]
        named = {at for at, word in enumerate(self.words) if names.has(word)}
        self.terms = list(thesaurus().terms(self.words, named))
        self.term_at = {at: term for term in self.terms for at in range(term.start, term.end)}
        found = [
            self._located(self._qualified(one), labels)
            for one in names.mentions(self.words, self.term_at)
        ]
        quoted = list(names.mentions(words_of(own.quoted), {}))
        self.mentions = sorted([*found, *self._pronouns(found, quoted)], key=lambda m: m.start)
        self.mention_at = {at: m for m in self.mentions for at in range(m.start, m.end)}
        self.sentences = self._with_lists(list(self._sentences()))
        for sentence in self.sentences:
            sentence.phrases = list(self._phrases(sentence))

    def means(self, at: int, *meanings: str) -> bool:
        term = self.term_at.get(at)
        return term is not None and not term.meanings.isdisjoint(meanings)

    def has(self, places: range, *meanings: str) -> bool:
        """Whether a word there means one of these, and is no part of a sure name."""
        return any(self.means(at, *meanings) and not self.is_named(at) for at in places)

    def is_named(self, at: int) -> bool:
        mention = self.mention_at.get(at)
        return (
            mention is not None and not mention.is_pronoun and max(mention.things.values()) > 0.65
        )

    def is_act(self, at: int) -> bool:
        return self.means(at, *thesaurus().acts) and not self.is_named(at)

    def is_plain(self, at: int) -> bool:
        """Whether it is a word that says nothing of the game."""
        word, term = self.words[at], self.term_at.get(at)
        if term is None or term.meanings or at in self.mention_at or len(word.key) < 3:
            return False
        return not (word.is_filler or preposition_kind(word.key) or number_of(word) is not None)

    def may_be_verb(self, at: int) -> bool:
        """In English, what stands right after a name."""
        grammar = self.words[at].grammar
        return not grammar.is_past and (
            grammar.is_verb if grammar.is_russian else self.is_named(at - 1)
        )

    def preposition(self, at: int) -> str:
        """The one that governs the word there, if any."""
        for before in range(at - 1, max(at - 5, -1), -1):
            word = self.words[before]
            if preposition_kind(word.key):
                return word.key
            is_passed = word.is_filler or word.grammar.is_adjective or word.key in '«"“('
            if self.breaks_line(before + 1) or not (
                is_passed or self.means(before, *_BEFORE_A_NAME)
            ):
                break
        return ""

    def breaks_line(self, at: int) -> bool:
        return "\n" in self._gap(at)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The letters of the post that those words take."""
        return self.words[start].token.start, self.words[end - 1].token.end

    @cached_property
    def phrase_at(self) -> dict[int, range]:
        phrases = (phrase for sentence in self.sentences for phrase in sentence.phrases)
        return {at: phrase for phrase in phrases for at in phrase}

    @cached_property
    def sentence_at(self) -> dict[int, Sentence]:
        return {at: one for one in self.sentences for at in range(one.start, one.end)}

    def are_listed(self, first: Mention, second: Mention) -> bool:
        """Whether only commas and words such as `and` part the two."""

        def joins(at: int) -> bool:
            word = self.words[at]
            if not word.is_word:
                return word.key in ',;+&/→«»"“”-'
            is_passed = word.is_filler or preposition_kind(word.key) is not None
            return is_passed or self.means(at, "and", "after", "army", "but") or word.key == "ни"

        return all(map(joins, range(first.end, second.start)))

    def _gap(self, at: int) -> str:
        return (
            self.text[self.words[at - 1].token.end : self.words[at].token.start] if at else "\n\n"
        )

    def _qualified(self, mention: Mention) -> Mention:
        """`their archers` are not ours."""
        before = mention.start - 1
        is_theirs = self.means(before, "enemy", "you") or (
            before >= 0 and self.words[before].key in ("их", "their", "чужой")
        )
        if not (is_theirs or self.means(before, "mine")):
            return mention
        kept = {i: how for i, how in mention.things.items() if self.around.is_own(i) != is_theirs}
        return replace(mention, things=kept or mention.things)

    def _located(self, mention: Mention, labels: CellLabels) -> Mention:
        """`the wall on 7,5`."""
        at = mention.end + (mention.end < len(self.words) and self.words[mention.end].is_word)
        if at >= len(self.words) or self.breaks_line(at):
            return mention
        for end, cell, _ in cells(self.tokens, at, labels):
            there = [i for i in mention.things if self.around.things[i].spots == (cell,)]
            if there and (at == mention.end or preposition_kind(self.words[at - 1].key)):
                return replace(mention, end=end, things=dict.fromkeys(there, 1.3))
        return mention

    def _pronouns(self, named: Sequence[Mention], quoted: Sequence[Mention]) -> Iterator[Mention]:
        starts = {mention.start for mention in named}
        for term in self.terms:
            following = self.words[min(term.end, len(self.words) - 1)].grammar
            is_a_tool = following.is_russian and following.key.endswith(("ми", "ом"))
            if "them" not in term.meanings or term.start in starts:
                continue
            if term.end in starts and not is_a_tool:  # `их лучники`, but `бью их лучниками`
                continue
            is_possessive = self.words[term.start].key in ("его", "ее", "их", "her")
            is_owned = following.is_noun and not (
                self.means(term.end, *thesaurus().acts) or is_a_tool
            )
            is_owned |= not following.is_russian and following.key.isalpha()  # `her axe`
            if is_possessive and is_owned:
                continue
            earlier = [*quoted, *(mention for mention in named if mention.end <= term.start)]
            things: dict[str, float] = {}
            for own in (True, False):
                recent = [m for m in earlier if own == self._is_own(m)][::-1][:_REMEMBERED]
                for back, mention in enumerate(recent):
                    for id_, how in mention.things.items():
                        things.setdefault(id_, how * (_BY_PRONOUN - _FADING * back))
            if things:
                yield Mention(term.start, term.end, things, is_pronoun=True)

    def _is_own(self, mention: Mention) -> bool:
        return self.around.is_own(max(mention.things, key=mention.things.__getitem__))

    def _sentences(self) -> Iterator[Sentence]:
        start, words = 0, self.words
        for at, word in enumerate(words):
            is_last = at + 1 == len(words)
            if not (is_last or self.breaks_line(at + 1) or self._ends_sentence(at)):
                continue
            if any(w.token.kind != "mark" for w in words[start : at + 1]):
                first, last = self.span(start, at + 1)
                yield Sentence(
                    start,
                    at + 1,
                    is_question=any(w.key == "?" for w in words[max(start, at - 2) : at + 1]),
                    is_bold=any(first < bold.stop and bold.start < last for bold in self._bold),
                    is_heading=word.key == ":",
                    opens_paragraph=self._gap(start).count("\n") > 1,
                )
            start = at + 1

    def _ends_sentence(self, at: int) -> bool:
        word, following = self.words[at], self.words[at + 1]
        if word.key not in _ENDS or following.key in _ENDS:
            return False
        before = self.words[at - 1]
        if word.key == ";":  # `4; 5` is a point
            return not before.token.kind == following.token.kind == "number"
        return not (word.key == "." and before.key in _ABBREVIATIONS)

    def _with_lists(self, sentences: list[Sentence]) -> list[Sentence]:
        """Lines that are only names belong to the heading above them."""
        joined: list[Sentence] = []
        for sentence in sentences:
            places = range(sentence.start, sentence.end)
            is_item = all(
                at in self.mention_at or not self.words[at].is_word or self.means(at, "after")
                for at in places
            )
            goes_on = bool(joined) and (
                joined[-1].is_heading or self.words[sentence.start - 1].key == ";"
            )
            if goes_on and is_item and not sentence.is_heading:
                joined[-1].end = sentence.end
            else:
                joined.append(sentence)
        return joined

    def _phrases(self, sentence: Sentence) -> Iterator[range]:
        start = sentence.start
        for at in range(start + 1, sentence.end):
            word, term = self.words[at], self.term_at.get(at)
            opens = term is not None and term.start == at and not term.meanings.isdisjoint(_OPENERS)
            is_inside = at in self.mention_at and self.mention_at[at].start < at
            parts = (word.key in _PAUSES or opens) and not is_inside and not self._joins_names(at)
            if parts and any(w.token.kind != "mark" for w in self.words[start:at]):
                yield range(start, at)
                start = at
        yield range(start, sentence.end)

    def _joins_names(self, at: int) -> bool:
        """An `and` between two names parts no phrases, unless each has a verb of its own."""
        if not (self.means(at, "and") and at - 1 in self.mention_at):
            return False
        after = at + 1 + (at + 1 < len(self.words) and self.words[at + 1].is_article)
        if (second := self.mention_at.get(after)) is None:
            return False
        return self._is_own(self.mention_at[at - 1]) == self._is_own(second)


def mask_of(start: int, end: int) -> int:
    return (1 << end) - (1 << start)


def _is_word(typed: str, names: Names) -> bool:
    if not (words := words_of(typed)):
        return False
    word: Word = words[0]
    is_common = word.is_filler or preposition_kind(word.key) is not None
    return is_common or word.grammar.is_known or names.has(word) or thesaurus().knows(word.grammar)
