"""The forces, officers and objectives as they stand, and the units' losses."""

from collections.abc import Iterator, Sequence
from typing import get_args

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line, Table, called
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.show.wording import place, term
from voevoda.systems.front.state import Objective, Officer, Unit, View
from voevoda.systems.front.tables import Skill

_COLUMNS = ("unit", "type", "at", "strength", "morale", "figures", "notes")


def summarise(rules: Rules, view: View) -> Iterator[Table | Line]:
    columns = tuple(Msg(f"front-column-{name}") for name in _COLUMNS)
    watched = (Msg("front-column-strength"), Msg("front-column-morale"))
    for side_id, side in view.sides.items():
        units = {id_: unit for id_, unit in view.units.items() if unit.side == side_id}
        present = (id_ for id_, unit in units.items() if unit.on_field)
        if rows := tuple(_row(rules, view, id_) for id_ in present):
            yield Table(side.name, columns, rows, watched)
        for status in ("routed", "withdrawn"):
            if gone := [unit.name for unit in units.values() if unit.status == status]:
                yield Line(Msg(f"front-list-{status}", side=side.name, names=joined(gone)))
        for id_, officer in view.officers.items():
            if officer.side == side_id and officer.unit is not None:
                yield _officer(
                    rules, called(id_, officer.name), view.units[officer.unit].name, officer
                )
        if side.reserves:
            yield Line(Msg("front-reserves", side=side.name, count=side.reserves))
    for goal in view.objectives.values():
        yield Line(_objective(view, goal))
    played = Msg("front-turns-so-far", turn=view.turn)
    if view.max_turns:
        played = Msg("front-turns-played", turn=view.turn, limit=view.max_turns)
    yield Line(played, Msg("front-figures-key"))


def _objective(view: View, goal: Objective) -> Text:
    need, holder, at = Msg("front-any-side"), Msg("front-nobody"), place(goal.at)
    if goal.side:
        need = Msg("front-objective-need", side=view.sides[goal.side].name)
    if goal.holder:
        holder = Msg("front-objective-holder", side=view.sides[goal.holder].name)
    return Msg(
        "front-objective", name=goal.name, at=at, radius=goal.radius, need=need, holder=holder
    )


def _row(rules: Rules, view: View, id_: str) -> tuple[Text, ...]:
    unit = view.units[id_]
    kind: list[Text] = [Term("front-type", unit.type)]
    if unit.weight != "medium":
        kind.insert(0, Msg(f"front-weight-{unit.weight}"))
    return (
        called(id_, unit.name),
        joined(kind, " "),
        place(unit.at),
        f"{unit.strength}/{unit.max_strength}",
        f"{unit.morale}/{unit.max_morale}",
        joined((unit.power, unit.armour, unit.move, unit.rating), "/"),
        joined(_notes(rules, view, unit)),
    )


def _notes(rules: Rules, view: View, unit: Unit) -> Iterator[Text]:
    if not unit.active:
        yield Msg("front-note-broken")
        return
    if unit.full_cover:
        yield joined((term("cover"), unit.full_cover), " ")
    if unit.range > rules.contact:
        yield Msg("front-note-range", km=unit.range)
    if unit.penalty:
        yield joined((term("penalty"), -unit.penalty), " ")
    if unit.anti_air or "anti_air" in unit.traits:
        yield term("anti_air")
    yield from (term(flag) for flag in ("tired", "shaken") if getattr(unit, flag))
    if unit.surprised:
        yield Msg("front-note-surprised")
    if unit.is_battery and 0 < (rules.support_per_round or 0) <= unit.calls_answered:
        yield Msg("front-note-spent")
    for target in unit.flanking:
        yield Msg("front-note-flanking", target=view.units[target].name)


def _officer(rules: Rules, name: str, unit: str, officer: Officer) -> Line:
    text = Msg("front-officer", name=name, unit=unit)
    traits = list(map(rules.book.title, officer.traits))
    if officer.hides("hot_spots"):
        return Line(text, joined(traits) if traits else None)
    skills = [
        joined((Term("front-skill", skill), value), " ")
        for skill in get_args(Skill)
        if (value := getattr(officer, skill)) is not None
    ]
    stock = [
        joined((Term("front-grade", grade), count), " ×")
        for grade, count in officer.hot_spots.items()
        if count
    ]
    spots = Msg("front-stock", stock=joined(stock)) if stock else Msg("front-no-stock")
    return Line(text, joined((*skills, *traits, spots)))


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    """Lost Strength includes what replacements have made good."""
    for id_, unit in view.units.items():
        figures: dict[Figure, float] = {
            "strength": unit.max_strength,
            "strength_left": unit.strength,
            "strength_lost": unit.lost,
        }
        yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)
