"""The battle between two rounds."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from voevoda.kit.army.classes import UnitClass, is_foot
from voevoda.kit.army.command import Division, TypedLeader
from voevoda.kit.army.figures import Rating, Share
from voevoda.kit.army.morale import Mood, break_point
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import Profile
from voevoda.kit.copying import Copyable
from voevoda.systems.clash.setup.scenario import WEEK, HealingDays, Walls
from voevoda.systems.clash.tables import Intel, Stance

Status = Literal["active", "destroyed", "routed", "absent"]
Ending = Literal["annihilation", "collapse", "withdrawal", "no_battle", "declared"]
# What has put a leader out: an episode, the loss of his unit, or the GM's `take_out`.
Exit = Literal["episode", "unit", "gm"]
Whole = Annotated[int, Field(ge=0)]
CASUALTIES = ("dead", "wounded", "returning", "captured", "deserted")


@dataclass(kw_only=True)
class Unit(Copyable):
    side: str
    name: str
    class_: Annotated[UnitClass, Field(alias="class")]
    br: Rating
    morale: int = 0
    men: Whole  # less the dead and wounded, once they are counted
    wage: Whole = 0
    fearless: bool = False
    undead: bool = False
    dead_share: Share | None = None
    br_bonus: int = 0  # the GM's modifiers; they count only in the attack
    status: Status = "active"
    mood: Mood = "steady"
    committed: bool = False  # in the last round
    seen: bool = False  # by everyone
    came_late: bool = False  # after the enemy's scouts had looked
    dead: Whole = 0
    wounded: Whole = 0
    returning: Whole = 0
    captured: Whole = 0
    deserted: Whole = 0
    record: Profile  # as it was mustered, with the figures that only a map needs

    @property
    def can_fight(self) -> bool:
        return self.status == "active" and self.mood != "retreating"

    @property
    def is_lost(self) -> bool:
        return self.status in ("destroyed", "routed")

    @property
    def feels_fear(self) -> bool:
        return not (self.fearless or self.undead)

    @property
    def is_swift(self) -> bool:
        """Mounted or flying."""
        return not is_foot(self.class_)

    @property
    def full_men(self) -> int:
        return self.men + self.dead + self.wounded

    @property
    def profile(self) -> Profile:
        """The record with today's figures."""
        kept = ("class_", "br", "morale", "wage", "fearless", "undead", "dead_share")
        today = {key: getattr(self, key) for key in kept}
        return replace(self.record, name=self.name, men=self.full_men, **today)


@dataclass(kw_only=True)
class Leader(Copyable):
    side: str
    name: str
    unit: str | None = None
    status: Literal["active", "out"] = "active"
    out_by: Exit | None = None
    grit: int
    # An episode has put him out. Episodes follow the checks, so he still makes this round's.
    falling: bool = False
    sheet: TypedLeader


@dataclass(frozen=True, slots=True)
class Episodes:
    """What the GM has entered for the coming round."""

    hits: Whole = 0
    modifier: int = 0
    morale: int = 0


@dataclass(frozen=True, slots=True)
class Scouting:
    """What a side's scouts learnt of the enemy."""

    learnt: Intel = "nothing"
    least_men: int | None = None
    most_men: int | None = None
    divisions: int | None = None


@dataclass(frozen=True, slots=True)
class Volley:
    """One side's attack in one round."""

    dice: int
    hits: int


@dataclass(kw_only=True)
class Side(Copyable):
    name: str
    general: str | None = None
    divisions: dict[str, Division]
    stance: Stance = "offensive"
    aware: bool = True
    scouting: Scouting = Scouting()
    vanguard: tuple[str, ...] = ()
    rearguard: tuple[str, ...] = ()
    modifier: int = 0
    morale: int = 0
    high_ground: bool = False
    walls: Walls | None = None
    dead_share: Share | None = None
    healing_days: HealingDays = WEEK
    surprised: bool = False
    enveloped: bool = False
    trapped: bool = False
    pending: Annotated[float, Field(ge=0, le=10**9)] = 0
    episodes: Episodes = Episodes()
    br: float = 0  # of the last attack
    volleys: tuple[Volley, ...] = ()
    prisoners: Whole = 0
    ransom: Whole = 0
    spoils: Whole = 0


@dataclass(kw_only=True)
class Battle(Copyable):
    scale: Scale = "company"
    both_seated: bool = False  # each side has a player
    situation: str = "none"
    rounds: Whole = 0  # fought so far
    outcome: Ending | None = None
    winner: str | None = None
    sides: dict[str, Side]
    units: dict[str, Unit]
    leaders: dict[str, Leader]

    def working_copy(self) -> Self:
        twin = copy(self)
        twin.sides = {id_: copy(side) for id_, side in self.sides.items()}
        twin.units = {id_: copy(unit) for id_, unit in self.units.items()}
        twin.leaders = {id_: copy(leader) for id_, leader in self.leaders.items()}
        return twin

    def forget_episodes(self) -> None:
        for side in self.sides.values():
            side.episodes = Episodes()
        for leader in self.leaders.values():
            leader.falling = False

    def enemy_of(self, side: str) -> str:
        return next(other for other in self.sides if other != side)

    def is_surprised(self, side: str) -> bool:
        """In the coming round."""
        return self.sides[side].surprised and self.rounds == 0

    def army(self, side: str) -> dict[str, Unit]:
        """The side's units that are part of the battle, the lost ones included."""
        return {id_: u for id_, u in self.units.items() if u.side == side and u.status != "absent"}

    def break_point(self, side: str) -> int:
        return break_point(len(self.army(side)))

    def lost(self, side: str) -> int:
        return sum([unit.is_lost for unit in self.units.values() if unit.side == side])

    def casualties(self, side: str) -> dict[str, Any]:
        """They are counted only when the battle ends."""
        if self.outcome is None:
            return dict.fromkeys(CASUALTIES, 0)
        army = self.army(side).values()
        return {kind: sum(getattr(unit, kind) for unit in army) for kind in CASUALTIES}

    def is_here(self, leader: Leader) -> bool:
        return leader.unit is None or self.units[leader.unit].status != "absent"

    def can_check(self, leader: Leader) -> bool:
        return (leader.status == "active" or leader.falling) and self.is_here(leader)

    def has_fallen(self, leader: Leader) -> bool:
        """He is hurt: he has neither fled with his unit nor been called away."""
        if leader.out_by == "gm":
            return False
        return self._is_overrun(leader) or (leader.status == "out" and leader.out_by != "unit")

    def is_taken(self, leader: Leader) -> bool:
        """He lay among the loser's wounded."""
        is_defeated = self.winner not in (None, leader.side)
        return is_defeated and self._is_overrun(leader) and self.has_fallen(leader)

    def _is_overrun(self, leader: Leader) -> bool:
        """His unit is destroyed, or, if he has none, every unit of his side."""
        own = (u for u in self.units.values() if u.side == leader.side)
        around = [self.units[leader.unit]] if leader.unit else own
        return all(unit.status == "destroyed" for unit in around)

    def leading(self, side: str) -> dict[str, Leader]:
        return {
            id_: leader
            for id_, leader in self.leaders.items()
            if leader.side == side and leader.status == "active" and self.is_here(leader)
        }

    def general(self, side: str) -> Leader | None:
        """None unless he is in the battle."""
        return self.leading(side).get(self.sides[side].general or "")

    def key(self, rounds_that_count: int) -> Hashable:
        """All that bears on who wins and who lives. Later rounds are alike, so a dull one loops."""
        if self.outcome is not None:
            return self.winner, tuple(unit.status == "destroyed" for unit in self.units.values())
        return (
            min(self.rounds, rounds_that_count),
            tuple((u.status, u.mood, u.br, u.br_bonus, u.morale) for u in self.units.values()),
            tuple((leader.status, leader.grit) for leader in self.leaders.values()),
            tuple(
                (s.pending, s.episodes, s.modifier, s.morale, s.enveloped, s.trapped)
                for s in self.sides.values()
            ),
            tuple(map(self.is_surprised, self.sides)),
        )
