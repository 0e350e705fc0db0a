"""The keys that a scenario of any system has."""

from collections.abc import Collection, Container, Iterable, Iterator
from inspect import get_annotations
from typing import Any, Literal

from pydantic import Field

from voevoda.core.faults import Fault, Key, Refusal, Where, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name

# Words that mean something else wherever an id can stand.
RESERVED_IDS = frozenset({"gm", "public", "word", "draw"})

SuppliedFaces = dict[str, tuple[int, ...]]


class Seat(Model):
    side: Id
    # Left out: whatever no other seat of the side commands.
    commands: tuple[Id, ...] | None = None


class Scenario(Model):
    """A system's scenario adds `sides` and its own keys."""

    rules: str
    title: Name = ""
    language: Literal["ru", "en"] | None = None
    packs: tuple[Name, ...] = ()  # always empty by now: they are written into the house rules
    house_rules: dict[str, Any] = Field(default_factory=dict)
    players: dict[Id, Seat] = Field(default_factory=dict)
    dice: SuppliedFaces = Field(default_factory=dict)
    turn: int = Field(default=1, ge=1, le=10**6)  # the coming one, in a game that began elsewhere
    turns: tuple[Any, ...] = ()

    @classmethod
    def shares(cls, key: str) -> bool:
        """Whether a common key means the usual thing: a system may have its own of that name."""
        below = (
            base for base in cls.__mro__ if issubclass(base, Scenario) and base is not Scenario
        )
        return not any(key in get_annotations(base) for base in below)


def id_faults(places: Iterable[Where], reserved: Iterable[str] = ()) -> Iterator[Fault]:
    """The ids that are reserved or used twice. Each place is a path that ends in an id."""
    barred = RESERVED_IDS.union(reserved)
    seen: set[str] = set()
    for place in places:
        id_ = str(place[-1])
        if id_ in barred:
            yield illegal(Msg("fault-id-reserved", name=id_), *place)
        elif id_ in seen:
            yield illegal(Msg("fault-id-taken", name=id_), *place)
        seen.add(id_)


def require_free_id(
    id_: str, taken: Container[str], *path: Key, reserved: Collection[str] = ()
) -> None:
    """Refuse a newcomer's id that is reserved or in use."""
    if id_ in RESERVED_IDS or id_ in reserved:
        raise Refusal(illegal(Msg("fault-id-reserved", name=id_), *path))
    if id_ in taken:
        raise Refusal(illegal(Msg("fault-id-taken", name=id_), *path))
