"""A battle with its hexes indexed: who stands where, who sees whom, and what can be crossed."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from copy import copy
from functools import cached_property, lru_cache
from itertools import islice
from math import inf
from typing import Any, TypeAlias

from voevoda.core.viewers import Audience, audience_of
from voevoda.kit.geometry import hexes
from voevoda.kit.geometry.hex_sets import Hexes, hex_sets
from voevoda.kit.geometry.hexes import FACINGS, Hex
from voevoda.systems.skirmish.rules import Arc, Rules
from voevoda.systems.skirmish.state import Battle, Unit, Wall
from voevoda.systems.skirmish.tables.ground import Terrain

# The powers by which a unit gets about: `flies`, and `crosses:TERRAIN`.
Gait: TypeAlias = frozenset[str]
_ON_FOOT: Gait = frozenset()


def as_hex(place: Any) -> Hex:
    """A rule's place, for which an order may have given 2.0 for 2."""
    return int(place[0]), int(place[1])


class Board:
    """Positions, attachments and walls change only through its methods, to keep the index right."""

    def __init__(self, rules: Rules, battle: Battle) -> None:
        self.rules, self.battle, self.units = rules, battle, battle.units
        self.index()

    def index(self) -> None:
        """Call it again once a unit has come or changed sides, or the ground has changed."""
        battle = self.battle
        for cached in ("_filled", "_ranks"):
            vars(self).pop(cached, None)
        self.review_sight()
        self.occupants = {unit.hex: id_ for id_, unit in self.units.items() if unit.on_field}
        self.leaders: dict[str, list[str]] = {}  # the heroes attached to each unit
        for id_, unit in self.units.items():
            if unit.attached_to:
                self.leaders.setdefault(unit.attached_to, []).append(id_)
        self._walls = {wall.at: id_ for id_, wall in battle.walls.items()}
        self.sets = hex_sets(battle.map.size)
        # By side and gait, then by the cost to enter.
        self._ground: dict[tuple[str, Gait], dict[int, Hexes]] = {}

    def review_sight(self) -> None:
        """Call it once a unit has become invisible, or its powers have changed."""
        self._may_hide = [unit for unit in self.units.values() if unit.invisible]
        vars(self).pop("_spotters", None)

    @cached_property
    def _spotters(self) -> list[tuple[Unit, float]]:
        """Each with the level below which he sees the invisible."""
        rules, spotters = self.rules, list[tuple[Unit, float]]()
        for unit in self.units.values():
            if rules.has_power(unit, "sees_hidden"):
                spotters.append((unit, inf))
            elif unit.hero_class and rules.classes[unit.hero_class].sees_hidden:
                sees_all = rules.paladin_always_sees and unit.hero_class == "paladin"
                spotters.append((unit, inf if sees_all else unit.level or 0))
        return spotters

    @cached_property
    def _filled(self) -> dict[str, Hexes]:
        """By side."""
        filled = dict.fromkeys(self.battle.sides, 0)
        for at, id_ in self.occupants.items():
            filled[self.units[id_].side] |= self.sets.one(at)
        return filled

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {id_: rank for rank, id_ in enumerate(self.units)}

    def without(self, ids: Collection[str]) -> "Board":
        """The board as if those units filled no hexes. It is for planning, not for changing."""
        board = copy(self)
        board.occupants = {at: id_ for at, id_ in self.occupants.items() if id_ not in ids}
        vacated = ~self.sets.of(self.occupants.keys() - board.occupants.keys())
        board._filled = {side: filled & vacated for side, filled in self._filled.items()}
        return board

    def place(self, id_: str, at: Hex | None, direction: int | None = None) -> None:
        """Move or turn a unit, with the heroes who lead it."""
        unit, filled = self.units[id_], self._filled
        if unit.on_field and self.occupants.get(unit.hex) == id_:
            del self.occupants[unit.hex]
            filled[unit.side] &= ~self.sets.one(unit.hex)
        unit.at = at
        if direction is not None:
            unit.facing = FACINGS[direction]
        if unit.on_field:
            self.occupants[unit.hex] = id_
            filled[unit.side] |= self.sets.one(unit.hex)
        for leader in self.leaders.get(id_, ()):
            self.units[leader].at, self.units[leader].facing = at, unit.facing

    def attach(self, hero: str, host: str) -> None:
        self.place(hero, None)
        self.units[hero].attached_to = host
        self.leaders.setdefault(host, []).append(hero)
        self.place(host, self.units[host].at)

    def detach(self, hero: str, at: Hex | None) -> None:
        unit = self.units[hero]
        self.leaders[unit.attached_to or ""].remove(hero)
        unit.attached_to, unit.at = None, None
        self.place(hero, at)

    def set_wall(self, id_: str, wall: Wall) -> None:
        self.battle.walls[id_] = wall
        self._ground.clear()

    def units_in(self, area: Hexes) -> list[str]:
        """In roster order."""
        there = self.sets.listed(area & sum(self._filled.values()))
        return sorted(map(self.occupants.__getitem__, there), key=self._ranks.__getitem__)

    def units_near(self, at: Hex, radius: int) -> list[str]:
        return self.units_in(self.sets.within(self.sets.one(at), radius))

    def hexes_near(self, at: Hex, radius: int | None) -> list[Hex]:
        """The nearest first; with no radius, the whole map."""
        rings = islice(self.sets.rings(self.sets.one(at)), None if radius is None else radius + 1)
        return [near for ring in rings for near in self.sets.listed(ring)]

    # The ground

    def wall_at(self, at: Hex) -> Wall | None:
        wall = self.battle.walls[self._walls[at]] if at in self._walls else None
        return None if wall is None or wall.broken else wall

    def terrain_id(self, at: Hex) -> str:
        is_rubble = at in self._walls and self.battle.walls[self._walls[at]].broken
        return "plain" if is_rubble else self.battle.map.kinds[at]

    def terrain(self, at: Hex) -> Terrain:
        return self.rules.terrain[self.terrain_id(at)]

    def gait(self, unit: Unit) -> Gait:
        if not (unit.traits or unit.rule_state):
            return _ON_FOOT
        return _gait(self.rules.innate_powers(unit.traits), unit.powers)

    def flies(self, unit: Unit) -> bool:
        return "flies" in self.gait(unit)

    def entry_cost(self, unit: Unit, at: Hex) -> int | None:
        """None where it can't go."""
        if at not in self.battle.map.kinds:
            return None
        if (wall := self.wall_at(at)) is None:
            return self._cost(self.gait(unit), self.terrain_id(at))
        if self.battle.allied(unit.side, wall.side) or self.flies(unit):
            return 1
        return None if wall.high else self.rules.climb_cost

    def _cost(self, gait: Gait, terrain: str) -> int | None:
        if gait and ("flies" in gait or f"crosses:{terrain}" in gait):
            return 1
        return self.rules.terrain[terrain].cost

    def has_room(self, unit: Unit, at: Hex) -> bool:
        return at not in self.occupants and self.entry_cost(unit, at) is not None

    def open_ground(self, unit: Unit) -> dict[int, Hexes]:
        """By their cost, the hexes that its side knows it can enter."""
        side, gait = key = unit.side, self.gait(unit)
        if key not in self._ground:
            ground: defaultdict[int | None, Hexes] = defaultdict(int)
            walled = self.sets.of(self._walls)
            for kind, area in self.battle.map.areas.items():
                ground[self._cost(gait, kind)] |= area & ~walled
            for at in self._walls:
                ground[self.entry_cost(unit, at)] |= self.sets.one(at)
            self._ground[key] = {cost: area for cost, area in ground.items() if cost}
        free = ~sum(self._filled.values()) | self._unseen(side)
        return {cost: area & free for cost, area in self._ground[key].items()}

    def allows_charge(self, at: Hex) -> bool:
        return not self.stops_charge(at) and self.terrain(at).charge

    def stops_charge(self, at: Hex) -> bool:
        return self.rules.walls_stop_charges and self.wall_at(at) is not None

    def is_high(self, at: Hex) -> bool:
        wall = self.wall_at(at)
        return wall is not None and wall.high

    def own_wall(self, unit: Unit, at: Hex | None = None) -> Wall | None:
        """The wall that shelters the unit, where it stands or at `at`."""
        wall = self.wall_at(at or unit.hex)
        return wall if wall and self.battle.allied(unit.side, wall.side) else None

    # Who sees whom

    def sees(self, side: str, unit: Unit) -> bool:
        unit = self._as_seen(unit)
        if not unit.invisible or self.battle.allied(side, unit.side):
            return True
        return any(
            spotter.status == "active"
            and self.battle.allied(side, spotter.side)
            and level > (unit.level or 0)
            for spotter, level in self._spotters
        )

    def is_cloaked(self, unit: Unit) -> bool:
        """Whether a rule keeps it invisible."""
        has_power = self.rules.has_power
        return has_power(unit, "invisible") and not has_power(unit, "cannot:hide")

    def audience(self, *units: Unit) -> Audience:
        """The sides that see all of these units."""
        for unit in units:  # a plain loop, as every event and every view asks this
            if self._as_seen(unit).invisible:
                break
        else:
            return None
        sides = self.battle.sides
        return audience_of((s for s in sides if all(self.sees(s, u) for u in units)), sides)

    def _as_seen(self, unit: Unit) -> Unit:
        """An attached hero is as visible as his unit."""
        return self.units.get(unit.attached_to, unit) if unit.attached_to else unit

    def seen_at(self, side: str, at: Hex) -> Unit | None:
        unit = self.units[self.occupants[at]] if at in self.occupants else None
        return unit if unit and self.sees(side, unit) else None

    def enemies(self, side: str) -> dict[str, Unit]:
        """The active enemies that a side sees, in roster order."""
        return {
            id_: unit
            for id_, unit in self.units.items()
            if unit.can_act and not self.battle.allied(side, unit.side) and self.sees(side, unit)
        }

    def enemies_by_distance(self, unit: Unit) -> Iterator[tuple[int, str]]:
        """Each of `enemies` with its distance, from the nearest; equals in roster order."""
        battle, side = self.battle, unit.side
        left = sum(area for other, area in self._filled.items() if not battle.allied(side, other))
        left &= ~self._unseen(side)
        for gap, ring in enumerate(self.sets.rings(self.sets.one(unit.hex))):
            if found := ring & left:
                yield from ((gap, id_) for id_ in self.units_in(found) if self.units[id_].can_act)
                left ^= found
            if not left:
                return

    def _unseen(self, side: str) -> Hexes:
        hidden = [
            u for u in self._may_hide if u.invisible and u.on_field and not self.sees(side, u)
        ]
        return self.sets.of(unit.hex for unit in hidden) if hidden else 0

    # Lines and arcs

    def turn_price(self, facing: int, direction: int) -> int:
        return self.rules.turn_prices[hexes.turn_between(facing, direction)]

    def arc(self, unit: Unit, source: Hex) -> Arc:
        """The arc of the unit in which a hex lies."""
        direction = hexes.bearing(unit.hex, source, unit.direction)
        return self.rules.arcs[hexes.turn_between(unit.direction, direction)]

    def is_face_to_face(self, unit: Unit, other: Unit) -> bool:
        is_beside = hexes.distance(unit.hex, other.hex) == 1
        return is_beside and self.arc(unit, other.hex) == self.arc(other, unit.hex) == "front"

    def is_line_clear(self, shooter: Unit, start: Hex, end: Hex) -> bool:
        over_units = self.rules.walls_shoot_over_units and self.is_high(start)
        return not any(
            all(self._blocks(at, shooter, over_units) for at in screen)
            for screen in hexes.between(start, end)
        )

    def _blocks(self, at: Hex, shooter: Unit, over_units: bool) -> bool:
        if at not in self.battle.map.kinds:
            return False
        if self.is_high(at) or self.terrain(at).blocks_sight:
            return True
        if over_units or at not in self.occupants:
            return False
        unit = self.units[self.occupants[at]]
        return unit is not shooter and unit.status == "active" and not unit.invisible


@lru_cache(maxsize=1024)
def _gait(innate: frozenset[str], given: tuple[tuple[str, str], ...]) -> Gait:
    powers = innate.union(power for power, _ in given)
    return frozenset(p for p in powers if p == "flies" or p.startswith("crosses:"))
