"""One blow: the figures that go into it, and the dice that decide it."""

from collections import defaultdict
from functools import lru_cache
from math import ceil, floor
from typing import Literal, NamedTuple, TypeAlias

from voevoda.core.dice import Dice
from voevoda.core.dice.distributions import Distribution
from voevoda.core.dice.enumerated import outcomes
from voevoda.kit.abilities.state import split_figure
from voevoda.kit.terms import Terms, nonzero, total
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import AttackMode
from voevoda.systems.skirmish.rules import Arc, Rules
from voevoda.systems.skirmish.state import Unit

Stop: TypeAlias = Literal["wall", "parry"] | None


class BlowFigures(NamedTuple):
    """All that a blow depends on, so that exact odds work each such blow out once."""

    lead: int  # attack less defence
    dice: int
    sides: int
    least: int
    sheltered: bool = False
    parry: Literal["equal", "at_most"] | None = None


def strike(
    dice: Dice, attack_roll: str, defence_roll: str, figures: BlowFigures
) -> tuple[int, Stop]:
    """The damage before any multiplier, and what stopped it."""
    margin = figures.lead + dice.total(attack_roll, figures.dice, figures.sides)
    margin -= dice.total(defence_roll, figures.dice, figures.sides)
    damage = max(margin, figures.least)
    if figures.parry and (margin == 0 or (margin < 0 and figures.parry == "at_most")):
        return 0, "parry"
    return (0, "wall") if figures.sheltered and damage == 1 else (damage, None)


@lru_cache(maxsize=4096)
def damage_chances(figures: BlowFigures) -> Distribution[int]:
    chances: defaultdict[int, float] = defaultdict(float)
    for (damage, _), chance in outcomes(lambda dice: strike(dice, "", "", figures)):
        chances[damage] += chance
    return tuple(chances.items())


def charge_succeeds(dice: Dice, charge_roll: str, brace_roll: str, bonus: int) -> bool:
    return dice.total(charge_roll, 1, 6) + bonus >= dice.total(brace_roll, 1, 6)


def charge_grade(power: float) -> int:
    """+1 for each half above 1."""
    return floor((power - 1) * 2)


def multiplied(rules: Rules, damage: int, factor: float) -> int:
    exact = round(damage * factor, 6)
    return ceil(exact) if rules.rounding == "up" else floor(exact)


def attack_terms(board: Board, unit: Unit, target: Unit, mode: AttackMode) -> Terms:
    terms: list[tuple[str, int]] = []
    if mode == "melee":
        terrain = board.terrain_id((unit if board.rules.terrain_of == "attacker" else target).hex)
        at_home = terrain in unit.attack_in
        attack = unit.attack_in[terrain] if at_home else unit.attack or 0
        terms += split_figure(unit, "attack", attack, "attack_in" if at_home else "")
        terms += [("edge", e.attack) for e in unit.edges if set(e.traits) & set(target.traits)]
    else:
        power = unit.missile if mode == "shot" else unit.arcing
        terms += split_figure(unit, "missile", power or 0, "" if mode == "shot" else "arcing")
        shelter = board.own_wall(unit)
        terms += [("loopholes", -1)] if shelter and shelter.loopholes else []
    return (terms[0], *nonzero(*terms[1:]))


def defence_terms(board: Board, unit: Unit, target: Unit, arc: Arc) -> Terms:
    shelter = board.own_wall(target)
    cover = board.terrain(target.hex).defence
    extras = [
        ("terrain", 0 if cover and board.flies(target) else cover),
        ("wall", shelter.defence if shelter else 0),
        *(("edge", e.defence) for e in target.edges if set(e.traits) & set(unit.traits)),
        ("rear", -1 if arc == "rear" else 0),
    ]
    return (*split_figure(target, "defence", target.defence), *nonzero(*extras))


def figures_of(board: Board, attack: Terms, defence: Terms, target: Unit) -> BlowFigures:
    rules = board.rules
    return BlowFigures(
        total(attack) - total(defence),
        *rules.blow_pool,
        rules.min_damage,
        board.own_wall(target) is not None,
        rules.parry if rules.has_power(target, "parries") else None,
    )


def figures_against(
    board: Board, unit: Unit, target: Unit, mode: AttackMode, arc: Arc
) -> BlowFigures:
    attack = attack_terms(board, unit, target, mode)
    return figures_of(board, attack, defence_terms(board, unit, target, arc), target)
