"""Questions about a position: who is near whom, who sees whom, and on what ground."""

from collections.abc import Iterable
from math import dist

from voevoda.core.viewers import Audience, audience_of
from voevoda.kit.terms import nonzero
from voevoda.systems.front.events import Terms
from voevoda.systems.front.geometry import SLACK, Point, within
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Battle, Officer, Unit
from voevoda.systems.front.tables import OPEN, Purpose, Terrain

MORALE_PER_STEP = 20


class Board:
    """Only active units are anyone's enemies or friends here. Lists keep the scenario's order."""

    def __init__(self, rules: Rules, battle: Battle) -> None:
        self.rules, self.battle, self.units = rules, battle, battle.units

    def enemies(self, side: str) -> list[str]:
        return [id_ for id_, u in self.units.items() if u.side != side and u.status == "active"]

    def friends(self, side: str) -> list[str]:
        return [id_ for id_, u in self.units.items() if u.side == side and u.status == "active"]

    def near(self, ids: Iterable[str], at: Point, limit: float) -> list[str]:
        return [id_ for id_ in ids if dist(self.units[id_].at, at) <= limit + SLACK]

    def nearest(self, ids: Iterable[str], at: Point) -> str | None:
        distances = {id_: dist(self.units[id_].at, at) for id_ in ids}
        least = min(distances.values(), default=0)
        return next((id_ for id_, length in distances.items() if length <= least + SLACK), None)

    def touch(self, first: Unit, second: Unit) -> bool:
        return within(first.at, second.at, self.rules.contact)

    def in_contact(self, unit: Unit) -> list[str]:
        return self.near(self.enemies(unit.side), unit.at, self.rules.contact)

    def pinning(self, unit: Unit) -> list[str]:
        return [] if unit.flies else [e for e in self.in_contact(unit) if not self.units[e].flies]

    def in_range(self, shooter: Unit, target: Unit) -> bool:
        return within(shooter.at, target.at, max(shooter.range, self.rules.contact))

    def can_aim(self, shooter: Unit, target: Unit) -> bool:
        """Whether the shooter needs no spotter, or has one."""
        limit = self.rules.spotter_range
        limit = min(limit, self.sight) if self.rules.fog else limit
        return self.touch(shooter, target) or bool(
            self.near(self.friends(shooter.side), target.at, limit)
        )

    def ground(self, at: Point) -> Terrain:
        areas = reversed(self.battle.terrain.values())
        return self.rules.terrain[next((a.kind for a in areas if within(at, a.at, a.radius)), OPEN)]

    def natural_cover(self, unit: Unit) -> int:
        return 0 if unit.flies else self.ground(unit.at).cover

    @property
    def sight(self) -> float:
        return max(self.rules.sight, self.rules.contact)

    def audience(self, unit: Unit) -> Audience:
        """The sides that see the unit."""
        if not self.rules.fog:
            return None
        watchers = self.near(self.enemies(unit.side), unit.at, self.sight)
        sides = (unit.side, *(self.units[id_].side for id_ in watchers))
        return audience_of(sides, self.battle.sides)

    def officers(self, id_: str) -> list[Officer]:
        return [officer for officer in self.battle.officers.values() if officer.unit == id_]

    def morale_penalty(self, unit: Unit) -> int:
        steps = (unit.max_morale - unit.morale) // MORALE_PER_STEP
        return steps * self.rules.bonuses["morale_step"]

    def penalties(self, unit: Unit) -> Terms:
        bonuses = self.rules.bonuses
        return nonzero(
            ("penalty", -unit.penalty),
            ("tired", -bonuses["tired"] * unit.tired),
            ("shaken", -bonuses["shaken"] * bool(unit.shaken)),
        )

    def test_terms(self, id_: str, purpose: Purpose) -> Terms:
        """What a test is rolled against: the best officer's skill, or else the unit's rating."""
        unit, trial = self.units[id_], self.rules.tests[purpose]
        listed = [getattr(officer, trial.skill) for officer in self.officers(id_)]
        best = max((skill for skill in listed if skill is not None), default=None)
        base = ("rating", unit.rating) if best is None else ("officer", best)
        return (base, *nonzero(("difficulty", trial.modifier)), *self.penalties(unit))
