"""Where things stand, as far as one viewer knows."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.story import Line, Table, called
from voevoda.systems.generals.mechanics.elements import classes_of, counters_of
from voevoda.systems.generals.mechanics.logistics import limit_in_force
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.show.words import added_up, conditions, feature_term, percent, term
from voevoda.systems.generals.state import Health, Hero, Side, Unit
from voevoda.systems.generals.view import KnownSide, KnownUnit, Rival, View

_UNKNOWN = "?"
_WATCHED = ("force", "casualties", "position")


def summarise(rules: Rules, view: View) -> Iterator[Table | Line]:
    where: dict[str, Text] = {
        "conditions": joined(conditions(view.conditions)),
        "rating": view.terrain_rating,
    }
    yield Line(Msg("generals-where", campaign=term("campaign", view.campaign), **where))
    if view.phase == "campaign":
        yield Line(Msg("generals-distance", distance=view.distance))
    yield _sides(view)
    for id_, side in view.sides.items():
        yield from _roster(rules, view, id_)
        yield from _rogues(view, id_)
        yield from _people(view, id_)
        if isinstance(side, KnownSide):
            yield from _own_status(rules, view, side)
    if view.phase == "battle" and any(view.superiority.values()):
        yield _superiority(rules, view)


def _table(title: Text, columns: Sequence[str], rows: Sequence[Sequence[Text]]) -> Table:
    """Columns that nobody has filled are left out."""
    kept = [index for index in range(len(columns)) if any(row[index] != "" for row in rows)]
    heads = tuple(Msg(f"generals-column-{columns[index]}") for index in kept)
    watched = tuple(Msg(f"generals-column-{column}") for column in _WATCHED)
    return Table(title, heads, tuple(tuple(row[index] for index in kept) for row in rows), watched)


def _sides(view: View) -> Table:
    rows = []
    for side in view.sides.values():
        final = side.final_casualties if isinstance(side, KnownSide) else None
        row = (
            side.name,
            commander(side) if side.commander_name or side.commander != "ok" else "",
            _UNKNOWN if side.strength is None else side.strength,
            percent(side.casualties) if view.battle or side.casualties else "",
            side.position if view.phase == "battle" else "",
            "" if final is None else percent(final),
        )
        rows.append(row)
    columns = ("side", "commander", "force", "casualties", "position", "final")
    return _table(Msg("generals-sides"), columns, rows)


def _roster(rules: Rules, view: View, id_: str) -> Iterator[Table | Line]:
    side = view.sides[id_]
    if isinstance(side, Rival) and side.elements is not None:
        counts = (
            joined((term("class", name) if name else Msg("generals-classless"), band), " ")
            for name, band in side.elements.items()
        )
        yield Line(Msg("generals-rough", side=side.name, counts=joined(counts) or _UNKNOWN))
    rows = [
        _known_row(rules, view, i, unit) if isinstance(unit, KnownUnit) else _sighted_row(unit)
        for i, unit in view.units.items()
        if unit.side == id_ and unit.status == "active"
    ]
    if rows:
        columns = ("unit", "type", "count", "classes", "strength", "limit", "lost")
        yield _table(side.name, columns, rows)


def _sighted_row(unit: Unit) -> tuple[Text, ...]:
    classes = joined(term("class", name) for name in unit.classes) if unit.classes else ""
    return unit.name, term("type", unit.type) if unit.type else "", unit.count, classes, "", "", ""


def _known_row(rules: Rules, view: View, id_: str, unit: KnownUnit) -> tuple[Text, ...]:
    grades = (
        grade for grade in (unit.training, unit.equipment) if grade not in ("trained", "basic")
    )
    about: list[Text] = [
        *([term("type", unit.type)] if unit.type else []),
        *(term("quality", grade) for grade in grades),
        *(term("gear", name) for name in (unit.weapon, unit.armour) if name),
        *(feature_term(rules, name) for name in unit.features),
    ]
    if unit.carried_by in view.units:
        about.append(Msg("generals-carried", carrier=view.units[unit.carried_by].name))
    classes = [
        *(term("class", name) for name in classes_of(rules, unit)),
        *(_bracketed(term("class", name)) for name in counters_of(rules, unit)),
    ]
    return (
        called(id_, unit.name) if view.phase == "campaign" else unit.name,
        joined(about) if about else "",
        unit.count,
        joined(classes) if classes else "",
        _bracketed(unit.strength) if unit.support else unit.strength,
        unit.limit if view.phase == "campaign" else "",
        unit.lost if view.phase == "over" and view.battle else "",
    )


def _bracketed(text: Text) -> Text:
    return joined(("(", text, ")"), "")


def _rogues(view: View, side: str) -> Iterator[Line]:
    bands = [
        Msg("generals-band", name=u.name, count=u.count, fate=term("fate", u.fate))
        for u in view.units.values()
        if u.side == side and u.status == "rogue" and u.fate
    ]
    if bands:
        yield Line(Msg("generals-bands", list=joined(bands, "; ")))


def _people(view: View, side: str) -> Iterator[Line]:
    def label(id_: str, hero: Hero) -> str:
        """With his id, for whoever may give him orders."""
        return hero.name if hero.hides("skill") or view.outcome else called(id_, hero.name)

    heroes = [
        _with_health(label(id_, hero), hero.status)
        for id_, hero in view.heroes.items()
        if hero.side == side and not hero.detached
    ]
    if heroes:
        yield Line(Msg("generals-heroes", names=joined(heroes)))
    formations = [
        Msg("generals-formed", name=f.name, kind=term("formation", f.kind), strength=f.strength)
        for f in view.formations.values()
        if f.side == side and view.phase != "over"
    ]
    if formations:
        yield Line(Msg("generals-formations", list=joined(formations, "; ")))


def _own_status(rules: Rules, view: View, side: KnownSide) -> Iterator[Line]:
    if side.army and side.fleet:
        yield Line(Msg("generals-army-and-fleet", army=side.army, fleet=side.fleet))
    if view.phase == "campaign":
        facts: list[Text] = [Msg(f"generals-posture-{side.posture}")]
        facts += [Msg("generals-at-base")] if side.at_base else []
        facts.append(Msg("generals-pace", speed=side.speed, upkeep=side.upkeep or 0))
        if (limit := limit_in_force(rules, side)) is not None:
            facts.append(Msg("generals-cap", limit=float(limit)))
        if side.shortage:
            facts.append(Msg("generals-short", by=signed(side.shortage)))
        yield Line(Msg("generals-stands", side=side.name, facts=joined(facts, "; ")))
    if view.phase != "battle":
        return
    if side.confused:
        yield Line(Msg("generals-confused", side=side.name), style="strong")
    if side.standing:
        yield Line(Msg("generals-standing", sum=added_up(side.standing)))
    if side.defence_bonus:
        yield Line(Msg("generals-defence-held", bonus=side.defence_bonus))
    legal = (term("strategy", name) for name in side.strategies)
    barred = [name for name in rules.strategies if name not in (*side.strategies, "rally")]
    if len(barred) > len(side.strategies):
        yield Line(Msg("generals-may-play", list=joined(legal)))
    elif barred:
        yield Line(Msg("generals-may-not-play", list=joined(term("strategy", n) for n in barred)))


def _superiority(rules: Rules, view: View) -> Table:
    def cell(side: str, name: str) -> Text:
        if (balance := view.superiority[side].get(name)) is None:
            return "—"
        ratio = joined((balance.own, balance.against), " : ")
        if not balance.bonus:
            return ratio
        bonus = signed(balance.bonus)
        return joined((ratio, bonus if rules.classes[name].strategy else _bracketed(bonus)), " → ")

    rows = tuple(
        (term("class", name), *(cell(side, name) for side in view.sides))
        for name in rules.classes
        if any(name in classes for classes in view.superiority.values())
    )
    heads: tuple[Text, ...] = (
        Msg("generals-column-class"),
        *(side.name for side in view.sides.values()),
    )
    return Table(Msg("generals-superiority"), heads, rows)


def commander(side: Side) -> Text:
    return _with_health(side.commander_name or Msg("generals-commander"), side.commander)


def _with_health(name: Text, health: Health) -> Text:
    return name if health == "ok" else joined((name, Msg(f"generals-health-{health}")), " — ")


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    """Each force's casualties, and the elements that they cost each unit."""
    for side_id, side in view.sides.items():
        settled = side.final_casualties if isinstance(side, KnownSide) else None
        share = side.casualties if settled is None else settled
        yield Loss(side.name, Msg("publish-whole-force"), "", {"percent_lost": share})
        for id_, unit in view.units.items():
            if unit.side == side_id and isinstance(unit, KnownUnit):
                figures: dict[Figure, float] = {"elements": unit.count, "elements_lost": unit.lost}
                is_gone = unit.status == "active" and 0 < unit.count <= unit.lost
                status = "destroyed" if is_gone else unit.status
                yield Loss(side.name, called(id_, unit.name), status, figures)
