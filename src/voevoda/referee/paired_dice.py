"""Sampled dice that can be rewound, so that the plans being compared get the same rolls."""

from collections import defaultdict
from collections.abc import Callable

from voevoda.core.dice import Dice


class PairedDice(Dice):
    """Each roll name has its own stream, so an order that rolls more shifts no other roll."""

    def __init__(self, random: Callable[[], float]) -> None:
        self._random = random
        self._streams: defaultdict[tuple[int, str], list[float]] = defaultdict(list)
        self._used: dict[str, int] = {}
        self._turn = 0

    def rewind(self, turn: int) -> None:
        """Go to the start of that turn's dice."""
        self._turn, self._used = turn, {}

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        stream, first = self._streams[self._turn, name], self._used.get(name, 0)
        self._used[name] = last = first + count
        while len(stream) < last:
            stream.append(self._random())
        return tuple(sorted([int(share * sides) + 1 for share in stream[first:last]]))
