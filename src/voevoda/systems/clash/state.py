"""The battle between two rounds."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from voevoda.kit.abilities.state import Holder, Number, RuleState, bonuses_of
from voevoda.kit.army.classes import UnitClass
from voevoda.kit.army.command import Division, TypedLeader
from voevoda.kit.army.figures import Rating, Share
from voevoda.kit.army.morale import Mood, break_point
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import Profile
from voevoda.kit.copying import Copyable
from voevoda.kit.visibility import Known, Public, Record
from voevoda.systems.clash.setup.scenario import WEEK, HealingDays, Walls
from voevoda.systems.clash.tables import Intel, Stance

Status = Literal["active", "destroyed", "routed", "absent"]
Defeat = Literal["annihilation", "collapse", "withdrawal"]
Ending = Literal[Defeat, "no_battle", "declared"]
# What has put a leader out: an episode, the loss of his unit, or the GM's `take_out`.
OutBy = Literal["episode", "unit", "gm"]
Count = Annotated[int, Field(ge=0)]
_ClassKey = Annotated[UnitClass, Field(alias="class")]
_CASUALTIES = ("dead", "wounded", "returning", "captured", "deserted")
_LEAST_TOUGHNESS = 0.25


def share_of(piece: Holder, figure: str) -> Number:
    """What the GM's own rules add to a figure."""
    return sum(by for _, by in bonuses_of(piece, figure)) if piece.rule_state else 0


@dataclass(kw_only=True)
class Unit(Copyable, Record):
    hidden_as = "null"
    guesses: ClassVar = {"br": 1}

    side: Public[str]
    name: Public[str]
    class_: Public[_ClassKey]
    br: Known[Rating]
    morale: Known[int] = 0
    men: Known[Count]  # less the dead and wounded, once they are counted
    wage: Known[Count] = 0
    fearless: Known[bool] = False
    undead: Known[bool] = False
    dead_share: Known[Share | None] = None
    br_bonus: Known[Number] = 0  # modifiers; they count only in the attack
    hits_taken: Known[Annotated[Number, Field(ge=0)]] = 0  # that no other unit can pay for
    traits: Public[tuple[str, ...]] = ()
    rule_state: Known[RuleState | None] = None
    status: Public[Status] = "active"
    mood: Public[Mood] = "steady"
    committed: Public[bool] = False  # in the last round
    seen: Known[bool] = False  # by everyone
    came_late: Known[bool] = False  # after the enemy's scouts had looked
    dead: Public[Count] = 0
    wounded: Public[Count] = 0
    returning: Public[Count] = 0
    captured: Public[Count] = 0
    deserted: Public[Count] = 0
    record: Known[Profile]  # as it was mustered, with the figures that only `field` uses

    @property
    def can_fight(self) -> bool:
        return self.status == "active" and self.mood != "retreating"

    @property
    def is_lost(self) -> bool:
        return self.status in ("destroyed", "routed")

    @property
    def keyed_traits(self) -> tuple[str, ...]:
        """The abilities that it holds by keys of their own."""
        return ("fearless",) * self.fearless + ("undead",) * self.undead

    @property
    def toughness(self) -> float:
        """The hits that destroy it."""
        if self.rule_state is None and not self.hits_taken:
            return self.br
        left = self.br + share_of(self, "toughness") - self.hits_taken
        return max(_LEAST_TOUGHNESS, round(left, 6))

    @property
    def full_men(self) -> int:
        return self.men + self.dead + self.wounded

    @property
    def profile(self) -> Profile:
        """The record with today's figures."""
        kept = ("class_", "br", "morale", "wage", "fearless", "undead", "dead_share", "traits")
        today = {key: getattr(self, key) for key in kept}
        return replace(self.record, name=self.name, men=self.full_men, **today)


@dataclass(kw_only=True)
class Leader(Copyable, Record):
    hidden_as = "null"
    guesses: ClassVar = {"grit": 2, "sheet": TypedLeader.model_construct()}

    side: Public[str]
    name: Public[str]
    unit: Public[str | None] = None
    status: Public[Literal["active", "out"]] = "active"
    out_by: Public[OutBy | None] = None
    grit: Known[int]
    # An episode has put him out. Episodes follow the checks, so he still makes this round's.
    falling: Public[bool] = False
    sheet: Known[TypedLeader]
    traits: Public[tuple[str, ...]] = ()
    rule_state: Known[RuleState | None] = None


@dataclass(frozen=True, slots=True)
class Hits:
    count: Count
    kinds: tuple[str, ...] = ()  # of damage, and `melee` or `shot`


@dataclass(frozen=True, slots=True)
class Episodes:
    """What the GM has entered for the coming round."""

    hits: Count = 0
    modifier: int = 0
    morale: int = 0


_NO_EPISODES = Episodes()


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
class Side(Copyable, Record):
    hidden_as = "null"
    guesses: ClassVar = {"divisions": {}}

    name: Public[str]
    general: Public[str | None] = None
    divisions: Known[dict[str, Division]]
    stance: Known[Stance] = "offensive"
    aware: Known[bool] = True
    scouting: Known[Scouting] = Scouting()
    vanguard: Known[tuple[str, ...]] = ()
    rearguard: Known[tuple[str, ...]] = ()
    modifier: Public[int] = 0
    morale: Known[int] = 0
    high_ground: Public[bool] = False
    walls: Public[Walls | None] = None
    dead_share: Known[Share | None] = None
    healing_days: Public[HealingDays] = WEEK
    surprised: Public[bool] = False
    enveloped: Public[bool] = False
    trapped: Public[bool] = False
    pending: Known[Annotated[float, Field(ge=0, le=10**9)]] = 0
    episodes: Public[Episodes] = Episodes()
    hits_due: Public[tuple[Hits, ...]] = ()  # from rules, until the army commits its units
    br: Known[float] = 0  # of the last attack
    volleys: Public[tuple[Volley, ...]] = ()
    prisoners: Public[Count] = 0
    ransom: Public[Count] = 0
    spoils: Public[Count] = 0
    traits: Public[tuple[str, ...]] = ()
    rule_state: Known[RuleState | None] = None


@dataclass(kw_only=True)
class Battle(Copyable, Record):
    scale: Public[Scale] = "company"
    both_seated: Public[bool] = False  # each side has a player
    situation: Public[str] = "none"
    rounds: Public[Count] = 0  # fought so far
    outcome: Public[Ending | None] = None
    winner: Public[str | None] = None
    sides: Public[dict[str, Side]]
    units: Public[dict[str, Unit]]
    leaders: Public[dict[str, Leader]]
    rule_state: Public[RuleState | None] = None

    def working_copy(self) -> Self:
        twin = self.__copy__()  # `copy` takes as long again to find the method
        twin.sides = {id_: side.__copy__() for id_, side in self.sides.items()}
        twin.units = {id_: unit.__copy__() for id_, unit in self.units.items()}
        twin.leaders = {id_: leader.__copy__() for id_, leader in self.leaders.items()}
        return twin

    def forget_episodes(self) -> None:
        for side in self.sides.values():
            side.episodes = _NO_EPISODES
        for leader in self.leaders.values():
            leader.falling = False

    def enemy_of(self, side: str) -> str:
        first, second = self.sides
        return second if side == first else first

    def is_surprised(self, side: str) -> bool:
        """In the coming round."""
        return self.sides[side].surprised and self.rounds == 0

    def army(self, side: str) -> dict[str, Unit]:
        """The side's units that are part of the battle, the lost ones included."""
        return {id_: u for id_, u in self.units.items() if u.side == side and u.status != "absent"}

    def fit_units(self, side: str) -> dict[str, Unit]:
        return {id_: u for id_, u in self.units.items() if u.side == side and u.can_fight}

    def active_units(self, side: str) -> dict[str, Unit]:
        """Those that are still on the field, even if they are retreating."""
        return {id_: u for id_, u in self.units.items() if u.side == side and u.status == "active"}

    def line(self, side: str) -> dict[str, Unit]:
        """Its committed units, or all of them while none is."""
        active = self.active_units(side)
        return {id_: unit for id_, unit in active.items() if unit.committed} or active

    def unit_of(self, id_: str) -> str | None:
        """A unit itself, or the one that a leader is with."""
        leader = self.leaders.get(id_)
        return leader.unit if leader else id_ if id_ in self.units else None

    def troops_of(self, id_: str) -> list[Unit]:
        """A unit itself, a leader's unit, or an army's line."""
        unit = self.unit_of(id_)
        return [self.units[unit]] if unit else list(self.line(id_).values())

    def frontage(self, side: str) -> int | None:
        """How many units the side may commit; None if any number."""
        if by := share_of(self.sides[side], "frontage"):
            return max(1, self.usual_frontage(side) + int(by))
        return self._room_at_walls(side)

    def usual_frontage(self, side: str) -> int:
        return self._room_at_walls(side) or len(self.fit_units(side))

    def _room_at_walls(self, side: str) -> int | None:
        own, enemy = self.sides[side].walls, self.sides[self.enemy_of(side)].walls
        limits = [own.capacity] if own else []
        limits += [enemy.capacity + enemy.breaches] if enemy else []
        return min(limits, default=None)

    def break_point(self, side: str) -> int:
        by = int(share_of(self.sides[side], "break_point"))
        return max(1, self.usual_break_point(side) + by) if by else self.usual_break_point(side)

    def usual_break_point(self, side: str) -> int:
        return break_point(len(self.army(side)))

    def lost(self, side: str) -> int:
        return sum([unit.is_lost for unit in self.units.values() if unit.side == side])

    def casualties(self, side: str) -> dict[str, Any]:
        """They are counted only when the battle ends."""
        if self.outcome is None:
            return dict.fromkeys(_CASUALTIES, 0)
        army = self.army(side).values()
        return {kind: sum(getattr(unit, kind) for unit in army) for kind in _CASUALTIES}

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
        """He is captured along with the loser's wounded."""
        is_defeated = self.winner not in (None, leader.side)
        return is_defeated and self._is_overrun(leader) and self.has_fallen(leader)

    def _is_overrun(self, leader: Leader) -> bool:
        """His unit is destroyed, or, if he has none, every unit of his side."""
        own = (u for u in self.units.values() if u.side == leader.side)
        around = [self.units[leader.unit]] if leader.unit else own
        return all(unit.status == "destroyed" for unit in around)

    def active_leaders(self, side: str) -> dict[str, Leader]:
        return {
            id_: leader
            for id_, leader in self.leaders.items()
            if leader.side == side and leader.status == "active" and self.is_here(leader)
        }

    def general(self, side: str) -> Leader | None:
        """None unless he is in the battle."""
        return self.active_leaders(side).get(self.sides[side].general or "")

    def key(self, rounds_that_count: int) -> Hashable:
        """All that bears on who wins and who lives. A late round with no effect keeps it."""
        if self.outcome is not None:
            return self.winner, tuple(unit.status == "destroyed" for unit in self.units.values())
        return (
            min(self.rounds, rounds_that_count),
            tuple(
                (u.status, u.mood, u.br, u.br_bonus, u.morale, u.hits_taken, u.rule_state)
                for u in self.units.values()
            ),
            tuple((one.status, one.grit, one.rule_state) for one in self.leaders.values()),
            tuple(
                (s.pending, s.episodes, s.hits_due, s.modifier, s.morale, s.enveloped, s.trapped)
                for s in self.sides.values()
            ),
            tuple((self.is_surprised(id_), s.rule_state) for id_, s in self.sides.items()),
        )
