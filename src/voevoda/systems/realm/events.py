"""What can happen in a turn, and between turns."""

from dataclasses import dataclass
from typing import Literal

from voevoda.core.events import Event

Lapse = Literal[
    "absent", "wounded", "dead", "no_gold", "impossible", "no_room", "no_commander", "target_gone"
]
Bonus = Literal["attack", "backstab", "defence", "modifier"]
Decider = Literal["strength", "dice", "gm", "holder", "lot"]
LossCause = Literal["beaten", "defeat", "prepared", "unprepared", "won", "gm"]
Doom = Literal["losses", "cut_off", "clash", "castle"]


@dataclass(frozen=True, slots=True)
class Fighter:
    army: str
    side: str
    commander: str | None
    strength: int
    bonuses: tuple[tuple[Bonus, int], ...]

    @property
    def total(self) -> int:
        return max(0, self.strength + sum(bonus for _, bonus in self.bonuses))


@dataclass(frozen=True, slots=True)
class Host:
    """The armies of one camp in a battle."""

    fighters: tuple[Fighter, ...]

    @property
    def houses(self) -> list[str]:
        return sorted({fighter.side for fighter in self.fighters})

    @property
    def total(self) -> int:
        return sum(fighter.total for fighter in self.fighters)


@dataclass(frozen=True, slots=True, kw_only=True)
class Gift(Event):
    kind = "gift"
    side: str
    to: str
    gold: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Ordered(Event):
    """What an army was told to do, as far as it was paid for."""

    kind = "ordered"
    army: str
    order: dict[str, str | int | bool]
    gold: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Lapsed(Event):
    kind = "lapsed"
    army: str
    part: Literal["order", "retreat"]
    why: Lapse


@dataclass(frozen=True, slots=True, kw_only=True)
class Treaty(Event):
    kind = "treaty"
    change: Literal["war", "betrayal", "peace", "alliance", "leave"]
    sides: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Disbanded(Event):
    kind = "disbanded"
    army: str
    orphaned: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Raised(Event):
    kind = "raised"
    army: str
    at: str
    how: Literal["muster", "levy", "reinforcement"]
    gained: int
    strength: int
    # Before and after.
    population: tuple[int, int]
    wealth: tuple[int, int]
    commander: str | None = None  # of a new army


@dataclass(frozen=True, slots=True, kw_only=True)
class HeadOn(Event):
    kind = "head_on"
    at: str
    beyond: str  # where the halted armies were going
    halted: tuple[str, ...]
    advancing: tuple[str, ...]
    strengths: tuple[int, int]  # of the halted, and of the others


@dataclass(frozen=True, slots=True, kw_only=True)
class Marched(Event):
    kind = "marched"
    army: str
    start: str
    end: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheltered(Event):
    kind = "sheltered"
    army: str
    at: str
    beaten: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Routed(Event):
    """A leaderless army has lost without a fight."""

    kind = "routed"
    army: str
    at: str


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleCard(Event):
    kind = "battle_card"
    at: str
    hosts: tuple[Host, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ResultEntered(Event):
    kind = "result_entered"
    at: str
    winner: str | None
    withdrawn: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Fought(Event):
    """Under dice, the first rolls are the hosts' own, in their order; a lot comes last."""

    kind = "fought"
    at: str
    hosts: tuple[Host, ...]
    winners: tuple[str, ...]
    decided_by: Decider
    with_dice: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Weakened(Event):
    kind = "weakened"
    army: str
    at: str
    old: int
    new: int
    cause: LossCause


@dataclass(frozen=True, slots=True, kw_only=True)
class Retreated(Event):
    kind = "retreated"
    army: str
    at: str
    to: str
    from_castle: bool = False  # which has fallen


@dataclass(frozen=True, slots=True, kw_only=True)
class Destroyed(Event):
    kind = "destroyed"
    army: str
    at: str
    cause: Doom


@dataclass(frozen=True, slots=True, kw_only=True)
class Besieged(Event):
    kind = "besieged"
    at: str
    by: tuple[str, ...]  # no army: the siege is lifted
    turns: int
    of: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Captured(Event):
    kind = "captured"
    at: str
    side: str
    loser: str
    castle: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Ended(Event):
    kind = "ended"
    cause: Literal["last_turn", "united"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Fate(Event):
    kind = "fate"
    character: str
    fate: Literal["absent", "wounded", "dead", "healed", "knighted", "dishonoured"]
    at: str | None = None  # the battle
    stays_in: bool = False  # the tournament, though dishonoured


@dataclass(frozen=True, slots=True, kw_only=True)
class Appointed(Event):
    kind = "appointed"
    character: str
    army: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Struck(Event):
    kind = "struck"
    character: str
    by: str
    lost: int
    left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Deed(Event):
    """Who did it. What became of the victim is told apart, to a wider audience."""

    kind = "deed"
    deed: Literal["duel", "finish", "poison", "stealth"]
    by: str
    victim: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Drawn(Event):
    kind = "drawn"
    tournament: str
    pairs: tuple[tuple[str, str], ...]
    bye: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Bout(Event):
    kind = "bout"
    tournament: str
    winner: str
    loser: str
    how: Literal["fought", "walkover", "void"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Crowned(Event):
    kind = "crowned"
    tournament: str
    champion: str | None


EVENTS: tuple[type[Event], ...] = (
    Gift, Ordered, Lapsed, Treaty, Disbanded, Raised, HeadOn, Marched, Sheltered, Routed,
    BattleCard, ResultEntered, Fought, Weakened, Retreated, Destroyed, Besieged, Captured, Ended,
    Fate, Appointed, Struck, Deed, Drawn, Bout, Crowned,
)  # fmt: skip
