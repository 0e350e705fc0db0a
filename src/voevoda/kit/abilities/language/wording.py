"""What is needed to put a part of a rule into words."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.kit.abilities.language.moments import HARM
from voevoda.kit.abilities.language.vocabulary import Vocabulary


@dataclass(frozen=True)
class Wording:
    vocabulary: Vocabulary
    names: Mapping[str, str]  # of the battle's ids
    title: Callable[[str], Text]  # of an ability
    rows: Callable[[Collection[str]], list[str]]  # see `Reader.rows`
    # What the rule at hand calls `self` and `other`, as keys of `ability-role`.
    roles: Mapping[str, str] = field(default_factory=dict)

    def name(self, id_: str) -> Text:
        return self.names.get(id_, id_)

    def role(self, name: str) -> Text:
        return Term("ability-role", self.roles.get(name, name))

    def figure(self, name: str) -> Text:
        return Msg("ability-harm") if name == HARM else Term(self.vocabulary.figure_prefix, name)

    def distance(self, distance: float) -> Text:
        return Msg(self.vocabulary.distance, distance=distance)


def listed(parts: Iterable[Text], conjunction: str = "ability-and") -> Text:
    """`a, b and c`."""
    *first, last = parts
    return Msg(conjunction, first=joined(first), last=last) if first else last


def quoted(text: Text) -> Text:
    return Msg("ability-quoted", text=text)


def yes_or_no(flag: object) -> str:
    return "yes" if flag else "no"
