"""`if`: tests that must all hold, as they are typed and worded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from voevoda.core.faults import illegal
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.rule import Condition, Search, Test
from voevoda.kit.abilities.language.shapes import TRUTH
from voevoda.kit.abilities.language.vocabulary import Question, Shape, Vocabulary
from voevoda.kit.abilities.language.wording import THE_BATTLE, Subject, Wording, listed, yes_or_no

NOT, ANY, ALL = "not", "any", "all"
# They search for pieces, which a test of one piece can't do.
SEARCH_KEYS = ("friends_within", "enemies_within", "within")
# The messages of the tests that are worded in ways of their own.
CHANCE, _COUNTER, _DID = "ability-if-chance", "ability-if-counter", "ability-if-did"
_FIGURE, _SOME = "ability-if-figure", "ability-if-some"
_AND, _OR = "ability-and", "ability-or"


def _questions(vocabulary: Vocabulary) -> Mapping[str, Question]:
    from voevoda.kit.abilities.language.questions import questions_of  # they hold conditions

    return questions_of(vocabulary)


@dataclass(frozen=True)
class ConditionShape(Shape):
    # If it is about someone else than the piece at hand: `self`, `other`, `own_side`, `battle`.
    about: str = ""

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return {name: word.shape or TRUTH for name, word in _questions(vocabulary).items()}

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return [name for name, word in _questions(vocabulary).items() if word.shape is None]

    def read(self, data: Any, reader: Reader) -> Any:
        if self.about not in ("", "battle"):
            reader = reader.having("piece")
        tests = [test for item, at in reader.items(data) for test in _tests(item, at)]
        # Dice come last, so that nothing is rolled for one who fails a plain test.
        return tuple(sorted(tests, key=_rolls_dice))

    def text(self, value: Any, wording: Wording) -> Text:
        return clauses(value, wording, wording.subject(self.about or "that_one"))


CONDITION = ConditionShape()


class Alternatives(Shape):
    """Conditions of which any will do: a list of them, or a mapping of single tests."""

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return CONDITION.keys(vocabulary)

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return CONDITION.words(vocabulary)

    def read(self, data: Any, reader: Reader) -> Any:
        if isinstance(data, dict):
            return tuple((test,) for test in CONDITION.read(data, reader))
        return tuple(CONDITION.read(item, at) for item, at in reader.items(data))

    def text(self, value: Any, wording: Wording) -> Text:
        return listed((CONDITION.text(condition, wording) for condition in value), "ability-or")


def _tests(data: Any, reader: Reader) -> Iterator[Test]:
    words = _questions(reader.vocabulary)
    if not isinstance(data, dict):
        data = {reader.word(data, CONDITION.words(reader.vocabulary)): True}
    for key in (key for key in data if canonical(key) in SEARCH_KEYS):
        reader.under(key).refuse(illegal(Msg("ability-fault-search-in-if", name=key)))
    for name, typed in reader.mapping(data, words).items():
        word, at = words[name], reader.under(name)
        at.require(name, *word.needs)
        if word.argument not in ("", *reader.vocabulary.figures, *reader.values):
            at.refuse(illegal(Msg("ability-fault-value", name=name)))
        if word.shape is not None:
            yield Test(word, word.shape.read(typed, at))
        elif TRUTH.read(typed, at):
            yield Test(word, None)
        else:
            yield Test(words[NOT], (Test(word, None),))


def _rolls_dice(test: Test) -> bool:
    return "dice" in test.word.needs or any(map(_rolls_dice, inner_tests(test)))


def inner_tests(test: Test) -> list[Test]:
    if isinstance(test.word.shape, Alternatives):
        return [inner for condition in test.value for inner in condition]
    return list(test.value) if isinstance(test.word.shape, ConditionShape) else []


def is_personal(test: Test) -> bool:
    """Whether its answer can differ from one target of a rule to the next."""
    if isinstance(test.word.shape, Alternatives) or test.word.shape == CONDITION:
        return any(map(is_personal, inner_tests(test)))
    return "piece" in test.word.needs or test.word.message in (_COUNTER, _SOME, CHANCE)


def is_predicate(condition: Condition) -> bool:
    """Whether all of it can follow "who" or "whose"."""

    def fits(test: Test) -> bool:
        shape = test.word.shape
        if isinstance(shape, Alternatives) or shape == CONDITION:
            return is_predicate(tuple(inner_tests(test)))
        if test.word.message == _SOME:
            return _is_nearby(test)
        is_own = "piece" in test.word.needs and not isinstance(shape, ConditionShape)
        return (is_own and not test.word.is_clause) or test.word.message == _COUNTER

    return all(map(fits, condition))


def clauses(
    condition: Condition, wording: Wording, subject: Subject, last: Subject | None = None
) -> Text:
    """`last` is the subject of the clause that they are joined to."""
    return _Clauses(wording, last).all_of(condition, subject, negated=False, outer="")


def is_negation(test: Test, wording: Wording) -> bool:
    return test.word is _questions(wording.vocabulary)[NOT]


def _is_nearby(test: Test) -> bool:
    """Whether a `some` looks from the tested piece."""
    return all(
        isinstance(part, Search) and part.within is not None and part.around is None
        for part in test.value
    )


class _Clauses:
    """Tests in words. Predicates that follow each other share one subject.

    `outer` is the conjunction of the list that a part stands in, if it stands in one.
    """

    def __init__(self, wording: Wording, last: Subject | None) -> None:
        self._wording, self._last = wording, last

    def all_of(self, condition: Condition, subject: Subject, *, negated: bool, outer: str) -> Text:
        own = (_OR if negated else _AND) if len(condition) > 1 else outer
        parts = [self._test(test, subject, negated=negated, outer=own) for test in condition]
        return _bracketed(parts, own, outer)

    def _test(self, test: Test, subject: Subject, *, negated: bool, outer: str) -> Text:
        wording, shape = self._wording, test.word.shape
        if isinstance(shape, Alternatives):
            own = (_AND if negated else _OR) if len(test.value) > 1 else outer
            parts = [self.all_of(c, subject, negated=negated, outer=own) for c in test.value]
            return _bracketed(parts, own, outer)
        if isinstance(shape, ConditionShape):
            subject = self._about(shape.about, subject)
            negated = negated != is_negation(test, wording)
            return self.all_of(test.value, subject, negated=negated, outer=outer)
        if test.word.message == _COUNTER:
            parts = [
                self._bounded(subject, Msg("ability-counter", name=name), spans, negated)
                for name, spans in test.value
            ]
            return _bracketed(parts, _OR if negated else _AND, outer)
        if test.word.message == _FIGURE:
            return self._bounded(subject, wording.figure(test.word.argument), test.value, negated)
        return self._plain(test, subject, negated)

    def _about(self, role: str, subject: Subject) -> Subject:
        if role != "its_side":
            return self._wording.subject(role) if role else subject
        if subject == self._wording.subject("self"):
            return self._wording.subject("own_side")
        side = Msg("ability-role-its_side", who=subject.head)
        return Subject(side, self._wording.role("own_side"))

    def _bounded(self, subject: Subject, what: Text, spans: Any, negated: bool) -> Text:
        from voevoda.kit.abilities.language.numbers import spans_text  # amounts hold conditions

        self._last, owned = None, self._wording.speaker.owned(subject, what)
        return Msg(_FIGURE, figure=owned, value=spans_text(spans, self._wording, negated=negated))

    def _plain(self, test: Test, subject: Subject, negated: bool) -> Text:
        word, wording = test.word, self._wording
        has_subject = is_predicate((test,)) and subject != THE_BATTLE
        is_named = has_subject and self._last != subject
        who = wording.speaker.name(subject) if is_named else None
        self._last = subject if has_subject else None
        args: dict[str, Text] = {"not": yes_or_no(negated)}
        if word.shape is not None:
            is_own_search = word.message == _SOME and has_subject
            at = replace(wording, centre=None) if is_own_search else wording
            args["value"] = word.shape.text(test.value, at)
        if word.message == _DID and word.shape is not None and negated:
            deeds = (word.shape.text((moment,), wording) for moment in test.value)
            args["value"] = reduce(lambda a, b: Msg("ability-nor", first=a, last=b), deeds)
        if word.argument:
            args["figure"] = wording.figure(word.argument)
        if word.message == _SOME:  # whoever it finds could be taken for "he"
            wording.speaker.meet(Subject(args["value"], args["value"]))
        if not has_subject:
            return wording.timed(word.message, **args)
        text = wording.timed(
            "ability-if-has-near" if word.message == _SOME else word.message, **args
        )
        return joined(filter(None, (who, subject.agreeing(text))), " ")


def _bracketed(parts: Sequence[Text], conjunction: str, outer: str) -> Text:
    text = listed(parts, conjunction)
    return text if len(parts) == 1 or outer in ("", conjunction) else joined(("(", text, ")"), "")
