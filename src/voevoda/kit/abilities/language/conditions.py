"""`if`: tests that must all hold, as they are typed and worded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voevoda.core.faults import illegal
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.rule import Condition, Test
from voevoda.kit.abilities.language.shapes import TRUTH
from voevoda.kit.abilities.language.vocabulary import Question, Shape, Vocabulary
from voevoda.kit.abilities.language.wording import Wording, listed, yes_or_no

NOT, ANY, ALL = "not", "any", "all"
# They search for pieces, which a test of one piece can't do.
SEARCH_KEYS = ("friends_within", "enemies_within", "within")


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
        return clauses(value, wording, wording.role(self.about) if self.about else None)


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
        return listed((clauses(condition, wording) for condition in value), "ability-or")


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


def clauses(
    condition: Condition, wording: Wording, subject: Text | None = None, *, negated: bool = False
) -> Text:
    """The condition in words. Predicates get the `subject`; with "" they get none."""
    parts = [_clause(test, wording, subject, negated) for test in condition]
    return listed(parts, "ability-or" if negated else "ability-and")


def is_predicate(condition: Condition) -> bool:
    """Whether all of it can follow "who" or "that"."""

    def fits(test: Test) -> bool:
        shape = test.word.shape
        if isinstance(shape, Alternatives) or shape == CONDITION:
            return is_predicate(tuple(inner_tests(test)))
        return "piece" in test.word.needs and not test.word.is_clause

    return all(map(fits, condition))


def _clause(test: Test, wording: Wording, subject: Text | None, negated: bool) -> Text:
    word, shape = test.word, test.word.shape
    if isinstance(shape, Alternatives):
        parts = [clauses(one, wording, subject, negated=negated) for one in test.value]
        text = listed(parts, "ability-and" if negated else "ability-or")
        return joined(("(", text, ")"), "") if any(len(one) > 1 for one in test.value) else text
    if isinstance(shape, ConditionShape):
        subject = wording.role(shape.about) if shape.about else subject
        negated = negated != (word is _questions(wording.vocabulary)[NOT])
        return clauses(test.value, wording, subject, negated=negated)
    args: dict[str, Text] = {"not": yes_or_no(negated)}
    if shape is not None:
        args["value"] = shape.text(test.value, wording)
    if word.argument:
        args["figure"] = wording.figure(word.argument)
    text = Msg(word.message, **args)
    if not is_predicate((test,)) or subject == "":
        return text
    return Msg("ability-if-it", test=text) if subject is None else joined((subject, text), " ")
