"""The GM's word over a value in the books."""

from collections.abc import Mapping
from dataclasses import astuple
from math import inf
from typing import Any

from voevoda.campaign.notes import Note, factions_note, public_note
from voevoda.campaign.quartermasters import Staff
from voevoda.campaign.state import Books
from voevoda.core.faults import Refusal, faults_under, find, illegal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.referee.edits import set_values

_EDITABLE = ("factions", "places", "forces", "troops", "prisoners")


def values_at(books: Books, values: Mapping[str, Any]) -> dict[str, Any]:
    """What stands now at each path that an edit would set."""
    data = dump(Books, books)
    editable = {key: data[key] for key in _EDITABLE}
    return {
        path: next(iter(set_values(editable, {path: new}).values())) for path, new in values.items()
    }


def _shifted(value: Any, was: Any, now: Any) -> Any:
    return value + now - was if {type(value), type(was), type(now)} == {int} else value


def apply_edit(
    before: Books, values: Mapping[str, Any], why: str, were: Mapping[str, Any]
) -> tuple[Books, list[Note]]:
    if not why.strip():
        raise Refusal(unreadable(Msg("fault-edit-why")))
    # Taken again after a battle's result has changed, an edit of a number moves it as far.
    now = values_at(before, values)
    shifted = {path: _shifted(value, were[path], now[path]) for path, value in values.items()}
    data = dump(Books, before)
    editable = {key: data[key] for key in _EDITABLE}
    old = set_values(editable, shifted)
    books = parse(Books, data | editable)
    if lost := before.ids - books.ids:
        raise Refusal(illegal(Msg("fault-edit-removes", names=", ".join(sorted(lost)))))
    _check_references(books)
    for id_, faction in books.factions.items():
        # The GM's word is booked like anything else, so that the sums still hold.
        if coins := faction.money - sum(faction.accounts.values()):
            faction.accounts["gm"] = faction.accounts.get("gm", 0) + coins
        tally = faction.tally
        counted = books.living(id_) + books.captive(id_) + tally.dead + tally.deserted
        surplus = counted + tally.discharged + tally.sold - tally.raised
        tally.raised += max(0, surplus)
        tally.discharged += max(0, -surplus)
    paths = ", ".join(".".join(path) for path in old)
    return books, [
        public_note(books, "edited", why=why),
        factions_note(books, "values", paths=paths),
    ]


def _check_references(books: Books) -> None:
    staff = Staff(books)
    _check_forces(staff)
    _check_prisoners(books)
    for id_, faction in books.factions.items():
        if (least := min(faction.reserves, *astuple(faction.tally))) < 0:
            raise Refusal(
                illegal(Msg("fault-want-at-least", limit=0, value=least), "factions", id_)
            )
    for id_, troop in books.troops.items():
        with faults_under("troops", id_):
            find(books.forces, troop.force, "force")
            find(staff.masters, troop.keeper, "keeper")
            if min(troop.men, *(men for men, _ in troop.healing), troop.full - troop.living) < 0:
                raise Refusal(illegal(Msg("campaign-fault-men", full=troop.full), "men"))
            if troop.living and (troop.is_disbanded or books.forces[troop.force].is_gone):
                raise Refusal(illegal(Msg("campaign-fault-use-disband")))
            with faults_under("sheet"):
                staff.enlist(id_, troop.kind, troop.force, troop.sheet)
            for system in troop.condition:
                with faults_under("condition", system):
                    find(staff.masters, system).describe(staff.troop(id_, system))


def _check_forces(staff: Staff) -> None:
    books = staff.books
    for id_, force in books.forces.items():
        books.faction(force.faction, "forces", id_, "faction")
        find(books.places, force.place, "forces", id_, "place")
        for key in ("stance", "next_stance"):
            if (stance := getattr(force, key)) is not None:
                staff.stance(stance, "forces", id_, key)


def _check_prisoners(books: Books) -> None:
    for id_, group in books.prisoners.items():
        find(books.troops, group.troop, "prisoners", id_, "troop")
        for key, least in (("men", 1), ("working", 0), ("earns", 0)):
            if not least <= (value := getattr(group, key)) < inf:
                raise Refusal(illegal(Msg("fault-bad-value", value=value), "prisoners", id_, key))
        group.working = min(group.working, group.men)
