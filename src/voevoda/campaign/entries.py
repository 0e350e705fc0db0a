"""The GM's entries in the ledger."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import Field

from voevoda.campaign import prisoners, setup
from voevoda.campaign.casualties import book_fate
from voevoda.campaign.entry import Entry
from voevoda.campaign.notes import (
    Note,
    factions_note,
    force_note,
    public_note,
    system_note,
    troop_note,
)
from voevoda.campaign.quartermasters import Staff
from voevoda.campaign.setup import Coins, ForceSheet, PlaceSheet, Roster, Word
from voevoda.campaign.state import Books, Force
from voevoda.core.dice.sampled import Sampled
from voevoda.core.faults import Refusal, faults_under, find, illegal
from voevoda.core.messages import Msg
from voevoda.core.scenario import Seat
from voevoda.core.schema import Id, Model, Name, canonical_keys, parse_marked
from voevoda.core.spelling import canonical


def _idle_force(books: Books, id_: str, key: str) -> Force:
    force = books.force(id_, key)
    books.need_idle(books.members(id_), key)
    return force


def _pass_command(books: Books, old: str, new: str) -> None:
    for id_, seat in books.seats.items():
        if seat.commands and old in seat.commands:
            books.seats[id_] = Seat(side=seat.side, commands=(*seat.commands, new))


class _Raise(ForceSheet, Entry):
    force: Id = Field(alias="raise")
    faction: Id

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        books.faction(self.faction, "faction")
        setup.add_force(staff, self.force, self.faction, self)
        yield force_note(books, "force-raised", self.force, place=books.places[self.at].name)
        yield from setup.add_troops(staff, self.force, self, hired=True)


class _Hire(Roster, Entry):
    hire: Id

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        books.force(self.hire, "hire")
        if not (self.units or self.characters):
            raise Refusal(illegal(Msg("fault-missing"), "units"))
        yield from setup.add_troops(staff, self.hire, self, hired=True)


class _Split(Entry):
    split: Id
    into: Id
    troops: tuple[Id, ...] = Field(min_length=1)
    name: Name | None = None

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        old = books.force(self.split, "split")
        setup.need_free(books, self.into, "into")
        books.need_idle(self.troops, "troops")
        leaving = [find(books.members(self.split), id_, "troops") for id_ in self.troops]
        name = self.name or self.into
        books.forces[self.into] = replace(old, name=name)
        for troop in leaving:
            troop.force = self.into
        _pass_command(books, self.split, self.into)
        troops = ", ".join(troop.name for troop in leaving)
        yield force_note(books, "split", self.split, into=name, troops=troops)


class _Merge(Entry):
    merge: Id
    into: Id

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        force, host = _idle_force(books, self.merge, "merge"), books.force(self.into, "into")
        if force is host or (force.faction, force.place) != (host.faction, host.place):
            raise Refusal(illegal(Msg("campaign-fault-merge"), "into"))
        if force.besieged != host.besieged:
            name = self.merge if force.besieged else self.into
            raise Refusal(illegal(Msg("campaign-fault-besieged", name=name), "into"))
        if not any(self.into in (seat.commands or ()) for seat in books.seats.values()):
            _pass_command(books, self.merge, self.into)
        yield force_note(books, "merged-into", self.merge, other=host.name)
        for troop in books.members(self.merge).values():
            troop.force = self.into
        force.is_gone = True


class _Move(Entry):
    move: Id
    to: Id

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        force, place = _idle_force(books, self.move, "move"), find(books.places, self.to, "to")
        if force.besieged:
            raise Refusal(illegal(Msg("campaign-fault-besieged", name=self.move), "move"))
        start, force.place = books.places[force.place].name, self.to
        yield force_note(books, "moved", self.move, start=start, place=place.name)


class _Stance(Entry):
    """A later order of the same day takes this one's place, so a day sees one change."""

    stance: Id
    to: Word

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        force, name = books.force(self.stance, "stance"), staff.stance(self.to, "to")
        force.next_stance = self.to
        yield force_note(books, "stance-ordered", self.stance, stance=name)


class _Disband(Entry):
    disband: Id

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        if self.disband in books.forces:
            _idle_force(books, self.disband, "disband").is_gone = True
            ids = list(books.members(self.disband))
        else:
            books.troop(self.disband, "disband")
            books.need_idle(ids := [self.disband], "disband")
        for id_ in ids:
            troop, faction = books.troops[id_], books.faction_of(id_)
            shown = staff.troop(id_, troop.keeper), staff.situation(troop.force)
            parting = staff.masters[troop.keeper].disband(*shown, Sampled(f"{books.seed}/{id_}"))
            men, what = troop.living, "went-rogue" if parting.deserts else "disbanded"
            faction.tally.deserted += men * parting.deserts
            faction.tally.discharged += men * (not parting.deserts)
            faction.parting_limit += parting.limit * (troop.arrives <= books.day)
            troop.men, troop.healing, troop.is_disbanded = 0, [], True
            yield troop_note(books, what, id_, men=men)
            yield from (system_note(books, troop.keeper, id_, news) for news in parting.news)


class _Reinforce(Entry):
    reinforce: Id
    men: int | None = Field(default=None, ge=1)  # none: up to full strength
    cost: Coins = Field(default=0, ge=0)

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        troop, faction = books.troop(self.reinforce, "reinforce"), books.faction_of(self.reinforce)
        books.need_idle([self.reinforce], "reinforce")
        room = max(0, troop.full - troop.living) if troop.kind == "unit" else 0
        if not 0 < (men := self.men or room) <= room:
            raise Refusal(
                illegal(Msg("campaign-fault-room", name=self.reinforce, room=room), "men")
            )
        taken = staff.limit_taken(books.faction_id(self.reinforce))
        troop.men += men
        faction.tally.raised += men
        setup.pay(faction, "hiring", self.cost)
        setup.need_room(staff, books.faction_id(self.reinforce), taken)
        yield troop_note(books, "reinforced", self.reinforce, men=men)


class _Change(Entry):
    change: Id
    sheet: dict[str, Any] = Field(min_length=1)
    cost: Coins = Field(default=0, ge=0)

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        troop = books.troop(self.change, "change")
        books.need_idle([self.change], "change")
        taken = staff.limit_taken(faction := books.faction_id(self.change))
        sheet = troop.sheet | canonical_keys(self.sheet)
        with faults_under("sheet"):
            changed, _ = staff.enlist(self.change, troop.kind, troop.force, sheet)
        if changed.full < troop.living:
            raise Refusal(illegal(Msg("campaign-fault-smaller", men=troop.living), "sheet"))
        troop.name, troop.sheet = changed.name, changed.sheet
        troop.keeper, troop.full = changed.keeper, changed.full
        for memory in troop.condition.values():  # what is typed anew outranks what a battle left
            for key in self.sheet:
                memory.pop(canonical(key), None)
        setup.pay(books.faction_of(self.change), "hiring", self.cost)
        setup.need_room(staff, faction, taken)
        yield troop_note(books, "changed", self.change, keys=", ".join(self.sheet))


class _Siege(Entry):
    siege: Id
    lifted: bool = False

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        force = books.force(self.siege, "siege")
        force.besieged = not self.lifted
        force.siege_turns *= force.besieged
        yield force_note(books, "siege-lifted" if self.lifted else "besieged", self.siege)


class _Pay(Entry):
    pay: Coins = Field(ge=1)
    payer: Id | None = Field(default=None, alias="from")
    to: Id | None = None
    why: Name = ""

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        if self.payer == self.to:
            raise Refusal(illegal(Msg("campaign-fault-pay")))
        if self.payer:
            setup.pay(payer := books.faction(self.payer, "from"), "gifts", self.pay)
            yield factions_note(
                books, "paid", self.payer, faction=payer.name, coins=self.pay, why=self.why
            )
        if self.to:
            (payee := books.faction(self.to, "to")).book("gifts", self.pay)
            yield factions_note(
                books, "got", self.to, faction=payee.name, coins=self.pay, why=self.why
            )


class _Place(PlaceSheet, Entry):
    place: Id

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        books.places.pop(self.place, None)  # typing a place again replaces it
        setup.add_place(staff, self.place, self)
        yield public_note(books, "place", place=books.places[self.place].name)


class _Player(Entry):
    player: Id
    side: Id
    commands: tuple[Id, ...] | None = None

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        books.seats.pop(self.player, None)
        setup.need_free(books, self.player, "player")
        setup.add_seat(books, self.player, Seat(side=self.side, commands=self.commands))
        yield public_note(books, "seated", seat=self.player, faction=books.factions[self.side].name)


class _Abandon(Entry):
    abandon: str

    def apply(self, staff: Staff, books: Books) -> Iterator[Note]:
        if (ended := books.battles.get(self.abandon)) and ended.status == "settled":
            return  # it has just been written back, and its troops are free
        battle = find(books.unfinished, self.abandon, "abandon")
        battle.status = "abandoned"
        yield public_note(
            books, "left-as-it-was" if battle.result else "abandoned", battle=battle.title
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


def system_entries(staff: Staff) -> dict[str, str]:
    """The keys of the systems' own entries, each with its system."""
    return {key: name for name, master in staff.masters.items() for key in master.entry_types}


def apply_entry(staff: Staff, data: Any) -> Iterator[Note]:
    owners = system_entries(staff)
    types = {key: staff.masters[name].entry_types[key] for key, name in owners.items()}
    entry = parse_marked(ENTRY_TYPES | types, data)
    if isinstance(entry, Entry):
        return entry.apply(staff, staff.books)
    key = next(key for key, kind in types.items() if type(entry) is kind)
    return _apply_own(staff, owners[key], key, entry)


def _apply_own(staff: Staff, system: str, key: str, entry: Model) -> Iterator[Note]:
    books, id_ = staff.books, getattr(entry, key)
    if id_ in books.troops and id_ not in books.characters:
        message = Msg("campaign-fault-no-character", name=books.troops[id_].name)
        raise Refusal(illegal(message, key))
    troop = find(books.characters, id_, key)
    books.need_idle([id_], key)
    shown = staff.troop(id_, system), staff.surroundings(troop.force, system)
    return book_fate(books, id_, staff.masters[system].apply(entry, *shown), system, str(books.day))
