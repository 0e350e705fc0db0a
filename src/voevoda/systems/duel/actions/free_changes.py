"""Dropping the weapon and moving the shield cost nothing. `Stages` does both before any attack."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, get_args

from voevoda.core.faults import Fault, warning
from voevoda.core.messages import Msg, Term, Text
from voevoda.core.phrasebook import Clause, OneOf, Wording
from voevoda.core.system import Names
from voevoda.core.told import term_of
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.duel.actions.base import Actor, FighterAction, Moment, Words, goes_past_colours
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.gear import drop_weapon
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.armour import ShieldPosition
from voevoda.systems.duel.turn.exchange import Exchange

_POSITIONS = offers.rows("duel-held", get_args(ShieldPosition))
_HEIGHT = OneOf("height", {"high": Wording("high", "высоко"), "low": Wording("low", "низко")})


class Drop(FighterAction):
    moment = Moment.BEFORE_EXCHANGE

    drop: Annotated[bool, Described("duel-order-drop")] = False

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        if ask.more() and ask.flag("drop", "duel-ask-drop"):
            arena = Arena(actor.arena.rules, actor.arena.fight.working_copy())
            drop_weapon(fighter := arena.fighters[actor.fighter.id])
            ask.expect(replace(actor, arena=arena, fighter=fighter))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"drop": True}, "drop (the|my|) weapon", "(бросить|бросать) оружие")


class MoveShield(FighterAction):
    moment = Moment.BEFORE_EXCHANGE

    shield_position: ShieldPosition | None = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        if ask.more() or (goes_past_colours(ask, actor) and not actor.prompt.threats):
            ask.pick("shield_position", "duel-ask-shield", _POSITIONS, barred=_no_shield(actor))

    def describe(self, names: Names) -> Iterator[Text]:
        yield Term("duel-held", self.shield_position or "")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"shield_position": _HEIGHT}, "shield {height}", "щит {height}")


class MoveShieldAfterwards(FighterAction):
    moment = Moment.AFTER_EXCHANGE

    shield_next: Annotated[
        ShieldPosition | None, Described("duel-order-afterwards", order=term_of("duel-held"))
    ] = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        is_attacked, no_shield = bool(actor.prompt.threats), _no_shield(actor)
        if is_attacked or ask.more():
            position = ask.pick("shield_next", "duel-ask-shield-next", _POSITIONS, barred=no_shield)
            if position and is_attacked and not no_shield:
                ask.require(warning(Msg("duel-fault-shield-late")))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"shield_next": _HEIGHT},
            "(afterwards|after the exchange) shield {height}",
            "после обмена щит {height}",
        )

    def apply(self, exchange: Exchange, fighter: Fighter) -> None:
        position = self.shield_next
        if (
            position
            and position != fighter.shield_position
            and fighter.shield
            and fighter.is_active
        ):
            fighter.shield_position = position
            exchange.note(fighter, "shield_high" if position == "high" else "shield_low")


def _no_shield(actor: Actor) -> Fault | None:
    """One that he has dropped may be back in his hand when the round ends."""
    fighter, shields = actor.fighter, actor.arena.rules.shields
    has_one = fighter.shield or any(item in shields for item in fighter.dropped)
    return None if has_one else warning(Msg("duel-barred-need-shield"))
