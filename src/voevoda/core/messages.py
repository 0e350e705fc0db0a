"""Text that has not been worded yet: rules name a message, and a catalogue words it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias


class Msg:
    """A catalogue key and its arguments. The key's first word names the catalogue."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: "Text") -> None:
        self.key = key
        self.args = args

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Msg) and (self.key, self.args) == (other.key, other.args)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Msg({self.key!r}, {self.args!r})"


@dataclass(frozen=True, slots=True)
class Term:
    """The name of a table's row: ours is translated, and one that a GM added stays as he typed."""

    prefix: str
    id: str
    count: int = 0  # for a name that must agree with a number


@dataclass(frozen=True, slots=True)
class Joined:
    parts: tuple["Text", ...]
    separator: str


Text: TypeAlias = str | int | float | Msg | Term | Joined


def joined(parts: Iterable[Text], separator: str = ", ") -> Joined:
    return Joined(tuple(parts), separator)


def reworded(text: Text, keys: Mapping[str, str]) -> Text:
    """With other messages in place of those `keys`, however deep they stand."""
    if isinstance(text, Joined):
        return joined((reworded(part, keys) for part in text.parts), text.separator)
    if isinstance(text, Msg):
        args = {name: reworded(value, keys) for name, value in text.args.items()}
        return Msg(keys.get(text.key, text.key), **args)
    if isinstance(text, Term) and (key := keys.get("-".join((text.prefix, text.id)))):
        return Msg(key)
    return text


def signed(number: float) -> Text:
    return joined(("−" if number < 0 else "+", abs(number)), "")


def sum_of(terms: Iterable[tuple[Text, float]]) -> Text:
    """Labelled terms as a sum: `attack 3 + hill 1 − rear 1`."""
    parts: list[Text] = []
    for label, number in terms:
        if parts:
            parts += ["−" if number < 0 else "+", label, abs(number)]
        else:
            parts += [label, number]
    return joined(parts, " ")


def dice_label(faces: Sequence[int]) -> Text:
    """The label of a roll in a sum: one die is named, and several are listed."""
    if len(faces) == 1:
        return Msg("story-die")
    return Msg("story-dice", faces=joined(faces, "+"))
