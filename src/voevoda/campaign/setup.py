"""From a campaign's file to its first books, and the raising of forces."""

from collections.abc import Iterator
from secrets import token_hex
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from voevoda.campaign.notes import Note, troop_note
from voevoda.campaign.quartermasters import Staff
from voevoda.campaign.state import Account, CampaignState, Faction, Force, Place
from voevoda.core.faults import Fault, Key, Refusal, collect, find, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.quartermaster import TroopKind
from voevoda.core.scenario import Seat, need_free_id
from voevoda.core.schema import Id, Model, Name, canonical_keys, parse
from voevoda.core.spelling import canonical

Coins = Annotated[int, Field(ge=-(10**12), le=10**12)]
Men = Annotated[int, Field(ge=0, le=10**9)]
Word = Annotated[str, AfterValidator(canonical)]


class Roster(Model):
    units: dict[Id, dict[str, Any]] = Field(default_factory=dict)
    characters: dict[Id, dict[str, Any]] = Field(default_factory=dict)


class ForceSheet(Roster):
    at: Id
    name: Name | None = None
    stance: Word | None = None


class PlaceSheet(Model):
    name: Name | None = None
    terrain: Word | None = None
    road: bool = False
    base_of: tuple[Id, ...] = ()


class _FactionSheet(Model):
    name: Name | None = None
    money: Coins = 0
    income: Coins = 0
    limit: Annotated[float, Field(ge=0)] | None = None
    reserves: Men = 0
    side: dict[str, Any] = Field(default_factory=dict)
    forces: dict[Id, ForceSheet] = Field(default_factory=dict)


class CampaignSheet(Model):
    rules: tuple[Word, ...] = Field(min_length=1)
    factions: dict[Id, _FactionSheet] = Field(min_length=1)
    places: dict[Id, PlaceSheet] = Field(min_length=1)
    title: Name = ""
    language: Literal["ru", "en"] | None = None
    house_rules: dict[Word, dict[str, Any]] = Field(default_factory=dict)
    turn_days: int = Field(default=7, ge=1, le=366)
    players: dict[Id, Seat] = Field(default_factory=dict)


def found(data: Any) -> tuple[CampaignSheet, CampaignState]:
    sheet = parse(CampaignSheet, data)
    state = CampaignState(
        sheet.rules, sheet.house_rules, sheet.turn_days, {}, {}, {}, seed=token_hex(16)
    )
    staff = Staff(state)
    strays = (name for name in sheet.house_rules if name not in sheet.rules)
    faults = [unknown("fault-unknown-system", n, sheet.rules, "house_rules", n) for n in strays]
    for id_, typed in sheet.factions.items():
        with collect(faults, "factions", id_):
            need_free(state, id_)
        side = canonical_keys(typed.side)
        state.factions[id_] = Faction(
            typed.name or id_, typed.limit, typed.income, typed.reserves, side
        )
        state.factions[id_].book("start", typed.money)
    for id_, place in sheet.places.items():
        with collect(faults, "places", id_):
            add_place(staff, id_, place)
    for faction, typed in sheet.factions.items():
        for id_, force in typed.forces.items():
            with collect(faults, "factions", faction, "forces", id_):
                add_force(staff, id_, faction, force)
                list(add_troops(staff, id_, force, hired=False))
    refuse_errors(faults)
    for id_, seat in sheet.players.items():
        with collect(faults, "players", id_):
            need_free(state, id_)
            add_seat(state, id_, seat)
    refuse_errors(faults)
    return sheet, state


def need_free(state: CampaignState, id_: str, *path: Key) -> None:
    need_free_id(id_, state.ids, *path)


def add_place(staff: Staff, id_: str, sheet: PlaceSheet) -> None:
    state = staff.state
    need_free(state, id_)
    state.places[id_] = Place(sheet.name or id_, sheet.terrain, sheet.road, sheet.base_of)
    for faction in sheet.base_of:
        state.faction(faction, "base_of")
    known = [terrain for master in staff.masters.values() for terrain in master.terrains()]
    if known and sheet.terrain is not None and sheet.terrain not in known:
        raise Refusal(unknown("fault-unknown-value", sheet.terrain, known, "terrain"))


def add_seat(state: CampaignState, id_: str, seat: Seat) -> None:
    state.faction(seat.side, "side")
    for force in seat.commands or ():
        if state.force(force, "commands").faction != seat.side:
            raise Refusal(illegal(Msg("fault-not-your-side", name=force), "commands"))
    state.seats[id_] = seat


def add_force(staff: Staff, id_: str, faction: str, sheet: ForceSheet) -> None:
    state = staff.state
    need_free(state, id_)
    find(state.places, sheet.at, "at")
    if sheet.stance:
        staff.stance(sheet.stance, "stance")
    state.forces[id_] = Force(sheet.name or id_, faction, sheet.at, stance=sheet.stance)


def add_troops(staff: Staff, force: str, roster: Roster, *, hired: bool) -> Iterator[Note]:
    """The founding roster is there at once, and free; hires are paid for and may be slow."""
    faults: list[Fault] = []
    kinds: tuple[tuple[TroopKind, dict[str, dict[str, Any]]], ...] = (
        ("unit", roster.units),
        ("character", roster.characters),
    )
    for kind, sheets in kinds:
        for id_, sheet in sheets.items():
            with collect(faults, f"{kind}s", id_):
                yield _add_troop(staff, id_, kind, force, sheet, hired)
    refuse_errors(faults)


def _add_troop(
    staff: Staff, id_: str, kind: TroopKind, force: str, sheet: dict[str, Any], hired: bool
) -> Note:
    state = staff.state
    need_free(state, id_)
    company, terms = staff.enlist(id_, kind, force, sheet)
    taken = staff.limit_taken(state.forces[force].faction) if hired else 0
    state.troops[id_] = company
    faction = state.faction_of(id_)
    faction.tally.raised += company.men
    refuse_errors(staff.new_faults(id_))
    if hired:
        master = staff.masters[company.keeper]
        master.check_hire(staff.troop(id_, company.keeper), staff.situation(force))
        company.arrives = (state.day // state.turn_days + terms.turns) * state.turn_days
        pay(faction, "hiring", terms.cost)
        need_room(staff, state.faction_id(id_), taken)
    wait = max(0, company.arrives - state.day)
    return troop_note(state, "raised", id_, men=company.men, cost=terms.cost * hired, wait=wait)


def pay(faction: Faction, account: Account, coins: int) -> None:
    if coins > max(0, faction.money):
        message = Msg("campaign-fault-money", name=faction.name, cost=coins, money=faction.money)
        raise Refusal(illegal(message))
    faction.book(account, -coins)


def need_room(staff: Staff, faction_id: str, taken_before: float) -> None:
    """A faction that is over its limit may still do what takes no more of it."""
    limit, taken = staff.state.factions[faction_id].limit, staff.limit_taken(faction_id)
    if staff.keeps_to_limit and limit is not None and taken > max(limit, taken_before) + 1e-9:
        raise Refusal(illegal(Msg("campaign-fault-limit", taken=taken, limit=limit)))


def setup_warnings(state: CampaignState) -> Iterator[Fault]:
    """The warnings of a campaign that has just been founded."""
    staff = Staff(state)
    for id_, troop in state.troops.items():
        place = "factions", state.faction_id(id_), "forces", troop.force, f"{troop.kind}s", id_
        yield from (fault.under(*place) for fault in staff.new_faults(id_))
