"""The plain kinds of value: numbers, texts, and names from a list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from voevoda.core.faults import unreadable
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.schema import Id, Name
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.vocabulary import Names, Shape, Vocabulary
from voevoda.kit.abilities.language.wording import Wording, listed, quoted

LARGEST = 10_000

# Any other kind of damage is as good, once some rule deals it.
DAMAGE_KINDS = Names(
    "ability-kind",
    ("fire", "cold", "lightning", "poison", "acid", "holy", "silver", "energy", "radiation"),
)


@dataclass(frozen=True)
class Plain(Shape):
    """Whatever a pydantic type reads."""

    type: Any

    def read(self, data: Any, reader: Reader) -> Any:
        value = reader.parse(self.type, data)
        return int(value) if isinstance(value, float) and value.is_integer() else value

    def text(self, value: Any, wording: Wording) -> Text:
        text: Text = value
        return text


def whole(least: int, most: int = LARGEST) -> Plain:
    return Plain(Annotated[int, Field(ge=least, le=most)])


def number(least: float, most: float = LARGEST) -> Plain:
    return Plain(Annotated[float, Field(ge=least, le=most)])


TEXT = Plain(Name)
TRUTH = Plain(bool)


@dataclass(frozen=True)
class Distance(Shape):
    least: float = 0
    most: float = LARGEST

    def read(self, data: Any, reader: Reader) -> Any:
        reader.require(str(reader.path[-1]), "map")
        return number(self.least, self.most).read(data, reader)

    def text(self, value: Any, wording: Wording) -> Text:
        return wording.distance(value)


@dataclass(frozen=True)
class OneOf(Shape):
    """A name from the lists that a vocabulary gives, or with `many` a tuple of them.

    With `mention`, any other name passes too, to be checked once all the rules are known.
    """

    lists: Callable[[Vocabulary], Sequence[Names | None]]
    many: bool = False
    mention: str = ""
    is_quoted: bool = True
    conjunction: str = "ability-or"
    scope: str = ""

    def read(self, data: Any, reader: Reader) -> Any:
        if not self.many:
            return self._name(data, reader)
        return tuple(sorted({self._name(item, at) for item, at in reader.items(data)}))

    def text(self, value: Any, wording: Wording) -> Text:
        names = value if self.many else [value]
        return listed((self._text(name, wording) for name in names), self.conjunction)

    def name(self, id_: str, wording: Wording) -> Text:
        if (names := self._list_of(id_, wording)) is ABILITIES:
            return wording.title(id_)
        return Term(names.prefix, id_) if names else id_

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return [id_ for names in self.lists(vocabulary) if names for id_ in names.ids]

    def _name(self, data: Any, reader: Reader) -> str:
        known = reader.rows(self.words(reader.vocabulary))
        if not self.mention:
            return reader.reading(self).word(data, known)
        typed: str = reader.parse(Id, data)
        name = canonical(typed) if typed not in known and canonical(typed) in known else typed
        reader.mention(self.mention, name)
        return name

    def _text(self, name: str, wording: Wording) -> Text:
        names, text = self._list_of(name, wording), self.name(name, wording)
        return quoted(text) if self.is_quoted and names is not DAMAGE_KINDS else text

    def _list_of(self, name: str, wording: Wording) -> Names | None:
        lists = filter(None, self.lists(wording.vocabulary))
        return next((names for names in lists if name in wording.rows(names.ids)), None)


def fixed(prefix: str, *ids: str) -> OneOf:
    return OneOf(lambda _: [Names(prefix, ids)], is_quoted=False)


ABILITIES = Names("", ("@abilities",))
DAMAGE_KIND = OneOf(lambda v: [DAMAGE_KINDS, v.damage_kinds], mention="kind", is_quoted=False)


@dataclass(frozen=True)
class PieceId(Shape):
    """The id of a piece, or with `mention` "side" of a side. The battle checks it."""

    mention: str = "id"

    def read(self, data: Any, reader: Reader) -> Any:
        reader.mention(self.mention, id_ := reader.parse(Id, data))
        return id_

    def text(self, value: Any, wording: Wording) -> Text:
        name = wording.name(value)
        return quoted(name) if self.mention == "side" else name


class Sheet(Shape):
    """A unit as a scenario gives it, or the name of a template. The battle checks it."""

    def read(self, data: Any, reader: Reader) -> Any:
        if isinstance(data, str) and (templates := reader.vocabulary.templates):
            data = reader.word(data, reader.rows(templates.ids))
        elif not isinstance(data, dict | str):
            reader.refuse(unreadable(Msg("fault-want-mapping", value=str(data)[:60])))
        reader.mention("sheet", data)
        return data

    def text(self, value: Any, wording: Wording) -> Text:
        if isinstance(value, dict):
            name = value.get("name")
            value = value.get("template") or value.get("type") or value.get("class")
            if name or not value:
                return str(name) if name else Msg("ability-newcomer")
        templates = wording.vocabulary.templates
        return Term(templates.prefix, str(value)) if templates else str(value)

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return vocabulary.templates.ids if vocabulary.templates else ()


class Entry(Shape):
    """Any of the GM's entries. The referee checks it."""

    def read(self, data: Any, reader: Reader) -> Any:
        reader.mention("entry", data)
        return data

    def text(self, value: Any, wording: Wording) -> Text:
        return ""
