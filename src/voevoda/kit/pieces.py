"""Questions about a battle's pieces: units, leaders, walls and the like, each by its id."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol, TypeVar

from voevoda.core.dice import Roll
from voevoda.core.faults import Fault, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class HasUnits(Protocol[T_co]):
    @property
    def units(self) -> Mapping[str, T_co]: ...


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Piece(Named, Protocol):
    @property
    def side(self) -> str: ...


class Mortal(Piece, Protocol):
    @property
    def status(self) -> str: ...


PieceT = TypeVar("PieceT", bound=Piece)
MortalT = TypeVar("MortalT", bound=Mortal)


def names_in(*groups: Mapping[str, Named | str]) -> dict[str, str]:
    """A group may hold bare names too."""
    things = (pair for group in groups for pair in group.items())
    return {id_: (one if isinstance(one, str) else one.name) or id_ for id_, one in things}


def of_side(group: Mapping[str, PieceT], side: str) -> dict[str, PieceT]:
    return {id_: piece for id_, piece in group.items() if piece.side == side}


def enemies_of(units: Mapping[str, MortalT], side: str) -> dict[str, MortalT]:
    """The active units of all the other sides."""
    return {id_: u for id_, u in units.items() if u.side != side and u.status == "active"}


def sheets_of(sides: Mapping[str, HasUnits[T]]) -> list[tuple[str, str, T]]:
    """Each unit of a scenario, with its side and its id. A taken or reserved id is refused."""
    sheets = [(side, id_, unit) for side in sides for id_, unit in sides[side].units.items()]
    places = [("sides", side, "units", id_) for side, id_, _ in sheets]
    refuse_errors(id_faults([*(("sides", side) for side in sides), *places]))
    return sheets


def alive_by_side(
    sides: Iterable[str], units: Mapping[str, Mortal], *, dead: str
) -> dict[str, dict[str, bool]]:
    """For `System.alive`: whether each unit has any status but `dead`."""
    alive: dict[str, dict[str, bool]] = {side: {} for side in sides}
    for id_, unit in units.items():
        alive[unit.side][id_] = unit.status != dead
    return alive


def roller(roll: Roll, sides: Collection[str], *groups: Mapping[str, Piece]) -> str | None:
    """The side whose id, or whose piece's, begins the name of the roll."""
    who = roll.name.partition(".")[0]
    if who in sides:
        return who
    side = next((group[who].side for group in groups if who in group), None)
    return side if side in sides else None


def not_own(id_: str, side: str, *groups: Mapping[str, Piece]) -> Fault:
    """The fault in ordering about what is none of the side's. `groups` must come from its view."""
    if any(id_ in group for group in groups):
        return illegal(Msg("fault-not-your-side", name=id_))
    return unknown("fault-unknown-id", id_, names_in(*(of_side(g, side) for g in groups)))
