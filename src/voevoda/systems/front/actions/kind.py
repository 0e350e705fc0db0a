"""The bases of the kinds of order. A subclass with a `name` is a value of the key `order`."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal, NamedTuple

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg
from voevoda.kit.actions.ask import Ask
from voevoda.systems.front.actions.base import Actor
from voevoda.systems.front.mechanics.extent import WORLD
from voevoda.systems.front.mechanics.geometry import Point, rounded
from voevoda.systems.front.mechanics.routes import HALF
from voevoda.systems.front.tables import SkillTest
from voevoda.systems.front.turn.context import Turn


class Phrase(NamedTuple):
    """Patterns, as in a `Clause`. They may have `{point}` or `{enemy}`."""

    en: str
    ru: str
    slot: str | None = None  # where they have the kind's name or one of its `synonyms`


class OrderKind:
    name: ClassVar[str]  # as it is typed; posts call it by the message `front-order-NAME`
    takes: ClassVar[Literal["to", "target"] | None] = None
    # Its row of the house rule `tests`. `turn.passes(id_, NAME)` rolls it, and posts tell that by
    # the messages `front-pass-NAME` and `front-fail-NAME`.
    test: ClassVar[SkillTest | None] = None
    synonyms: ClassVar[tuple[str, str]] = ("", "")  # English and Russian, each parted by `|`
    phrase: ClassVar[Phrase]
    is_for_broken: ClassVar[bool] = False  # a broken unit may take it too
    is_strike: ClassVar[bool] = False  # beyond contact, the unit fires at its target alone
    banned_by: ClassVar[tuple[str, ...]] = ()  # the words of a rule's `cannot` that forbid it

    def fault(self, actor: Actor) -> Fault | None:
        """Why the unit can't take this order, or a warning. A form offers it if there is none."""
        return None

    def declare(self, ask: Ask, actor: Actor) -> None:
        """Ask for the key that it `takes`."""

    def carry_out(self, turn: Turn, id_: str) -> None:
        """In the unit's place in the turn, before it fires."""
        raise NotImplementedError

    def at_end(self, turn: Turn, id_: str) -> None:
        """At the end of the turn, whatever has become of the unit."""

    def air_unit_fault(self, actor: Actor) -> Fault:
        return illegal(Msg("front-fault-in-air", name=actor.id, order=self.name))


class InPlace(OrderKind, ABC):
    """An order that takes neither a point nor a target."""

    phrase = Phrase("{action}", "{action}", "action")

    def carry_out(self, turn: Turn, id_: str) -> None:
        self.apply(turn, id_)

    @abstractmethod
    def apply(self, turn: Turn, id_: str) -> None: ...


class ToPoint(OrderKind, ABC):
    """An order that takes `to`."""

    takes = "to"
    phrase = Phrase("{move} (to|) {point}", "{move} (на|в|к|до|) {point}", "move")
    pace: ClassVar[float] = HALF  # the most that it multiplies the unit's movement by
    works_when_pinned: ClassVar[bool] = False
    banned_by: ClassVar[tuple[str, ...]] = ("move",)

    def fault(self, actor: Actor) -> Fault | None:
        is_stopped = not self.works_when_pinned and actor.board.is_pinned(actor.unit)
        return warning(Msg("front-warn-pinned")) if is_stopped else None

    def declare(self, ask: Ask, actor: Actor) -> None:
        (x, y), reach = actor.unit.at, max(0, actor.unit.move) * self.pace
        low, high = WORLD.clamp((x - reach, y - reach)), WORLD.clamp((x + reach, y + reach))
        missing = illegal(Msg("front-fault-needs-to", order=self.name))
        corners = rounded(low), rounded(high)
        ask.point("to", "front-ask-to", corners, required=True, missing=missing)

    def carry_out(self, turn: Turn, id_: str) -> None:
        if not self.works_when_pinned and turn.is_pinned(turn.units[id_]):
            turn.lapse(id_, "pinned")
        elif goal := turn.orders[id_].to:
            self.apply(turn, id_, goal)

    @abstractmethod
    def apply(self, turn: Turn, id_: str, goal: Point) -> None: ...


class AtEnemy(OrderKind, ABC):
    """An order that takes `target`."""

    takes = "target"
    phrase = Phrase("{action} (→|) {enemy}", "{action} (→|на|по|) {enemy}", "action")

    def target_fault(self, actor: Actor, target: str) -> Fault | None:
        return actor.enemy_fault(target)

    def declare(self, ask: Ask, actor: Actor) -> None:
        ask.pick(
            "target",
            "front-ask-target",
            actor.offer_units(actor.board.enemies(actor.unit.side)),
            lambda target: self.target_fault(actor, target),
            required=True,
            missing=illegal(Msg("front-fault-needs-target", order=self.name)),
            warned_too=True,
        )

    def carry_out(self, turn: Turn, id_: str) -> None:
        if (target := turn.orders[id_].target) and turn.is_enemy(turn.units[id_].side, target):
            self.apply(turn, id_, target)
        else:
            turn.lapse(id_, "target_out")

    @abstractmethod
    def apply(self, turn: Turn, id_: str, target: str) -> None: ...
