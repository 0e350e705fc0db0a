"""A battle between two rounds."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import attrgetter
from typing import Any, ClassVar, Literal, TypeAlias

from voevoda.core.turns import Outcome
from voevoda.kit.abilities.state import RuleState
from voevoda.kit.copying import Copyable
from voevoda.kit.geometry.hex_sets import Hexes, hex_sets
from voevoda.kit.geometry.hexes import FACINGS, Facing, Hex
from voevoda.kit.visibility import Known, Public, Record
from voevoda.systems.skirmish.tables.heroes import Condition, Edge
from voevoda.systems.skirmish.tables.troops import Stat

Status = Literal["active", "unconscious", "dead", "fled"]
Technology = Literal["storehouse", "supply"]


@dataclass(kw_only=True)
class Unit(Copyable, Record):
    """A unit or a hero. Its figures include every lasting modifier; None is one that it lacks.

    Its tuples and dicts are shared between copies, so they are replaced and never changed.
    """

    # A unit whose figures are hidden is taken for plain infantry.
    guesses: ClassVar = {
        "hp": 3, "max_hp": 3, "attack": 2, "defence": 2, "mobility": 2, "morale": 3, "saves": 0,
        "attack_in": {}, "traits": (),
    }  # fmt: skip

    name: Public[str]
    side: Public[str]
    status: Public[Status] = "active"
    at: Public[Hex | None]
    facing: Public[Facing]
    hp: Known[int]
    max_hp: Known[int]
    start_max_hp: Known[int | None] = None  # before the modifiers that end with the battle
    invisible: Known[bool] = False
    attack: Known[int | None]
    defence: Known[int]
    mobility: Known[int]
    morale: Known[int | None]
    saves: Known[int]
    missile: Known[int | None]
    range: Known[int | None]
    arcing: Known[int | None]
    magic: Known[int | None]
    spells: Known[int | None]
    charge: Known[float | None]
    breach: Known[int | None]
    attack_in: Known[dict[str, int]]
    spellbook: Known[tuple[str, ...] | None]
    traits: Known[tuple[str, ...]]
    rule_state: Known[RuleState | None] = None
    mobility_owed: Known[int] = 0  # penalties beyond the floor of 1, which later bonuses pay first
    max_hp_owed: Known[int] = 0  # likewise, of rules' penalties to `max_hp`
    boosts: Known[int] = 0
    poisoned: Known[int] = 0
    conditions: Known[tuple[Condition, ...]] = ()
    edges: Known[tuple[Edge, ...]] = ()
    marks: Known[tuple[str, ...]] = ()  # the commands and lasting spells on it
    spells_spent: Known[tuple[str, ...]] = ()  # kept only where spells are counted by the battle
    template: Known[str | None] = None  # a game begun with release 0.1 has it only in `sheets`
    # Heroes only.
    hero_class: Known[str | None] = None
    level: Known[int | None] = None
    commands: Known[int | None] = None
    attached_to: Public[str | None] = None
    lends: Known[dict[Stat, int]] = field(default_factory=dict)  # his bonus to that unit
    lends_edge: Known[Edge | None] = None
    assassination: Known[int] = 0
    pride: Known[int | None] = None
    price: Known[int | None] = None
    science: Known[int | None] = None
    image: Known[int | None] = None
    economy: Known[int | None] = None

    @property
    def is_hero(self) -> bool:
        return self.hero_class is not None

    @property
    def is_armed(self) -> bool:
        return self.attack is not None or self.missile is not None

    @property
    def on_field(self) -> bool:
        """Whether it fills a hex of its own."""
        return self.at is not None and self.attached_to is None

    @property
    def can_act(self) -> bool:
        return self.status == "active" and self.attached_to is None

    @property
    def is_fleeing(self) -> bool:
        return self.morale is not None and self.morale < 0 and not self._is_fearless()

    @property
    def powers(self) -> tuple[tuple[str, str], ...]:
        """Those that the engine has given it, each with its rule. See `Rules.has_power`."""
        return () if self.rule_state is None else self.rule_state.powers

    def _is_fearless(self) -> bool:
        return any(power == "fearless" for power, _ in self.powers)

    @property
    def wounds(self) -> int:
        """The hp to take from it in the next battle, so that it starts with its present hp."""
        return max(0, (self.start_max_hp or self.max_hp) - self.hp)

    @property
    def hex(self) -> Hex:
        assert self.at is not None
        return self.at

    @property
    def direction(self) -> int:
        return FACINGS.index(self.facing)

    def key(self) -> Hashable:
        """Once it has left the field, only its status matters."""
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

    def resize(self, by: int) -> None:
        """A rule's modifier to `max_hp`. It moves hp as well, but neither kills nor wakes."""
        total, old = self.max_hp - self.max_hp_owed + by, self.max_hp
        self.max_hp, self.max_hp_owed = max(1, total), max(0, 1 - total)
        if self.hp > 0:
            self.hp = max(1, self.hp + self.max_hp - old)


_plain_fields = attrgetter(*(f.name for f in fields(Unit) if f.name not in ("attack_in", "lends")))


@dataclass(frozen=True, slots=True)
class Side(Record):
    name: Public[str]
    team: Public[str]
    faction: Public[str | None]
    image: Public[int]


@dataclass(frozen=True, slots=True)
class Siege:
    siege_turns: int = 0
    technologies: tuple[Technology, ...] = ()


@dataclass(frozen=True, slots=True)
class Wall(Record):
    name: Public[str]
    kind: Public[str]
    side: Public[str]
    at: Public[Hex]
    hp: Public[int]
    max_hp: Public[int]
    defence: Public[int]
    high: Public[bool]
    loopholes: Public[bool]
    broken: Public[bool] = False


@dataclass(frozen=True, slots=True)
class Objective(Record):
    name: Public[str]
    hexes: Public[tuple[Hex, ...]]
    rounds: Public[int]
    side: Public[str | None]
    holder: Public[str | None] = None  # a side that stands there; its allies keep its count going
    held: Public[int] = 0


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

    def nearest(self, at: Hex) -> Hex:
        """The hex itself, or for one that is off the map, one on its edge."""
        return max(0, min(at[0], self.size[0] - 1)), max(0, min(at[1], self.size[1] - 1))

    def is_edge(self, at: Hex) -> bool:
        return at[0] in (0, self.size[0] - 1) or at[1] in (0, self.size[1] - 1)


@dataclass(kw_only=True)
class Battle(Copyable, Record):
    round: Public[int] = 0
    quiet: int = 0  # rounds running in which nothing lost hp
    outcome: Outcome | None = None
    map: Public[Map]
    sides: Public[dict[str, Side]]
    units: Public[dict[str, Unit]]  # in roster order, which breaks ties
    walls: Public[dict[str, Wall]]
    objectives: Public[dict[str, Objective]]
    rule_state: Public[RuleState | None] = None
    # Each unit as it was typed, for the next battle's roster.
    sheets: dict[str, Any] = field(default_factory=dict)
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


# A battle as one viewer has it: without the units that he can't see, and with guesses.
View: TypeAlias = Battle
