"""What the actions share: the three kinds of actor, and the names that a side can use."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Annotated, ClassVar

from pydantic import AfterValidator

from voevoda.core.faults import Fault, illegal, unknown
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.phrasebook import Named
from voevoda.core.schema import Id
from voevoda.core.spelling import canonical
from voevoda.core.told import ToldAs
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask
from voevoda.kit.pieces import names_in
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.mechanics.powers import is_banned
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import ANY, Leader, Unit

Target = Annotated[Id, AfterValidator(lambda id_: ANY if canonical(id_) == ANY else id_)]
TARGET = ToldAs(lambda id_, names: Msg("field-any") if id_ == ANY else names.get(id_, id_))


class Moment(IntEnum):
    """A turn calls an action's `apply(turn, id_)` at `AFTER_MOVE` and in the `PLAYERS_STAGE`."""

    MOVE = auto()
    AFTER_MOVE = auto()
    PLAYERS_STAGE = auto()
    END = auto()
    USE = auto()  # it is asked for last, and carried out first


@dataclass(slots=True)
class UnitActor:
    board: Board
    id: str
    unit: Unit
    # None when an order is checked again during the turn, which has its own tests of the price,
    # the chain's obstacles, and the units that the order names.
    chain: Chain | None

    def fault(self, key: str, /, **args: Text) -> Fault:
        return illegal(Msg(key, unit=self.id, **args))

    def ban(self, *deeds: str) -> Fault | None:
        """The fault of the first of these that a rule keeps it from."""
        for deed in deeds if self.unit.has_abilities else ():
            if is_banned(self.board.rules, self.unit, deed):
                return self.fault("field-fault-banned", deed=Term("field-ban", deed))
        return None

    def one_of(self, ask: Ask, key: str, *earlier: str) -> Fault | None:
        """Bars a key that can't stand in one order with any of these earlier ones."""
        given = ask.given(*earlier)
        return self.fault("field-fault-one-of", names=joined((*given, key))) if given else None

    def pick_unit(
        self, ask: Ask, key: str, prompt: str, barred: Fault | None, *, friends_too: bool = False
    ) -> str | None:
        """An enemy on the map, or the nearest one."""
        units = self.board.units

        def fits(id_: str) -> bool:
            is_enemy = units[id_].side != self.unit.side
            return units[id_].at is not None and (id_ != self.id if friends_too else is_enemy)

        def check(id_: str) -> Fault | None:
            if self.chain is None or id_ == ANY or (id_ in units and fits(id_)):
                return None
            known = names_in({other: units[other] for other in filter(fits, units)})
            key = "field-fault-unknown-goal" if friends_too else "field-fault-unknown-enemy"
            return unknown(key, id_, {**known, ANY: ANY})

        # On the page a tap on a friend picks him to be ordered, unless this form takes it.
        is_wide = friends_too and ask.more()
        shown = (id_ for id_ in filter(fits, units) if is_wide or units[id_].side != self.unit.side)
        offer = offers.pieces(units, shown, special={ANY: Msg("field-any")})
        return ask.pick(key, prompt, offer, check, barred=barred)


@dataclass(frozen=True)
class LeaderActor:
    board: Board
    id: str
    leader: Leader


@dataclass(frozen=True)
class ArmyActor:
    """A whole side."""

    board: Board
    id: str


class UnitAction(Action):
    moment: ClassVar[int] = Moment.AFTER_MOVE
    actor_type: ClassVar[type] = UnitActor


class LeaderAction(Action):
    moment: ClassVar[int] = Moment.PLAYERS_STAGE
    actor_type: ClassVar[type] = LeaderActor


@dataclass(frozen=True)
class Words:
    rules: Rules
    own: Named
    anyone: Named
    enemy: Named
    pieces: Named  # units and leaders
    abilities: Sequence[str]  # that the side can order
