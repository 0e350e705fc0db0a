"""A place in a rule that is being read: its path, and what can be asked there."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NoReturn

from voevoda.core.coercion import coerce
from voevoda.core.faults import (
    Fault,
    Key,
    Refusal,
    Where,
    faults_under,
    illegal,
    unknown,
    unreadable,
)
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.language.rule import Mention
from voevoda.kit.abilities.language.vocabulary import Need, Party, Shape, Vocabulary

if TYPE_CHECKING:
    from voevoda.core.house_rules import HouseRules

MAX_DEPTH = 24  # of a path within a rule
MAX_ITEMS = 50  # of a list
SCOPE = "rule"  # of its words in the glossary


def scopes_of(shape: Shape) -> tuple[str, ...]:
    return (shape.scope, SCOPE) if shape.scope else (SCOPE,)


def unknown_name(
    key: str, name: str, known: Iterable[str] | Mapping[str, str], *path: Key
) -> Fault:
    """For a name that only the other rules, or the battle, can check. Some are words of ours."""
    return replace(unknown(key, name, known, *path), scopes=("abilities", SCOPE))


@dataclass(frozen=True)
class Reader:
    vocabulary: Vocabulary
    rules: "HouseRules"
    path: Where = ()
    given: frozenset[Need] = frozenset()
    values: Mapping[str, Party] = field(default_factory=dict)  # of the rule's moment
    mentions: list[Mention] = field(default_factory=list)
    scopes: tuple[str, ...] = (SCOPE,)

    def under(self, key: Key) -> "Reader":
        if len(self.path) > MAX_DEPTH:
            self.refuse(illegal(Msg("ability-fault-too-deep")))
        return replace(self, path=(*self.path, key))

    def having(self, *needs: Need) -> "Reader":
        return replace(self, given=self.given.union(needs))

    def reading(self, shape: Shape) -> "Reader":
        return replace(self, scopes=scopes_of(shape))

    def refuse(self, fault: Fault) -> NoReturn:
        raise Refusal(replace(fault.under(*self.path), scopes=self.scopes))

    def require(self, word: str, *needs: Need) -> None:
        for need in needs:
            if need not in self.given:
                self.refuse(illegal(Msg(f"ability-fault-needs-{need}", name=word)))

    def mention(self, kind: str, value: Any) -> None:
        self.mentions.append(Mention(kind, value, self.path))

    def parse(self, kind: Any, data: Any) -> Any:
        with faults_under(*self.path):
            return parse(kind, coerce(data, kind), rules=self.rules)

    def word(self, data: Any, known: Collection[str], key: str = "fault-unknown-value") -> str:
        if not isinstance(data, str | int) or isinstance(data, bool):
            self.refuse(unreadable(Msg("ability-fault-want-word", names=", ".join(known))))
        word = str(data) if str(data) in known else canonical(data)
        if word not in known:
            fault = unknown(key, str(data), list(known))
            self.refuse(fault.hinting(fault.hint or Msg("ability-fault-see-words")))
        return word

    def items(self, data: Any) -> Iterator[tuple[Any, "Reader"]]:
        """One item or a list of them."""
        if data is None or data == [] or data == {}:
            self.refuse(unreadable(Msg("fault-empty")))
        if not isinstance(data, list | tuple):
            yield data, self
            return
        if len(data) > MAX_ITEMS:
            self.refuse(unreadable(Msg("fault-list-too-long", limit=MAX_ITEMS)))
        yield from ((item, self.under(at)) for at, item in enumerate(data))

    def mapping(self, data: Any, known: Collection[str]) -> dict[str, Any]:
        """Its keys in canonical spelling and in a fixed order, however they were listed."""
        if not isinstance(data, dict):
            self.refuse(unreadable(Msg("fault-want-mapping", value=str(data)[:60])))
        found: dict[str, Any] = {}
        for typed, value in data.items():
            if (key := self.under(str(typed)).word(typed, known, "fault-unknown-key")) in found:
                self.under(key).refuse(unreadable(Msg("fault-key-twice", name=key)))
            found[key] = value
        return dict(sorted(found.items()))

    def record(self, data: Any, shapes: Mapping[str, Shape]) -> dict[str, Any]:
        typed = self.mapping(data, shapes).items()
        return {key: shapes[key].read(value, self.under(key)) for key, value in typed}

    def rows(self, ids: Collection[str]) -> list[str]:
        """The ids, with the rows of each `@table` in its place."""
        tables = ([*getattr(self.rules, id_[1:])] if id_[0] == "@" else [id_] for id_ in ids)
        return list(dict.fromkeys(id_ for rows in tables for id_ in rows))
