"""Melee, volleys, and the strikes of units that stood ready."""

from voevoda.kit.army.classes import is_foot
from voevoda.systems.field.events.units import Attacked
from voevoda.systems.field.mechanics.blow import DIE, blow_of
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.morale import after_damage, take_hp


def strike(
    turn: Turn,
    id_: str,
    target_id: str,
    *,
    shot: bool,
    charging: bool = False,
    impact: bool = False,
    ready: bool = False,
) -> None:
    unit, target = turn.units[id_], turn.units[target_id]
    blow, roll = blow_of(turn, unit, target, shot=shot, charging=charging), f"{id_}.attack"
    hits = turn.dice.successes(roll, blow.dice, DIE, at_least=blow.least_face)
    extra = impact * (hits if turn.rules.charge_damage == "per_hit" else min(hits, 1))
    unit.ammo -= shot
    men_lost = take_hp(target, hits + extra)
    turn.events.append(
        Attacked(
            seen_by=None,
            rolls=(roll,),
            unit=id_,
            target=target_id,
            at=unit.cell,
            target_at=target.cell,
            shot=shot,
            ready=ready,
            arc=blow.arc,
            weapon=blow.arms.weapon,
            to_hit=blow.arms.to_hit,
            armour=target.armour,
            attack_terms=blow.attack_terms,
            armour_terms=blow.armour_terms,
            hits=hits,
            impact=extra,
            men_lost=men_lost,
            men_left=target.full_men - target.men_lost,
            natural_rolls=turn.rules.natural_rolls,
        )
    )
    if hits:
        away = None if shot else turn.grid.heading(unit.cell, target.cell)
        after_damage(turn, target_id, away=away, outflanked=not shot and blow.arc != "front")


def strike_if_ready(turn: Turn, mover_id: str) -> None:
    """The enemies that stood ready strike a unit that has just ended its move."""
    mover = turn.units[mover_id]
    for id_ in turn.foes(mover.side).within(mover.cell, turn.longest_range):
        unit = turn.units[id_]
        if mover.at is None or mover_id in turn.halted:
            return
        if unit.stance != "ready" or turn.is_falling_back(unit):
            continue
        shot = unit.aiming and turn.can_shoot(unit, mover)
        if shot or turn.can_strike(unit, mover):
            unit.stance, unit.aiming = None, False
            braced = mover_id in turn.charged and not shot and unit.impact and is_foot(unit.class_)
            impact = braced and turn.rules.brace_damage
            strike(turn, id_, mover_id, shot=shot, impact=impact, ready=True)
