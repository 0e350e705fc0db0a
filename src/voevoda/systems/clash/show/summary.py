"""Where the armies stand, and what they have lost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.story import Line, Table, called
from voevoda.kit.army.labels import troops_name, write_line
from voevoda.kit.pieces import names_in, of_side
from voevoda.kit.records import recast
from voevoda.systems.clash.events.aftermath import CasualtiesCounted, Plundered
from voevoda.systems.clash.events.meeting import scouts_report, situation_text
from voevoda.systems.clash.show.story import narrate
from voevoda.systems.clash.state import share_of
from voevoda.systems.clash.view import SideView, UnitView, View

_Column = Literal["unit", "troops", "br", "morale", "men", "state", "dead", "wounded"]
_HOUR, _DAY = 60, 1440


def summarise(view: View) -> Iterator[Table | Line]:
    if view.rounds:
        yield Line(heading(view))
    for id_, side in view.sides.items():
        army = of_side(view.units, id_)
        notes = [*leaders_of(view, id_), *circumstances(view, id_), *_own_notes(view, id_)]
        if army:
            yield _roster(view, side, army)
        else:
            notes.append(Msg("clash-unseen"))
        if notes:
            yield Line(Msg("clash-plain", side=side.name, text=joined(notes, "; ")))
        if view.rounds and not view.outcome and side.scouting.learnt != "nothing":
            yield Line(Msg("clash-scouted", side=side.name, report=scouts_report(side.scouting)))
        if view.rounds == 0:
            yield from _lines(army)
    if view.outcome == "declared":  # no round has told of these
        events: list[Event] = [recast(s, CasualtiesCounted, side=k) for k, s in view.sides.items()]
        if view.winner:
            events.append(recast(view.sides[view.winner], Plundered, side=view.winner))
        yield from narrate(events, names_in(view.sides))


def heading(view: View) -> Text:
    situation = situation_text(view.situation, any(side.walls for side in view.sides.values()))
    if not view.rounds:
        return situation
    lasted = Msg("clash-time", rounds=view.rounds, time=_duration(view.minutes))
    return joined((situation, lasted), " ")


def _duration(minutes: int) -> Text:
    if minutes % _DAY == 0:
        return Msg("clash-time-days", count=minutes // _DAY)
    if minutes % _HOUR == 0:
        return Msg("clash-time-hours", count=minutes // _HOUR)
    return Msg("clash-time-minutes", count=minutes)


def troops_of(unit: UnitView) -> Text:
    return troops_name(unit.troops, unit.type, unit.class_)


def condition(unit: UnitView) -> Text:
    state = unit.mood if unit.status == "active" else unit.status
    told = Msg("clash-status-scouted" if state is None else f"clash-status-{state}")
    return Msg("story-agreeing", who=unit.name, state=told)


def leaders_of(view: View, side: str) -> Iterator[Text]:
    for id_, leader in of_side(view.leaders, side).items():
        post = "general" if id_ == view.sides[side].general else "commander"
        where: list[Text] = [view.units[leader.unit].name] if leader.unit else []
        where += [Msg("clash-out")] if leader.status == "out" else []
        name = Msg(f"clash-post-{post}", name=leader.name)
        yield joined((name, " (", joined(where), ")"), "") if where else name


def circumstances(view: View, id_: str) -> Iterator[Text]:
    """Those that everyone can see."""
    side = view.sides[id_]
    if side.walls:
        yield Msg("clash-walls", breaches=side.walls.breaches)
    elif side.high_ground:
        yield Msg("clash-high-ground")
    if view.outcome is None and (room := view.frontage(id_)) is not None:
        yield Msg("clash-room", room=room)
    plights = {
        "surprised": view.is_surprised(id_),
        "enveloped": side.enveloped,
        "trapped": side.trapped,
    }
    for plight, holds in plights.items():
        if holds:
            yield Msg(f"clash-plight-{plight}")
    if attack := side.modifier + share_of(side, "attack"):
        yield Msg("clash-gain-attack", by=signed(attack))
    if view.outcome is None and (due := sum(hits.count for hits in side.hits_due)):
        yield Msg("clash-hits-due", hits=due)


def _own_notes(view: View, id_: str) -> Iterator[Text]:
    side = view.sides[id_]
    if not side.is_known or view.outcome is not None:
        return
    if side.morale:
        yield Msg("clash-gain-morale", by=signed(side.morale))
    if not view.rounds:
        yield Msg(f"clash-stance-{side.stance}")
    ready = sum(unit.br for unit in view.fit_units(id_).values())
    yield Msg("clash-strength", br=ready, lost=side.lost, limit=side.break_point)
    if side.pending:
        yield Msg("clash-pending", pending=side.pending)


def _roster(view: View, side: SideView, army: dict[str, UnitView]) -> Table:
    """A column that is blank for every unit is left out."""
    rows = [_cells(view, id_, unit) for id_, unit in army.items()]
    columns = [key for key in rows[0] if any(row[key] != "" for row in rows)]
    title = side.name if side.is_known else Msg("clash-as-seen", side=side.name)
    return Table(
        title,
        tuple(Msg(f"clash-column-{key}") for key in columns),
        tuple(tuple(row[key] for key in columns) for row in rows),
        (Msg("clash-column-men"), Msg("clash-column-state")),
    )


def _cells(view: View, id_: str, unit: UnitView) -> dict[_Column, Text]:
    running = view.outcome is None
    rating: Text = unit.br if unit.is_known else ""
    if unit.br_bonus:
        rating = joined((rating, signed(unit.br_bonus)), " ")
    if unit.is_known and running and unit.status == "active" and unit.toughness != unit.br:
        rating = Msg("clash-with-toughness", br=rating, hits=unit.toughness)
    return {
        "unit": called(id_, unit.name) if running else unit.name,
        "troops": troops_of(unit) if running else "",
        "br": rating,
        "morale": _morale(unit) if running else "",
        "men": "" if unit.men is None else unit.men,
        "state": condition(unit),
        "dead": unit.dead or "",
        "wounded": unit.wounded or "",
    }


def _morale(unit: UnitView) -> Text:
    if not unit.is_known:
        return ""
    if held := {"fearless", "undead"}.intersection((*unit.traits, *unit.keyed_traits)):
        return Msg("clash-undead" if "undead" in held else "clash-fearless")
    return signed(unit.morale) if unit.morale else 0


def _lines(army: dict[str, UnitView]) -> Iterator[Line]:
    """The units that were typed as lines, printed back as they were understood."""
    for unit in army.values():
        if (record := unit.record) and record.type is None and record.move and unit.men:
            now = replace(record, name=unit.name, men=unit.men, br=unit.br, morale=unit.morale)
            yield Line(write_line(now))


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        if unit.status is not None:
            figures: dict[Figure, float] = {
                "dead": unit.dead,
                "wounded": unit.wounded,
                "captured": unit.captured,
                "deserted": unit.deserted,
            }
            yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)
