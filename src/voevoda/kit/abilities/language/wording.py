"""What is needed to put a part of a rule into words."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field

from voevoda.core.messages import Msg, Term, Text, joined, reworded
from voevoda.kit.abilities.language.moments import HARM
from voevoda.kit.abilities.language.rule import Selector
from voevoda.kit.abilities.language.vocabulary import Vocabulary

NONE = "none"  # for a message, in place of an argument that is left out


@dataclass(frozen=True)
class Subject:
    """Whom a clause is about."""

    text: Text
    head: Text  # the noun that pronouns and verbs agree with
    again: Text | None = None  # what he is called later, if not the same
    is_relative: bool = False  # the clause follows him, and begins with "who"

    def agreeing(self, predicate: Text) -> Text:
        return Msg("ability-agreeing", who=self.head, does=predicate)


THE_BATTLE = Subject(Term("ability-role", "battle"), Term("ability-role", "battle"))


class Speaker:
    """Names the subjects of one sentence, in order, by a pronoun while that can mean only one."""

    def __init__(self) -> None:
        self._met: list[Subject] = []

    def meet(self, subject: Subject) -> None:
        if subject not in self._met and not subject.is_relative:
            self._met.append(subject)

    def name(self, subject: Subject) -> Text:
        if subject.is_relative:
            return Msg("ability-who", who=subject.head)
        if self._met == [subject]:
            return Msg("ability-it", who=subject.head)
        return self._in_full(subject)

    def owned(self, subject: Subject, what: Text) -> Text:
        """`its attack`."""
        if subject == THE_BATTLE:
            return Msg("ability-battles", what=what)
        if subject.is_relative:
            return Msg("ability-whose", who=subject.head, what=what)
        if self._met == [subject]:
            return Msg("ability-its", who=subject.head, what=what)
        short = yes_or_no(subject.again is None or subject in self._met)
        return Msg("ability-owned", who=self._in_full(subject), what=what, short=short)

    def _in_full(self, subject: Subject) -> Text:
        text = subject.again or subject.text if subject in self._met else subject.text
        self.meet(subject)
        return text


@dataclass(frozen=True)
class Wording:
    vocabulary: Vocabulary
    names: Mapping[str, str]  # of the battle's ids
    title: Callable[[str], Text]  # of an ability
    rows: Callable[[Collection[str]], list[str]]  # see `Reader.rows`
    # The rest is for the rule at hand.
    roles: Mapping[str, Subject] = field(default_factory=dict)  # where not called as usual
    centre: Selector | None = None  # what its searches are measured from, if that must be said
    is_aimed_at_a_place: bool = False
    is_about_self: bool = True  # the clause's subject is `self`, whose figures need no owner
    has_many_figures: bool = False  # it changes several, which read best as percents in a row
    speaker: Speaker = field(default_factory=Speaker)

    def name(self, id_: str) -> Text:
        return self.names.get(id_, id_)

    def subject(self, role: str) -> Subject:
        return self.roles.get(role) or called(role)

    def role(self, name: str) -> Text:
        return self.subject(name).text

    def figure(self, name: str) -> Text:
        return Msg("ability-harm") if name == HARM else Term(self.vocabulary.figure_prefix, name)

    def timed(self, key: str, **args: Text) -> Msg:
        """A message that may speak of rounds, by the system's own word for them."""
        return Msg(key, period=Term("ability-period", self.vocabulary.period), **args)

    def in_own_words(self, text: Text) -> Text:
        own = self.vocabulary.own_messages
        return reworded(text, own) if own else text

    def distance(self, distance: float) -> Text:
        return Msg(self.vocabulary.distance, distance=distance)


def called(role: str) -> Subject:
    return Subject(Term("ability-role", role), Term("ability-role", role))


def listed(parts: Iterable[Text], conjunction: str = "ability-and") -> Text:
    """`a, b and c`."""
    *first, last = parts
    return Msg(conjunction, first=joined(first), last=last) if first else last


def quoted(text: Text) -> Text:
    return Msg("ability-quoted", text=text)


def yes_or_no(flag: object) -> str:
    return "yes" if flag else "no"
