"""The state of a campaign. These shapes are the ledger file's format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from voevoda.core.faults import Key, Refusal, find, illegal
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import Aftermath, Troop, TroopKind
from voevoda.core.scenario import Seat

Account = Literal[
    "start", "income", "spoils", "ransom", "sales", "labour", "gifts", "hiring", "upkeep", "gm"
]


@dataclass
class Tally:
    """Every man ever raised is counted here, or is still in a troop or a prison."""

    raised: int = 0
    dead: int = 0
    deserted: int = 0
    discharged: int = 0
    sold: int = 0  # by their captors


@dataclass
class Faction:
    name: str
    limit: float | None
    income: int  # each strategic turn
    reserves: int
    side: dict[str, Any]
    money: int = 0
    upkeep_owed: float = 0  # less than a coin, carried to the next day
    labour_owed: float = 0  # likewise
    parting_limit: float = 0  # taken by the troops that were disbanded in this strategic turn
    accounts: dict[Account, int] = field(default_factory=dict)  # they sum to `money`
    tally: Tally = field(default_factory=Tally)

    def add_money(self, account: Account, coins: int) -> None:
        if coins:
            self.money += coins
            self.accounts[account] = self.accounts.get(account, 0) + coins


@dataclass
class Place:
    name: str
    terrain: str | None
    road: bool
    base_of: tuple[str, ...]


@dataclass
class Force:
    name: str
    faction: str
    place: str
    besieged: bool = False
    siege_turns: int = 0
    is_gone: bool = False  # merged away or disbanded
    stance: str | None = None  # None: its faction's
    next_stance: str | None = None  # from tomorrow morning


@dataclass
class TroopRecord:
    """A unit or a character. One that is wiped out stays in the ledger with no men."""

    name: str
    kind: TroopKind
    force: str
    keeper: str  # the system that counts its men and its upkeep
    sheet: dict[str, Any]
    full: int
    men: int
    arrives: int = 0  # the day
    healing: list[tuple[int, int]] = field(default_factory=list)  # men, and the day they are back
    condition: dict[str, dict[str, Any]] = field(default_factory=dict)  # by system
    is_disbanded: bool = False

    @property
    def living(self) -> int:
        return self.men + sum(men for men, _ in self.healing)


@dataclass
class Prisoners:
    troop: str
    captor: str
    men: int
    ransom: int  # for each
    working: int = 0  # how many of them
    earns: float = 0  # each of those, in a month


@dataclass(frozen=True)
class Result:
    winners: tuple[str, ...]
    aftermath: Aftermath
    # The hash of the game's position, if the ledger ended the scene itself to get this result.
    position: str | None = field(default=None, compare=False)


@dataclass
class BattleRecord:
    """A battle that was started from the ledger."""

    title: str
    rules: str
    file: str  # from the ledger's folder
    game: str  # the hash of its first record, which tells it from any other game
    factions: tuple[str, ...]
    troops: dict[str, Troop]  # as they were mustered
    within: str | None = None  # for an episode, the battle that it is part of
    if_won: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    status: Literal["running", "settled", "reopened", "abandoned"] = "running"
    result: Result | None = None

    @property
    def holds_troops(self) -> bool:
        return self.status in ("running", "reopened")


@dataclass
class CampaignState:
    systems: tuple[str, ...]
    house_rules: dict[str, dict[str, Any]]
    turn_days: int
    seats: dict[str, Seat]
    places: dict[str, Place]
    factions: dict[str, Faction]
    day: int = 0
    seed: str = ""  # for the ledger's own dice, so that a replayed step rolls the same
    forces: dict[str, Force] = field(default_factory=dict)
    troops: dict[str, TroopRecord] = field(default_factory=dict)
    prisoners: dict[str, Prisoners] = field(default_factory=dict)
    battles: dict[str, BattleRecord] = field(default_factory=dict)

    @property
    def ids(self) -> set[str]:
        return {*self.seats, *self.places, *self.factions, *self.forces, *self.troops}

    def name_of(self, side: str) -> str:
        """A side's name. A battle may have a side that is not one of the factions."""
        return self.factions[side].name if side in self.factions else side

    def faction_id(self, troop: str) -> str:
        return self.forces[self.troops[troop].force].faction

    def faction_of(self, troop: str) -> Faction:
        return self.factions[self.faction_id(troop)]

    def members(self, force: str) -> dict[str, TroopRecord]:
        return {i: t for i, t in self.troops.items() if t.force == force and not t.is_disbanded}

    def present(self, force: str) -> Iterator[str]:
        """Its troops that have arrived and have men fit to fight."""
        return (i for i, t in self.members(force).items() if t.men and t.arrives <= self.day)

    @property
    def characters(self) -> dict[str, TroopRecord]:
        """Those who are alive and free."""
        return {i: t for i, t in self.troops.items() if t.kind == "character" and t.living}

    def living(self, faction: str) -> int:
        return sum(t.living for i, t in self.troops.items() if self.faction_id(i) == faction)

    def captive(self, faction: str) -> int:
        return sum(p.men for p in self.prisoners.values() if self.faction_id(p.troop) == faction)

    @property
    def unfinished(self) -> dict[str, BattleRecord]:
        return {id_: battle for id_, battle in self.battles.items() if battle.holds_troops}

    def battles_of(self, troop: str) -> list[str]:
        return [i for i, b in self.unfinished.items() if troop in b.troops]

    # Looking up what the GM typed

    def faction(self, id_: str, *path: Key) -> Faction:
        return find(self.factions, id_, *path)

    def force(self, id_: str, *path: Key) -> Force:
        return find({i: f for i, f in self.forces.items() if not f.is_gone}, id_, *path)

    def troop(self, id_: str, *path: Key) -> TroopRecord:
        return find({i: t for i, t in self.troops.items() if not t.is_disbanded}, id_, *path)

    def require_idle(self, troops: Iterable[str], *path: Key) -> None:
        for id_ in troops:
            if battles := self.battles_of(id_):
                message = Msg("campaign-fault-in-battle", name=id_, battle=battles[0])
                raise Refusal(illegal(message, *path))
