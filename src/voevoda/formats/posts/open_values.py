"""What a player has said of a value that only the actor and the rules can settle."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Listed:
    """Those named; with `is_all`, everyone else after them, but for those `left_out`."""

    named: tuple[Any, ...] = ()
    is_all: bool = False
    left_out: tuple[str, ...] = ()
    is_implied: bool = False  # he has only said who is left out


@dataclass(frozen=True, slots=True)
class Towards:
    """The facing that looks at a thing."""

    id: str


@dataclass(frozen=True, slots=True)
class Myself:
    """The actor, if he is among these, or else the first of them."""

    ids: tuple[str, ...]
