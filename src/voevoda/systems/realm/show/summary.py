"""The realm as tables, and an order in words."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Literal, TypeAlias

from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.core.story import Line, Table, called
from voevoda.systems.realm.mechanics.figures import siege_turns
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.state import Army, Character
from voevoda.systems.realm.view import View

Column: TypeAlias = (
    Literal["army", "at", "strength", "commander", "character", "notes"]
    | Literal["house", "rank", "provinces", "wealth", "gold", "spent"]
    | Literal["province", "owner", "population"]
)
_NONE = "—"


def summarise(rules: Rules, view: View) -> Iterator[Table | Line]:
    yield from _time(view)
    armies = [_army_row(rules, view, id_, army) for id_, army in view.armies.items() if army.at]
    yield from _table("armies", ("army", "at", "strength", "commander", "notes"), armies)
    yield from _houses(view)
    lands = (_province_row(rules, view, id_) for id_ in _provinces_by_region(view))
    yield from _table("provinces", ("province", "owner", "population", "wealth", "notes"), lands)
    yield from _politics(view)
    for id_, tournament in view.tournaments.items():
        if tournament.pairs:
            bouts = (
                joined((view.characters[c].name for c in pair), " — ") for pair in tournament.pairs
            )
            yield Line(Msg("realm-bouts-left", tournament=id_, pairs=joined(bouts, "; ")))
    noted = (
        (called(id_, who.name), view.sides[who.side].name, joined(notes))
        for id_, who in view.characters.items()
        if (notes := list(_character_notes(who)))
    )
    yield from _table("characters", ("character", "house", "notes"), noted)


def _table(
    title: str, columns: Iterable[Column], rows: Iterable[tuple[Text, ...]]
) -> Iterator[Table]:
    if body := tuple(rows):
        heads = tuple(Msg(f"realm-column-{column}") for column in columns)
        watched = tuple(Msg(f"realm-column-{column}") for column in ("strength", "owner", "gold"))
        yield Table(Msg(f"realm-table-{title}"), heads, body, watched)


def _time(view: View) -> Iterator[Line]:
    if view.waiting:
        places = joined(view.provinces[at].name for at in view.waiting)
        yield Line(Msg("realm-results-owed", places=places), style="strong")
    elif not view.over:
        coming = Msg("realm-coming", turn=view.turn + 1, last=view.last_turn)
        if view.clock is None:
            yield Line(coming)
            return
        times = Msg("realm-clock", closes=_moment(view.clock.closes), ends=_moment(view.clock.ends))
        zone = [Msg("realm-zone", zone=view.clock.time_zone)] if view.clock.time_zone else []
        yield Line(joined((coming, times, *zone), " "), style="strong")


def _moment(written: str) -> Text:
    year, month, day, time = datetime.fromisoformat(written).strftime("%Y %m %d %H:%M").split()
    return Msg("realm-moment", year=year, month=month, day=day, time=time)


def _army_row(rules: Rules, view: View, id_: str, army: Army) -> tuple[Text, ...]:
    notes: list[Text] = []
    if not army.name.startswith(house := view.sides[army.side].name):
        notes.append(house)
    notes += [Msg(f"realm-note-{flag}") for flag in ("inside", "besieging") if getattr(army, flag)]
    if army.modifier:
        notes.append(Msg("realm-note-modifier", by=signed(army.modifier)))
    leader = view.characters[army.commander].name if army.commander else _NONE
    if view.why_leaderless(rules, army.commander):
        notes.append(Msg("realm-note-leaderless"))
    place = view.provinces[army.at or ""].name
    return called(id_, army.name), place, army.strength, leader, joined(notes)


def _houses(view: View) -> Iterator[Table]:
    knows_spending = view.turn > 0 and any(h.spent is not None for h in view.sides.values())
    rows: list[tuple[Text, ...]] = []
    for side, house in view.sides.items():
        owned = [land for land in view.provinces.values() if land.owner == side]
        liege = view.sides[house.liege].name if house.liege else Msg(f"realm-rank-{house.rank}")
        rank = Msg("realm-vassal", name=liege) if house.liege else liege
        spent = [_NONE if house.spent is None else house.spent] if knows_spending else []
        wealth = sum(land.wealth for land in owned)
        rows.append((called(side, house.name), rank, len(owned), wealth, house.gold, *spent))
    columns: tuple[Column, ...] = ("house", "rank", "provinces", "wealth", "gold", "spent")
    yield from _table("houses", columns[: len(rows[0])], rows)


def _provinces_by_region(view: View) -> list[str]:
    return sorted(view.provinces, key=lambda id_: (view.provinces[id_].region or "", id_))


def _province_row(rules: Rules, view: View, id_: str) -> tuple[Text, ...]:
    land = view.provinces[id_]
    notes: list[Text] = [land.region] if land.region else []
    notes += [Term("realm-terrain", land.terrain)] if land.terrain else []
    notes += [Msg("realm-legend-castle")] if land.castle else []
    if land.siege:
        notes.append(Msg("realm-note-siege", turns=land.siege, of=siege_turns(rules, land)))
    owner = view.sides[land.owner].name if land.owner else _NONE
    return called(id_, land.name), owner, land.population, land.wealth, joined(notes)


def _politics(view: View) -> Iterator[Line]:
    def listed(groups: Iterable[Iterable[str]], mark: str) -> Text:
        return joined((joined((view.sides[s].name for s in group), mark) for group in groups), "; ")

    if view.relations.alliances:
        yield Line(Msg("realm-alliances", list=listed(view.relations.alliances, " + ")))
    if view.relations.wars:
        yield Line(Msg("realm-wars", list=listed(view.relations.wars, " — ")))


def _character_notes(who: Character) -> Iterator[Text]:
    if who.status in ("wounded", "dead"):
        yield Msg(f"realm-note-{who.status}")
    elif who.hits < who.full_hits:
        yield Msg("realm-note-hits", hits=who.hits, of=who.full_hits)
    if who.absent:
        yield Msg("realm-note-absent")
    if who.dishonoured:
        yield Msg("realm-note-dishonoured")
