"""The words that one system's rules may use, each with its meaning, for a GM to look up."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from voevoda.core.messages import Msg, Term, Text
from voevoda.kit.abilities.language.questions import questions_of
from voevoda.kit.abilities.language.selectors import SELECTOR
from voevoda.kit.abilities.language.shapes import OneOf
from voevoda.kit.abilities.language.verbs import OPTIONAL, verbs_of
from voevoda.kit.abilities.language.vocabulary import Figure, Moment, Question, Shape, Verb
from voevoda.kit.abilities.language.wording import NONE, Wording, called, listed

ANYTHING = "…"
Group = Literal["figures", "moments", "tests", "effects"]

# Words that every system has, but with values of its own.
_LISTING_TESTS = ("type", "in", "with", "passes")
_LISTING_EFFECTS = ("cannot", "reroll")
_OPTIONAL = (*(key for verbs in OPTIONAL.values() for key in verbs), "zone")


@dataclass(frozen=True)
class Word:
    group: Group
    key: str
    meaning: Text
    shape: Shape | None = None  # of what it takes
    changes: tuple[str, ...] = ()  # the values of a moment


def lexicon(wording: Wording) -> Iterator[Word]:
    words = wording.vocabulary
    yield from (_figure(key, figure, wording) for key, figure in words.figures.items())
    yield from (_moment(key, moment, wording) for key, moment in words.moments.items())
    questions, verbs = questions_of(words), verbs_of(words)
    kinds = SELECTOR.keys(words)["every"]
    yield Word("tests", "every", Msg("ability-words-every"), kinds)
    for key in _known(questions, *_LISTING_TESTS, *words.questions):
        yield _test(key, questions[key], wording)
    for key in _known(verbs, *_LISTING_EFFECTS, *words.powers, *words.verbs):
        yield _effect(key, verbs[key], wording)


def shared_effects(wording: Wording) -> list[str]:
    """Those that it has of the shared effects which not every system has."""
    return [key for key in _OPTIONAL if key in verbs_of(wording.vocabulary)]


def _known(known: Collection[str], *keys: str) -> list[str]:
    return [key for key in dict.fromkeys(keys) if key in known and key not in _OPTIONAL]


def _figure(key: str, figure: Figure, wording: Wording) -> Word:
    owners = (Term("ability-words-of", kind) for kind in figure.of or wording.vocabulary.kinds[:1])
    kind = figure.kind if figure.is_stored else "addition"
    meaning = Msg("ability-words-figure", name=wording.figure(key), of=listed(owners), kind=kind)
    return Word("figures", key, meaning)


def _moment(key: str, moment: Moment, wording: Wording) -> Word:
    holder = called("self")
    meaning: Text = wording.timed(moment.message)
    if moment.has_subject:
        meaning = holder.agreeing(Msg(moment.message, who=holder.text))
    return Word("moments", key, wording.in_own_words(meaning), changes=tuple(moment.values))


def _test(key: str, question: Question, wording: Wording) -> Word:
    meaning: Text = Msg(question.message, value=_example(question.shape, wording), **{"not": "no"})
    if "piece" in question.needs and not question.is_clause:
        meaning = _of_anyone(meaning)
    return Word("tests", key, wording.in_own_words(meaning), question.shape)


def _effect(key: str, verb: Verb, wording: Wording) -> Word:
    meaning: Text = Msg(
        verb.message, value=_example(verb.shape, wording), **dict.fromkeys(verb.options, NONE)
    )
    if "piece" in verb.needs:
        meaning = _of_anyone(meaning)
    return Word("effects", key, wording.in_own_words(meaning), verb.shape)


def _of_anyone(predicate: Text) -> Text:
    holder = called("self")
    who = Msg("ability-it", who=holder.head)
    return Msg("ability-statement", who=who, does=holder.agreeing(predicate))


def _example(shape: Shape | None, wording: Wording) -> Text:
    """Its first value, if it takes one of a list."""
    ids = wording.rows(shape.words(wording.vocabulary)) if isinstance(shape, OneOf) else ()
    if not (isinstance(shape, OneOf) and ids):
        return ANYTHING
    return shape.text(ids[:1] if shape.many else ids[0], wording)
