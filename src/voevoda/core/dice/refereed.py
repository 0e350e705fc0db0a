from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from voevoda.core.dice import proof
from voevoda.core.dice.base import Dice, Roll
from voevoda.core.faults import Fault, Kind, Refusal, illegal, suggest
from voevoda.core.messages import Msg


class FacesWanted(Exception):
    """The GM rolls elsewhere, and has not given this roll yet."""

    def __init__(self, name: str, count: int, sides: int) -> None:
        super().__init__(name, count, sides)
        self.name, self.count, self.sides = name, count, sides


class Refereed(Dice):
    """The faces that the GM supplied, else those that the seed gives to the roll's name."""

    refereed = True

    def __init__(
        self,
        seed: bytes,
        turn: int,
        words: Mapping[str, str],
        supplied: Mapping[str, Sequence[int]],
        *,
        earlier: Iterable[Roll] = (),
        ask: bool = False,
        amended: Mapping[tuple[str, int], int] | None = None,
    ) -> None:
        """`earlier` are this turn's rolls so far. With `amended`, the turn is a replay."""
        self._seed, self._turn, self._words = seed, turn, words
        self._supplied, self._ask, self._amended = supplied, ask, amended
        self._used: Counter[str] = Counter()
        for roll in earlier:
            self._used[roll.name] += len(roll.faces)
        self.rolls: list[Roll] = []

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        first = self._used[name]
        given = self._given(name, first, count, sides)
        drawn = (
            proof.face(self._seed, self._turn, self._words, name, die, sides)
            for die in range(first + len(given), first + count)
        )
        roll = Roll(name, sides, (*given, *drawn), first, len(given))
        self._used[name] += count
        self.rolls.append(roll)
        return tuple(sorted(self.counted(roll)))

    def successes_by_part(
        self, name: str, counts: Sequence[int], sides: int, *, at_least: int
    ) -> tuple[int, ...]:
        """The journal has one roll, so it doesn't tell that the parts were counted."""
        self.faces(name, sum(counts), sides)
        faces = iter(self.counted(self.rolls[-1]))
        return tuple(sum(face >= at_least for face in islice(faces, count)) for count in counts)

    def counted(self, roll: Roll) -> tuple[int, ...]:
        """The faces that count: those rolled, as amended."""
        return roll.amended(self._amended or {})

    def unused(self) -> list[Fault]:
        """Warnings of supplied faces that no roll took."""
        found = []
        for name, faces in self._supplied.items():
            if left := faces[self._used[name] :]:
                message = Msg("fault-faces-unused", name=name, faces=" ".join(map(str, left)))
                hint = None if self._used[name] else suggest(name, list(self._used))
                found.append(Fault(Kind.WARNING, message, (name,), hint))
        return found

    def _given(self, name: str, first: int, count: int, sides: int) -> Sequence[int]:
        given = self._supplied.get(name, ())[first : first + count]
        wrong = [face for face in given if not 1 <= face <= sides]
        if self._amended is not None:
            # A replay may need other dice than the GM gave; the seed makes up the rest.
            return given[: given.index(wrong[0])] if wrong else given
        if wrong:
            message = Msg("fault-face-range", name=name, face=wrong[0], sides=sides)
            raise Refusal(illegal(message, name))
        if 0 < len(given) < count:
            message = Msg("fault-faces-few", name=name, count=count, given=len(given))
            raise Refusal(illegal(message, name))
        if self._ask and count and not given:
            raise FacesWanted(name, count, sides)
        return given
