"""What the actions share: whom they are declared for, their words and their common checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.phrasebook import Named
from voevoda.core.system import Names
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry.grids import cell_label
from voevoda.kit.geometry.hexes import Hex
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.invariants import off_map
from voevoda.systems.skirmish.state import Unit, Wall
from voevoda.systems.skirmish.turn.phase import Phase


@dataclass(frozen=True)
class Actor:
    """A unit or a hero, on the board as his side sees it."""

    board: Board
    id: str
    unit: Unit  # as the commands and the earlier actions of this round will leave it

    def target_fault(
        self, id_: str, *, hostile: bool, known: Mapping[str, Unit | Wall] | None = None
    ) -> Fault | None:
        """Why an enemy, or a friend, can't be aimed at. A misspelt id is sought among `known`."""
        battle, side = self.board.battle, self.unit.side
        if (target := battle.units.get(id_)) is None:
            things = (known or battle.units).items()
            names = {i: t.name for i, t in things if battle.allied(side, t.side) != hostile}
            return unknown("fault-unknown-id", id_, names)
        if battle.allied(side, target.side) == hostile:
            key = "skirmish-fault-friend" if hostile else "skirmish-fault-enemy"
            return illegal(Msg(key, name=id_))
        if target.at is None:
            return warning(Msg("skirmish-fault-gone", name=id_))
        if target.attached_to:
            return illegal(Msg("skirmish-fault-attached", name=id_, unit=target.attached_to))
        return None

    def ban(self, deed: str) -> Fault | None:
        """Only a warning, since the ban may be lifted before he acts."""
        if not self.board.rules.has_power(self.unit, f"cannot:{deed}"):
            return None
        deed_name = Term("skirmish-ban", deed)
        return warning(Msg("skirmish-fault-banned", name=self.unit.name, deed=deed_name))

    def entry_fault(self, at: Hex, unit: Unit | None = None) -> Fault | None:
        """Why he, or another unit, can't enter the hex."""
        if not self.board.battle.map.holds(at):
            return off_map(at, self.board.battle.map)
        if self.board.entry_cost(unit or self.unit, at) is None:
            return illegal(Msg("skirmish-fault-impassable", at=cell_label(at)))
        return None


class LoneActor(Actor):
    """One who fills a hex of his own: anyone but a hero who is attached to a unit."""


@dataclass(frozen=True)
class Words:
    """The names that one side can use."""

    rules: Rules
    own: Named
    hero: Named
    anyone: Named
    enemy: Named
    abilities: Sequence[str]


class UnitAction(Action):
    actor_type: ClassVar[type] = LoneActor

    def apply(self, phase: Phase, id_: str) -> None:
        """Carry it out at its `moment`, for the unit `phase.round.board.units[id_]`.

        Change figures with `phase.modify`, `damage` and `healing`, and add events to
        `phase.round.events`. If it has become impossible since the check, call `phase.round.fail`.
        """


def exclude(ask: Ask, key: str, *others: str) -> None:
    """An order can't have both this key and any of the others, which may be any action's."""
    ask.exclude(key, others, lambda a, b: illegal(Msg("skirmish-fault-either", first=a, second=b)))


def name_and_hex(id_: str, to: Hex | None, names: Names) -> Text:
    """For a description: who, and where he is sent, if anywhere."""
    name = names.get(id_, id_)
    return joined((name, cell_label(to)), " → ") if to else name
