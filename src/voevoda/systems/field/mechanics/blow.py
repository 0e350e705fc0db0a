"""The arithmetic of an attack."""

from dataclasses import dataclass

from voevoda.kit.geometry.grids import Arc
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.state import Arms, Unit

DIE = 20


@dataclass(frozen=True, slots=True)
class Blow:
    arms: Arms
    dice: int
    arc: Arc  # a shot has no rear: all but the front is a flank
    attack_terms: Terms
    armour_terms: Terms
    least_face: int

    @property
    def mean_hits(self) -> float:
        return self.dice * (DIE + 1 - self.least_face) / DIE


def face_needed(to_hit: int, armour: int, attack_terms: Terms, armour_terms: Terms) -> int:
    return to_hit + armour + total(armour_terms) - total(attack_terms)


def least_face(needed: int, *, natural_rolls: bool) -> int:
    """With natural rolls a 20 always hits, and a 1 never."""
    return max(2, min(DIE, needed)) if natural_rolls else max(1, min(DIE + 1, needed))


def blow_of(board: Board, unit: Unit, target: Unit, *, shot: bool, charging: bool = False) -> Blow:
    arms = unit.ranged if shot else unit.melee
    assert arms is not None
    arc = _arc(board, unit, target, shot=shot)
    attack = _attack_terms(board, unit, target, arc, shot=shot, charging=charging)
    armour = _armour_terms(board, arms, target, arc, shot=shot)
    dice = arms.attacks + board.rules.formations[unit.formation].charge_dice * charging
    needed = face_needed(arms.to_hit, target.armour, attack, armour)
    least = least_face(needed, natural_rolls=board.rules.natural_rolls)
    return Blow(arms, dice, arc, attack, armour, least)


def _arc(board: Board, unit: Unit, target: Unit, *, shot: bool) -> Arc:
    if board.rules.formations[target.formation].all_round:
        return "front"
    if shot:
        return "front" if board.grid.in_cone(target.cell, target.facing, unit.cell) else "flank"
    return board.grid.arc(target.cell, target.facing, unit.cell)


def _attack_terms(
    board: Board, unit: Unit, target: Unit, arc: Arc, *, shot: bool, charging: bool
) -> Terms:
    formation = board.rules.formations[unit.formation]
    applies = {
        "charge": charging,
        arc: not shot,
        "height": board.ground(unit.cell).height and not board.ground(target.cell).height,
        unit.mood: True,
    }
    return nonzero(
        *((name, by) for name, by in board.rules.attack_modifiers.items() if applies.get(name)),
        ("formation", formation.attack + formation.melee * (not shot)),
        ("effect", unit.attack),
    )


def _armour_terms(board: Board, arms: Arms, target: Unit, arc: Arc, *, shot: bool) -> Terms:
    modifiers, in_front = board.rules.armour_modifiers, arc == "front"
    ranks, ground = board.rules.formations[target.formation], board.ground(target.cell)
    return nonzero(
        ("disordered", modifiers["disordered"] * target.disordered),
        ("defend", modifiers["defend"] * (target.stance == "defend" and in_front)),
        ("formation", ranks.armour + ranks.front_armour * in_front + ranks.shot_armour * shot),
        ("ground", ground.armour * (not arms.siege) + ground.shot_armour * shot),
    )
