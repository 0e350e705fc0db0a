"""Sets of a map's hexes as the bits of one integer, so that a whole front moves in a few steps.

Hexes are numbered so that a step in one direction always shifts by the same amount. A set of
poses, a hex with a facing, is six such sets end to end, one for each facing.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from voevoda.kit.geometry.hexes import Hex

Hexes: TypeAlias = int
Poses: TypeAlias = int


class HexSets:
    def __init__(self, columns: int, rows: int) -> None:
        self._columns, self._rows = columns, rows
        # Spare bits between the columns, and a spare column at each end, catch steps off the map.
        stride = self._stride = rows + 2
        width = self._width = (columns + 2) * stride
        self._shifts = (-1, stride - 1, stride, 1, 1 - stride, -stride)
        self._facings = tuple(((1 << width) - 1) << (width * facing) for facing in range(6))
        self._all_poses = (1 << (6 * width)) - 1
        self._tops = tuple((c + 1) * stride - c // 2 for c in range(columns))  # their numbers
        self.whole = sum(((1 << rows) - 1) << top for top in self._tops)
        inner = self.of((c, 1) for c in range(1, columns - 1)) * ((1 << max(0, rows - 2)) - 1)
        self.edge = self.whole & ~inner

    def one(self, at: Hex) -> Hexes:
        """Empty for a hex that is off the map."""
        column, row = at
        is_on_map = 0 <= column < self._columns and 0 <= row < self._rows
        return 1 << (self._tops[column] + row) if is_on_map else 0

    def of(self, hexes: Iterable[Hex]) -> Hexes:
        return sum(map(self.one, set(hexes)))

    def listed(self, hexes: Hexes) -> Iterator[Hex]:
        while hexes:
            number = hexes.bit_length() - 1
            hexes ^= 1 << number
            number -= self._stride
            column = 2 * number // (2 * self._stride - 1)
            yield column, number - column * self._stride + column // 2

    def grown(self, hexes: Hexes) -> Hexes:
        """With their neighbours."""
        up, down = hexes | hexes >> 1, hexes | hexes << 1
        return (up | down | up << self._stride | down >> self._stride) & self.whole

    def rings(self, centre: Hexes) -> Iterator[Hexes]:
        """The hexes at each distance from the nearest of those, from 0."""
        ring = disc = centre
        while ring:
            yield ring
            ring = self.grown(disc) & ~disc
            disc |= ring

    def within(self, centre: Hexes, radius: int) -> Hexes:
        for _ in range(min(radius, self._columns + self._rows)):
            centre = self.grown(centre)
        return centre

    def flooded(self, start: Hexes, passable: Hexes) -> Hexes:
        """All that can be walked to."""
        while (wider := self.grown(start) & passable | start) != start:
            start = wider
        return start

    # Poses

    def pose(self, at: Hex, facing: int) -> Poses:
        return self.one(at) << (self._width * facing)

    def facing_any_way(self, hexes: Hexes) -> Poses:
        hexes |= hexes << (3 * self._width)
        return hexes | hexes << self._width | hexes << (2 * self._width)

    def listed_poses(self, poses: Poses) -> Iterator[tuple[Hex, int]]:
        for facing, part in enumerate(self._facings):
            if hexes := (poses & part) >> (self._width * facing):
                yield from ((at, facing) for at in self.listed(hexes))

    def turned(self, poses: Poses) -> tuple[Poses, Poses, Poses, Poses]:
        """After a turn either way by 0, 60, 120 and 180 degrees."""
        width, every = self._width, self._all_poses
        twice = poses | poses << (6 * width)
        return (
            poses,
            (twice >> width | twice >> (5 * width)) & every,
            (twice >> (2 * width) | twice >> (4 * width)) & every,
            twice >> (3 * width) & every,
        )

    def stepped(self, poses: Poses, sense: int = 1) -> Poses:
        """A hex forward, or back if `sense` is -1. The caller drops those that leave the map."""
        moved, stride = 0, self._stride
        for part, shift in zip(self._facings, self._shifts, strict=True):
            moved |= (poses & part) << (stride + sense * shift)
        return moved >> stride


@lru_cache(maxsize=16)
def hex_sets(size: tuple[int, int]) -> HexSets:
    return HexSets(*size)
