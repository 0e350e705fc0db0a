"""Time passing: upkeep, income, arrivals, healing, and each system's rules of rest."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import floor

from voevoda.campaign.casualties import apply_fate
from voevoda.campaign.notes import Note, factions_note, force_note, public_note, troop_note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.state import CampaignState

MAX_DAYS = 3660
MONTH = 30


def days_for(state: CampaignState, turns: int) -> int:
    """The days until that many strategic turns have ended."""
    return turns * state.turn_days - state.day % state.turn_days


def pass_days(quartermasters: Quartermasters, days: int) -> Iterator[Note]:
    state = quartermasters.state
    yield public_note(state, "days", days=days)
    yield from _change_stances(quartermasters)
    end, before = state.day + days, {i: Counter(f.accounts) for i, f in state.factions.items()}
    while state.day < end:
        # Nothing changes between these days, so each period is worked out at once.
        returns = (day for troop in state.troops.values() for _, day in troop.healing)
        coming = (end, state.day + days_for(state, 1), *returns)
        yield from _pass_period(quartermasters, max(1, min(coming) - state.day))
    for id_, faction in state.factions.items():
        for account in ("income", "labour", "upkeep"):
            if coins := faction.accounts.get(account, 0) - before[id_][account]:
                yield factions_note(state, account, id_, faction=faction.name, coins=abs(coins))
        used = quartermasters.faction_upkeep(id_, "limit")
        if faction.limit is not None and used > faction.limit + 1e-9:
            yield factions_note(state, "over-limit", id_, faction=faction.name)
        if faction.money < 0:
            yield factions_note(state, "debt", id_, faction=faction.name, coins=-faction.money)


def _change_stances(quartermasters: Quartermasters) -> Iterator[Note]:
    state = quartermasters.state
    for id_, force in state.forces.items():
        if force.next_stance and not force.is_gone:
            force.stance, force.next_stance = force.next_stance, None
            note = force_note(
                state, "stance-taken", id_, stance=quartermasters.stance(force.stance)
            )
            yield replace(note, day=state.day + 1)


def _split_whole_coins(owed: float) -> tuple[int, float]:
    """The whole coins in an amount, and the fraction that is left."""
    coins = floor(round(owed, 9) + 1e-6)
    return coins, max(0, round(owed, 9) - coins)


def _pass_period(quartermasters: Quartermasters, days: int) -> Iterator[Note]:
    state = quartermasters.state
    for id_, faction in state.factions.items():
        spent, faction.upkeep_owed = _split_whole_coins(
            faction.upkeep_owed + days * quartermasters.faction_upkeep(id_, "money")
        )
        held = (group for group in state.prisoners.values() if group.captor == id_)
        earned, faction.labour_owed = _split_whole_coins(
            faction.labour_owed + days * sum(g.working * g.earns for g in held) / MONTH
        )
        faction.add_money("upkeep", -spent)
        faction.add_money("labour", earned)
    resting = [
        id_
        for id_, troop in state.troops.items()
        if troop.arrives <= state.day and not troop.is_disbanded
        if troop.living or troop.kind == "unit"  # a unit with no men may yet be refilled
    ]
    state.day += days
    turns = int(state.day % state.turn_days == 0)
    for faction in state.factions.values():
        faction.add_money("income", faction.income * turns)
        if turns:
            faction.parting_limit = 0
    for force in state.forces.values():
        force.siege_turns += turns * force.besieged
    for id_ in resting:
        if not state.battles_of(id_):
            yield from _rest(quartermasters, id_, days, turns)
    for id_, troop in state.troops.items():
        if troop.arrives == state.day and troop.men:
            yield troop_note(state, "arrived", id_)
        if back := sum(men for men, day in troop.healing if day <= state.day):
            troop.men += back
            troop.healing = [(men, day) for men, day in troop.healing if day > state.day]
            yield troop_note(state, f"{troop.kind}-healed", id_, men=back)


def _rest(quartermasters: Quartermasters, id_: str, days: int, turns: int) -> Iterator[Note]:
    record = quartermasters.state.troops[id_]
    for system in quartermasters.systems_for(record.kind):
        troop = quartermasters.troop(id_, system)
        situation = quartermasters.situation_with_nearby(record.force, system)
        # A system that has never had this troop in battle has no condition to restore.
        if system == record.keeper or system in record.condition:
            fate = quartermasters.by_system[system].rest(troop, days, turns, situation)
            room = max(0, record.full - record.living)  # the wounded keep their places
            fate = replace(fate, recruits=min(fate.recruits, room))
            yield from apply_fate(
                quartermasters.state, id_, fate, system, str(quartermasters.state.day)
            )
