"""The arithmetic of an attack."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.geometry.grids import Arc
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.powers import has_power
from voevoda.systems.field.state import Arms, Unit

DIE = 20
MOST_DICE = 100


@dataclass(slots=True)
class Blow:
    arms: Arms
    own_dice: int
    arc: Arc  # a shot has no rear: all but the front is a flank
    armour: int  # the target's own
    attack_terms: Terms
    armour_terms: Terms
    natural_rolls: bool
    dice_terms: Terms = ()

    @property
    def dice(self) -> int:
        if not self.dice_terms:
            return self.own_dice
        return max(0, min(MOST_DICE, self.own_dice + total(self.dice_terms)))

    @property
    def least_face(self) -> int:
        needed = face_needed(self.arms.to_hit, self.armour, self.attack_terms, self.armour_terms)
        return least_face(needed, natural_rolls=self.natural_rolls)

    def with_terms(self, terms: Mapping[str, Terms]) -> "Blow":
        """`terms` are those of rules, by figure."""
        return replace(
            self,
            attack_terms=self.attack_terms + terms.get("attack", ()),
            armour_terms=self.armour_terms + terms.get("armour", ()),
            dice_terms=self.dice_terms + terms.get("dice", ()),
        )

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
    armour = _armour_terms(board, unit, arms, target, arc, shot=shot)
    dice = arms.attacks + board.rules.formations[unit.formation].charge_dice * charging
    blow = Blow(arms, dice, arc, target.armour, attack, armour, board.rules.natural_rolls)
    if unit.rule_state is None and target.rule_state is None:
        return blow
    blow.armour -= target.bonus("armour")
    owners = {"attack": unit, "dice": unit, "armour": target}
    return blow.with_terms({name: bonuses_of(owner, name) for name, owner in owners.items()})


def _arc(board: Board, unit: Unit, target: Unit, *, shot: bool) -> Arc:
    rules = board.rules
    if rules.formations[target.formation].all_round or has_power(rules, target, "all_round"):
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


def _armour_terms(
    board: Board, unit: Unit, arms: Arms, target: Unit, arc: Arc, *, shot: bool
) -> Terms:
    modifiers, in_front = board.rules.armour_modifiers, arc == "front"
    ranks, ground = board.rules.formations[target.formation], board.ground(target.cell)
    cover = ground.armour * (not arms.siege) + ground.shot_armour * shot
    return nonzero(
        ("disordered", modifiers["disordered"] * target.disordered),
        ("defend", modifiers["defend"] * (target.stance == "defend" and in_front)),
        ("formation", ranks.armour + ranks.front_armour * in_front + ranks.shot_armour * shot),
        ("ground", 0 if cover > 0 and has_power(board.rules, unit, "ignores_cover") else cover),
    )
