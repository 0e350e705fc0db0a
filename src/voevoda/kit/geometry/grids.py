"""Hexes and squares behind one interface, for rules that are played on either."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Literal, TypeAlias

from voevoda.core.messages import Msg
from voevoda.core.told import ToldAs
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.cell_labels import PAIRS, CellLabel

Cell: TypeAlias = tuple[int, int]
Compass: TypeAlias = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
Arc: TypeAlias = Literal["front", "flank", "rear"]
GridName: TypeAlias = Literal["hex", "square"]


class Grid(ABC):
    facings: ClassVar[tuple[Compass, ...]]  # clockwise
    # The arc of a neighbour, by how many facings it lies away from straight ahead.
    _arcs: ClassVar[tuple[Arc, ...]]

    @abstractmethod
    def neighbours(self, at: Cell) -> tuple[Cell, ...]:
        """In the order of `facings`."""

    @abstractmethod
    def distance(self, start: Cell, end: Cell) -> int: ...

    @abstractmethod
    def in_cone(self, at: Cell, facing: Compass, other: Cell) -> bool:
        """Whether `other` lies in the cone that widens ahead of `at`, edges included."""

    @abstractmethod
    def bearing(self, start: Cell, end: Cell, facing: Compass) -> Compass:
        """The facing that looks most nearly at `end`; of two, the smaller turn from `facing`."""

    def step(self, at: Cell, facing: Compass) -> Cell:
        return self.neighbours(at)[self.facings.index(facing)]

    def heading(self, start: Cell, neighbour: Cell) -> Compass:
        return self.facings[self.neighbours(start).index(neighbour)]

    def opposite(self, facing: Compass) -> Compass:
        return self.facings[self.facings.index(facing) - len(self.facings) // 2]

    def degrees(self, facing: Compass) -> float:
        return 360 * self.facings.index(facing) / len(self.facings)

    def turn(self, first: Compass, second: Compass) -> int:
        """The smaller turn between two facings, counted in facings."""
        apart = abs(self.facings.index(first) - self.facings.index(second))
        return min(apart, len(self.facings) - apart)

    def arc(self, at: Cell, facing: Compass, neighbour: Cell) -> Arc:
        return self._arcs[self.turn(facing, self.heading(at, neighbour))]

    def front(self, at: Cell, facing: Compass) -> list[Cell]:
        around, ahead = self.neighbours(at), self.facings.index(facing)
        if self._arcs[1] != "front":
            return [around[ahead]]
        return [around[ahead - 1], around[ahead], around[ahead + 1 - len(around)]]

    def ray(self, start: Cell, facing: Compass, length: int) -> Iterator[Cell]:
        for _ in range(length):
            start = self.step(start, facing)
            yield start

    def straight(self, start: Cell, end: Cell) -> tuple[Cell, ...] | None:
        """The cells up to `end`, if it lies along one facing."""
        facing = self.bearing(start, end, self.facings[0])
        line = tuple(self.ray(start, facing, self.distance(start, end)))
        return line if not line or line[-1] == end else None


class _Hexes(Grid):
    facings = hexes.FACINGS
    _arcs = ("front", "front", "flank", "rear")

    neighbours = staticmethod(hexes.neighbours)
    distance = staticmethod(hexes.distance)

    def in_cone(self, at: Cell, facing: Compass, other: Cell) -> bool:
        return hexes.in_cone(at, self.facings.index(facing), other)

    def bearing(self, start: Cell, end: Cell, facing: Compass) -> Compass:
        return self.facings[hexes.bearing(start, end, self.facings.index(facing))]


class _Squares(Grid):
    """Steps and distances are orthogonal."""

    facings = ("n", "e", "s", "w")
    _arcs = ("front", "flank", "rear")

    def neighbours(self, at: Cell) -> tuple[Cell, ...]:
        column, row = at
        return (column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)

    def distance(self, start: Cell, end: Cell) -> int:
        return abs(end[0] - start[0]) + abs(end[1] - start[1])

    def in_cone(self, at: Cell, facing: Compass, other: Cell) -> bool:
        east, south = other[0] - at[0], other[1] - at[1]
        ahead = (-south, east, south, -east)[self.facings.index(facing)]
        return ahead == max(abs(east), abs(south))

    def bearing(self, start: Cell, end: Cell, facing: Compass) -> Compass:
        seeing = (other for other in self.facings if self.in_cone(start, other, end))
        return min(seeing, key=lambda other: self.turn(facing, other))


GRIDS: dict[GridName, Grid] = {"hex": _Hexes(), "square": _Squares()}


def cell_label(at: Cell) -> str:
    label = CellLabel(PAIRS.text(at))
    label.cell = at
    return label


def facing_label(facing: Compass) -> Msg:
    """As on a compass: `NE`."""
    return Msg(f"grid-facing-{facing}")


def facing_name(facing: Compass) -> Msg:
    return Msg(f"grid-towards-{facing}")


# For the fields of events.
CELL_LABEL = ToldAs(lambda at, _: cell_label(at))
FACING_NAME = ToldAs(lambda facing, _: facing_name(facing))
