"""What the GM does between turns: bring in, take out, modify and edit."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.faults import (
    Fault,
    Refusal,
    Where,
    illegal,
    refuse_errors,
    require_known,
    unknown,
)
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.kit.decimals import exact
from voevoda.kit.pieces import of_side
from voevoda.systems.generals.mechanics.legality import starting_grade_faults
from voevoda.systems.generals.mechanics.logistics import unload
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup import (
    GROUPS,
    HeroSheet,
    raise_hero,
    raise_unit,
    read_newcomer,
    require_two_sides,
    roster_faults,
)
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.troops import OUTFIT
from voevoda.systems.generals.turn.ending import verdict

_SIDE_FIGURES = (
    "modifier", "recon_modifier", "strategy", "leadership", "intelligence", "administration",
    "works",
)  # fmt: skip


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    battle = before.working_copy()
    if isinstance(sheet := read_newcomer(rules, typed), HeroSheet):
        make_room(of_side(battle.heroes, side))
        battle.heroes[id_] = raise_hero(id_, side, sheet)
    else:
        make_room(battle.active(side))
        unit = battle.units[id_] = raise_unit(rules, id_, side, sheet)
        refuse_errors(starting_grade_faults(rules, id_, unit, battle.sides[side].unlocked))
    refuse_errors(replace(fault, path=fault.path[-1:]) for _, fault in roster_faults(battle))
    return battle


def take_out(before: Battle, id_: str) -> Battle:
    """A unit is detached, and a hero leaves the field."""
    battle = before.working_copy()
    unit, hero = battle.units.get(id_), battle.heroes.get(id_)
    if (unit and unit.status == "active") or (hero and hero.is_fit):
        battle.detach(id_)
        unload(battle)
    elif id_ in battle.units or id_ in battle.heroes:
        raise Refusal(illegal(Msg("generals-fault-gone", name=id_)))
    else:
        raise Refusal(unknown("fault-unknown-id", id_, [*battle.units, *battle.heroes]))
    return battle


def adjust(before: Battle, id_: str, figure: str, by: int) -> Battle:
    battle = before.working_copy()
    figures: dict[str, tuple[str, ...]] = {
        **dict.fromkeys(battle.sides, _SIDE_FIGURES),
        **dict.fromkeys(battle.units, ("strength",)),
        **dict.fromkeys(battle.heroes, ("skill",)),
    }
    require_known("fault-unknown-id", id_, list(figures), "target")
    require_known("fault-unknown-figure", figure, figures[id_], "figure")
    if side := battle.sides.get(id_):
        setattr(side, figure, getattr(side, figure) + by)
    elif unit := battle.units.get(id_):
        battle.units[id_] = replace(unit, base_strength=float(exact(unit.base_strength) + by))
    else:
        battle.heroes[id_] = replace(battle.heroes[id_], skill=battle.heroes[id_].skill + by)
    return battle


def accept_edit(rules: Rules, edited: Battle) -> Battle:
    require_two_sides(edited.sides)
    refuse_errors(_unknown_names(rules, edited))
    battle = edited.working_copy()
    unload(battle)
    refuse_errors(
        fault if fault.path[0] in GROUPS else fault.under("sides", side)
        for side, fault in roster_faults(battle)
    )
    if battle.phase == "battle" and (ending := verdict(battle)):
        battle.outcome = ending[0]
    return battle


def _unknown_names(rules: Rules, battle: Battle) -> Iterator[Fault]:
    for path, value, known in _references(rules, battle):
        for name in value if isinstance(value, tuple) else (value,):
            if name is not None and name not in known:
                yield unknown("fault-unknown-value", name, list(known), *path)
    taken = {*battle.sides, *battle.units, *battle.heroes, *battle.formations}
    for side in battle.sides:
        if (id_ := battle.commander_of(side)) in taken:
            yield illegal(Msg("fault-id-taken", name=id_), "sides", side)
        taken.add(id_)
    for key, opening in (("surprise", battle), ("opening", battle.opening)):
        if opening.surprise != "none" and opening.initiative is None:
            yield illegal(Msg("generals-fault-whose-surprise"), key)


def _references(rules: Rules, battle: Battle) -> Iterator[tuple[Where, Any, Collection[str]]]:
    """Each name, or tuple of names, in the state, with those that it may be."""
    yield ("terrain",), battle.terrain, rules.terrain
    yield ("initiative",), battle.initiative, battle.sides
    yield ("opening", "initiative"), battle.opening.initiative, battle.sides
    yield ("outcome",), battle.outcome.winners if battle.outcome else (), battle.sides
    for id_, side in battle.sides.items():
        yield ("sides", id_, "unlocked"), side.unlocked, [*rules.quality, *rules.gear]
    for group in GROUPS:
        for id_, part in getattr(battle, group).items():
            yield (group, id_, "side"), part.side, battle.sides
    for id_, formation in battle.formations.items():
        yield ("formations", id_, "kind"), formation.kind, rules.formations
    tables: dict[str, Collection[str]] = {
        "type": rules.templates,
        "classes": rules.classes,
        "counters": rules.classes,
        "mobility": rules.speeds,
        **{key: rules.names_for(key) for key in ("features", *OUTFIT)},
    }
    for id_, unit in battle.units.items():
        yield from ((("units", id_, key), getattr(unit, key), tables[key]) for key in tables)
    for index, past in enumerate(battle.rounds):
        named = (past.winner, *past.strategies, *past.casualties, *past.position)
        yield ("rounds", index), named, battle.sides
        yield ("rounds", index, "strategies"), tuple(past.strategies.values()), rules.strategies
