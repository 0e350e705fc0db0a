"""What only some systems do. One that does it inherits from the class here, beside `System`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from voevoda.core.choices import FormTemplate
from voevoda.core.dice import Dice, Roll
from voevoda.core.faults import Fault
from voevoda.core.turns import Change, OrderT, StateT
from voevoda.core.viewers import Viewer
from voevoda.kit.skills import SkillTest


class Clock(ABC):
    """Turns close at times of day, which `System.deadline` gives."""

    @abstractmethod
    def with_zone(self, scenario: Any, zone: str, /) -> Any:
        """The scenario to start from, given the GM's time zone."""


class MeasuredPictures(ABC):
    @abstractmethod
    def with_picture_sizes(self, scenario: Any, sizes: Mapping[str, tuple[int, int]], /) -> Any:
        """The scenario to start from, given the width and height of each of its `pictures`."""


class FutureActors(ABC):
    """Orders can create actors, and a seat may name one before he exists."""

    @abstractmethod
    def future_side(self, state: Any, id_: str, /) -> str | None:
        """The side whose orders can create an actor under this unused id."""


class LiveResults(ABC):
    """A turn can wait for the results of fights between live players."""

    # The keys of `entry_types` that record what happened live: all that an assistant may enter.
    live_entries: ClassVar[Sequence[str]]

    @abstractmethod
    def awaited_entries(self, view: Any, /) -> Iterable[FormTemplate]:
        """A form for each entry that a waiting turn needs."""

    def given_entries(self, state: Any, /) -> Iterable[FormTemplate]:
        """What has been entered for the waiting turn, each as the entry that takes it back."""
        return ()

    @abstractmethod
    def change_faults(self, before: Any, after: Any, rules: Any, /) -> Iterable[Fault]:
        """Why an entry or an edit that leads to `after`, under `rules`, can't be made just now."""


@dataclass(frozen=True, slots=True)
class PlayedScene(Generic[StateT]):
    """The turns since the game began, or since the GM last ended a scene."""

    start: StateT
    turns: int = 0
    # By `Scenes.roller`: the share of fair throws that are worse than his.
    luck: Mapping[str, float] = field(default_factory=dict)


class Scenes(ABC):
    """The end of a scene rewards luck, which no rule can see and only the referee can rank."""

    # The key of `entry_types` that goes to `end_scene`. A campaign enters it if the GM has not.
    scene_entry: ClassVar[str]

    @abstractmethod
    def end_scene(
        self, state: Any, entry: Any, scene: PlayedScene[Any], dice: Dice, /
    ) -> Change[Any]:
        """Ending a scene twice must change nothing."""

    @abstractmethod
    def roller(self, state: Any, roll: Roll, /) -> str | None:
        """The actor whose luck a roll is, if it counts."""


class Skills(ABC):
    """The GM's check can name a skill, in place of dice."""

    @abstractmethod
    def skill_tests(self, state: Any, id_: str, /) -> Mapping[str, SkillTest]:
        """All that this unit, character or side can check, by the ids of the skills."""

    @abstractmethod
    def knows_figures(self, state: Any, viewer: Viewer, side: str, /) -> bool:
        """As `DeclaredSystem` has it."""


class PaidAmendments(ABC):
    @abstractmethod
    def pay_for(self, state: Any, amendment: Any, /) -> Any:
        """Take what an amendment costs from the state after the replay."""


class Variants(ABC):
    @abstractmethod
    def variants(self, view: Any, side: str, actor: str, order: Any, /) -> Sequence[Any]:
        """Orders that differ from this one only in an amount, for the odds to find the best."""


@dataclass(frozen=True, slots=True)
class Matrix(Generic[OrderT]):
    """A side's plans, with its mean `score` after each of them meets each of the enemy's."""

    plans: Sequence[Mapping[str, OrderT]]
    payoffs: Sequence[Sequence[float]]  # a row for each plan


class MatrixGame(ABC):
    @abstractmethod
    def matrix(self, view: Any, side: str, /) -> Matrix[Any] | None:
        """Where a turn is one secret choice by each of two sides, for a bot to mix its plans."""
