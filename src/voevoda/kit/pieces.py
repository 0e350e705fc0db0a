"""Questions about a battle's pieces: units, leaders, walls and the like, each by its id."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol, TypeVar

from voevoda.core.choices import Option
from voevoda.core.dice import Roll


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Owned(Protocol):
    @property
    def side(self) -> str: ...


class Mortal(Owned, Protocol):
    @property
    def status(self) -> str: ...


OwnedT = TypeVar("OwnedT", bound=Owned)


def names_in(*groups: Mapping[str, Named]) -> dict[str, str]:
    return {id_: piece.name or id_ for group in groups for id_, piece in group.items()}


def options_of(group: Mapping[str, Named]) -> tuple[Option, ...]:
    return tuple(Option(id_, piece.name) for id_, piece in group.items())


def of_side(group: Mapping[str, OwnedT], side: str) -> dict[str, OwnedT]:
    return {id_: piece for id_, piece in group.items() if piece.side == side}


def alive_by_side(
    sides: Iterable[str], units: Mapping[str, Mortal], *, dead: str
) -> dict[str, dict[str, bool]]:
    """For `System.alive`: whether each unit has any status but `dead`."""
    alive: dict[str, dict[str, bool]] = {side: {} for side in sides}
    for id_, unit in units.items():
        alive[unit.side][id_] = unit.status != dead
    return alive


def roller(roll: Roll, sides: Collection[str], *groups: Mapping[str, Owned]) -> str | None:
    """The side whose id, or whose piece's, begins the name of the roll."""
    who = roll.name.partition(".")[0]
    side = next((group[who].side for group in groups if who in group), who)
    return side if side in sides else None
