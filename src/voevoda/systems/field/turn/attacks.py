"""Melee, volleys, and the strikes of units that stood ready."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from math import inf

from voevoda.kit.army.classes import is_foot
from voevoda.kit.terms import Terms, total
from voevoda.systems.field.events.units import Attacked
from voevoda.systems.field.mechanics.blow import DIE, Blow, blow_of
from voevoda.systems.field.mechanics.powers import has_impact
from voevoda.systems.field.turn import sight
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.morale import after_damage, take_hp


@dataclass(slots=True)
class Attack:
    unit: str
    target: str
    shot: bool
    charging: bool = False
    impact: bool = False
    ready: bool = False


def strike(turn: Turn, attack: Attack) -> None:
    abilities = turn.abilities
    if not abilities.is_on:
        _roll(turn, attack, {}, ())
        return
    blow = _blow(turn, attack)
    tags = tuple(_tags(turn, attack, blow))
    added = abilities.attack(
        attack.unit,
        attack.target,
        tags,
        attack=total(blow.attack_terms),
        dice=blow.dice,
        armour=blow.armour + total(blow.armour_terms),
    )
    abilities.then(partial(_roll_if_able, turn, attack, added, tags))
    abilities.run()


def strike_if_ready(turn: Turn, mover_id: str) -> None:
    """The enemies that stood ready strike a unit that has just ended its move."""
    mover = turn.units[mover_id]
    if mover.at is None or not turn.has_readied:
        return
    reach = inf if turn.abilities.is_on else turn.longest_range
    for id_ in turn.foes(mover.side, unseen_too=True).within(mover.at, reach):
        unit = turn.units[id_]
        if mover.at is None or mover.unseen or mover_id in turn.halted:
            return
        if unit.stance != "ready" or turn.is_falling_back(unit):
            continue
        shot = unit.aiming and turn.can_shoot(unit, mover)
        if shot or turn.can_strike(unit, mover):
            unit.stance, unit.aiming = None, False
            braced = mover_id in turn.charged and not shot and is_foot(unit.class_)
            impact = braced and has_impact(turn.rules, unit) and turn.rules.brace_damage
            strike(turn, Attack(id_, mover_id, shot, impact=impact, ready=True))


def strike_freely(turn: Turn, id_: str, targets: Collection[str]) -> None:
    """A rule's attack on the nearest of these that it can reach: in melee, or else a volley."""
    unit = turn.units[id_]
    if unit.at is None or turn.is_over or turn.is_falling_back(unit):
        return
    for shot in (False, True):
        if legal := [other for other in turn.targets(unit, shot=shot) if other in targets]:
            strike(turn, Attack(id_, legal[0], shot))
            return


def _blow(turn: Turn, attack: Attack) -> Blow:
    unit, target = turn.units[attack.unit], turn.units[attack.target]
    return blow_of(turn, unit, target, shot=attack.shot, charging=attack.charging)


def _tags(turn: Turn, attack: Attack, blow: Blow) -> Iterator[str]:
    yield "shot" if attack.shot else "melee"
    yield from ["charge"] * attack.charging + ["ready"] * attack.ready
    yield from [blow.arc] * (blow.arc != "front")
    yield from filter(None, [turn.rules.weapon_row(blow.arms.weapon)])


def _roll_if_able(
    turn: Turn, attack: Attack, added: Mapping[str, Terms], tags: tuple[str, ...]
) -> None:
    """The rules that answered it may have moved either of the two, or worse."""
    unit, abilities = turn.units[attack.unit], turn.abilities
    if unit.at is None or turn.is_over:
        return
    if attack.target not in turn.targets(unit, shot=attack.shot):
        turn.lapse(unit.side, attack.unit, "no_target")
        return
    sight.give_away(turn, unit)
    abilities.disclose_figures(attack.unit, "attack", "dice", *["range"] * attack.shot, openly=True)
    abilities.disclose_figures(attack.target, "armour", openly=True)
    _roll(turn, attack, added, tags)
    # Once the target's shock has had its consequences.
    abilities.then(partial(abilities.then, partial(_end, turn, attack, tags)))


def _end(turn: Turn, attack: Attack, tags: tuple[str, ...]) -> None:
    turn.abilities.note("after_attack", attack.unit, attack.target, tags)
    turn.abilities.note("after_attacked", attack.target, attack.unit, tags)
    turn.abilities.settle()


def _roll(turn: Turn, attack: Attack, added: Mapping[str, Terms], tags: tuple[str, ...]) -> None:
    unit, target, shot = turn.units[attack.unit], turn.units[attack.target], attack.shot
    blow, roll = _blow(turn, attack), f"{attack.unit}.attack"
    blow = blow.with_terms(added) if added else blow
    hits = turn.dice.successes(roll, blow.dice, DIE, at_least=blow.least_face)
    extra = attack.impact * (hits if turn.rules.charge_damage == "per_hit" else min(hits, 1))
    unit.ammo -= shot
    damage, harm_terms = turn.abilities.harm(attack.unit, attack.target, hits + extra, tags)
    men_lost = take_hp(target, damage)
    turn.events.append(
        Attacked(
            seen_by=None,
            rolls=(roll,),
            unit=attack.unit,
            target=attack.target,
            at=unit.cell,
            target_at=target.cell,
            shot=shot,
            ready=attack.ready,
            arc=blow.arc,
            weapon=blow.arms.weapon,
            to_hit=blow.arms.to_hit,
            armour=blow.armour,
            attack_terms=blow.attack_terms,
            armour_terms=blow.armour_terms,
            hits=hits,
            impact=extra,
            men_lost=men_lost,
            men_left=target.full_men - target.men_lost,
            natural_rolls=turn.rules.natural_rolls,
            dice_terms=blow.dice_terms,
            harm_terms=harm_terms,
        )
    )
    if damage:
        away = None if shot else turn.grid.heading(unit.cell, target.cell)
        outflanked = not shot and blow.arc != "front"
        after_damage(turn, attack.target, source=attack.unit, away=away, outflanked=outflanked)
