"""What follows from the GM's edit, and what an edit can't do."""

from collections.abc import Iterator, Mapping
from typing import Any

from voevoda.core.faults import (
    Fault,
    Refusal,
    collect,
    illegal,
    refuse_errors,
    require_known,
    unknown,
)
from voevoda.core.messages import Msg
from voevoda.core.schema import Model, parse
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup.roster import checked_changes, fighter_faults
from voevoda.systems.duel.state import Bout, Fight, Fighter
from voevoda.systems.duel.tables.characters import FIGURES
from voevoda.systems.duel.turn import body


def accept_edit(rules: Rules, edited: Fight) -> Fight:
    arena = Arena(rules, edited.working_copy())
    fighters = arena.fighters
    for faults_of in (_unknown_names, fighter_faults, _health_faults):
        refuse_errors(
            fault.under("fighters", id_)
            for id_, fighter in fighters.items()
            for fault in faults_of(arena, fighter)
        )
    for at, bout in enumerate(arena.fight.bouts):
        if not _is_sound(arena, bout):
            raise Refusal(illegal(Msg("duel-fault-bout"), "bouts", at))
    for side in edited.surgeons:
        require_known("fault-unknown-side", side, list(edited.sides), "surgeons", side)
    for fighter in fighters.values():
        fighter.out_for = fighter.out_for if fighter.status == "unconscious" else None
        fighter.fatigue_floor = min(fighter.fatigue_floor, fighter.fatigue)
        body.follow_health(fighter)
        if not fighter.is_active:
            body.put_out(fighter, fighter.status, fighter.out_for)
    arena.prune_bouts()
    return arena.fight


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
        "brain_injury": ([fighter.brain_injury], rules.brain_injuries),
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


def _health_faults(arena: Arena, fighter: Fighter) -> Iterator[Fault]:
    if fighter.health > fighter.full_health:
        message = Msg("fault-want-at-most", limit=fighter.full_health, value=fighter.health)
        yield illegal(message, "health")
    if fighter.brain_injury and not fighter.brain_damage:
        yield illegal(Msg("duel-fault-brain-injury"), "brain_injury")


def _is_sound(arena: Arena, bout: Bout) -> bool:
    sides = {arena.fighters[id_].side for id_ in bout.fighters if id_ in arena.fighters}
    named = {bout.initiative, bout.before_grapple, *(hold.by for hold in bout.holds)}
    is_only = arena.bout(*bout.fighters) is bout
    return len(sides) == 2 and is_only and named <= {None, *bout.fighters} and bout.tied is None
