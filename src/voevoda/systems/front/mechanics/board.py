"""Questions about a position: who is near whom, who sees whom, and on what ground."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import dist, inf

from voevoda.core.viewers import Audience, audience_of
from voevoda.kit.abilities.state import bonuses_of, split_figure
from voevoda.kit.geometry.spatial_index import SpatialIndex
from voevoda.kit.terms import Terms, nonzero
from voevoda.systems.front.mechanics.geometry import SLACK, Point, within
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.state import Area, Battle, Officer, Status, Unit
from voevoda.systems.front.tables import OPEN, Terrain

MORALE_PER_STEP = 20
_BLOCK = 2  # km


_audience_of = lru_cache(maxsize=256)(audience_of)  # fog asks for the same few at every step


def index_of(places: dict[str, Point]) -> SpatialIndex[Point]:
    return SpatialIndex(places, dist, _BLOCK)


class Board:
    """Only active units are anyone's enemies or friends here. Lists keep the scenario's order.

    It indexes their places, so move a unit only with `place`, and change its status only with
    `set_status`. After any other change, have it forget what has changed.
    """

    def __init__(self, rules: Rules, battle: Battle) -> None:
        self.rules, self.battle = rules, battle
        self.units: dict[str, Unit] = battle.units
        self.sight = max(rules.sight, rules.contact)
        self._indexes: dict[tuple[str, bool], SpatialIndex[Point]] = {}
        self._grounds: dict[Point, str] = {}
        # Cached by side and place, until any unit moves or changes status.
        self._spotted: dict[tuple[str, Point], bool] = {}
        self._audiences: dict[tuple[str, Point], Audience] = {}

    def forget_sight(self) -> None:
        self._spotted.clear()
        self._audiences.clear()
        for cached in ("_ruled", "_furthest_sight", "furthest_spotting"):
            vars(self).pop(cached, None)

    def forget_units(self) -> None:
        self.forget_sight()
        self._indexes.clear()
        vars(self).pop("_officers_by_unit", None)

    def forget_ground(self) -> None:
        self._grounds.clear()
        vars(self).pop("_areas", None)

    def can(self, unit: Unit, power: str) -> bool:
        """Whether a rule gives it that power."""
        return (unit.rule_state is not None or unit.traits != ()) and self.rules.has_power(
            unit, power
        )

    def ban(self, unit: Unit, *bans: str) -> str | None:
        """The first of these things that a rule forbids it."""
        if unit.rule_state is None and not unit.traits:
            return None
        return next((ban for ban in bans if self.rules.has_power(unit, f"cannot:{ban}")), None)

    def place(self, id_: str, at: Point) -> None:
        self.units[id_].at = at
        self._spotted.clear()
        self._audiences.clear()
        for index in self._indexes.values():
            index.move(id_, at)

    def set_status(self, id_: str, status: Status) -> None:
        self.units[id_].status = status
        self._spotted.clear()
        self._audiences.clear()
        if status == "active":
            self._indexes.clear()
        for index in self._indexes.values():
            index.move(id_, None)

    def enemies(self, side: str) -> list[str]:
        return list(self._side_index(side, own=False).places)

    def friends(self, side: str) -> list[str]:
        return list(self._side_index(side, own=True).places)

    def is_enemy(self, side: str, id_: str) -> bool:
        return id_ in self._side_index(side, own=False).places

    def enemies_near(self, side: str, at: Point, limit: float) -> list[str]:
        index = self._indexes.get((side, False)) or self._side_index(side, own=False)
        return index.within(at, limit + SLACK)

    def friends_near(self, side: str, at: Point, limit: float) -> list[str]:
        index = self._indexes.get((side, True)) or self._side_index(side, own=True)
        return index.within(at, limit + SLACK)

    def nearest_enemy(self, side: str, at: Point) -> str | None:
        return self._side_index(side, own=False).nearest(at, SLACK)

    def nearest(self, ids: Iterable[str], at: Point) -> str | None:
        return self.index(ids).nearest(at, SLACK)

    def index(self, ids: Iterable[str]) -> SpatialIndex[Point]:
        return index_of({id_: self.units[id_].at for id_ in ids})

    def _side_index(self, side: str, *, own: bool) -> SpatialIndex[Point]:
        if (index := self._indexes.get((side, own))) is None:
            index = self._indexes[side, own] = index_of(
                {
                    id_: unit.at
                    for id_, unit in self.units.items()
                    if (unit.side == side) == own and unit.status == "active"
                }
            )
        return index

    def touch(self, first: Unit, second: Unit) -> bool:
        return within(first.at, second.at, self.rules.contact)

    def in_contact(self, unit: Unit) -> list[str]:
        return self.enemies_near(unit.side, unit.at, self.rules.contact)

    def is_engaged(self, unit: Unit) -> bool:
        if not (touched := self.in_contact(unit)) or self.is_airborne(unit):
            return False
        return any(not self.is_airborne(self.units[id_]) for id_ in touched)

    def is_pinned(self, unit: Unit) -> bool:
        return self.rules.pinning and self.is_engaged(unit) and not self.can(unit, "infiltrates")

    def is_airborne(self, unit: Unit) -> bool:
        """Whether it moves as aircraft do."""
        return unit.arm == "aircraft" or self.can(unit, "flies")

    def in_range(self, shooter: Unit, target: Unit) -> bool:
        return within(shooter.at, target.at, max(shooter.range, self.rules.contact))

    def within_range(self, shooter: Unit) -> list[str]:
        return self.enemies_near(shooter.side, shooter.at, max(shooter.range, self.rules.contact))

    def can_aim(self, shooter: Unit, target: Unit) -> bool:
        """Whether the shooter needs no spotter, or has one."""
        if self.is_spotted(shooter.side, target) or self.touch(shooter, target):
            return True
        if not self.can(shooter, "needs_no_spotter") or self.can(target, "stealthy"):
            return False
        seen_by = self.audience(target)
        return seen_by is None or shooter.side in seen_by

    def is_spotted(self, side: str, target: Unit) -> bool:
        at = target.at
        if self._ruled:
            near = (self.units[i] for i in self.friends_near(side, at, self.furthest_spotting))
            return any(
                self._makes_out(unit, target, self.spotting_of(unit))
                for unit in near
                if not self.ban(unit, "spot")
            )
        if (side, at) not in self._spotted:
            limit = self.rules.spotter_range
            limit = min(limit, self.sight) if self.rules.fog else limit
            self._spotted[side, at] = bool(self.friends_near(side, at, limit))
        return self._spotted[side, at]

    def spotting_of(self, unit: Unit) -> float:
        """How near to a target it must be to direct fire at it."""
        limit: float = self.rules.spotter_range + unit.bonus("spotting")
        return min(limit, self.sight_of(unit)) if self.rules.fog or unit.bonus("sight") else limit

    @cached_property
    def furthest_spotting(self) -> float:
        return max((self.rules.spotter_range, *map(self.spotting_of, self._ruled)))

    @cached_property
    def _furthest_sight(self) -> float:
        return max((self.sight, *map(self.sight_of, self._ruled)))

    def _makes_out(self, watcher: Unit, unit: Unit, limit: float) -> bool:
        if self.can(unit, "stealthy"):
            limit = min(limit, self.rules.contact)
        return within(watcher.at, unit.at, limit)

    @cached_property
    def _ruled(self) -> list[Unit]:
        """Those whom rules may let see or be seen otherwise. With none, answers go by place."""
        return [unit for unit in self.units.values() if unit.rule_state is not None or unit.traits]

    def answers_calls(self, unit: Unit) -> bool:
        is_battery = unit.is_battery and (self.rules.air_support or not unit.flies)
        return (is_battery or self.can(unit, "supports")) and not self.ban(unit, "attack", "shoot")

    def calls_left(self, battery: Unit) -> float:
        limit = self.rules.support_per_round
        return inf if limit is None else limit - battery.calls_answered

    def ground(self, at: Point) -> Terrain:
        return self.rules.terrain[self.terrain_id(at)]

    def terrain_id(self, at: Point) -> str:
        if at not in self._grounds:
            kinds = [a.kind for a in self.areas_near(at, 0) if within(at, a.at, a.radius)]
            self._grounds[at] = kinds[-1] if kinds else OPEN
        return self._grounds[at]

    def areas_near(self, at: Point, limit: float) -> list[Area]:
        """Every area that comes within the limit, and perhaps some others."""
        centres, widest = self._areas
        return [self.battle.terrain[id_] for id_ in centres.within(at, limit + widest + SLACK)]

    @cached_property
    def _areas(self) -> tuple[SpatialIndex[Point], float]:
        areas = self.battle.terrain
        widest = max((area.radius for area in areas.values()), default=0)
        return index_of({id_: area.at for id_, area in areas.items()}), widest

    def natural_cover(self, unit: Unit) -> int:
        return self.ground(unit.at).cover if self.rules.takes_cover(unit.arm) else 0

    def works_of(self, unit: Unit) -> int:
        return max(0, unit.cover - self.natural_cover(unit))

    def sight_of(self, unit: Unit) -> float:
        sight: float = self.rules.sight + unit.bonus("sight")
        return max(sight, self.rules.contact)

    def audience(self, unit: Unit) -> Audience:
        """The sides that see the unit."""
        if not self.rules.fog:
            return None
        if self._ruled:
            seeing = (side for side in self.battle.sides if self._sees(side, unit))
            return audience_of(seeing, self.battle.sides)
        if (key := (unit.side, unit.at)) not in self._audiences:
            watchers = self.enemies_near(unit.side, unit.at, self.sight)
            sides = frozenset([unit.side, *[self.units[id_].side for id_ in watchers]])
            self._audiences[key] = _audience_of(sides, tuple(self.battle.sides))
        return self._audiences[key]

    def _sees(self, side: str, unit: Unit) -> bool:
        if side == unit.side:
            return True
        near = (self.units[id_] for id_ in self.friends_near(side, unit.at, self._furthest_sight))
        return any(self._makes_out(watcher, unit, self.sight_of(watcher)) for watcher in near)

    def officers(self, id_: str) -> Sequence[Officer]:
        return self._officers_by_unit.get(id_, ())

    @cached_property
    def _officers_by_unit(self) -> dict[str | None, list[Officer]]:
        by_unit: dict[str | None, list[Officer]] = {}
        for officer in self.battle.officers.values():
            by_unit.setdefault(officer.unit, []).append(officer)
        return by_unit

    def status_of(self, unit: Unit) -> Status:
        """Of a unit on the field, by its figures."""
        if not unit.strength:
            return "broken"
        return "active" if unit.morale or self.can(unit, "fearless") else "routed"

    def morale_penalty(self, unit: Unit) -> int:
        steps = (unit.max_morale - unit.morale) // MORALE_PER_STEP
        return steps * self.rules.bonuses["morale_step"]

    def penalties(self, unit: Unit) -> Terms:
        if not (unit.penalty or unit.tired or unit.shaken):
            return ()
        bonuses = self.rules.bonuses
        return nonzero(
            ("penalty", -unit.penalty),
            ("tired", -bonuses["tired"] * unit.tired),
            ("shaken", -bonuses["shaken"] * bool(unit.shaken)),
        )

    def morale_terms(self, unit: Unit) -> Terms:
        counts = self.rules.morale_test_penalty
        felt = (term for term in self.penalties(unit) if counts or term[0] != "penalty")
        by_rules = (*bonuses_of(unit, "morale_test"), *bonuses_of(unit, "tests"))
        return (("morale", unit.max_morale), *felt, *by_rules)

    def skill_terms(
        self, unit: Unit, skill: str, officers: Sequence[Officer], difficulty: int = 0
    ) -> Terms:
        """What a test is rolled against: the best officer's skill, or else the unit's rating."""
        known = [level for one in officers if (level := getattr(one, skill)) is not None]
        others = self.penalties(unit)
        others = (("difficulty", difficulty), *others) if difficulty else others
        if unit.rule_state is None:
            return (("officer", max(known)) if known else ("rating", unit.rating), *others)
        base = (("officer", max(known)),) if known else split_figure(unit, "rating", unit.rating)
        of_skill = () if skill == "rating" else bonuses_of(unit, skill)
        return (*base, *others, *of_skill, *bonuses_of(unit, "tests"))

    def best_skill(self, id_: str, purpose: str) -> int | None:
        """Of the unit's officers, if there is such a test and any of them has its skill."""
        if not (officers := self.officers(id_)) or purpose not in self.rules.tests:
            return None
        name = self.rules.tests[purpose].skill
        skills: list[int] = [s for o in officers if (s := getattr(o, name)) is not None]
        return max(skills) if skills else None

    def test_terms(self, id_: str, purpose: str, *, from_rear: bool = False) -> Terms:
        test, officers = self.rules.tests[purpose], () if from_rear else self.officers(id_)
        return self.skill_terms(self.units[id_], test.skill, officers, test.modifier)
