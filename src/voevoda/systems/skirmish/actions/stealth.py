"""An assassin chooses what his poison weakens, and hides again after his step."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause, terms
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.skirmish.actions.attack import needs_attack
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words, exclude
from voevoda.systems.skirmish.events import STAT
from voevoda.systems.skirmish.turn.context import Moment
from voevoda.systems.skirmish.turn.phase import Phase

HIDE_COST = 2

Poisonable = Literal["attack", "defence", "hp"]


class Poison(UnitAction):
    """It takes effect with a blow from hiding: see `turn/attacks.py`."""

    moment = Moment.ATTACKS

    poison: Annotated[Poisonable | None, Described("skirmish-order-poison", stat=STAT)] = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        stats = offers.rows("skirmish-stat", get_args(Poisonable))
        barred = _no_stealth(actor) or needs_attack(ask)
        ask.pick("poison", "skirmish-ask-poison", stats, barred=barred)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"poison": terms("figure", "skirmish-stat", get_args(Poisonable))},
            "poison {figure}",
            "яд: {figure}|яд на {figure}|отравить {figure}",
        )


class Hide(UnitAction):
    moment = Moment.AFTER_ATTACKS

    hide: Annotated[bool, Described("skirmish-order-hide")] = False

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        exclude(ask, "hide", "join")
        ask.flag("hide", "skirmish-ask-hide", barred=_no_stealth(actor) or actor.ban("hide"))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"hide": True}, "hide", "уйти в невидимость|скрыться|спрятаться|прятаться")

    def apply(self, phase: Phase, id_: str) -> None:
        round_, mover = phase.round, phase.round.movers[id_]
        if mover.unit.invisible or round_.is_banned(id_, "hide"):
            return
        if mover.points < HIDE_COST:
            round_.fail(id_, "skirmish-failed-cannot_hide")
        elif round_.board.rules.has_stealth(mover.unit):
            round_.hide(id_)


def _no_stealth(actor: Actor) -> Fault | None:
    can_hide = actor.board.rules.has_stealth(actor.unit)
    return None if can_hide else illegal(Msg("skirmish-fault-no-stealth"))
