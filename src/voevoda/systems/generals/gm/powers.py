"""What a GM can do in every system: bring in, take out and modify."""

from dataclasses import replace
from typing import Any

from voevoda.core.faults import Refusal, illegal, need_known, refuse_errors, unknown
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.schema import parse
from voevoda.core.spelling import canonical
from voevoda.kit.decimals import exact
from voevoda.kit.pieces import of_side
from voevoda.systems.generals.mechanics.legality import starting_grade_faults
from voevoda.systems.generals.mechanics.logistics import unload
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.setup.roster import raise_hero, raise_unit, roster_faults
from voevoda.systems.generals.setup.scenario import HeroSheet, UnitSheet
from voevoda.systems.generals.state import Battle

_HERO_KEYS = HeroSheet.model_fields.keys() - UnitSheet.model_fields.keys()
_SIDE_FIGURES = (
    "modifier", "recon_modifier", "strategy", "leadership", "intelligence", "administration",
    "works",
)  # fmt: skip


def bring_in(rules: Rules, before: Battle, side: str, id_: str, typed: Any) -> Battle:
    battle = before.working_copy()
    if isinstance(typed, dict) and any(canonical(key) in _HERO_KEYS for key in typed):
        make_room(of_side(battle.heroes, side))
        battle.heroes[id_] = raise_hero(id_, side, parse(HeroSheet, typed))
    else:
        make_room(battle.active(side))
        unit = battle.units[id_] = raise_unit(
            rules, id_, side, parse(UnitSheet, typed, rules=rules)
        )
        refuse_errors(starting_grade_faults(rules, id_, unit, battle.sides[side].unlocked))
    refuse_errors(replace(fault, path=fault.path[-1:]) for _, fault in roster_faults(battle))
    return battle


def take_out(before: Battle, id_: str) -> Battle:
    """A unit is detached, and a hero leaves the field."""
    battle = before.working_copy()
    if id_ in battle.units and battle.units[id_].status == "active":
        unit = battle.units[id_]
        casualties = battle.sides[unit.side].casualties if battle.battle else 0
        battle.units[id_] = replace(unit, status="detached", detached_at=casualties)
        unload(battle)
    elif id_ in battle.heroes and battle.heroes[id_].is_fit:
        battle.heroes[id_] = replace(battle.heroes[id_], detached=True)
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
    need_known("fault-unknown-id", id_, list(figures), "target")
    need_known("fault-unknown-figure", figure, figures[id_], "figure")
    if side := battle.sides.get(id_):
        setattr(side, figure, getattr(side, figure) + by)
    elif unit := battle.units.get(id_):
        battle.units[id_] = replace(unit, base_strength=float(exact(unit.base_strength) + by))
    else:
        battle.heroes[id_] = replace(battle.heroes[id_], skill=battle.heroes[id_].skill + by)
    return battle
