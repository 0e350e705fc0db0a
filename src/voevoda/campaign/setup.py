"""From a campaign's file to its first state, and the raising of forces."""

from collections.abc import Iterator
from secrets import token_hex
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from voevoda.campaign.notes import Note, troop_note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.state import Account, CampaignState, Faction, Force, Place
from voevoda.core.faults import Fault, Key, Refusal, collect, find, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import TroopKind
from voevoda.core.scenario import Seat, require_free_id
from voevoda.core.schema import Id, Model, Name, canonical_keys, parse
from voevoda.core.spelling import canonical

Coins = Annotated[int, Field(ge=-(10**12), le=10**12)]
Men = Annotated[int, Field(ge=0, le=10**9)]
Keyword = Annotated[str, AfterValidator(canonical)]


class RosterSpec(Model):
    units: dict[Id, dict[str, Any]] = Field(default_factory=dict)
    characters: dict[Id, dict[str, Any]] = Field(default_factory=dict)


class ForceSpec(RosterSpec):
    at: Id
    name: Name | None = None
    stance: Keyword | None = None


class PlaceSpec(Model):
    name: Name | None = None
    terrain: Keyword | None = None
    road: bool = False
    base_of: tuple[Id, ...] = ()


class _FactionSpec(Model):
    name: Name | None = None
    money: Coins = 0
    income: Coins = 0
    limit: Annotated[float, Field(ge=0)] | None = None
    reserves: Men = 0
    side: dict[str, Any] = Field(default_factory=dict)
    forces: dict[Id, ForceSpec] = Field(default_factory=dict)


class CampaignSpec(Model):
    rules: tuple[Keyword, ...] = Field(min_length=1)
    factions: dict[Id, _FactionSpec] = Field(min_length=1)
    places: dict[Id, PlaceSpec] = Field(min_length=1)
    title: Name = ""
    language: Literal["ru", "en"] | None = None
    packs: tuple[Name, ...] = ()  # always empty by now: they are written into the house rules
    house_rules: dict[Keyword, dict[str, Any]] = Field(default_factory=dict)
    turn_days: int = Field(default=7, ge=1, le=366)
    players: dict[Id, Seat] = Field(default_factory=dict)


def load_campaign(data: Any) -> tuple[CampaignSpec, CampaignState]:
    spec = parse(CampaignSpec, data)
    state = CampaignState(
        spec.rules, spec.house_rules, spec.turn_days, {}, {}, {}, seed=token_hex(16)
    )
    quartermasters = Quartermasters(state)
    strays = (name for name in spec.house_rules if name not in spec.rules)
    faults = [unknown("fault-unknown-system", n, spec.rules, "house_rules", n) for n in strays]
    for id_, typed in spec.factions.items():
        with collect(faults, "factions", id_):
            require_unused_id(state, id_)
        side = canonical_keys(typed.side)
        state.factions[id_] = Faction(
            typed.name or id_, typed.limit, typed.income, typed.reserves, side
        )
        state.factions[id_].add_money("start", typed.money)
    for id_, place in spec.places.items():
        with collect(faults, "places", id_):
            add_place(quartermasters, id_, place)
    for faction, typed in spec.factions.items():
        for id_, force in typed.forces.items():
            with collect(faults, "factions", faction, "forces", id_):
                add_force(quartermasters, id_, faction, force)
                list(add_troops(quartermasters, id_, force, hired=False))
    refuse_errors(faults)
    for id_, seat in spec.players.items():
        with collect(faults, "players", id_):
            require_unused_id(state, id_)
            add_seat(state, id_, seat)
    refuse_errors(faults)
    return spec, state


def require_unused_id(state: CampaignState, id_: str, *path: Key) -> None:
    require_free_id(id_, state.ids, *path)


def add_place(quartermasters: Quartermasters, id_: str, spec: PlaceSpec) -> None:
    state = quartermasters.state
    require_unused_id(state, id_)
    state.places[id_] = Place(spec.name or id_, spec.terrain, spec.road, spec.base_of)
    for faction in spec.base_of:
        state.faction(faction, "base_of")
    known = [
        terrain
        for quartermaster in quartermasters.by_system.values()
        for terrain in quartermaster.terrains()
    ]
    if known and spec.terrain is not None and spec.terrain not in known:
        raise Refusal(unknown("fault-unknown-value", spec.terrain, known, "terrain"))


def add_seat(state: CampaignState, id_: str, seat: Seat) -> None:
    state.faction(seat.side, "side")
    for force in seat.commands or ():
        if state.force(force, "commands").faction != seat.side:
            raise Refusal(illegal(Msg("fault-not-your-side", name=force), "commands"))
    state.seats[id_] = seat


def add_force(quartermasters: Quartermasters, id_: str, faction: str, spec: ForceSpec) -> None:
    state = quartermasters.state
    require_unused_id(state, id_)
    find(state.places, spec.at, "at")
    if spec.stance:
        quartermasters.stance(spec.stance, "stance")
    state.forces[id_] = Force(spec.name or id_, faction, spec.at, stance=spec.stance)


def add_troops(
    quartermasters: Quartermasters, force: str, roster: RosterSpec, *, hired: bool
) -> Iterator[Note]:
    """The starting roster is free and arrives at once; hires are paid for and may take time."""
    faults: list[Fault] = []
    kinds: tuple[tuple[TroopKind, dict[str, dict[str, Any]]], ...] = (
        ("unit", roster.units),
        ("character", roster.characters),
    )
    for kind, sheets in kinds:
        for id_, sheet in sheets.items():
            with collect(faults, f"{kind}s", id_):
                yield _add_troop(quartermasters, id_, kind, force, sheet, hired)
    refuse_errors(faults)


def _add_troop(
    quartermasters: Quartermasters,
    id_: str,
    kind: TroopKind,
    force: str,
    sheet: dict[str, Any],
    hired: bool,
) -> Note:
    state = quartermasters.state
    require_unused_id(state, id_)
    record, terms = quartermasters.enlist(id_, kind, force, sheet)
    taken = quartermasters.limit_taken(state.forces[force].faction) if hired else 0
    state.troops[id_] = record
    faction = state.faction_of(id_)
    faction.tally.raised += record.men
    refuse_errors(quartermasters.new_faults(id_))
    if hired:
        quartermaster = quartermasters.by_system[record.keeper]
        quartermaster.check_hire(
            quartermasters.troop(id_, record.keeper), quartermasters.situation(force)
        )
        record.arrives = (state.day // state.turn_days + terms.turns) * state.turn_days
        pay(faction, "hiring", terms.cost)
        require_within_limit(quartermasters, state.faction_id(id_), taken)
    wait = max(0, record.arrives - state.day)
    return troop_note(state, "raised", id_, men=record.men, cost=terms.cost * hired, wait=wait)


def pay(faction: Faction, account: Account, coins: int) -> None:
    if coins > max(0, faction.money):
        message = Msg("campaign-fault-money", name=faction.name, cost=coins, money=faction.money)
        raise Refusal(illegal(message))
    faction.add_money(account, -coins)


def require_within_limit(
    quartermasters: Quartermasters, faction_id: str, taken_before: float
) -> None:
    """Refuse a change that exceeds the faction's limit, unless it takes no more than before."""
    limit = quartermasters.state.factions[faction_id].limit
    taken = quartermasters.limit_taken(faction_id)
    if (
        quartermasters.enforce_limit
        and limit is not None
        and taken > max(limit, taken_before) + 1e-9
    ):
        raise Refusal(illegal(Msg("campaign-fault-limit", taken=taken, limit=limit)))


def setup_warnings(state: CampaignState) -> Iterator[Fault]:
    """The warnings about a new campaign's troops."""
    quartermasters = Quartermasters(state)
    for id_, troop in state.troops.items():
        place = "factions", state.faction_id(id_), "forces", troop.force, f"{troop.kind}s", id_
        yield from (fault.under(*place) for fault in quartermasters.new_faults(id_))
