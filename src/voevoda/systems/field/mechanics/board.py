"""Who stands where, on what ground, and whom they can strike."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from voevoda.kit.army.classes import is_mounted
from voevoda.kit.army.figures import Signal
from voevoda.kit.geometry.grids import GRIDS, Cell
from voevoda.kit.geometry.spatial_index import SpatialIndex
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Battle, Leader, Unit
from voevoda.systems.field.tables import PLAIN, Pace, Terrain

_BLOCK = 4


class Board:
    """Units and leaders change places only through it, since it keeps an index of them."""

    def __init__(self, rules: Rules, battle: Battle) -> None:
        self.rules, self.battle = rules, battle
        self.units, self.leaders, self.map = battle.units, battle.leaders, battle.map
        self.grid = GRIDS[battle.map.grid]
        self.occupants = {unit.at: id_ for id_, unit in self.units.items() if unit.at}
        self._foes: dict[str, SpatialIndex[Cell]] = {}

    def place(self, id_: str, at: Cell | None) -> None:
        unit = self.units[id_]
        del self.occupants[unit.cell]
        unit.at = at
        if at is not None:
            self.occupants[at] = id_
        for index in self._foes.values():
            index.move(id_, at)

    def attach(self, leader: Leader, unit_id: str) -> None:
        self._leaders_by_unit[leader.unit] = [
            one for one in self._leaders_by_unit[leader.unit] if one is not leader
        ]
        self._leaders_by_unit.setdefault(unit_id, []).append(leader)
        leader.unit = unit_id

    def army(self, side: str) -> dict[str, Unit]:
        """Those still on the map, in listing order."""
        return {id_: unit for id_, unit in self.units.items() if unit.at and unit.side == side}

    def enemies(self, side: str) -> dict[str, Unit]:
        return {id_: unit for id_, unit in self.units.items() if unit.at and unit.side != side}

    def foes(self, side: str) -> SpatialIndex[Cell]:
        """Where that side's enemies stand."""
        if side not in self._foes:
            self._foes[side] = self.index_of(self.enemies(side))
        return self._foes[side]

    def index_of(self, units: Mapping[str, Unit]) -> SpatialIndex[Cell]:
        return SpatialIndex(
            {id_: unit.cell for id_, unit in units.items()}, self.grid.distance, _BLOCK
        )

    def enemies_near(self, unit: Unit, reach: float) -> list[Unit]:
        return [self.units[id_] for id_ in self.foes(unit.side).within(unit.cell, reach)]

    def leaders_with(self, unit_id: str) -> Sequence[Leader]:
        staff = self._leaders_by_unit.get(unit_id, ())
        return staff and [one for one in staff if one.status != "out"]

    @cached_property
    def _leaders_by_unit(self) -> dict[str, list[Leader]]:
        staffs: dict[str, list[Leader]] = {}
        for leader in self.leaders.values():
            staffs.setdefault(leader.unit, []).append(leader)
        return staffs

    def signals_of(self, leader: Leader) -> set[Signal]:
        """His own, and those of the friendly units around him."""
        signals, at = set(leader.signals), self.units[leader.unit].at
        if self._has_signals and at is not None:
            enemy = next(side for side in self.battle.sides if side != leader.side)
            friends = self.foes(enemy).within(at, self.rules.signal_distance)
            signals.update(*(self.units[id_].signals for id_ in friends))
        return signals

    @cached_property
    def _has_signals(self) -> bool:
        return any(unit.signals for unit in self.units.values())

    def has_officer(self, unit_id: str) -> bool:
        return self.units[unit_id].officer or any(self.leaders_with(unit_id))

    def ground_name(self, at: Cell) -> str:
        return self.map.kinds.get(at, PLAIN)

    def ground(self, at: Cell) -> Terrain:
        return self.rules.terrain[self.map.kinds.get(at, PLAIN)]

    def entry_cost(self, unit: Unit, at: Cell) -> int | None:
        """None for a cell that it can't enter."""
        if not self.map.holds(at):
            return None
        return self.rules.entry_costs[unit.class_][self.map.kinds.get(at, PLAIN)]

    def can_charge_into(self, unit: Unit, at: Cell) -> bool:
        return unit.class_ == "flyer" or self.ground(at).charge

    def enemy_fronts(self, unit: Unit, steps: int) -> set[Cell]:
        """The cells where a move of so many steps may have to stop."""
        if not self.rules.front_stops:
            return set()
        enemies = self.enemies_near(unit, steps + 1)
        return {at for enemy in enemies for at in self.grid.front(enemy.cell, enemy.facing)}

    def is_pinned(self, unit: Unit, pace: Pace) -> bool:
        """Whether an enemy's front keeps it from that pace."""
        can_pin = self.rules.front_pins and pace in ("run", "charge")
        return can_pin and any(self.faces(enemy, unit) for enemy in self._adjacent_enemies(unit))

    def can_form(self, unit: Unit, formation: str) -> bool:
        classes = self.rules.formations[formation].classes
        return not classes or unit.class_ in classes

    def keeps_pace(self, formation: str, pace: Pace) -> bool:
        return pace == "hold" or pace in self.rules.formations[formation].moves

    def lets_through(self, at: Cell, unit: Unit) -> bool:
        """Whether the unit may pass through this occupied cell."""
        return self.rules.pass_friends and self.units[self.occupants[at]].side == unit.side

    def is_falling_back(self, unit: Unit) -> bool:
        """Whether its retreat keeps it from attacking."""
        return unit.mood == "retreating" and self.rules.retreat_halts

    def faces(self, unit: Unit, other: Unit) -> bool:
        return other.cell in self.grid.front(unit.cell, unit.facing)

    def can_strike(self, unit: Unit, target: Unit) -> bool:
        return unit.melee is not None and self.faces(unit, target)

    def can_shoot(self, unit: Unit, target: Unit) -> bool:
        return (
            unit.ranged is not None
            and unit.ammo > 0
            and self.grid.distance(unit.cell, target.cell) <= unit.ranged.range
            and self.grid.in_cone(unit.cell, unit.facing, target.cell)
            and (self.rules.shoot_engaged or not any(self._adjacent_enemies(unit)))
        )

    def shoots_after(self, unit: Unit, pace: Pace) -> bool:
        if unit.ranged is None or pace not in ("hold", "march"):
            return False
        from_the_saddle = self.rules.mounted_archers_move and is_mounted(unit.class_)
        return pace == "hold" or unit.ranged.on_the_move or from_the_saddle

    def targets(self, unit: Unit, *, shot: bool) -> list[str]:
        """The nearest first, then in listing order."""
        if (arms := unit.ranged if shot else unit.melee) is None:
            return []
        is_legal = self.can_shoot if shot else self.can_strike
        near = self.foes(unit.side).within(unit.cell, arms.range if shot else 1)
        legal = [id_ for id_ in near if is_legal(unit, self.units[id_])]
        return sorted(legal, key=lambda id_: self.grid.distance(unit.cell, self.units[id_].cell))

    def _adjacent_enemies(self, unit: Unit) -> Iterator[Unit]:
        for at in self.grid.neighbours(unit.cell):
            if at in self.occupants and (other := self.units[self.occupants[at]]).side != unit.side:
                yield other
