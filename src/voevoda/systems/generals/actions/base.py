"""What the actions share: a side in each phase, and the names that it can use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from voevoda.core.faults import Fault, unknown
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Named
from voevoda.kit.actions.action import Action
from voevoda.kit.pieces import Piece, names_in
from voevoda.systems.generals.mechanics.elements import limit_of
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.logistics import upkeep_factor
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Side, Unit


class Moment(IntEnum):
    """When an action's `apply(rules, battle, side, dice)` is called. It yields events."""

    AFTER_UPKEEP = auto()
    ROUND_START = auto()


@dataclass(frozen=True)
class Actor:
    field: Battlefield
    side: str

    @property
    def rules(self) -> Rules:
        return self.field.rules

    @property
    def battle(self) -> Battle:
        return self.field.battle

    @property
    def own(self) -> Side:
        return self.battle.sides[self.side]

    def message(self, key: str, /, **args: Text) -> Msg:
        """A fault names the side, since its path may not."""
        return Msg(key, side=self.own.name, **args)

    def unknown(self, key: str, id_: str, known: Mapping[str, Piece]) -> Fault:
        return replace(unknown(key, id_, names_in(known)), message=self.message(key, name=id_))


@dataclass(frozen=True)
class Approaching(Actor):
    """A side before contact, as its order so far will leave it."""

    at_base: bool
    units: dict[str, Unit]

    @cached_property
    def limit_used(self) -> Fraction:
        return self.limit_taken(*self.units.values())

    def limit_taken(self, *units: Unit) -> Fraction:
        terrain, road = self.battle.terrain, self.battle.road
        share = upkeep_factor(self.rules, terrain, road=road, at_base=self.at_base)
        return share * sum(limit_of(self.rules, unit) for unit in units)


class Fighting(Actor):
    """A side in battle."""


class DayAction(Action):
    moment: ClassVar[int] = Moment.AFTER_UPKEEP
    actor_type: ClassVar[type] = Approaching


class RoundAction(Action):
    moment: ClassVar[int] = Moment.ROUND_START
    actor_type: ClassVar[type] = Fighting


@dataclass(frozen=True)
class Words:
    rules: Rules
    unit: Named
    hero: Named
    anyone: Named
    abilities: Sequence[str]  # those that it can be ordered to use
