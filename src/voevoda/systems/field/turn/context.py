"""A turn as it is being played."""

from functools import cached_property

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.character_sheet import Check, roll_check
from voevoda.kit.geometry.grids import Cell
from voevoda.kit.terms import total
from voevoda.systems.field.events.by_rules import CheckChanged
from voevoda.systems.field.events.units import Lapse, Lapsed
from voevoda.systems.field.mechanics.blow import MOST_DICE
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.casualties import end_if_empty, remove_unit
from voevoda.systems.field.mechanics.powers import has_power
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Battle, Gone
from voevoda.systems.field.tables import Pace


class Turn(Board):
    """A working copy of the battle, with its dice and what has happened so far.

    `abilities.world.open_turn` makes one.
    """

    abilities: Engine

    def __init__(self, rules: Rules, before: Battle, dice: Dice) -> None:
        super().__init__(rules, before.working_copy())
        self.before = before
        self.dice = dice
        self.events: list[Event] = []
        self.activated: dict[str, Pace] = {}
        self.unordered: set[str] = set()  # those of them that orders could not reach
        self.charged: set[str] = set()  # those of them that went far enough for a charge
        self.struck: set[str] = set()  # those of them that made their attack
        self.halted: set[str] = set()  # a retreat has cost them the rest of the turn
        self.turncoats: set[str] = set()  # units and leaders, whose orders lapse
        self.fresh_moods: set[str] = set()  # rolled since the unit's activation began
        self.has_readied = any(unit.stance == "ready" for unit in self.units.values())
        self.last_cells: dict[str, Cell] = {}  # of the units that have left the map

    @cached_property
    def hiders(self) -> set[str]:
        """All that are unseen, or could be."""
        able = (id_ for id_, unit in self.units.items() if has_power(self.rules, unit, "unseen"))
        return {*self.unseen, *able}

    @cached_property
    def longest_range(self) -> int:
        return max((u.ranged.range for u in self.units.values() if u.ranged), default=1)

    @property
    def is_over(self) -> bool:
        return self.battle.outcome is not None

    def lapse(self, side: str, actor: str, why: Lapse) -> None:
        self.events.append(Lapsed(seen_by=(side,), actor=actor, why=why))

    def settle(self) -> None:
        """Let the rules take in where units now stand and how they fare, and answer that."""
        if self.abilities.is_on:
            self.abilities.settle()
            self.abilities.run()

    def disclose(self, id_: str, figure: str) -> None:
        """The figure is at work, in a way that only those who know it can tell."""
        if self.abilities.is_on and self.rules.open_figures:
            self.abilities.disclose_figures(id_, figure)
        elif self.abilities.is_on:
            self.abilities.disclose_to_owner(id_, figure)

    def check(
        self, leader_id: str, roll: str, skill: str, figure: str, *, is_a_moment: bool = True
    ) -> Check:
        leader = self.leaders[leader_id]
        level = leader.skills.get(skill, 0)
        pool = leader.figures[figure] + level
        if self.abilities.is_on:
            self.abilities.disclose_figures(leader_id, "check_dice", openly=True)
            terms = bonuses_of(leader, "check_dice")
            if is_a_moment:
                added = self.abilities.values("checks", leader_id, check_dice=pool + total(terms))
                terms += added.get("check_dice", ())
            if terms:
                seen_by = self.units[leader.unit].audience
                self.events.append(CheckChanged(seen_by=seen_by, leader=leader_id, terms=terms))
                pool = min(MOST_DICE, pool + total(terms))
        return roll_check(self.dice, roll, pool, level)

    def lose(self, id_: str, status: Gone, source: str | None = None) -> None:
        """Take a unit off the map. Rules answer that before the battle can end by it."""
        unit, at = self.units[id_], self.units[id_].cell
        self.last_cells[id_] = at
        staff = [name for name, one in self.leaders.items() if one.unit == id_ and one.is_in]
        if status == "destroyed":
            unit.hp = 0
        self.events += remove_unit(self, id_, status)
        self.note_loss(id_, status, source, at)
        for name in staff:
            self.note_loss(name, status, source, at, is_a_kill=False)
        self.abilities.then(self.end_if_empty)

    def note_loss(
        self, id_: str, status: Gone, source: str | None, at: Cell | None, *, is_a_kill: bool = True
    ) -> None:
        self.abilities.left(id_, at)
        if status != "withdrawn":
            self.abilities.note("dies" if status == "destroyed" else "flees", id_, source)
        if status == "destroyed" and source and is_a_kill:
            self.abilities.note("kills", source, id_)

    def end_if_empty(self) -> None:
        if not self.is_over:
            self.events += end_if_empty(self)
