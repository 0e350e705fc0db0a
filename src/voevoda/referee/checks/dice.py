"""Which dice a check takes. They are its own, so it neither shows nor moves those of a turn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from voevoda.core.dice import Dice, Roll
from voevoda.core.dice.refereed import Refereed
from voevoda.referee.game_log import GameLog
from voevoda.referee.records import CheckSeed, GameHead
from voevoda.referee.turn_seeds import SeedSource, commitment, was_opened_by_close


@dataclass(frozen=True)
class CheckRequest:
    who: str
    series: str  # checks are numbered within it, so that no gap tells of one that is not seen
    what: tuple[str, ...]  # equal for a check that is entered again
    faces: tuple[int, ...] = ()  # the GM's own


OPEN, HIDDEN, SECRET = "check", "hidden", "secret"


class CheckDice(Dice):
    """The dice of one check and of its effects. Each roll's name begins with the check's."""

    def __init__(self, name: str, seed: str, turn: int, faces: Sequence[int] = ()) -> None:
        self.name = name
        self._dice = Refereed(bytes.fromhex(seed), turn, {}, {name: faces})

    @property
    def rolls(self) -> list[Roll]:
        return self._dice.rolls

    def full_name(self, name: str) -> str:
        """The check's own roll has the empty name."""
        return f"{self.name}.{name}" if name else self.name

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        return self._dice.faces(self.full_name(name), count, sides)


class Roller(ABC):
    @abstractmethod
    def dice_for(self, request: CheckRequest) -> CheckDice: ...

    def outcome(self, passed: bool) -> bool:
        """The branch to apply, given what was rolled."""
        return passed


class Rehearsal(Roller):
    """Rolls nothing that counts. `passes` decides each check, by its place among those entered."""

    def __init__(self, passes: Callable[[int], bool] = lambda _: True) -> None:
        self._passes = passes
        self.checks = 0

    def dice_for(self, request: CheckRequest) -> CheckDice:
        self.checks += 1
        return CheckDice(request.who, "", 0, request.faces)

    def outcome(self, passed: bool) -> bool:
        return self._passes(self.checks - 1)


@dataclass(frozen=True)
class SeedSupply:
    """What a game knows of seeds beyond its journal."""

    source: SeedSource
    is_exposed: Callable[[str], bool]


class GameRoller(Roller):
    """Rolls the checks of one entry from the coming turn's seed, or from the root behind it."""

    def __init__(self, log: GameLog, head: GameHead, supply: SeedSupply) -> None:
        self._log, self._head, self._supply = log, head, supply
        self._turn = head.turn + 1
        self._dice: list[CheckDice] = []
        self.seeds: list[CheckSeed] = []

    @property
    def rolls(self) -> list[Roll]:
        return [roll for dice in self._dice for roll in dice.rolls]

    def dice_for(self, request: CheckRequest) -> CheckDice:
        seed = self._seed_for(request)
        dice = CheckDice(seed.name, seed.seed, self._turn, request.faces)
        self.seeds.append(seed)
        self._dice.append(dice)
        return dice

    def _seed_for(self, request: CheckRequest) -> CheckSeed:
        """An undone check leaves its dice to itself, or else to its maker's next check."""
        standing = [s for n in self._head.since for s in self._earlier.get(n, ())] + self.seeds
        ever = [seed for seeds in self._earlier.values() for seed in seeds] + self.seeds
        for seed in ever:
            if seed.what == request.what and seed not in standing:
                return seed
        prefix = f"gm.{request.series}.{request.who}."
        own = {seed.name: seed for seed in ever if seed.name.startswith(prefix)}
        taken = {seed.name for seed in standing}
        for name, seed in own.items():
            if name not in taken:
                return replace(seed, what=request.what)
        return self._new_seed(f"{prefix}{len(own) + 1}", request)

    def _new_seed(self, name: str, request: CheckRequest) -> CheckSeed:
        log, turn = self._log, self._turn
        current = log.turn_seed(turn)
        is_known = self._supply.is_exposed(commitment(current.seed))
        if not is_known and not was_opened_by_close(log, turn):
            if request.series == OPEN and log.journal.last("turn", turn) is None:
                return CheckSeed(name, request.what, current.seed, "turn", current.proven)
            if rooted := [seed for seed in log.turn_seeds(turn) if seed.root]:
                root = rooted[-1].root or ""
                return CheckSeed(name, request.what, root, "root", rooted[-1].proven)
        return CheckSeed(name, request.what, self._supply.source.check_seed(turn), "own", False)

    @cached_property
    def _earlier(self) -> dict[int, tuple[CheckSeed, ...]]:
        """The checks ever entered before the coming turn, by the numbers of their records."""
        return self._log.check_seeds(self._turn)
