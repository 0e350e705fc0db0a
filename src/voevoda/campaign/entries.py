"""The GM's entries in the ledger."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import Field

from voevoda.campaign import prisoners, setup
from voevoda.campaign.casualties import apply_fate
from voevoda.campaign.entry import Entry
from voevoda.campaign.notes import (
    Note,
    factions_note,
    force_note,
    public_note,
    system_note,
    troop_note,
)
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.setup import Coins, ForceSpec, Keyword, PlaceSpec, RosterSpec
from voevoda.campaign.state import CampaignState, Force
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal, faults_under, find, illegal
from voevoda.core.messages import Msg
from voevoda.core.scenario import Seat
from voevoda.core.schema import Id, Model, Name, canonical_keys, parse_marked
from voevoda.core.spelling import canonical


def _idle_force(state: CampaignState, id_: str, key: str) -> Force:
    force = state.force(id_, key)
    state.require_idle(state.members(id_), key)
    return force


def _pass_command(state: CampaignState, old: str, new: str) -> None:
    for id_, seat in state.seats.items():
        if seat.commands and old in seat.commands:
            state.seats[id_] = Seat(side=seat.side, commands=(*seat.commands, new))


class _Raise(ForceSpec, Entry):
    force: Id = Field(alias="raise")
    faction: Id

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        state.faction(self.faction, "faction")
        setup.add_force(quartermasters, self.force, self.faction, self)
        yield force_note(state, "force-raised", self.force, place=state.places[self.at].name)
        yield from setup.add_troops(quartermasters, self.force, self, hired=True)


class _Hire(RosterSpec, Entry):
    hire: Id

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        state.force(self.hire, "hire")
        if not (self.units or self.characters):
            raise Refusal(illegal(Msg("fault-missing"), "units"))
        yield from setup.add_troops(quartermasters, self.hire, self, hired=True)


class _Split(Entry):
    split: Id
    into: Id
    troops: tuple[Id, ...] = Field(min_length=1)
    name: Name | None = None

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        old = state.force(self.split, "split")
        setup.require_unused_id(state, self.into, "into")
        state.require_idle(self.troops, "troops")
        leaving = [find(state.members(self.split), id_, "troops") for id_ in self.troops]
        name = self.name or self.into
        state.forces[self.into] = replace(old, name=name)
        for troop in leaving:
            troop.force = self.into
        _pass_command(state, self.split, self.into)
        troops = ", ".join(troop.name for troop in leaving)
        yield force_note(state, "split", self.split, into=name, troops=troops)


class _Merge(Entry):
    merge: Id
    into: Id

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        force, target = _idle_force(state, self.merge, "merge"), state.force(self.into, "into")
        if force is target or (force.faction, force.place) != (target.faction, target.place):
            raise Refusal(illegal(Msg("campaign-fault-merge"), "into"))
        if force.besieged != target.besieged:
            name = self.merge if force.besieged else self.into
            raise Refusal(illegal(Msg("campaign-fault-besieged", name=name), "into"))
        if not any(self.into in (seat.commands or ()) for seat in state.seats.values()):
            _pass_command(state, self.merge, self.into)
        yield force_note(state, "merged-into", self.merge, other=target.name)
        for troop in state.members(self.merge).values():
            troop.force = self.into
        force.is_gone = True


class _Move(Entry):
    move: Id
    to: Id

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        force, place = _idle_force(state, self.move, "move"), find(state.places, self.to, "to")
        if force.besieged:
            raise Refusal(illegal(Msg("campaign-fault-besieged", name=self.move), "move"))
        start, force.place = state.places[force.place].name, self.to
        yield force_note(state, "moved", self.move, start=start, place=place.name)


class _Stance(Entry):
    """A later order of the same day replaces this one, so a stance changes at most once a day."""

    stance: Id
    to: Keyword

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        force, name = state.force(self.stance, "stance"), quartermasters.stance(self.to, "to")
        force.next_stance = self.to
        yield force_note(state, "stance-ordered", self.stance, stance=name)


class _Disband(Entry):
    disband: Id

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        if self.disband in state.forces:
            _idle_force(state, self.disband, "disband").is_gone = True
            ids = list(state.members(self.disband))
        else:
            state.troop(self.disband, "disband")
            state.require_idle(ids := [self.disband], "disband")
        for id_ in ids:
            troop, faction = state.troops[id_], state.faction_of(id_)
            shown = quartermasters.troop(id_, troop.keeper), quartermasters.situation(troop.force)
            parting = quartermasters.by_system[troop.keeper].disband(
                *shown, Sampled(f"{state.seed}/{id_}")
            )
            men, what = troop.living, "went-rogue" if parting.deserts else "disbanded"
            faction.tally.deserted += men * parting.deserts
            faction.tally.discharged += men * (not parting.deserts)
            faction.parting_limit += parting.limit * (troop.arrives <= state.day)
            troop.men, troop.healing, troop.is_disbanded = 0, [], True
            yield troop_note(state, what, id_, men=men)
            yield from (system_note(state, troop.keeper, id_, news) for news in parting.news)


class _Reinforce(Entry):
    reinforce: Id
    men: int | None = Field(default=None, ge=1)  # none: up to full strength
    cost: Coins = Field(default=0, ge=0)

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        troop, faction = state.troop(self.reinforce, "reinforce"), state.faction_of(self.reinforce)
        state.require_idle([self.reinforce], "reinforce")
        room = max(0, troop.full - troop.living) if troop.kind == "unit" else 0
        if not 0 < (men := self.men or room) <= room:
            raise Refusal(
                illegal(Msg("campaign-fault-room", name=self.reinforce, room=room), "men")
            )
        taken = quartermasters.limit_taken(state.faction_id(self.reinforce))
        troop.men += men
        faction.tally.raised += men
        setup.pay(faction, "hiring", self.cost)
        setup.require_within_limit(quartermasters, state.faction_id(self.reinforce), taken)
        yield troop_note(state, "reinforced", self.reinforce, men=men)


class _Change(Entry):
    change: Id
    sheet: dict[str, Any] = Field(min_length=1)
    cost: Coins = Field(default=0, ge=0)

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        troop = state.troop(self.change, "change")
        state.require_idle([self.change], "change")
        taken = quartermasters.limit_taken(faction := state.faction_id(self.change))
        sheet = troop.sheet | canonical_keys(self.sheet)
        with faults_under("sheet"):
            changed, _ = quartermasters.enlist(self.change, troop.kind, troop.force, sheet)
        if changed.full < troop.living:
            raise Refusal(illegal(Msg("campaign-fault-smaller", men=troop.living), "sheet"))
        troop.name, troop.sheet = changed.name, changed.sheet
        troop.keeper, troop.full = changed.keeper, changed.full
        for memory in troop.condition.values():  # newly typed keys override what a battle left
            for key in self.sheet:
                memory.pop(canonical(key), None)
        setup.pay(state.faction_of(self.change), "hiring", self.cost)
        setup.require_within_limit(quartermasters, faction, taken)
        yield troop_note(state, "changed", self.change, keys=", ".join(self.sheet))


class _Siege(Entry):
    siege: Id
    lifted: bool = False

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        force = state.force(self.siege, "siege")
        force.besieged = not self.lifted
        force.siege_turns *= force.besieged
        yield force_note(state, "siege-lifted" if self.lifted else "besieged", self.siege)


class _Pay(Entry):
    pay: Coins = Field(ge=1)
    payer: Id | None = Field(default=None, alias="from")
    to: Id | None = None
    why: Name = ""

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        if self.payer == self.to:
            raise Refusal(illegal(Msg("campaign-fault-pay")))
        if self.payer:
            setup.pay(payer := state.faction(self.payer, "from"), "gifts", self.pay)
            yield factions_note(
                state, "paid", self.payer, faction=payer.name, coins=self.pay, why=self.why
            )
        if self.to:
            (payee := state.faction(self.to, "to")).add_money("gifts", self.pay)
            yield factions_note(
                state, "got", self.to, faction=payee.name, coins=self.pay, why=self.why
            )


class _Place(PlaceSpec, Entry):
    place: Id

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        state.places.pop(self.place, None)  # typing a place again replaces it
        setup.add_place(quartermasters, self.place, self)
        yield public_note(state, "place", place=state.places[self.place].name)


class _Player(Entry):
    player: Id
    side: Id
    commands: tuple[Id, ...] | None = None

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        state.seats.pop(self.player, None)
        setup.require_unused_id(state, self.player, "player")
        setup.add_seat(state, self.player, Seat(side=self.side, commands=self.commands))
        yield public_note(state, "seated", seat=self.player, faction=state.factions[self.side].name)


class _Abandon(Entry):
    abandon: str

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        if (ended := state.battles.get(self.abandon)) and ended.status == "settled":
            return  # it has just been written back, and its troops are free
        battle = find(state.unfinished, self.abandon, "abandon")
        battle.status = "abandoned"
        yield public_note(
            state, "left-as-it-was" if battle.result else "abandoned", battle=battle.title
        )


ENTRY_TYPES: dict[str, type[Entry]] = {
    "raise": _Raise,
    "hire": _Hire,
    "split": _Split,
    "merge": _Merge,
    "move": _Move,
    "stance": _Stance,
    "disband": _Disband,
    "reinforce": _Reinforce,
    "change": _Change,
    "siege": _Siege,
    "pay": _Pay,
    "release": prisoners.Release,
    "sell": prisoners.Sell,
    "work": prisoners.Work,
    "execute": prisoners.Execute,
    "place": _Place,
    "player": _Player,
    "abandon": _Abandon,
}


def system_entries(quartermasters: Quartermasters) -> dict[str, str]:
    """The keys of the systems' own entries, each with its system."""
    return {
        key: name
        for name, quartermaster in quartermasters.by_system.items()
        for key in quartermaster.entry_types
    }


def apply_entry(quartermasters: Quartermasters, data: Any) -> Iterator[Note]:
    owners = system_entries(quartermasters)
    types = {key: quartermasters.by_system[name].entry_types[key] for key, name in owners.items()}
    entry = parse_marked(ENTRY_TYPES | types, data)
    if isinstance(entry, Entry):
        return entry.apply(quartermasters, quartermasters.state)
    key = next(key for key, kind in types.items() if type(entry) is kind)
    return _apply_own(quartermasters, owners[key], key, entry)


def _apply_own(
    quartermasters: Quartermasters, system: str, key: str, entry: Model
) -> Iterator[Note]:
    state, id_ = quartermasters.state, getattr(entry, key)
    if id_ in state.troops and id_ not in state.characters:
        message = Msg("campaign-fault-no-character", name=state.troops[id_].name)
        raise Refusal(illegal(message, key))
    troop = find(state.characters, id_, key)
    state.require_idle([id_], key)
    shown = (
        quartermasters.troop(id_, system),
        quartermasters.situation_with_nearby(troop.force, system),
    )
    return apply_fate(
        state, id_, quartermasters.by_system[system].apply(entry, *shown), system, str(state.day)
    )
