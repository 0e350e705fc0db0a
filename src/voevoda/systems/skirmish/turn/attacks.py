"""Blows, shots and battering, and the blows that come back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from voevoda.kit.abilities.state import split_figure
from voevoda.kit.geometry import hexes
from voevoda.kit.terms import Terms, total
from voevoda.systems.skirmish.actions.stealth import Poisonable
from voevoda.systems.skirmish.events import Blow, Charged, Poisoned
from voevoda.systems.skirmish.mechanics import blow
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import (
    AttackMode,
    attack_mode,
    can_attack,
    find_target,
    is_immune,
    is_siege_engine,
)
from voevoda.systems.skirmish.mechanics.routes import CHARGE_RUN
from voevoda.systems.skirmish.orders import ACTIONS
from voevoda.systems.skirmish.rules import Arc
from voevoda.systems.skirmish.state import Unit, Wall
from voevoda.systems.skirmish.turn.context import Moment, Mover, Round
from voevoda.systems.skirmish.turn.phase import Phase

_POISON = 3


@dataclass(frozen=True, slots=True)
class _Attack:
    unit: str
    target: str
    mode: AttackMode
    style: Literal["melee", "first_strike", "retaliation", "shot", "arcing"]
    run: int = 0
    is_unseen: bool = False
    poison: Poisonable | None = None  # an assassin's, from hiding


def fight(round_: Round, movers: Sequence[Mover]) -> None:
    """First strikes; then all other attacks and spells; then retaliation."""
    struck: list[_Attack] = []
    first = {mover.id for mover in movers if _strikes_first(round_, mover)}
    for is_first in (True, False):
        phase = Phase(round_, Moment.ATTACKS)
        able = (mover for mover in movers if round_.obeys(mover.id) and not mover.unit.is_fleeing)
        # Lines of sight are read before any blow of the phase brings someone out of hiding.
        acting = [(m, _mode(round_, m)) for m in able if not is_first or m.id in first]
        for mover, mode in acting:
            for _ in range(mover.attacks if (mover.id in first) == is_first else 0):
                struck += _attack(phase, mover, mode, is_first)
            if not is_first:
                for id_, action, order in ACTIONS.due(Moment.ATTACKS, {mover.id: mover.order}):
                    action.apply(order, phase, id_)
        phase.apply()
    if round_.board.rules.retaliation and struck:
        _retaliate(round_, struck)


def _strikes_first(round_: Round, mover: Mover) -> bool:
    if (
        not round_.board.rules.has_power(mover.unit, "strikes_first")
        or mover.target not in round_.board.units
    ):
        return False
    mode = _mode(round_, mover)
    is_first = mode == "melee" or (mode is not None and round_.board.rules.first_strike_shots)
    return is_first and round_.shows_power(mover.id, "strikes_first")


def _mode(round_: Round, mover: Mover) -> AttackMode | None:
    unit, board = mover.unit, round_.board
    if not mover.attacks or not unit.can_act:
        return None
    target = find_target(board, mover.target or "")
    if not can_attack(board, unit.side, target):
        return None
    return attack_mode(board, unit, unit.hex, target, melee_only=mover.order.melee)


def _attack(phase: Phase, mover: Mover, mode: AttackMode | None, is_first: bool) -> list[_Attack]:
    """Make one attack. Returns it if it was a melee blow, which can be answered."""
    round_, unit, target_id = phase.round, mover.unit, mover.target or ""
    board = round_.board
    target = find_target(board, target_id)
    if round_.is_banned(mover.id, "attack"):
        return []
    if not can_attack(board, unit.side, target):
        round_.fail(mover.id, "skirmish-failed-target_gone")
        return []
    if mode is None or is_immune(board, unit, unit.hex, target, mode):
        why = "skirmish-failed-behind_walls" if mode else "skirmish-failed-out_of_reach"
        round_.fail(mover.id, why)
        mover.is_stuck = True
        return []
    if isinstance(target, Wall):
        _batter(phase, mover.id, target_id, target)
        return []
    if mode != "melee" and not is_siege_engine(board, unit):
        shooters = round_.shooters_at[target.hex]
        if len(shooters - {mover.id}) >= board.rules.shooters_per_hex:
            round_.fail(mover.id, "skirmish-failed-too_many_shooters")
            return []
        shooters.add(mover.id)
    is_unseen = not board.sees(target.side, unit)
    poison = (mover.order.poison or "hp") if is_unseen and board.rules.has_stealth(unit) else None
    is_first_blow = is_first and mode == "melee"
    style: Literal["first_strike"] | AttackMode = "first_strike" if is_first_blow else mode
    attack = _Attack(mover.id, target_id, mode, style, mover.run, is_unseen, poison)
    mover.run = 0
    _strike(phase, attack)
    return [attack] if mode == "melee" else []


def _retaliate(round_: Round, struck: Sequence[_Attack]) -> None:
    board, phase = round_.board, Phase(round_)
    strikers: dict[str, list[str]] = {}
    for attack in struck:
        striker, victim = board.units[attack.unit], board.units[attack.target]
        are_present = striker.status == "active" and victim.on_field
        if are_present and _can_answer(board, victim, striker):
            strikers.setdefault(attack.target, []).append(attack.unit)
    for id_, unit in board.units.items():
        if id_ not in strikers or not unit.can_act or unit.attack is None or unit.is_fleeing:
            continue
        if round_.shows_power(id_, "cannot:retaliate"):
            continue
        left = board.rules.per_round(unit, "retaliations_per_round") - round_.retaliations[id_]
        for foe in strikers[id_][: max(0, left)]:
            round_.retaliations[id_] += 1
            _strike(phase, _Attack(id_, foe, "melee", "retaliation"))
    phase.apply()


def _can_answer(board: Board, victim: Unit, striker: Unit) -> bool:
    """A rule may have parted the two since the blow, or made them friends."""
    return (
        hexes.distance(victim.hex, striker.hex) == 1
        and can_attack(board, victim.side, striker)
        and not is_immune(board, victim, victim.hex, striker, "melee")
    )


def _strike(phase: Phase, attack: _Attack) -> None:
    round_ = phase.round
    board, rules = round_.board, round_.board.rules
    unit, target = board.units[attack.unit], board.units[attack.target]
    round_.reveal(attack.unit)
    has_arcs = attack.style != "retaliation" and (attack.mode == "melee" or rules.missile_arcs)
    arc = board.arc(target, unit.hex) if has_arcs else "front"
    charge = _charge(round_, attack, unit, target)
    assassination = 2 + unit.assassination / 2 if attack.poison and target.is_hero else None
    poison = None if target.is_hero else attack.poison
    attack_terms = blow.attack_terms(board, unit, target, attack.mode)
    defence_terms = blow.defence_terms(board, unit, target, arc)
    abilities, tags = round_.abilities, []
    if abilities.is_on:
        tags = _tags(attack, arc, is_a_charge=charge is not None)
        attack_terms, defence_terms = _with_rules(round_, attack, tags, attack_terms, defence_terms)
    rolls = f"{attack.unit}.attack", f"{attack.target}.defence"
    figures = blow.figures_of(board, attack_terms, defence_terms, target)
    damage, stopped_by = round_.dice.outcome(blow.strike, *rolls, figures)
    poison_instead = poison is not None and rules.poison_replaces_damage
    factor = 0 if poison_instead else (charge or 1) * (assassination or 1)
    damage = blow.multiplied(rules, damage, factor)
    damage, by_rules = abilities.harm(attack.unit, attack.target, damage, tags)
    phase.hurt(attack.target, damage, attack.unit)
    if stopped_by == "parry":
        round_.shows_power(attack.target, "parries")
    round_.events.append(
        Blow(
            seen_by=board.audience(target),
            rolls=rolls,
            style=attack.style,
            unit=attack.unit,
            target=attack.target,
            at=unit.hex,
            target_at=target.hex,
            arc=arc,
            attack=attack_terms,
            defence=defence_terms,
            least=figures.least,
            stopped_by=stopped_by,
            charge=charge,
            assassination=assassination,
            poison_instead=poison_instead,
            by_rules=by_rules,
            damage=damage,
        )
    )
    _outflank(phase, attack.target, arc)
    if poison:
        _poison(phase, attack.target, poison, _POISON + unit.assassination)


def _tags(attack: _Attack, arc: Arc, *, is_a_charge: bool) -> list[str]:
    """What `with` finds in the blow."""
    fits = {
        "melee" if attack.mode == "melee" else "shot": True,
        "charge": is_a_charge,
        "retaliation": attack.style == "retaliation",
        "ambush": attack.is_unseen,
        arc: arc != "front",
    }
    return [tag for tag, is_so in fits.items() if is_so]


def _with_rules(
    round_: Round, attack: _Attack, tags: list[str], power: Terms, defence: Terms
) -> tuple[Terms, Terms]:
    """For this once, `attack` is added to a blow or a shot, and `missile` only to a shot."""
    abilities, is_a_shot = round_.abilities, attack.mode != "melee"
    abilities.disclose_figures(attack.unit, "missile" if is_a_shot else "attack")
    abilities.disclose_figures(attack.target, "defence")
    totals = {"attack": total(power), "missile": total(power), "defence": total(defence)}
    added = abilities.attack(attack.unit, attack.target, tags, **totals)
    power += added.get("attack", ()) + (added.get("missile", ()) if is_a_shot else ())
    return power, defence + added.get("defence", ())


def _charge(round_: Round, attack: _Attack, unit: Unit, target: Unit) -> float | None:
    """The multiplier, if the blow ends a charge that succeeds."""
    board = round_.board
    if unit.charge is None or attack.mode != "melee" or attack.run < CHARGE_RUN:
        return None
    round_.abilities.disclose_figures(attack.unit, "charge")
    if unit.charge <= 1 or board.stops_charge(target.hex):
        return None
    if round_.shows_power(attack.unit, "cannot:charge"):
        return None
    grade = blow.charge_grade(unit.charge)
    rolls = f"{attack.unit}.charge", f"{attack.target}.brace"
    succeeded = round_.dice.outcome(blow.charge_succeeds, *rolls, grade + attack.run - CHARGE_RUN)
    round_.events.append(
        Charged(
            seen_by=board.audience(target),
            rolls=rolls,
            unit=attack.unit,
            target=attack.target,
            run=attack.run,
            grade=grade,
            succeeded=succeeded,
        )
    )
    return unit.charge if succeeded else None


def _outflank(phase: Phase, id_: str, arc: Arc) -> None:
    rules, outflanked = phase.round.board.rules, phase.round.outflanked
    if arc == "flank" or (arc == "rear" and rules.rear_morale):
        if rules.flank_morale == "blow" or id_ not in outflanked:
            phase.modify(id_, "morale", -1)
        outflanked.add(id_)


def _poison(phase: Phase, id_: str, stat: Poisonable, strength: int) -> None:
    round_ = phase.round
    if round_.shows_power(id_, "immune:poison"):
        return
    seen_by = round_.board.audience(round_.board.units[id_])
    round_.events.append(Poisoned(seen_by=seen_by, unit=id_, stat=stat, by=strength))
    if stat == "hp":
        phase.harm(id_, strength, None, ["poison"])
    else:
        phase.modify(id_, stat, -strength)


def _batter(phase: Phase, id_: str, wall_id: str, wall: Wall) -> None:
    round_ = phase.round
    unit = round_.board.units[id_]
    round_.reveal(id_)
    round_.abilities.disclose_figures(id_, "breach")
    round_.abilities.holdings.record(id_, "attacks")
    breach, rolls = unit.breach or 0, (f"{id_}.attack", f"{wall_id}.defence")
    figures = blow.BlowFigures(breach - wall.defence, *round_.board.rules.blow_pool, least=1)
    damage, _ = round_.dice.outcome(blow.strike, *rolls, figures)
    phase.damage[wall_id] += damage
    round_.events.append(
        Blow(
            seen_by=None,
            rolls=rolls,
            style="battering",
            unit=id_,
            target=wall_id,
            at=unit.hex,
            target_at=wall.at,
            attack=split_figure(unit, "breach", breach),
            defence=(("defence", wall.defence),),
            least=figures.least,
            damage=damage,
        )
    )
