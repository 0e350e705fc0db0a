"""The GM's hand on a fight: fighters in and out, modifiers, and edits."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from voevoda.core.faults import Fault, Refusal, collect, illegal, refuse_errors, unknown
from voevoda.core.messages import Msg
from voevoda.core.scenario import id_faults
from voevoda.core.schema import Model, parse
from voevoda.systems.duel.arena import Arena
from voevoda.systems.duel.play import body
from voevoda.systems.duel.roster import (
    AMENDMENT_KEY,
    checked_changes,
    enlist,
    fighter_faults,
    refuse_a_crowd,
)
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.scenario import FighterSheet
from voevoda.systems.duel.state import Bout, Fight, Fighter
from voevoda.systems.duel.tables.traits import FIGURES

_LARGEST_MODIFIER = 60


def bring_in(rules: Rules, before: Fight, side: str, id_: str, typed: Any) -> Fight:
    """He comes with a full pool, whichever exchange it is."""
    refuse_errors(replace(fault, path=()) for fault in id_faults([(id_,)], [AMENDMENT_KEY]))
    refuse_a_crowd(len(before.fighters) + 1)
    arena = Arena(rules, before.working_copy())
    fighter = enlist(arena, side, id_, parse(FighterSheet, typed, rules=rules))
    refuse_errors(fighter_faults(arena, fighter))
    fighter.pool = fighter.pool_max = max(0, arena.full_pool(fighter))
    if not body.follow_health(fighter) and arena.is_spent(fighter):
        body.put_out(fighter, "helpless")
    return arena.fight


def take_out(rules: Rules, before: Fight, id_: str) -> Fight:
    """He leaves the scene alive, as if he had fled."""
    arena = Arena(rules, before.working_copy())
    fighter = _fighter(arena.fight, id_)
    if fighter.status in ("dead", "fled"):
        raise Refusal(illegal(Msg("duel-barred-target-out", name=id_)))
    body.put_out(fighter, "fled")
    arena.prune_bouts()
    return arena.fight


def adjust(rules: Rules, before: Fight, id_: str, figure: str, by: int) -> Fight:
    """What the modifier does to the pool, it does at once."""
    fight = before.working_copy()
    fighter = _fighter(fight, id_, "target")
    if figure not in FIGURES:
        raise Refusal(unknown("fault-unknown-figure", figure, FIGURES, "figure"))
    if abs(by) > _LARGEST_MODIFIER:
        raise Refusal(illegal(Msg("fault-want-at-most", limit=_LARGEST_MODIFIER, value=by), "by"))
    pool = max(0, Arena(rules, fight).full_pool(fighter))
    summed = {**fighter.modifiers, figure: fighter.modifiers.get(figure, 0) + by}
    fighter.modifiers = {name: value for name, value in summed.items() if value}
    if fighter.is_active:
        gained = max(0, Arena(rules, fight).full_pool(fighter)) - pool
        fighter.pool = max(0, fighter.pool + gained)
        fighter.pool_max = max(0, fighter.pool_max + gained)
    return fight


def accept_edit(rules: Rules, edited: Fight) -> Fight:
    arena = Arena(rules, edited.working_copy())
    fighters = arena.fighters
    for faults_of in (_unknown_names, fighter_faults):
        refuse_errors(
            fault.under("fighters", id_)
            for id_, fighter in fighters.items()
            for fault in faults_of(arena, fighter)
        )
    for at, bout in enumerate(arena.fight.bouts):
        if not _is_sound(arena, bout):
            raise Refusal(illegal(Msg("duel-fault-bout"), "bouts", at))
    for fighter in fighters.values():
        fighter.out_for = fighter.out_for if fighter.status == "unconscious" else None
        body.follow_health(fighter)
        if not fighter.is_active:
            body.put_out(fighter, fighter.status, fighter.out_for)
    arena.prune_bouts()
    return arena.fight


def _fighter(fight: Fight, id_: str, *path: str) -> Fighter:
    if id_ not in fight.fighters:
        known = {other: fighter.name for other, fighter in fight.fighters.items()}
        raise Refusal(unknown("fault-unknown-id", id_, known, *path))
    return fight.fighters[id_]


def _unknown_names(arena: Arena, fighter: Fighter) -> Iterator[Fault]:
    rules = arena.rules
    arms = {**rules.missiles, **rules.weapons}
    items: Mapping[str, Model] = {**rules.armour, **rules.shields, **arms}
    action = fighter.action
    named: dict[str, tuple[Any, Any]] = {
        "id": ([fighter.id], [id_ for id_, other in arena.fighters.items() if other is fighter]),
        "side": ([fighter.side], arena.fight.sides),
        "weapon": ([fighter.weapon], arms),
        "spare": (fighter.spare, arms),
        "dropped": (fighter.dropped, {**arms, **rules.shields}),
        "shield": ([fighter.shield], rules.shields),
        "armour": (fighter.armour, rules.armour),
        "custom": (fighter.custom, items),
        "ammo": ([fighter.ammo], rules.heads),
        "tool": ([fighter.tool], rules.tools),
        "style": ([fighter.style], rules.styles),
        "talents": (fighter.talents, rules.talents),
        "superior": (fighter.superior, rules.manoeuvres),
        "modifiers": (fighter.modifiers, FIGURES),
        "action": ([action and action.target], arena.fighters),
    }
    faults = [
        unknown("fault-unknown-value", name, list(known), key)
        for key, (names, known) in named.items()
        for name in names
        if name is not None and name not in known
    ]
    for id_ in fighter.custom.keys() & items.keys():
        with collect(faults, "custom", id_):
            changes = checked_changes(items[id_], fighter.custom[id_])
            fighter.custom = {**fighter.custom, id_: changes}
    if fighter.plan:
        with collect(faults, "plan"):
            typed = fighter.plan.model_dump(by_alias=True)
            parse(type(fighter.plan), typed, rules=rules)
    return iter(faults)


def _is_sound(arena: Arena, bout: Bout) -> bool:
    sides = {arena.fighters[id_].side for id_ in bout.fighters if id_ in arena.fighters}
    named = {bout.initiative, bout.before_grapple, *(hold.by for hold in bout.holds)}
    is_only = arena.bout(*bout.fighters) is bout
    return len(sides) == 2 and is_only and named <= {None, *bout.fighters} and bout.tied is None
