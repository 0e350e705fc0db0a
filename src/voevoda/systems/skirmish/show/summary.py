"""The forces as tables, and an order in words."""

from collections.abc import Iterator

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line, Table, called
from voevoda.core.system import Names
from voevoda.kit.geometry.grids import cell_label, facing_label, facing_name
from voevoda.systems.skirmish.orders import NEAREST, Order
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.view import Glimpse, View

_NONE = "—"
_UNIT_COLUMNS = ("unit", "hex", "hp", "attack", "defence", "mobility", "morale", "notes")
_WALL_COLUMNS = ("wall", "hex", "hp", "defence", "side")


def summarise(view: View) -> Iterator[Table | Line]:
    for side_id, side in view.sides.items():
        units = {id_: unit for id_, unit in view.units.items() if unit.side == side_id}
        rows = tuple(_unit_row(view, id_, unit) for id_, unit in units.items() if unit.at)
        if rows:
            yield Table(side.name, _columns(_UNIT_COLUMNS), rows)
        for status in ("dead", "fled"):
            if gone := [unit.name for unit in units.values() if unit.status == status]:
                yield Line(Msg(f"skirmish-list-{status}", side=side.name, names=joined(gone)))
    walls = tuple(
        (
            called(id_, w.name),
            cell_label(w.at),
            f"{w.hp}/{w.max_hp}",
            w.defence,
            view.sides[w.side].name,
        )
        for id_, w in view.walls.items()
        if not w.broken
    )
    if walls:
        yield Table(Msg("skirmish-walls"), _columns(_WALL_COLUMNS), walls)
    for goal in view.objectives.values():
        owner = view.sides.get(goal.side or "")
        yield Line(
            Msg(
                "skirmish-objective",
                name=goal.name,
                hexes=joined(map(cell_label, goal.hexes), "; "),
                rounds=goal.rounds,
                side=Msg("skirmish-one-side", side=owner.name)
                if owner
                else Msg("skirmish-any-side"),
            )
        )


def _columns(names: tuple[str, ...]) -> tuple[Text, ...]:
    return tuple(Msg(f"skirmish-column-{name}") for name in names)


def _unit_row(view: View, id_: str, unit: Unit | Glimpse) -> tuple[Text, ...]:
    where = joined((cell_label(unit.at or (0, 0)), facing_label(unit.facing)), " ")
    notes: list[Text] = []
    if unit.attached_to:
        notes.append(Msg("skirmish-note-attached", unit=view.units[unit.attached_to].name))
    if unit.status == "unconscious":
        notes.append(Msg("skirmish-note-unconscious"))
    if isinstance(unit, Glimpse):
        return (called(id_, unit.name), where, *"?????", joined(notes))
    figures = (unit.attack, unit.defence, unit.mobility, unit.morale)
    return (
        called(id_, unit.name),
        where,
        f"{unit.hp}/{unit.max_hp}",
        *(_NONE if figure is None else figure for figure in figures),
        joined([*_notes(unit), *notes]),
    )


def _notes(unit: Unit) -> Iterator[Text]:
    if unit.hero_class:
        kind = Term("skirmish-class", unit.hero_class)
        yield Msg("skirmish-note-hero", kind=kind, level=unit.level or 1)
        if unit.commands and not unit.attached_to:
            yield Msg("skirmish-note-commands", count=unit.commands)
    if unit.invisible:
        yield Msg("skirmish-note-invisible")
    if unit.missile is not None:
        yield Msg("skirmish-note-missile", missile=unit.missile, range=unit.range or 0)
    for stat in ("arcing", "charge", "breach", "magic", "spells", "saves", "poisoned", "boosts"):
        if figure := getattr(unit, stat):
            yield joined((Term("skirmish-stat", stat), figure), ": ")
    for terrain, attack in unit.attack_in.items():
        yield Msg(
            "skirmish-note-attack-in", terrain=Term("skirmish-terrain", terrain), attack=attack
        )
    yield from (Term("skirmish-trait", trait) for trait in unit.traits)
    yield from (Term("skirmish-command", condition) for condition in unit.conditions)


def describe(order: Order, names: Names) -> Text:
    return (
        joined(_order_parts(order, names), "; ") if not order.holds else Msg("skirmish-order-hold")
    )


def _order_parts(order: Order, names: Names) -> Iterator[Text]:
    def named(id_: str) -> Text:
        return Msg("skirmish-nearest") if id_ == NEAREST else names.get(id_, id_)

    if detach := order.detach:
        hero = joined([named(detach.hero), *([cell_label(detach.to)] if detach.to else [])], " → ")
        yield Msg("skirmish-order-detach", hero=hero)
    if command := order.command:
        name = Term("skirmish-command", command.name)
        target = joined(
            [named(command.target), *([cell_label(command.to)] if command.to else [])], " → "
        )
        yield Msg("skirmish-order-command", name=name, target=target)
    if order.boost:
        yield Msg(
            "skirmish-order-boost", stats=joined(Term("skirmish-stat", s) for s in order.boost)
        )
    if order.move or order.path:
        way = [order.move] if order.move else order.path
        yield Msg("skirmish-order-move", way=joined(map(cell_label, way), " → "))
    if order.join:
        yield Msg("skirmish-order-join", unit=named(order.join))
    if order.attack:
        key = "skirmish-order-melee" if order.melee else "skirmish-order-attack"
        yield Msg(key, targets=joined(map(named, order.attack), " / "))
    for cast in order.cast:
        spell = Term("skirmish-spell", cast.name)
        yield Msg("skirmish-order-cast", name=spell, target=named(cast.target))
    if order.poison:
        yield Msg("skirmish-order-poison", stat=Term("skirmish-stat", order.poison))
    if order.face:
        yield Msg("skirmish-order-face", facing=facing_name(order.face))
    yield from (Msg(f"skirmish-order-{key}") for key in ("hide", "repeat") if getattr(order, key))
