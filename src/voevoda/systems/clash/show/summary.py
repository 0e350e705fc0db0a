"""Where the armies stand, and an order in words."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.story import Line, Table, called
from voevoda.core.system import Names
from voevoda.kit.army.labels import troops_name, write_line
from voevoda.kit.character_sheet import skill_name
from voevoda.systems.clash.checks import room_for
from voevoda.systems.clash.orders import Order
from voevoda.systems.clash.show.story import (
    casualties_line,
    scouts_report,
    situation_line,
    spoils_line,
)
from voevoda.systems.clash.view import SideView, UnitView, View

_HOUR, _DAY = 60, 1440


def summarise(view: View) -> Iterator[Table | Line]:
    if view.rounds:
        yield Line(heading(view))
    for id_, side in view.sides.items():
        army = view.army(id_)
        notes = [*leaders_of(view, id_), *circumstances(view, id_), *_own_notes(view, id_)]
        if army:
            yield _roster(view, side, army)
        else:
            notes.append(Msg("clash-unseen"))
        if notes:
            yield Line(Msg("clash-plain", name=side.name, text=joined(notes, "; ")))
        if view.rounds and not view.outcome and side.scouting and side.scouting.learnt != "nothing":
            yield Line(Msg("clash-scouted", side=side.name, report=scouts_report(side.scouting)))
        if view.rounds == 0:
            yield from _lines(army)
    if view.outcome == "declared":  # no round has told of these
        yield from (casualties_line(side.name, side) for side in view.sides.values())
        if winner := view.sides.get(view.winner or ""):
            yield spoils_line(winner.name, winner)


def heading(view: View) -> Text:
    situation = situation_line(view.situation, any(side.walls for side in view.sides.values()))
    if not view.rounds:
        return situation
    size, unit = next(
        (size, unit)
        for size, unit in ((_DAY, "days"), (_HOUR, "hours"), (1, "minutes"))
        if view.minutes % size == 0
    )
    lasted = Msg(f"clash-time-{unit}", count=view.minutes // size)
    return joined((situation, Msg("clash-time", rounds=view.rounds, time=lasted)), " ")


def troops_of(unit: UnitView) -> Text:
    return troops_name(unit.troops, unit.type, unit.class_)


def condition(unit: UnitView) -> Text:
    if unit.status != "active":
        return Msg(f"clash-status-{unit.status or 'scouted'}")
    return Msg(f"clash-status-{unit.mood}")


def leaders_of(view: View, side: str) -> Iterator[Text]:
    for id_, leader in view.leaders.items():
        if leader.side != side:
            continue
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
    if view.outcome is None and (room := room_for(view, id_)) is not None:
        yield Msg("clash-room", room=room)
    plights = {"surprised": side.surprised and not view.rounds, "enveloped": side.enveloped}
    for plight, holds in {**plights, "trapped": side.trapped}.items():
        if holds:
            yield Msg(f"clash-plight-{plight}")
    if side.modifier:
        yield Msg("clash-gain-attack", by=signed(side.modifier))


def _own_notes(view: View, id_: str) -> Iterator[Text]:
    side = view.sides[id_]
    if not side.is_known or view.outcome is not None:
        return
    if side.morale:
        yield Msg("clash-gain-morale", by=signed(side.morale))
    if not view.rounds:
        yield Msg(f"clash-stance-{side.stance}")
    ready = sum(unit.br or 0 for unit in view.army(id_).values() if unit.can_fight)
    yield Msg("clash-strength", br=ready, lost=side.lost, limit=side.break_point or 0)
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
    )


def _cells(view: View, id_: str, unit: UnitView) -> dict[str, Text]:
    running = view.outcome is None
    rating: Text = "" if unit.br is None else unit.br
    return {
        "unit": called(id_, unit.name) if running else unit.name,
        "troops": troops_of(unit) if running else "",
        "br": joined((rating, signed(unit.br_bonus)), " ") if unit.br_bonus else rating,
        "morale": _morale(unit) if running else "",
        "men": "" if unit.men is None else unit.men,
        "state": condition(unit),
        "dead": unit.dead or "",
        "wounded": unit.wounded or "",
    }


def _morale(unit: UnitView) -> Text:
    if unit.morale is None:
        return ""
    if unit.fearless or unit.undead:
        return Msg("clash-undead" if unit.undead else "clash-fearless")
    return signed(unit.morale) if unit.morale else 0


def _lines(army: dict[str, UnitView]) -> Iterator[Line]:
    """The units that were typed as lines, printed back as they were understood."""
    for unit in army.values():
        if (record := unit.record) and record.type is None and record.move and unit.men:
            now = replace(record, name=unit.name, men=unit.men, br=unit.br, morale=unit.morale or 0)
            yield Line(write_line(now))


def describe(order: Order, names: Names) -> Text:
    def listed(key: str, ids: tuple[str, ...], known: Names) -> Iterator[Text]:
        if ids:
            yield Msg(f"clash-order-{key}", units=joined(known.get(id_, id_) for id_ in ids))

    parts: list[Text] = []
    if order.withdraw != "now" and not order.only_checks:
        parts += listed("commit", order.commit, names) if order.commit else [Msg("clash-order-all")]
    for skill in order.checks.values():
        parts.append(
            Msg("clash-order-check", skill=skill_name(skill))
            if skill
            else Msg("clash-order-no-check")
        )
    parts += listed("losses", order.losses, names)
    if order.withdraw:
        parts.append(Msg("clash-order-now" if order.withdraw == "now" else "clash-order-withdraw"))
    if not order.pursue:
        parts.append(Msg("clash-order-no-pursuit"))
    # By id, as typed: a name would tell that a guessed unit exists.
    parts += listed("catch", order.catch, {})
    return joined(parts, "; ")
