"""A battle between two rounds."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal

from voevoda.core.turns import Outcome
from voevoda.kit.copying import Copyable
from voevoda.kit.geometry.hex_sets import Hexes, hex_sets
from voevoda.kit.geometry.hexes import FACINGS, Facing, Hex
from voevoda.systems.skirmish.tables.heroes import Condition, Edge
from voevoda.systems.skirmish.tables.troops import Stat, Trait

Status = Literal["active", "unconscious", "dead", "fled"]


@dataclass(kw_only=True)
class Unit(Copyable):
    """A unit or a hero. Its figures include every lasting modifier; None is one that it lacks.

    Its tuples and dicts are shared between copies, so they are replaced and never changed.
    """

    name: str
    side: str
    status: Status = "active"
    at: Hex | None
    facing: Facing
    hp: int
    max_hp: int
    start_max_hp: int | None = None  # before the modifiers that end with the battle
    invisible: bool = False
    attack: int | None
    defence: int
    mobility: int
    morale: int | None
    saves: int
    missile: int | None
    range: int | None
    arcing: int | None
    magic: int | None
    spells: int | None
    charge: float | None
    breach: int | None
    attack_in: dict[str, int]
    spellbook: tuple[str, ...] | None
    traits: tuple[Trait, ...]
    mobility_owed: int = 0  # penalties beyond the floor of 1, which later bonuses pay first
    boosts: int = 0
    poisoned: int = 0
    conditions: tuple[Condition, ...] = ()
    edges: tuple[Edge, ...] = ()
    marks: tuple[str, ...] = ()  # the commands and lasting spells on it
    spells_spent: tuple[str, ...] = ()  # kept only where spells are counted by the battle
    # Heroes only.
    hero_class: str | None = None
    level: int | None = None
    commands: int | None = None
    attached_to: str | None = None
    lends: dict[Stat, int] = field(default_factory=dict)  # to the unit that he is attached to
    lends_edge: Edge | None = None
    assassination: int = 0
    pride: int | None = None
    price: int | None = None
    science: int | None = None
    image: int | None = None
    economy: int | None = None

    @property
    def is_hero(self) -> bool:
        return self.hero_class is not None

    @property
    def on_field(self) -> bool:
        """Whether it fills a hex of its own."""
        return self.at is not None and self.attached_to is None

    @property
    def can_act(self) -> bool:
        return self.status == "active" and self.attached_to is None

    @property
    def is_fleeing(self) -> bool:
        return self.morale is not None and self.morale < 0

    @property
    def wounds(self) -> int:
        """What the next battle must take from it, so that it starts with the hp that it has now."""
        return max(0, (self.start_max_hp or self.max_hp) - self.hp)

    @property
    def hex(self) -> Hex:
        assert self.at is not None
        return self.at

    @property
    def direction(self) -> int:
        return FACINGS.index(self.facing)

    def key(self) -> Hashable:
        """Of one who has left the field, only whether he lives still matters."""
        if self.at is None:
            return self.status
        return _plain_fields(self), *self.attack_in.items(), None, *self.lends.items()

    def mark(self, mark: str) -> None:
        if mark not in self.marks:
            self.marks += (mark,)

    def modify(self, stat: Stat, by: int) -> None:
        """A lasting modifier. One to a figure that the unit lacks does nothing."""
        if getattr(self, stat) is None:
            return
        if stat == "mobility":
            total = self.mobility - self.mobility_owed + by
            self.mobility, self.mobility_owed = max(1, total), max(0, 1 - total)
            return
        setattr(self, stat, getattr(self, stat) + by)
        if stat == "hp":
            self.max_hp += by
        elif stat == "attack":
            self.attack_in = {terrain: attack + by for terrain, attack in self.attack_in.items()}
        elif stat == "missile" and self.arcing is not None:
            self.arcing += by


_plain_fields = attrgetter(*(f.name for f in fields(Unit) if f.name not in ("attack_in", "lends")))


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    team: str
    faction: str | None
    image: int


@dataclass(frozen=True, slots=True)
class Siege:
    siege_turns: int = 0
    technologies: tuple[Literal["storehouse", "supply"], ...] = ()


@dataclass(frozen=True, slots=True)
class Wall:
    name: str
    kind: str
    side: str
    at: Hex
    hp: int
    max_hp: int
    defence: int
    high: bool
    loopholes: bool
    broken: bool = False


@dataclass(frozen=True, slots=True)
class Objective:
    name: str
    hexes: tuple[Hex, ...]
    rounds: int
    side: str | None
    holder: str | None = None  # a side that stands there; its allies keep its count going
    held: int = 0


@dataclass(frozen=True)
class Map:
    size: tuple[int, int]
    terrain: dict[str, tuple[Hex, ...]]

    @cached_property
    def kinds(self) -> dict[Hex, str]:
        """The terrain of every hex."""
        columns, rows = self.size
        plain = {(column, row): "plain" for column in range(columns) for row in range(rows)}
        return plain | {at: kind for kind, hexes in self.terrain.items() for at in hexes}

    @cached_property
    def areas(self) -> dict[str, Hexes]:
        """The hexes of every terrain."""
        sets = hex_sets(self.size)
        areas = {kind: sets.of(hexes) for kind, hexes in self.terrain.items() if kind != "plain"}
        return areas | {"plain": sets.whole & ~sum(areas.values())}

    def holds(self, at: Hex) -> bool:
        return 0 <= at[0] < self.size[0] and 0 <= at[1] < self.size[1]

    def is_edge(self, at: Hex) -> bool:
        return at[0] in (0, self.size[0] - 1) or at[1] in (0, self.size[1] - 1)


@dataclass(kw_only=True)
class Battle(Copyable):
    round: int = 0
    quiet: int = 0  # rounds running in which nothing lost hp
    outcome: Outcome | None = None
    map: Map
    sides: dict[str, Side]
    units: dict[str, Unit]  # in roster order, which breaks ties
    walls: dict[str, Wall]
    objectives: dict[str, Objective]
    sheets: dict[str, Any]  # each unit as it was typed, for the next battle's roster
    sieges: dict[str, Siege] = field(default_factory=dict)  # by side, for the same roster

    def working_copy(self) -> "Battle":
        twin = copy(self)
        twin.units = {id_: copy(unit) for id_, unit in self.units.items()}
        twin.walls, twin.objectives = dict(self.walls), dict(self.objectives)
        return twin

    def key(self) -> Hashable:
        if self.outcome is not None:
            return self.outcome, *(unit.status == "dead" for unit in self.units.values())
        units = tuple(unit.key() for unit in self.units.values())
        return self.round, self.quiet, units, *self.walls.values(), *self.objectives.values()

    def allied(self, first: str, second: str) -> bool:
        return self.sides[first].team == self.sides[second].team

    def team_of(self, side: str) -> tuple[str, ...]:
        return tuple(other for other in self.sides if self.allied(side, other))
