from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar, TypeVarTuple

T = TypeVar("T", bound=Hashable)
Numbers = TypeVarTuple("Numbers")


@dataclass(frozen=True, slots=True)
class Roll:
    name: str
    sides: int
    faces: tuple[int, ...]
    first: int = 0  # how many dice this name had already rolled in the turn
    supplied: int = 0  # how many of the faces, from the first, the GM gave

    def amended(self, changes: Mapping[tuple[str, int], int]) -> tuple[int, ...]:
        dice = enumerate(self.faces, self.first)
        return tuple(min(changes.get((self.name, die), face), self.sides) for die, face in dice)


class Dice(ABC):
    """Ask for the coarsest outcome that the rule needs: the fewer values, the faster exact odds."""

    # Whether a GM is at the table, so that a turn can wait for him.
    refereed: ClassVar[bool] = False

    @abstractmethod
    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        """The faces, lowest first."""

    def total(self, name: str, count: int, sides: int) -> int:
        return sum(self.faces(name, count, sides))

    def successes(self, name: str, count: int, sides: int, *, at_least: int) -> int:
        return sum(face >= at_least for face in self.faces(name, count, sides))

    def successes_by_part(
        self, name: str, counts: Sequence[int], sides: int, *, at_least: int
    ) -> tuple[int, ...]:
        """Those of each part of one roll, whose dice are dealt out to the parts in order."""
        return tuple(self.successes(name, count, sides, at_least=at_least) for count in counts)

    def outcome(self, rule: Callable[["Dice", *Numbers], T], *numbers: *Numbers) -> T:
        """`rule(self, *numbers)`, for a pure rule and hashable numbers.

        Exact odds work out such a rule's distribution once, and branch only on its results.
        """
        return rule(self, *numbers)
