"""What can be wrong with input, and the one exception that carries it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeAlias, TypeVar

from voevoda.core.messages import Msg

T = TypeVar("T")

Key: TypeAlias = str | int
Where: TypeAlias = tuple[Key, ...]

_LONGEST_LIST_OF_NAMES = 14


class Kind(StrEnum):
    UNREADABLE = "unreadable"
    UNKNOWN = "unknown"
    ILLEGAL = "illegal"
    WARNING = "warning"


@dataclass(frozen=True, slots=True)
class Fault:
    kind: Kind
    message: Msg
    path: Where = ()
    hint: Msg | None = None
    file: str | None = None
    line: int | None = None
    # What an unknown name might have been, so that a hint can be given in another language.
    known: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # If it is about words of the glossary, the scopes in which they have their names.
    scopes: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def hinting(self, hint: Msg | None) -> "Fault":
        return replace(self, hint=hint)

    def under(self, *prefix: Key) -> "Fault":
        """One that names its file, such as a roster or a pack, has its whole path already."""
        return self if self.file else replace(self, path=(*prefix, *self.path))


class Refusal(Exception):
    """Input was refused, and nothing has changed."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def unreadable(message: Msg, *path: Key) -> Fault:
    return Fault(Kind.UNREADABLE, message, path)


def illegal(message: Msg, *path: Key) -> Fault:
    return Fault(Kind.ILLEGAL, message, path)


def warning(message: Msg, *path: Key) -> Fault:
    return Fault(Kind.WARNING, message, path)


def unknown(key: str, name: str, known: Iterable[str] | Mapping[str, str], *path: Key) -> Fault:
    """`name` is none of `known`. Pass ids mapped to display names to match a typed name too."""
    known = known if isinstance(known, Mapping) else tuple(known)
    return Fault(Kind.UNKNOWN, Msg(key, name=name), path, suggest(name, known), known=tuple(known))


def require_known(key: str, name: str, known: Collection[str], *path: Key) -> None:
    if name not in known:
        raise Refusal(unknown(key, name, known, *path))


def find(things: Mapping[str, T], id_: str, *path: Key) -> T:
    """The thing of that id, or a refusal that guesses by ids and names."""
    if id_ not in things:
        known = {other: getattr(thing, "name", other) for other, thing in things.items()}
        raise Refusal(unknown("fault-unknown-id", id_, known, *path))
    return things[id_]


def suggest(name: str, known: Iterable[str] | Mapping[str, str]) -> Msg | None:
    ids = list(known)
    spellings = {id_.casefold(): id_ for id_ in ids}
    if isinstance(known, Mapping):
        shown = {text.casefold(): id_ for id_, text in known.items() if isinstance(text, str)}
        spellings = shown | spellings
    if close := get_close_matches(name.casefold()[:100], spellings, n=1):
        return Msg("fault-did-you-mean", name=spellings[close[0]])
    if 0 < len(ids) <= _LONGEST_LIST_OF_NAMES:
        return Msg("fault-known", names=", ".join(ids))
    return None


def only_warnings(faults: Iterable[Fault]) -> bool:
    return all(fault.kind is Kind.WARNING for fault in faults)


def refuse_errors(faults: Iterable[Fault]) -> list[Fault]:
    """Raise all the errors at once; if there are none, return the warnings."""
    found = list(faults)
    if errors := [fault for fault in found if fault.kind is not Kind.WARNING]:
        raise Refusal(*errors)
    return found


@contextmanager
def faults_under(*prefix: Key) -> Iterator[None]:
    """Place whatever is refused inside the block under a path."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(*(fault.under(*prefix) for fault in refusal.faults)) from None


@contextmanager
def collect(faults: list[Fault], *prefix: Key) -> Iterator[None]:
    """Add whatever is refused inside the block to `faults`, and go on."""
    try:
        yield
    except Refusal as refusal:
        faults.extend(fault.under(*prefix) for fault in refusal.faults)
