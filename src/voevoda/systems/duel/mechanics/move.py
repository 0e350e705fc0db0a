"""A declaration worked out: its cost, its dice and the blow that it would deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from voevoda.core.faults import Fault, Key, illegal
from voevoda.core.messages import Msg
from voevoda.systems.duel.declarations import Colour, Deed
from voevoda.systems.duel.state import Bout, Fighter
from voevoda.systems.duel.tables.body import DamageType, Flank, Location, Part, Zone
from voevoda.systems.duel.tables.manoeuvres import Manoeuvre

Stage: TypeAlias = Literal["renounce", "initiative", "declare", "answer"]
Role: TypeAlias = Literal["attack", "defence", "shot", "solo"]
# What a cost is for (`reach`, `terrain` and the like, or a manoeuvre's id), and its dice.
Costs: TypeAlias = tuple[tuple[str, int], ...]
# What the GM's own rules have added: the figure, the rule, and how much, unless that is hidden.
Shares: TypeAlias = tuple[tuple[str, str, int | None], ...]
Why: TypeAlias = Literal[
    "pool", "shot-pool", "shot-dice", "flee-dice", "blue", "stand-off", "no-initiative",
    "steal-alone", "not-instant", "not-defence", "defended-twice", "one-thing", "no-target",
    "own-side", "target-out", "too-far", "zone", "cannot-swing", "cannot-thrust", "cannot-guard",
    "weapon-useless", "shield-useless", "two-hands", "not-loaded", "no-shots", "too-weak",
    "action-late", "check-what", "no-rival", "untrained", "need-sword", "need-swinging",
    "need-thrusting", "need-piercing", "need-hook", "need-other_grip", "need-spare", "need-arm",
    "need-legs", "need-armed_foe", "need-shielded_foe", "need-shield", "need-prone", "need-unheld",
    "need-unengaged", "need-no_grapple", "need-grapple", "need-hold", "need-held", "need-held_limb",
    "need-held_head", "need-missile", "need-unloaded", "need-burning", "banned", "spent", "not-his",
]  # fmt: skip


class Barred(Exception):
    """A declaration can't be made. `path` leads to the key at fault."""

    def __init__(self, why: Why, *path: Key, **details: float | str) -> None:
        super().__init__(why)
        self.why, self.path, self.details = why, path, details

    @property
    def fault(self) -> Fault:
        return illegal(Msg(f"duel-barred-{self.why}", **self.details), *self.path)


@dataclass(frozen=True, slots=True)
class DeclarationContext:
    """What a fighter knows as he declares."""

    colour: Colour | None = None  # if he has had to choose one
    target: str | None = None  # whom he picked with it
    # Those who attack him, each with the dice of the attack, or 0 if they are not known.
    threats: Mapping[str, int] = field(default_factory=dict)
    trims: bool = False  # dice that the pool can't pay for are cut, not refused


@dataclass(frozen=True, slots=True)
class Prompt:
    """What a player is told of where his fighter stands in the stages of an exchange."""

    owes: Stage | None = None
    chooses_colour: bool = False
    colour: Colour | None = None  # the one he has named
    target: str | None = None
    threats: dict[str, int] = field(default_factory=dict)
    # The Perception of those who attack him, which is what stealing the initiative costs.
    steal_costs: dict[str, int] = field(default_factory=dict)

    def context(self, colour: Colour | None = None) -> DeclarationContext:
        colour = (colour or self.colour) if self.chooses_colour else None
        return DeclarationContext(colour, self.target, self.threats)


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
    weapon: str | None = None  # that it is made with
    costs: Costs = ()
    dice: int = 0
    most_dice: int = 0
    free_dice: int = 0
    melee_dice: int = 0  # those of the pool that a shot gives up for the round
    successes: int | None = None  # once rolled
    shares: Shares = ()  # for this once
    is_announced: bool = False  # to the rules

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

    def is_idle_defence(self, context: DeclarationContext) -> bool:
        """Whether it is a defence that no attack calls for. Flight needs none."""
        is_attacked = self.foe is not None and self.foe.id in context.threats
        return self.role == "defence" and not (is_attacked or "escape" in self.row.effects)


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
    def main(self) -> Move | None:
        return self.moves[0] if self.moves else None

    @property
    def attack(self) -> Move | None:
        return next((move for move in self.moves if move.role == "attack"), None)


@dataclass(frozen=True, slots=True)
class ShownMove:
    """A manoeuvre as others see it declared."""

    fighter: str
    manoeuvre: str
    target: str | None = None
    dice: int = 0
    instants: tuple[str, ...] = ()
    zone: Zone | None = None
    side: Flank | None = None
    location: Location | None = None
    part: Part | None = None


def with_rules(costs: Costs, shares: Costs) -> Costs:
    """The costs with what rules add to them, each by name. The sum never goes below 0."""
    for rule, by in sorted(shares, key=lambda share: -share[1]):
        if dice := max(by, -sum(paid for _, paid in costs)):
            costs += ((rule, dice),)
    return costs


def share_of(shares: Shares, figure: str) -> int:
    return sum(by or 0 for name, _, by in shares if name == figure) if shares else 0


def shown(move: Move) -> ShownMove:
    row = move.row
    at_zone, at_spot = "hit" in row.effects or row.called, "gap_hit" in row.effects
    return ShownMove(
        move.fighter.id,
        move.id,
        move.foe.id if move.foe and (move.role != "solo" or row.has("aim")) else None,
        move.dice + move.free_dice if move.tn else 0,
        move.instants,
        move.zone if at_zone else None,
        move.flank if at_zone or at_spot else None,
        (move.deed.location or "chest") if at_spot else None,
        move.part if row.has("hold", "wrench") else None,
    )
