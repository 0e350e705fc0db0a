"""The ground on which a battle is being fought, as far as a viewer can tell."""

from collections.abc import Iterable
from typing import NamedTuple

from voevoda.systems.front.mechanics.geometry import EDGE, Point
from voevoda.systems.front.state import Battle

_MARGIN = 1.0
_SHORTEST_SIDE = 6.0


class Extent(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    def spot(self, across: float, up: float) -> Point:
        """The point at those shares of the width and the height."""
        return (
            self.west + (self.east - self.west) * across,
            self.south + (self.north - self.south) * up,
        )

    def clamp(self, point: Point) -> Point:
        return min(max(point[0], self.west), self.east), min(max(point[1], self.south), self.north)


WORLD = Extent(-EDGE, -EDGE, EDGE, EDGE)


def extent_of(battle: Battle, also: Iterable[Point] = (), margin: float = _MARGIN) -> Extent:
    """Aircraft are left out where they can be: their bases would dwarf the field."""
    present = [u for u in battle.units.values() if u.on_field]
    discs = [(unit.at, margin) for unit in present if not unit.flies]
    discs += [(point, margin) for point in also]
    discs += [(o.at, o.radius) for o in battle.objectives.values()]
    if battle.map:
        discs += [(corner, 0) for corner in battle.map.corners]
    else:
        discs += [(area.at, area.radius) for area in battle.terrain.values()]
    discs = discs or [(unit.at, margin) for unit in present] or [((0, 0), margin)]
    west, east = _span([(at[0], radius) for at, radius in discs])
    south, north = _span([(at[1], radius) for at, radius in discs])
    return Extent(*WORLD.clamp((west, south)), *WORLD.clamp((east, north)))


def _span(stretches: list[tuple[float, float]]) -> tuple[float, float]:
    low = min(middle - radius for middle, radius in stretches)
    high = max(middle + radius for middle, radius in stretches)
    spare = max(0, _SHORTEST_SIDE - (high - low)) / 2
    return low - spare, high + spare
