"""Two forces weighed against each other: strength, class superiority and the defence bonus."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil

from voevoda.systems.generals.elements import can_fight, classes_of, counters_of, strength_of
from voevoda.systems.generals.numbers import exact
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Unit
from voevoda.systems.generals.tables.battle import read

_NEGLIGIBLE = Fraction(1, 100)  # of the enemy's strength, under `superiority: strength`


@dataclass(frozen=True, slots=True)
class Force:
    """A side's units that can fight here. Classes go by elements or by strength, as ruled."""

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


def _force(rules: Rules, battle: Battle, side: str) -> Force:
    units = {i: u for i, u in battle.active(side).items() if can_fight(rules, battle, u)}
    strengths = {id_: strength_of(rules, battle, unit) for id_, unit in units.items()}
    classes: dict[str, Fraction | int] = {}
    counters: dict[str, Fraction | int] = {}
    for id_, unit in units.items():
        measure = unit.count if rules.superiority == "count" else strengths[id_]
        for name in classes_of(rules, unit):
            classes[name] = classes.get(name, 0) + measure
        for name in counters_of(rules, unit):
            counters[name] = counters.get(name, 0) + measure
    strength = sum((strengths[i] for i, unit in units.items() if not unit.support), Fraction(0))
    elements = sum(unit.count for unit in units.values())
    return Force(units, strengths, strength, elements, classes, counters)


class Field:
    """A battle under its rules. Make a new one whenever its units or conditions change."""

    def __init__(self, rules: Rules, battle: Battle) -> None:
        self.rules, self.battle = rules, battle
        self.terrain = rules.terrain[battle.terrain]
        self.forces = {side: _force(rules, battle, side) for side in battle.sides}

    @property
    def terrain_rating(self) -> int:
        rating = self.terrain.rating
        if self.battle.night:
            rating = rating * 2 if self.rules.night_rating == "double" else ceil(rating / 2)
        return rating + self.battle.bad_weather

    @property
    def round_minutes(self) -> int:
        smaller = min(force.elements for force in self.forces.values())
        return read(self.rules.length_ladder, smaller, 0)

    def strength_bonus(self, side: str) -> int:
        own, enemy = self.forces[side].strength, self.forces[self.battle.enemy(side)].strength
        steps = self.rules.strength_ladder
        if own <= enemy or not steps:
            return 0
        return read(steps, own / enemy, 0) if enemy else steps[0][1]

    def pitched_superiority(self, side: str, troop_class: str) -> int:
        return self._superiorities[side].get(troop_class, 0)

    @cached_property
    def _superiorities(self) -> dict[str, dict[str, int]]:
        return {
            side: {name: self._compare(side, name) for name in force.classes}
            for side, force in self.forces.items()
        }

    def _compare(self, side: str, troop_class: str) -> int:
        own, enemy = self.forces[side].classes[troop_class], self.forces[self.battle.enemy(side)]
        if not own or (self.rules.superiority == "strength" and own < enemy.strength * _NEGLIGIBLE):
            return 0
        against = enemy.opposing(troop_class)
        return sum(own >= against * exact(ratio) for ratio in self.rules.superiority_ratios)

    def superiority(self, side: str, troop_class: str) -> int:
        bonus = self.pitched_superiority(side, troop_class)
        if self.battle.battle != "encounter" or not bonus:
            return bonus
        suffers = self.rules.encounter_classes == "all"
        return bonus - (suffers or self.rules.classes[troop_class].needs_planning)

    def class_bonuses(self, side: str) -> dict[str, int]:
        counted = (name for name, row in self.rules.classes.items() if row.strategy)
        return {name: bonus for name in counted if (bonus := self.superiority(side, name))}

    def defence_bonus(self, side: str) -> int:
        """What the side holds, whether or not its strategy uses it."""
        battle, own = self.battle, self.battle.sides[side]
        if own.fixed_defence is not None:
            return own.fixed_defence
        if own.posture == "dug_in":
            return self.terrain.defence + max(own.works, 0)
        chose_the_ground = battle.battle == "pitched" and battle.initiative == side
        return self.terrain.defence if chose_the_ground else 0
