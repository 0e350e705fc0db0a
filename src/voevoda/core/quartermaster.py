"""The protocol between battles: what a campaign needs of a rule system, and knows of it.

The campaign counts heads and coins; a system says what a head is, and what happens to it.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeAlias

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault
from voevoda.core.messages import Term, Text
from voevoda.core.schema import Model
from voevoda.core.system import RulesT
from voevoda.core.turns import StateT

TroopKind: TypeAlias = Literal["unit", "character"]


@dataclass(frozen=True, slots=True)
class Troop:
    """A unit or a character, as one system is shown it."""

    id: str
    kind: TroopKind
    sheet: Mapping[str, Any]  # as typed, at full strength; only the keys that this system knows
    full: int  # its men at full strength
    men: int  # those fit to fight now
    condition: Mapping[str, Any] = field(default_factory=dict)  # this system's own memory: JSON


@dataclass(frozen=True, slots=True)
class Situation:
    """Where a force stands, and what its faction has."""

    side: Mapping[str, Any] = field(default_factory=dict)  # the faction's keys of a battle's side
    terrain: str | None = None
    road: bool = False
    at_base: bool = False
    siege_turns: int = 0  # whole strategic turns spent under siege so far
    besieged: bool = False
    reserves: int = 0  # men that the faction can send as replacements
    limit: float | None = None  # what the faction's other troops leave of it. Given to `muster`.
    # The faction's troops that are fit and in the same place. Given to `muster`, `rest`, `apply`.
    nearby: Mapping[str, Troop] = field(default_factory=dict)


# By side, the troops that go to a battle.
Armies: TypeAlias = Mapping[str, tuple[Sequence[Troop], Situation]]


@dataclass(frozen=True, slots=True)
class Enlisted:
    name: str
    men: int  # 1 for a character, or for a unit that is not counted by the head
    cost: int = 0
    turns: int = 0  # strategic turns until a hire arrives


@dataclass(frozen=True, slots=True)
class News:
    """For the campaign's post: the message SYSTEM-note-WHAT, which is given `troop` too."""

    what: str
    values: dict[str, str | int | Term] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Fate:
    """What a battle or a span of time did to a troop. The counts are of men who were fit."""

    dead: int = 0
    captured: int = 0
    deserted: int = 0
    discharged: int = 0
    wounded: int = 0  # they come back by themselves
    days_to_heal: int = 7
    recruits: int = 0  # replacements that joined, out of the faction's reserves
    captor: str | None = None  # the side that holds the captured
    ransom: int = 0  # for each of them
    condition: dict[str, Any] | None = None  # None leaves it as it was
    sheet: dict[str, Any] = field(default_factory=dict)  # keys that change for good
    news: tuple[News, ...] = ()


@dataclass(frozen=True, slots=True)
class Disbandment:
    """How a troop is disbanded."""

    deserts: bool = False
    limit: float = 0  # that it takes until the strategic turn ends
    news: tuple[News, ...] = ()


@dataclass(frozen=True, slots=True)
class Aftermath:
    fates: dict[str, Fate]
    spoils: dict[str, int] = field(default_factory=dict)  # coins, by side


class Quartermaster(ABC, Generic[RulesT, StateT]):
    """Registered under its system's name in the entry point group `voevoda.quartermasters`.

    Like rules, it does no I/O and refuses bad input with `Refusal`.
    """

    keeps: ClassVar[Collection[TroopKind]]
    # Upkeep is coins for every `upkeep_days`, or a standing share of the faction's limit.
    upkeep_in: ClassVar[Literal["money", "limit"]] = "money"
    upkeep_days: ClassVar[int] = 30
    # The system's own entries in the ledger, by the key that marks each and names its character.
    entry_types: ClassVar[Mapping[str, type[Model]]] = {}

    def __init__(self, rules: RulesT) -> None:
        self.rules = rules

    @abstractmethod
    def keys(self, kind: TroopKind) -> Collection[str]:
        """The keys of a sheet that this system reads. Those of one battle, like `at`, are not."""

    @abstractmethod
    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        """Check a sheet, and count its men."""

    def terrains(self) -> Collection[str]:
        """The terrains that a place can have, if they matter to this system."""
        return ()

    def stances(self) -> Mapping[str, Term]:
        """Those that a force can march in, the usual one first.

        Its own is the `stance` of its situation's `side`.
        """
        return {}

    def labour(self) -> float:
        """The coins that a prisoner of its battles earns in a month."""
        return 0

    def new_faults(self, troop: Troop, situation: Situation) -> Iterable[Fault]:
        """Of a troop that can't begin as it is typed, though it may come to be so."""
        return ()

    def check_hire(self, troop: Troop, situation: Situation) -> None:
        """Refuse a troop that can't be raised once the campaign is under way."""

    def upkeep(self, troop: Troop, situation: Situation) -> float:
        return 0

    def limit_taken(self, troop: Troop, situation: Situation) -> float:
        """What the troop counts for when a hire is held against the limit."""
        return self.upkeep(troop, situation)

    def disband(self, troop: Troop, situation: Situation, dice: Dice) -> Disbandment:
        return Disbandment()

    def rest(self, troop: Troop, days: int, turns: int, situation: Situation) -> Fate:
        """What `days` out of battle do, in which `turns` strategic turns have ended.

        `situation` is as at their end. The campaign itself brings the wounded back.
        """
        return Fate()

    def apply(self, entry: Any, troop: Troop, situation: Situation) -> Fate:
        """Needed by a system with `entry_types`."""
        raise NotImplementedError

    def describe(self, troop: Troop) -> Text | None:
        """Its condition, for its owner's roster."""
        return None

    @abstractmethod
    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> dict[str, Any]:
        """A whole scenario: the GM's, with each side's troops written in as they now are.

        All the troops have men, and are of kinds that the system keeps. Whatever the GM typed
        for a side or one of its troops (a place, a stance, a general) is laid over ours, and what
        he left out gets a sensible default, places on the map included. Of the faction's `side`
        keys, those that this system doesn't know are left out.
        """

    @abstractmethod
    def aftermath(self, state: StateT, troops: Mapping[str, Troop]) -> Aftermath:
        """What became of those troops, as they were mustered, in a battle that has ended.

        The GM may have declared the end, so the state itself need not be a finished one.
        """

    def news(self, events: Sequence[Event]) -> Mapping[str, tuple[News, ...]]:
        """By troop, what to tell of the end of a scene that the ledger has played by itself."""
        return {}

    def fallen_leader(self, state: StateT, id_: str) -> list[dict[str, Any]] | None:
        """The GM's entries that take a character out after an episode; none if he is out already.

        None if this system's battles hold no episodes.
        """
        return None
