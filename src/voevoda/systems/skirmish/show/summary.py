"""The forces and their losses, as tables."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line, Table, called
from voevoda.kit.geometry.grids import cell_label, facing_label
from voevoda.systems.skirmish.state import Unit, View, Wall

_NONE = "—"
_UNIT_COLUMNS = ("unit", "hex", "hp", "attack", "defence", "mobility", "morale", "notes")
_WALL_COLUMNS = ("wall", "hex", "hp", "defence", "side")


def summarise(view: View) -> Iterator[Table | Line]:
    for side_id, side in view.sides.items():
        units = {id_: unit for id_, unit in view.units.items() if unit.side == side_id}
        rows = tuple(_unit_row(view, id_, unit) for id_, unit in units.items() if unit.at)
        if rows:
            yield Table(side.name, _columns(_UNIT_COLUMNS), rows, _columns(("hp",)))
        for status in ("dead", "fled"):
            if gone := [unit.name for unit in units.values() if unit.status == status]:
                yield Line(Msg(f"skirmish-list-{status}", side=side.name, names=joined(gone)))
    walls = tuple(_wall_row(view, id_, wall) for id_, wall in view.walls.items() if not wall.broken)
    if walls:
        yield Table(Msg("skirmish-walls"), _columns(_WALL_COLUMNS), walls, _columns(("hp",)))
    for goal in view.objectives.values():
        owner = view.sides.get(goal.side or "")
        who = Msg("skirmish-one-side", side=owner.name) if owner else Msg("skirmish-any-side")
        hexes = joined(map(cell_label, goal.hexes), "; ")
        text = Msg("skirmish-objective", name=goal.name, hexes=hexes, rounds=goal.rounds, side=who)
        yield Line(text)


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        figures: dict[Figure, float] = {}
        if not unit.hides("hp"):
            left = max(unit.hp, 0)
            figures = {"hp": unit.max_hp, "hp_left": left, "hp_lost": max(unit.max_hp - left, 0)}
        yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)


def _columns(names: tuple[str, ...]) -> tuple[Text, ...]:
    return tuple(Msg(f"skirmish-column-{name}") for name in names)


def _wall_row(view: View, id_: str, wall: Wall) -> tuple[Text, ...]:
    hp, side = f"{wall.hp}/{wall.max_hp}", view.sides[wall.side].name
    return called(id_, wall.name), cell_label(wall.at), hp, wall.defence, side


def _unit_row(view: View, id_: str, unit: Unit) -> tuple[Text, ...]:
    where = joined((cell_label(unit.hex), facing_label(unit.facing)), " ")
    notes: list[Text] = []
    if unit.attached_to:
        notes.append(Msg("skirmish-note-attached", unit=view.units[unit.attached_to].name))
    if unit.status == "unconscious":
        notes.append(Msg("skirmish-note-unconscious"))
    if unit.hides("hp"):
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
    yield from (Term("skirmish-trait", condition) for condition in unit.conditions)
