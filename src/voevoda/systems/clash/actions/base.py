"""What the actions share: the two kinds of actor, and the names that a side can use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from voevoda.core.faults import Fault, illegal, unknown, warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Many, Named
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.pieces import names_in, of_side
from voevoda.kit.system import Actor
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.view import UnitView, View


class LeaderActor(Actor[Rules, View]):
    """He can make only his own check."""


class ArmyActor(Actor[Rules, View]):
    @cached_property
    def units(self) -> dict[str, UnitView]:
        return of_side(self.view.units, self.side)

    def listing_fault(self, earlier: Sequence[str], id_: str) -> Fault | None:
        """In the next item of a list of its own units."""
        if id_ not in self.units:
            return unknown("army-fault-unknown-unit", id_, names_in(self.units))
        return illegal(Msg("clash-fault-listed-twice", name=id_)) if id_ in earlier else None

    def gone_warning(self, id_: str) -> Fault | None:
        """For a unit in view that can be neither lost nor caught."""
        if (unit := self.view.units[id_]).status in ("destroyed", "absent"):
            return warning(Msg("clash-warning-gone", name=id_, why=why_unfit(unit)))
        return None

    def pick_units(
        self,
        ask: Ask,
        key: str,
        prompt: str,
        check: Callable[["ArmyActor", Sequence[str], str], Fault | None],
        barred: Fault | None = None,
    ) -> None:
        """One after another: a form offers each unit in view that passes the check."""
        units = self.view.units

        def rating(id_: str) -> Msg | None:
            return Msg("clash-rating", br=units[id_].br) if units[id_].is_known else None

        ask.pick_list(
            key,
            lambda picked: Msg(prompt, picked=picked),
            lambda earlier: offers.pieces(units, (u for u in units if u not in earlier), rating),
            lambda earlier, id_: check(self, earlier, id_),
            barred=barred,
        )


class ArmyAction(Action):
    actor_type: ClassVar[type] = ArmyActor


@dataclass(frozen=True)
class Words:
    rules: Rules
    units: Many
    enemies: Many
    anyone: Named
    abilities: Sequence[str]
    leader: Named | None = None  # None where a leader speaks for himself


def why_unfit(unit: UnitView) -> Msg:
    """For a unit in sight that can't fight."""
    status = unit.status
    assert status is not None
    return Msg("clash-unfit-retreating" if status == "active" else f"clash-unfit-{status}")
