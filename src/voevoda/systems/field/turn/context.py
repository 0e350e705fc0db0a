"""A turn as it is being played."""

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.character_sheet import Check, roll_check
from voevoda.systems.field.events.units import Lapse, Lapsed
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Battle
from voevoda.systems.field.tables import Pace


class Turn(Board):
    """A working copy of the battle, with its dice and what has happened so far."""

    def __init__(self, rules: Rules, before: Battle, dice: Dice) -> None:
        super().__init__(rules, before.working_copy())
        self.before = before
        self.dice = dice
        self.events: list[Event] = []
        self.activated: dict[str, Pace] = {}
        self.unordered: set[str] = set()  # those of them that orders could not reach
        self.charged: set[str] = set()  # those of them that went far enough for a charge
        self.halted: set[str] = set()  # a retreat has cost them the rest of the turn
        self.fresh_moods: set[str] = set()  # rolled since the unit's activation began
        self.longest_range = max(
            (u.ranged.range for u in self.units.values() if u.ranged), default=1
        )

    @property
    def is_over(self) -> bool:
        return self.battle.outcome is not None

    def lapse(self, side: str, actor: str, why: Lapse) -> None:
        self.events.append(Lapsed(seen_by=(side,), actor=actor, why=why))

    def check(self, leader_id: str, roll: str, skill: str, figure: str) -> Check:
        leader = self.leaders[leader_id]
        level = leader.skills.get(skill, 0)
        return roll_check(self.dice, roll, leader.figures[figure] + level, level)
