"""Every change to the books is a step. Steps are kept, so that they can be taken again."""

from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass
from typing import Any, Literal

from voevoda.campaign.books import Books, Engagement, Result, find
from voevoda.campaign.calendar import pass_days
from voevoda.campaign.entries import apply_entry
from voevoda.campaign.fates import book_fate
from voevoda.campaign.notes import Note, factions_note, public_note
from voevoda.campaign.staff import Staff
from voevoda.core.faults import Refusal, faults_under, illegal, unreadable
from voevoda.core.messages import Msg
from voevoda.core.schema import dump, parse
from voevoda.referee.edits import set_values

_EDITABLE = ("factions", "places", "forces", "troops", "prisoners")


@dataclass(frozen=True)
class Step:
    kind: Literal["found", "entry", "days", "edit", "begin", "settle", "reopen"]
    data: Any = None
    battle: str = ""


def take(before: Books, step: Step) -> tuple[Books, list[Note]]:
    """The books after the step. `before` is left as it was."""
    if step.kind == "edit":
        return _edit(before, **step.data)
    books = parse(Books, dump(Books, before))
    match step.kind:
        case "entry":
            notes = apply_entry(Staff(books), step.data)
        case "days":
            notes = pass_days(Staff(books), step.data)
        case "begin":
            battle = books.battles[step.battle] = parse(Engagement, step.data)
            notes = iter([public_note(books, "battle-begun", battle=battle.title)])
        case "settle":
            notes = _settle(books, step.battle, parse(Result, step.data))
        case _:
            notes = _reopen(books, books.battles[step.battle])
    return books, list(notes)


def _reopen(books: Books, battle: Engagement) -> Iterator[Note]:
    others = dict.fromkeys(other for troop in battle.troops for other in books.battles_of(troop))
    battle.status = "reopened"
    yield public_note(books, "battle-reopened", battle=battle.title)
    for other in (id_ for id_ in others if id_ != battle.within):
        yield factions_note(books, "overlap", battle=battle.title, other=books.battles[other].title)


def _settle(books: Books, id_: str, result: Result) -> Iterator[Note]:
    battle = books.battles[id_]
    battle.status, battle.result = "settled", result
    names = list(map(books.name_of, result.winners))
    what = "battle-won" if names else "battle-drawn"
    yield public_note(books, what, battle=battle.title, winners=", ".join(names))
    for troop, fate in result.aftermath.fates.items():
        if troop in books.troops:
            yield from book_fate(books, troop, fate, battle.rules, id_)
    for side, coins in result.aftermath.spoils.items():
        if coins and side in books.factions:
            books.factions[side].book("spoils", coins)
            yield factions_note(
                books, "spoils", side, faction=books.factions[side].name, coins=coins
            )


def values_at(books: Books, values: Mapping[str, Any]) -> dict[str, Any]:
    """What stands now at each path that an edit would set."""
    data = dump(Books, books)
    editable = {key: data[key] for key in _EDITABLE}
    return {
        path: next(iter(set_values(editable, {path: new}).values())) for path, new in values.items()
    }


def _shifted(value: Any, was: Any, now: Any) -> Any:
    return value + now - was if {type(value), type(was), type(now)} == {int} else value


def _edit(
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
        surplus = counted + tally.discharged - tally.raised
        tally.raised += max(0, surplus)
        tally.discharged += max(0, -surplus)
    paths = ", ".join(".".join(path) for path in old)
    return books, [
        public_note(books, "edited", why=why),
        factions_note(books, "values", paths=paths),
    ]


def _check_references(books: Books) -> None:
    for id_, force in books.forces.items():
        books.faction(force.faction, "forces", id_, "faction")
        find(books.places, force.place, "forces", id_, "place")
    for id_, group in books.prisoners.items():
        find(books.troops, group.troop, "prisoners", id_, "troop")
        if group.men < 1:
            raise Refusal(illegal(Msg("fault-bad-value", value=group.men), "prisoners", id_, "men"))
    for id_, faction in books.factions.items():
        if (least := min(faction.reserves, *astuple(faction.tally))) < 0:
            raise Refusal(
                illegal(Msg("fault-want-at-least", limit=0, value=least), "factions", id_)
            )
    staff = Staff(books)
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
