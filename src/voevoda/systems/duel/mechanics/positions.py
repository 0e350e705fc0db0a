"""Distances, and an index that finds the foes near a fighter without going through a crowd."""

from collections.abc import Iterable

from voevoda.systems.duel.state import Fighter

METRES_BY_REACH = (1, 1, 1, 1, 2, 2, 3, 4)
_STRETCH = max(METRES_BY_REACH) + 1  # the spare metre covers rounding


class PositionIndex:
    """Some fighters, filed by the stretch of ground on which each now stands."""

    def __init__(self, fighters: Iterable[Fighter]) -> None:
        self._stretches: dict[float, list[tuple[int, str, str]]] = {}
        for rank, fighter in enumerate(fighters):
            entry = rank, fighter.side, fighter.id
            self._stretches.setdefault(fighter.position // _STRETCH, []).append(entry)
        self._found: dict[tuple[str, float], list[str]] = {}

    def foes_near(self, fighter: Fighter) -> list[str]:
        """Those of other sides whom a weapon might join to him, and a few more; in their order."""
        key = own_side, own = fighter.side, fighter.position // _STRETCH
        if key not in self._found:
            near = (
                entry for at in (own - 1, own, own + 1) for entry in self._stretches.get(at, ())
            )
            self._found[key] = [id_ for _, side, id_ in sorted(near) if side != own_side]
        return self._found[key]


def distance(one: Fighter, other: Fighter) -> float:
    return round(abs(one.position - other.position), 6)
