"""The world between two turns. Its mappings are sorted by id, so listing order decides nothing.

The map is open: provinces and armies are shown whole, so they have no marks of their own.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, PositiveInt

from voevoda.core.turns import Outcome
from voevoda.kit.abilities.state import RuleState, bonuses_of
from voevoda.kit.copying import Copyable
from voevoda.kit.visibility import Known, Own, Public, Record
from voevoda.systems.realm.mechanics.clock import Clock
from voevoda.systems.realm.mechanics.relations import Relations
from voevoda.systems.realm.rules import LARGEST_NUMBER, Count, Positive, Rank, Rules

T = TypeVar("T")
PartT = TypeVar("PartT", bound=Copyable)
Health = Literal["well", "wounded", "dead"]
Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]
LastTurn = Annotated[int, Field(ge=1, le=1000)]


@dataclass
class Province(Copyable, Record):
    name: Public[str]
    region: Public[str | None]
    pos: Public[tuple[Coordinate, Coordinate] | None]
    neighbours: Public[tuple[str, ...]]
    castle: Public[bool]
    owner: Public[str | None]
    population: Public[Count]
    wealth: Public[Count]
    siege: Public[Count] = 0  # turns so far
    terrain: Public[str | None] = None
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None
    # What rules would add to `wealth` beyond its bounds, so that they can be lifted exactly.
    wealth_owed: Public[int] = 0

    @property
    def own_wealth(self) -> int:
        """Without the GM's own rules."""
        return self.wealth + self.wealth_owed - sum(by for _, by in bonuses_of(self, "wealth"))

    def add_wealth(self, by: int) -> None:
        whole = self.wealth + self.wealth_owed + by
        self.wealth = max(0, min(whole, LARGEST_NUMBER))
        self.wealth_owed = whole - self.wealth


@dataclass
class House(Record, Copyable):
    name: Public[str]
    rank: Public[Rank]
    home: Public[str]
    liege: Public[str | None]
    colour: Public[str | None]
    mustered: Public[bool]
    gold: Public[int] = 0  # for the coming turn
    extra_gold: Public[int] = 0  # the GM's modifier to each refill
    # Last turn's spending by actor, since one seat must not learn what another spent.
    paid: dict[str, int] = field(default_factory=dict)
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None


@dataclass
class Army(Copyable, Record):
    name: Public[str]
    side: Public[str]
    at: Public[str | None]
    strength: Public[Annotated[int, Field(ge=0)]]
    commander: Public[str | None]  # None: a captain who is always present
    inside: Public[bool] = False
    besieging: Public[bool] = False
    status: Public[Literal["active", "disbanded", "destroyed"]] = "active"
    modifier: Public[int] = 0  # the GM's, to its strength in battle
    turns_orphaned: Public[Count] = 0  # spent under a dead commander
    traits: Public[tuple[str, ...]] = ()
    rule_state: Public[RuleState | None] = None

    def remove(self, status: Literal["disbanded", "destroyed"]) -> None:
        self.status, self.at, self.strength = status, None, 0
        self.inside = self.besieging = False


@dataclass
class Character(Record, Copyable):
    """Other houses take him to be well. They see the `Known` fields only once he is dead."""

    guesses: ClassVar = {"hits": 1, "full_hits": 1}
    hidden_as = "null"

    name: Public[str]
    side: Public[str]
    combatant: Public[bool]
    knight: Public[bool]
    hits: Known[Count]
    full_hits: Own[Positive]
    status: Known[Health] = "well"
    dishonoured: Public[bool] = False
    absent: Own[bool] = False  # in the coming turn
    traits: Public[tuple[str, ...]] = ()
    rule_state: Known[RuleState | None] = None


@dataclass(frozen=True, slots=True)
class Tournament(Record):
    draw: Public[tuple[tuple[str, str], ...]] = ()  # all of this round's bouts
    pairs: Public[tuple[tuple[str, str], ...]] = ()  # those still to fight
    through: Public[tuple[str, ...]] = ()
    bye: Public[str | None] = None
    champion: Public[str | None] = None


@dataclass(frozen=True, slots=True)
class Battle(Record):
    strength: Public[dict[str, int]]
    winners: Public[tuple[str, ...]] = ()
    # While the turn waits: the armies on the open card, with their houses, and how many of the
    # GM's results had been used here before it.
    on_card: Public[dict[str, str]] = field(default_factory=dict)
    results_used: Public[int] = 0
    # The strength that each army on the card has left to lose, without its bonuses.
    troops: Public[dict[str, int]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Result:
    """The GM's word on a battle of the coming turn."""

    at: str
    winner: str | None  # None: decide by strength
    losses: dict[str, int]
    wounded: tuple[str, ...]
    killed: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The GM's own map. Each `pos` is then a pixel of it."""

    picture: str
    size: tuple[PositiveInt, PositiveInt]
    names: bool


@dataclass
class World(Record, Copyable):
    turn: Public[Count]
    last_turn: Public[LastTurn]
    provinces: Public[dict[str, Province]]
    sides: Public[dict[str, House]]
    armies: Public[dict[str, Army]]
    characters: Public[dict[str, Character]]
    relations: Public[Relations]
    clock: Public[Clock | None] = None
    map: Public[Backdrop | None] = None
    tournaments: Public[dict[str, Tournament]] = field(default_factory=dict)
    battles: Public[dict[str, Battle]] = field(default_factory=dict)
    results: tuple[Result, ...] = ()
    united: Public[bool] = False  # a capture has left one camp all the land
    declared: Outcome | None = None  # by the GM
    rule_state: Public[RuleState | None] = None

    def __copy__(self) -> Self:
        twin = super().__copy__()
        twin.__dict__.pop("memo", None)
        return twin

    def working_copy(self) -> "World":
        return replace(
            self,
            provinces=_copied(self.provinces),
            sides=_copied(self.sides),
            armies=_copied(self.armies),
            characters=_copied(self.characters),
            tournaments=dict(self.tournaments),
        )

    @cached_property
    def memo(self) -> dict[str, Any]:
        """A cache for views of a finished world, which never changes. A copy's starts empty."""
        return {}

    @property
    def outcome(self) -> Outcome | None:
        if self.declared is not None:
            return self.declared
        if not self.united and self.turn < self.last_turn:
            return None
        most = max((wealths := self.wealths()).values())
        richest = tuple(side for side, wealth in wealths.items() if wealth == most)
        return Outcome(richest if len(richest) == 1 else ())

    @property
    def paused(self) -> bool:
        """Whether the coming turn has stopped for live battles."""
        return any(battle.on_card for battle in self.battles.values())

    @property
    def waiting(self) -> tuple[str, ...]:
        """The provinces whose live results are owed."""
        return tuple(
            at
            for at, battle in self.battles.items()
            if battle.on_card and len(self.results_at(at)) == battle.results_used
        )

    def results_at(self, province: str) -> list[Result]:
        return [result for result in self.results if result.at == province]

    def in_the_field(self) -> list[tuple[str, Army, str]]:
        """Each active army, with its id and its province."""
        return [(id_, army, army.at) for id_, army in self.armies.items() if army.at is not None]

    def by_province(self) -> dict[str, dict[str, Army]]:
        """The armies in each province that has any."""
        manned: dict[str, dict[str, Army]] = {}
        for id_, army, at in self.in_the_field():
            manned.setdefault(at, {})[id_] = army
        return manned

    def armies_of(self, side: str) -> dict[str, Army]:
        return {id_: army for id_, army in self.armies.items() if army.side == side and army.at}

    def army_led_by(self, character: str) -> str | None:
        led = (id_ for id_, army, _ in self.in_the_field() if army.commander == character)
        return next(led, None)

    def add_army(self, id_: str, army: Army) -> None:
        self.armies = by_id({**self.armies, id_: army})
        self.sides[army.side].mustered = True

    def distances_from(self, start: str) -> dict[str, int]:
        """In borders, the nearest first."""
        gaps, queue = {start: 0}, [start]
        for at in queue:
            new = [to for to in self.provinces[at].neighbours if to not in gaps]
            gaps |= dict.fromkeys(new, gaps[at] + 1)
            queue += new
        return gaps

    def hostile(self, first: str, second: str | None) -> bool:
        return second in self.relations.enemies(first)

    def holds(self, side: str, province: str) -> bool:
        """Whether the province is owned in the house's camp."""
        return self.provinces[province].owner in self.relations.camp(side)

    def is_besieged(self, side: str, province: str) -> bool:
        return self.provinces[province].siege > 0 and self.holds(side, province)

    def wealths(self) -> dict[str, int]:
        wealths = dict.fromkeys(self.sides, 0)
        for land in self.provinces.values():
            if land.owner is not None:
                wealths[land.owner] += land.wealth
        return wealths

    def home_of(self, side: str) -> Province:
        return self.provinces[self.sides[side].home]

    def purse(self, side: str) -> int:
        return max(0, self.sides[side].gold)

    def why_leaderless(
        self, rules: Rules, commander: str | None
    ) -> Literal["absent", "wounded", "dead"] | None:
        if commander is None:
            return None
        character = self.characters[commander]
        if character.status == "dead":
            return "dead"
        if character.status == "wounded" and not rules.wounded_commanders:
            return "wounded"
        return "absent" if character.absent else None

    def refill_gold(self, rules: Rules) -> None:
        incomes = self.wealths()
        if rules.upkeep == "every_turn":
            for _, army, _ in self.in_the_field():
                incomes[army.side] -= army.strength
        for side, house in self.sides.items():
            house.gold = max(0, incomes[side]) + house.extra_gold
            if house.rule_state is not None:
                house.gold += sum(by for _, by in bonuses_of(house, "income"))

    def settle_loyalties(self) -> None:
        """Only the owner's camp can be inside a castle, and only its enemies can besiege it."""
        for _, army, at in self.in_the_field():
            land = self.provinces[at]
            army.inside = army.inside and land.castle and self.holds(army.side, at)
            army.besieging = army.besieging and land.castle and self.hostile(army.side, land.owner)

    def settle_castles(self) -> None:
        """End each siege that has no besieger, and open the gates where no enemy is left."""
        self.settle_loyalties()
        manned = self.by_province()
        for at, land in self.provinces.items():
            if not land.castle or at not in manned:
                land.siege = 0
                continue
            here = manned[at].values()
            if not any(army.besieging for army in here):
                land.siege = 0
            for army in here:
                army.inside = army.inside and any(self.hostile(army.side, o.side) for o in here)


def by_id(items: dict[str, T]) -> dict[str, T]:
    return dict(sorted(items.items()))


def _copied(items: dict[str, PartT]) -> dict[str, PartT]:
    return {id_: item.__copy__() for id_, item in items.items()}
