"""The kinds of roll, for `Dice.outcome`, and the sums that leaders roll against."""

from collections.abc import Iterator
from math import ceil
from typing import Any, Literal

from voevoda.core.dice import Dice
from voevoda.kit.abilities.state import Holder, bonuses_of
from voevoda.systems.generals.mechanics.elements import classes_of
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Health, Hero, Side
from voevoda.systems.generals.tables.ground import ReconFactor
from voevoda.systems.generals.tables.numbers import (
    CASUALTY_STEP,
    Part,
    PartName,
    Parts,
    itemised,
    total,
)

Check = Literal["critical", "success", "failure"]
CRITICAL_UP_TO, FUMBLE_FROM = 4, 17


def judge(roll: int, target: int) -> Check:
    if roll > target or roll >= FUMBLE_FROM:
        return "failure"
    return "critical" if roll <= CRITICAL_UP_TO else "success"


def check(dice: Dice, name: str, target: int) -> Check:
    return judge(dice.total(name, 3, 6), target)


def passes(dice: Dice, name: str, target: int) -> bool:
    return check(dice, name, target) != "failure"


def dice_lead(dice: Dice, first: str, second: str) -> int:
    """What a contest's dice add to the first side's lead."""
    own = dice.total(first, 3, 6)
    return dice.total(second, 3, 6) - own


def die_at_most(dice: Dice, name: str, highest: int) -> bool:
    return dice.total(name, 1, 6) <= highest


def wound(rules: Rules) -> Part:
    return Part("wounded", rules.wounds["wounded"])


def rule_parts(piece: Holder, figure: str) -> Parts:
    """What each of the GM's own rules adds to a figure."""
    if piece.rule_state is None:
        return ()
    return tuple(Part("rule", by, label) for label, by in bonuses_of(piece, figure))


def figure_parts(piece: Side | Hero, figure: PartName) -> Parts:
    """A skill as the piece's own part of it, and each rule's."""
    value, by_rules = getattr(piece, figure), rule_parts(piece, figure)
    return (
        (Part(figure, value - total(by_rules)), *by_rules) if by_rules else (Part(figure, value),)
    )


def command_skill(
    rules: Rules,
    side: Side,
    skill: Literal["strategy", "leadership"],
    health: Health | None = None,
) -> Parts:
    """Strategy or Leadership, as whoever is now in command has it, or had at that `health`."""
    parts, health = figure_parts(side, skill), health or side.commander
    if health == "ok":
        return parts
    deputy = Part("deputy", rules.wounds["deputy"])
    return itemised(*parts, wound(rules) if health == "wounded" else deputy)


def skill_parts(rules: Rules, battle: Battle, id_: str, skill: Any) -> Parts:
    """A hero's `skill`, or one of a side's. A commander's own skill is his Strategy."""
    if hero := battle.heroes.get(id_):
        if skill != "skill":
            return skill_parts(rules, battle, hero.side, skill)
        return (*figure_parts(hero, skill), *([wound(rules)] if hero.status == "wounded" else []))
    if skill in ("intelligence", "administration"):
        return figure_parts(battle.sides[id_], skill)
    return command_skill(rules, battle.sides[id_], "strategy" if skill == "skill" else skill)


def loss_penalty(rules: Rules, casualties: int) -> int:
    return min(casualties, 1) if rules.loss_penalty == "flat" else casualties // CASUALTY_STEP


def standing_parts(field: Battlefield, id_: str) -> Parts:
    """What goes into the Strategy roll whichever strategy is played."""
    side = field.battle.sides[id_]
    return itemised(
        *command_skill(field.rules, side, "strategy"),
        Part("strength", field.strength_bonus(id_)),
        *(Part("class", bonus, name) for name, bonus in field.class_bonuses(id_).items()),
        Part("losses", -loss_penalty(field.rules, side.casualties)),
        Part("shortage", side.shortage),
        Part("position", side.position),
        Part("modifier", side.modifier),
        *rule_parts(side, "modifier"),
    )


def strategy_parts(
    field: Battlefield, side: str, name: str, *, halved: bool = False
) -> Iterator[Part]:
    """What a strategy adds. `halved` is whether the enemy's halves the defence bonus."""
    battle, strategy = field.battle, field.rules.strategies[name]
    confused_modifier = strategy.confused_modifier if battle.sides[side].confused else None
    yield Part("plan", strategy.modifier if confused_modifier is None else confused_modifier, name)
    helping = [each for each in strategy.superiority if field.superiority(side, each)]
    for troop_class in helping if strategy.each_class else helping[:1]:
        yield Part("suits_plan", 1, troop_class)
    if battle.last_strategy(side) == name:
        yield Part("repeated", strategy.repeat_modifier)
    if strategy.kind == "defence" or battle.springs_ambush(side):
        bonus = field.defence_bonus(side)
        if halved:
            yield Part("defence_halved", ceil(bonus / 2))
            return
        by_rules = rule_parts(battle.sides[side], "defence_bonus") if bonus else ()
        yield Part("defence", bonus - total(by_rules) if by_rules else bonus)
        yield from by_rules


def recon_parts(field: Battlefield, id_: str, *, second: bool) -> Parts:
    """The intelligence chief's target, or in the second contest the commander's."""
    rules, side = field.rules, field.battle.sides[id_]
    strategy = command_skill(rules, side, "strategy")
    skill = figure_parts(side, "intelligence")
    if second:
        skill = strategy
    elif rules.recon_skill == "average":
        skill = (Part("average", ceil((side.intelligence + total(strategy)) / 2)),)
    scouting = (name for name, row in rules.classes.items() if row.recon)
    return itemised(
        *skill,
        *(Part(factor, rules.recon[factor]) for factor in _recon_factors(field, id_)),
        *(Part("class", field.pitched_superiority(id_, name), name) for name in scouting),
        Part("modifier", side.recon_modifier),
        *rule_parts(side, "recon_modifier"),
    )


def _recon_factors(field: Battlefield, id_: str) -> Iterator[ReconFactor]:
    side = field.battle.sides[id_]
    if side.posture != "march":
        yield side.posture
        return
    infantry = ["infantry" in classes_of(field.rules, u) for u in field.forces[id_].units.values()]
    if not any(infantry):
        yield "no_infantry"
    elif all(infantry):
        yield "all_infantry"
    if side.forced:
        yield "forced"
    if field.battle.road:
        yield "road"
