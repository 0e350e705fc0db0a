"""The words of a system's rules as tables, spelt as the GM would type them in his language."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from voevoda.core.messages import Msg, Term, Text
from voevoda.core.story import Line, Table
from voevoda.core.system import AnySystem
from voevoda.formats.files.rule_specs import RuleSpecs
from voevoda.formats.files.specs import Specs, specs_of
from voevoda.kit.abilities.language.lexicon import ANYTHING, Word, lexicon, shared_effects
from voevoda.kit.abilities.language.reader import SCOPE
from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.vocabulary import Shape, Vocabulary
from voevoda.kit.abilities.system import AbilitySystem


def word_list(system: AnySystem, language: str) -> Iterator[Line | Table]:
    if not isinstance(system, AbilitySystem):
        return
    wording = system.book.wording({})
    spelling = _Spelling(specs_of(type(system)), wording.vocabulary, language)
    yield Line(Msg("ability-words-intro"))
    columns = (Msg("ability-words-write"), Msg("ability-words-meaning"))
    for group, words in groupby(lexicon(wording), attrgetter("group")):
        yield Table(Term("ability-words", group), columns, tuple(map(spelling.row, words)))
    yield Line(Msg("ability-words-shared", words=spelling.keys(shared_effects(wording))))


class _Spelling:
    def __init__(self, specs: Specs, vocabulary: Vocabulary, language: str) -> None:
        self._specs, self._vocabulary, self._language = specs, vocabulary, language

    def row(self, word: Word) -> tuple[Text, Text]:
        typed, meaning = self.keys([word.key]), word.meaning
        if word.changes:
            meaning = Msg("ability-words-values", when=meaning, values=self.keys(word.changes))
        return (f"{typed}: {self._values(word.shape)}" if word.shape else typed), meaning

    def keys(self, keys: Iterable[str], scopes: Sequence[str] = (SCOPE,)) -> str:
        name = self._specs.glossary.name
        is_english = self._language == "en"
        return ", ".join(key if is_english else name(key, self._language, *scopes) for key in keys)

    def _values(self, shape: Shape) -> str:
        words = RuleSpecs(self._specs).words(shape) if isinstance(shape, OneOf) else None
        fixed = [word for word in shape.words(self._vocabulary) if not word.startswith("@")]
        if words is None or not fixed:
            return ANYTHING
        return self.keys([*fixed, *[ANYTHING] * bool(words.tables)], words.scopes)
