"""Two forces weighed against each other, and their losses once the battle is over."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from voevoda.kit.abilities.state import share_in
from voevoda.kit.cache import cached_by_rules
from voevoda.kit.decimals import exact
from voevoda.systems.generals.mechanics.elements import (
    can_fight,
    classes_of,
    counters_of,
    strength_of,
)
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Conditions, Unit
from voevoda.systems.generals.tables.battle import look_up
from voevoda.systems.generals.tables.numbers import CASUALTY_STEP, WIPED_OUT

_NEGLIGIBLE = Fraction(1, 100)  # of the enemy's strength, under `superiority: strength`


@dataclass(frozen=True, slots=True)
class Force:
    """A side's units that can fight here. `Rules.superiority` says how classes are measured."""

    units: dict[str, Unit]
    strengths: dict[str, Fraction]
    strength: Fraction
    elements: int
    classes: dict[str, Fraction | int]
    counters: dict[str, Fraction | int]

    def strength_among(self, ids: Iterable[str]) -> Fraction:
        counted = (id_ for id_ in ids if id_ in self.units and not self.units[id_].support)
        return sum((self.strengths[id_] for id_ in counted), Fraction(0))

    def opposing(self, troop_class: str) -> Fraction | int:
        return self.classes.get(troop_class, 0) + self.counters.get(troop_class, 0)


@dataclass(frozen=True, slots=True)
class _Advantage:
    """The bonuses that one force has over the other in a pitched battle."""

    strength: int
    classes: dict[str, int]


@cached_by_rules
def _compare(
    rules: Rules, where: Conditions, *rosters: tuple[tuple[str, Unit], ...]
) -> tuple[list[Force], list[_Advantage]]:
    first, second = (_force(rules, where, roster) for roster in rosters)
    return [first, second], [_advantage(rules, first, second), _advantage(rules, second, first)]


def _advantage(rules: Rules, own: Force, enemy: Force) -> _Advantage:
    steps, bonus = rules.strength_ladder, 0
    if steps and own.strength > enemy.strength:
        bonus = look_up(steps, own.strength / enemy.strength, 0) if enemy.strength else steps[0][1]
    return _Advantage(bonus, {name: _superiority(rules, own, enemy, name) for name in own.classes})


def _superiority(rules: Rules, own: Force, enemy: Force, troop_class: str) -> int:
    measure, against = own.classes[troop_class], enemy.opposing(troop_class)
    if not measure or (rules.superiority == "strength" and measure < enemy.strength * _NEGLIGIBLE):
        return 0
    return sum(measure >= against * exact(ratio) for ratio in rules.superiority_ratios)


def _force(rules: Rules, where: Conditions, roster: Iterable[tuple[str, Unit]]) -> Force:
    units = {id_: unit for id_, unit in roster if can_fight(rules, where, unit)}
    strengths = {id_: strength_of(rules, where, unit) for id_, unit in units.items()}
    classes: dict[str, Fraction | int] = {}
    counters: dict[str, Fraction | int] = {}
    for id_, unit in units.items():
        measure = unit.count if rules.superiority == "count" else strengths[id_]
        own = classes_of(rules, unit)
        for name in own:
            classes[name] = classes.get(name, 0) + measure
        for name in counters_of(rules, unit):
            if name not in own:  # or the element would be counted twice
                counters[name] = counters.get(name, 0) + measure
    strength = sum((strengths[i] for i, unit in units.items() if not unit.support), Fraction(0))
    elements = sum(unit.count for unit in units.values())
    return Force(units, strengths, strength, elements, classes, counters)


class Battlefield:
    """A battle under its rules. Make a new one whenever its units or conditions change."""

    def __init__(self, rules: Rules, battle: Battle) -> None:
        self.rules, self.battle = rules, battle
        self.terrain = rules.terrain[battle.terrain]
        rosters = (tuple(battle.active(side).items()) for side in battle.sides)
        forces, edges = _compare(rules, battle.conditions, *rosters)
        self.forces = dict(zip(battle.sides, forces, strict=True))
        self._advantages = dict(zip(battle.sides, edges, strict=True))

    @property
    def terrain_rating(self) -> int:
        rating = self.terrain.rating
        if self.battle.night:
            rating = rating * 2 if self.rules.night_rating == "double" else ceil(rating / 2)
        return rating + self.battle.bad_weather

    @property
    def round_minutes(self) -> int:
        smaller = min(force.elements for force in self.forces.values())
        return look_up(self.rules.length_ladder, smaller, 0)

    def strength_bonus(self, side: str) -> int:
        return self._advantages[side].strength

    def pitched_superiority(self, side: str, troop_class: str) -> int:
        return self._advantages[side].classes.get(troop_class, 0)

    def superiority(self, side: str, troop_class: str) -> int:
        bonus = self.pitched_superiority(side, troop_class)
        if self.battle.battle != "encounter" or not bonus:
            return bonus
        suffers = self.rules.encounter_classes == "all"
        return bonus - (suffers or self.rules.classes[troop_class].needs_planning)

    def class_bonuses(self, side: str) -> dict[str, int]:
        held = self._advantages[side].classes
        counted = (n for n, row in self.rules.classes.items() if row.strategy and held.get(n))
        return {name: bonus for name in counted if (bonus := self.superiority(side, name))}

    def defence_bonus(self, side: str) -> int:
        """What the side holds, whether or not its strategy uses it."""
        by_rules = int(share_in(self.battle.sides[side], "defence_bonus"))
        return max(0, self.ground_bonus(side) + by_rules)

    def ground_bonus(self, side: str) -> int:
        """The defence bonus before the GM's own rules."""
        battle, own = self.battle, self.battle.sides[side]
        if own.fixed_defence is not None:
            return own.fixed_defence
        is_pitched = battle.battle == "pitched"
        chose_the_ground = is_pitched and battle.initiative == side
        if own.posture == "dug_in" and (self.rules.dug_in_defence or not is_pitched):
            return self.terrain.defence + max(own.works, 0)
        return self.terrain.defence if chose_the_ground else 0


def final_casualties(rules: Rules, battle: Battle, side: str) -> int | None:
    """The victor gets back his stragglers and wounded. None until a battle ends."""
    if battle.outcome is None or battle.battle is None:
        return None
    casualties = battle.sides[side].casualties
    both_spent = all(other.casualties == WIPED_OUT for other in battle.sides.values())
    if rules.victor_recovers and (side in battle.outcome.winners or both_spent):
        return casualties // (2 * CASUALTY_STEP) * CASUALTY_STEP
    return casualties


def strength_left(field: Battlefield, side: str) -> float | None:
    if (final := final_casualties(field.rules, field.battle, side)) is None:
        return None
    strength = field.forces[side].strength
    return float(floor(strength * (WIPED_OUT - final) / WIPED_OUT) if final else strength)


def elements_lost(field: Battlefield, id_: str) -> int:
    unit = field.battle.units[id_]
    if unit.status == "destroyed":
        return unit.count
    if unit.status in ("disbanded", "rogue") or not can_fight(
        field.rules, field.battle.conditions, unit
    ):
        return 0
    settled = final_casualties(field.rules, field.battle, unit.side) or 0
    return share_lost(unit, unit.detached_at if unit.status == "detached" else settled)


def share_lost(unit: Unit, casualties: int) -> int:
    """The unit's part of its side's casualties, to the nearest element."""
    return (unit.count * casualties + WIPED_OUT // 2) // WIPED_OUT
