"""Who stands where, on what ground, and whom they can strike."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count

from voevoda.kit.army.classes import is_mounted
from voevoda.kit.army.figures import Signal
from voevoda.kit.geometry.grids import GRIDS, Cell
from voevoda.kit.geometry.spatial_index import SpatialIndex
from voevoda.systems.field.mechanics.powers import bans_blow, has_power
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
        self.index()

    def index(self) -> None:
        """Call it again once a unit has arrived, changed sides, hidden or been spotted."""
        self.occupants = {unit.at: id_ for id_, unit in self.units.items() if unit.at}
        self.unseen = [id_ for id_, unit in self.units.items() if unit.unseen]
        self._foes: dict[tuple[str, bool], SpatialIndex[Cell]] = {}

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

    def foes(self, side: str, *, unseen_too: bool = False) -> SpatialIndex[Cell]:
        """Where that side sees its enemies stand."""
        if (key := (side, unseen_too or not self.unseen)) not in self._foes:
            enemies = self.enemies(side)
            seen = enemies if key[1] else {i: u for i, u in enemies.items() if not u.unseen}
            self._foes[key] = self.index_of(seen)
        return self._foes[key]

    def is_lost_to(self, side: str, id_: str) -> bool:
        """Whether the unit has left the map, or that side's sight."""
        unit = self.units.get(id_)
        return unit is None or unit.at is None or (unit.unseen and unit.side != side)

    def known_occupants(self, side: str) -> Mapping[Cell, str]:
        if not self.unseen:
            return self.occupants
        return {at: id_ for at, id_ in self.occupants.items() if not self.is_lost_to(side, id_)}

    def cells_around(self, centre: Cell, distance: float | None = None) -> Iterator[Cell]:
        """The nearest first."""
        inner, ring = set[Cell](), {centre}
        for radius in count():
            cells = sorted(filter(self.map.holds, ring))
            if not cells or (distance is not None and radius > distance):
                return
            yield from cells
            inner, ring = (
                ring,
                {to for at in cells for to in self.grid.neighbours(at)} - ring - inner,
            )

    def nearest_room(self, unit: Unit, wanted: Cell) -> Cell | None:
        free = (at for at in self.cells_around(wanted) if at not in self.occupants or at == unit.at)
        return next((at for at in free if self.entry_cost(unit, at) is not None), None)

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
            friends = self.foes(enemy, unseen_too=True).within(at, self.rules.signal_distance)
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
        return self.entry_costs(unit)[self.map.kinds.get(at, PLAIN)]

    def entry_costs(self, unit: Unit) -> Mapping[str, int | None]:
        """By terrain."""
        costs = self.rules.entry_costs[unit.class_]
        if unit.rule_state is None and not unit.traits:
            return costs
        if has_power(self.rules, unit, "flies"):
            return self.rules.entry_costs["flyer"]
        if has_power(self.rules, unit, "ignores_ground"):
            return {kind: cost and 1 for kind, cost in costs.items()}
        return costs

    def can_charge_into(self, unit: Unit, at: Cell) -> bool:
        if unit.class_ == "flyer" or self.ground(at).charge:
            return True
        return any(has_power(self.rules, unit, power) for power in ("flies", "ignores_ground"))

    def enemy_fronts(self, unit: Unit, steps: int) -> set[Cell]:
        """The cells where a move of so many steps may have to stop."""
        if not self.rules.front_stops:
            return set()
        enemies = self.enemies_near(unit, steps + 1)
        return {at for enemy in enemies for at in self.grid.front(enemy.cell, enemy.facing)}

    def is_pinned(self, unit: Unit, pace: Pace) -> bool:
        """Whether an enemy's front keeps it from that pace."""
        can_pin = self.rules.front_pins and pace in ("run", "charge")
        return can_pin and any(self.faces(enemy, unit) for enemy in self.adjacent_enemies(unit))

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
        return (
            unit.melee is not None
            and self.faces(unit, target)
            and not bans_blow(self.rules, unit, shot=False)
        )

    def can_shoot(self, unit: Unit, target: Unit) -> bool:
        return (
            unit.ranged is not None
            and unit.ammo > 0
            and self.grid.distance(unit.cell, target.cell) <= unit.reach
            and self.grid.in_cone(unit.cell, unit.facing, target.cell)
            and (self.rules.shoot_engaged or not any(self.adjacent_enemies(unit)))
            and not bans_blow(self.rules, unit, shot=True)
        )

    def shoots_after(self, unit: Unit, pace: Pace) -> bool:
        if unit.ranged is None or pace not in ("hold", "march"):
            return False
        from_the_saddle = self.rules.mounted_archers_move and is_mounted(unit.class_)
        is_usual = pace == "hold" or unit.ranged.on_the_move or from_the_saddle
        return is_usual or has_power(self.rules, unit, "shoots_on_the_move")

    def targets(self, unit: Unit, *, shot: bool) -> list[str]:
        """The nearest first, then in listing order."""
        if (unit.ranged if shot else unit.melee) is None:
            return []
        if not shot and self.occupants.keys().isdisjoint(self.grid.front(unit.cell, unit.facing)):
            return []
        is_legal = self.can_shoot if shot else self.can_strike
        near = self.foes(unit.side).within(unit.cell, unit.reach if shot else 1)
        legal = [id_ for id_ in near if is_legal(unit, self.units[id_])]
        if shot and len(legal) > 1:
            legal.sort(key=lambda id_: self.grid.distance(unit.cell, self.units[id_].cell))
        return legal

    def adjacent_enemies(self, unit: Unit) -> Iterator[Unit]:
        for at in self.grid.neighbours(unit.cell):
            if at in self.occupants and (other := self.units[self.occupants[at]]).side != unit.side:
                yield other
