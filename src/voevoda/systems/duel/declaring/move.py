"""A declaration worked out: its cost, its dice and the blow that it would deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from voevoda.core.faults import Fault, Key, illegal
from voevoda.core.messages import Msg
from voevoda.systems.duel.orders import Colour, Deed
from voevoda.systems.duel.state import Bout, Fighter
from voevoda.systems.duel.tables.body import DamageType, Flank, Part, Zone
from voevoda.systems.duel.tables.manoeuvres import Manoeuvre

Role: TypeAlias = Literal["attack", "defence", "shot", "solo"]
# What a cost is for (`reach`, `terrain` and the like, or a manoeuvre's id), and its dice.
Costs: TypeAlias = tuple[tuple[str, int], ...]


class Barred(Exception):
    """A declaration can't be made. `why` ends the key of a message, and `path` is the cause."""

    def __init__(self, why: str, *path: Key, **details: float | str) -> None:
        super().__init__(why)
        self.why, self.path, self.details = why, path, details

    @property
    def fault(self) -> Fault:
        return illegal(Msg(f"duel-barred-{self.why}", **self.details), *self.path)


@dataclass(frozen=True, slots=True)
class Footing:
    """What a fighter knows as he declares."""

    colour: Colour | None = None  # if he has had to choose one
    target: str | None = None  # whom he picked with it
    # Those who attack him, each with the dice of the attack, or 0 if they are not known.
    threats: Mapping[str, int] = field(default_factory=dict)
    # Dice that the pool can't pay for are cut, not refused.
    trims: bool = False


@dataclass(frozen=True, slots=True)
class Blow:
    damage: int = 0
    type: DamageType = "blunt"
    table: Literal["swing", "thrust"] = "thrust"
    ap: int = 0
    shock: int = 0
    thin: bool = False
    winged: int = 0
    muscle: bool = True  # Combat Strength adds to it
    missile: bool = False
    burns: int = 0
    scatters: int = 0


@dataclass(slots=True, kw_only=True)
class Move:
    fighter: Fighter
    id: str
    row: Manoeuvre
    role: Role
    deed: Deed
    foe: Fighter | None = None
    bout: Bout | None = None
    instants: tuple[str, ...] = ()
    tn: int | None = None  # before posture; None if nothing is rolled
    reach: int = 1
    blow: Blow = Blow()
    costs: Costs = ()
    dice: int = 0
    most_dice: int = 0
    free_dice: int = 0
    melee_dice: int = 0  # those of the pool that a shot gives up for the round
    successes: int | None = None  # once rolled

    @property
    def cost(self) -> int:
        return sum(dice for _, dice in self.costs)

    @property
    def zone(self) -> Zone:
        return self.deed.zone or "chest"

    @property
    def flank(self) -> Flank:
        return self.deed.side or "right"

    @property
    def part(self) -> Part:
        """The part named, or else the one that the manoeuvre most plainly means."""
        if self.deed.part is None and self.bout and "held_limb" in self.row.needs:
            held = self.bout.held_by(self.fighter.id)
            return next((part for part in held if part not in ("head", "torso")), "torso")
        return self.deed.part or "torso"


@dataclass(frozen=True, slots=True)
class Prepared:
    """`fighter` is a copy of him with his instants done; the main manoeuvre is the first move."""

    fighter: Fighter
    moves: tuple[Move, ...]
    instants: Costs

    @property
    def cost(self) -> int:
        return sum(dice for _, dice in self.instants) + sum(move.cost for move in self.moves)

    @property
    def melee_dice(self) -> int:
        return sum(move.melee_dice for move in self.moves)

    @property
    def spent(self) -> int:
        return self.cost + sum(move.dice for move in self.moves)

    @property
    def attack(self) -> Move | None:
        return next((move for move in self.moves if move.role == "attack"), None)
