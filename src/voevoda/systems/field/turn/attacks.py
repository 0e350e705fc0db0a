"""Melee, volleys, and the strikes of units that stood ready."""

from voevoda.kit.army.classes import is_foot
from voevoda.systems.field.events.units import Attacked
from voevoda.systems.field.mechanics.blow import DIE, blow_of
from voevoda.systems.field.turn.context import Play
from voevoda.systems.field.turn.morale import suffer, take_hp


def strike(
    play: Play,
    id_: str,
    target_id: str,
    *,
    shot: bool,
    charging: bool = False,
    impact: bool = False,
    ready: bool = False,
) -> None:
    unit, target = play.units[id_], play.units[target_id]
    blow, roll = blow_of(play, unit, target, shot=shot, charging=charging), f"{id_}.attack"
    hits = play.dice.successes(roll, blow.dice, DIE, at_least=blow.least_face)
    extra = impact * (hits if play.rules.charge_damage == "per_hit" else min(hits, 1))
    unit.ammo -= shot
    men_lost = take_hp(target, hits + extra)
    play.events.append(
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
            natural_rolls=play.rules.natural_rolls,
        )
    )
    if hits:
        away = None if shot else play.grid.heading(unit.cell, target.cell)
        suffer(play, target_id, away=away, outflanked=not shot and blow.arc != "front")


def answer_move(play: Play, mover_id: str, *, charged: bool) -> None:
    """The enemies that stood ready strike a unit that has just ended its move."""
    mover = play.units[mover_id]
    for id_ in play.foes(mover.side).within(mover.cell, play.longest_range):
        unit = play.units[id_]
        if mover.at is None or mover_id in play.halted:
            return
        if unit.stance != "ready" or play.is_cowed(unit):
            continue
        shot = unit.aiming and play.can_shoot(unit, mover)
        if shot or play.can_strike(unit, mover):
            unit.stance, unit.aiming = None, False
            braced = charged and not shot and unit.impact and is_foot(unit.class_)
            impact = braced and play.rules.brace_damage
            strike(play, id_, mover_id, shot=shot, impact=impact, ready=True)
