"""An order stands in later rounds, for as long as some of it is still to be done."""

from collections.abc import Iterator
from typing import Annotated

from voevoda.core.faults import warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.phrases import REPEAT
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words
from voevoda.systems.skirmish.mechanics.reach import choose_target
from voevoda.systems.skirmish.turn.context import Moment
from voevoda.systems.skirmish.turn.phase import Phase


class Repeat(UnitAction):
    moment = Moment.END
    actor_type = Actor

    repeat: Annotated[bool, Described("skirmish-order-repeat")] = False

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        can_stand = ask.given("move", "path", "attack", "join") and not ask.given("cast")
        barred = None if can_stand else warning(Msg("skirmish-fault-repeat"))
        ask.flag("repeat", "skirmish-ask-repeat", barred=barred)

    def is_passive(self) -> bool:
        return True

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield REPEAT

    def apply(self, phase: Phase, id_: str) -> None:
        round_, mover = phase.round, phase.round.movers[id_]
        order, unit = mover.order, mover.unit
        goal = order.move or (order.path[-1] if order.path else None)
        has_target = choose_target(round_.board, unit, order.attack) is not None
        is_done = not (has_target or order.join or mover.path) and order.move in (None, unit.at)
        if is_done or mover.is_stuck:
            return
        kept = {
            "path": mover.path,
            "move": None if mover.path or (order.join and goal == unit.at) else goal,
            "face": order.face,
            "attack": order.attack if has_target else (),
            "join": order.join,
            "melee": order.melee,
            "poison": order.poison,
        }
        left = order.model_validate({"repeat": True, **{k: v for k, v in kept.items() if v}})
        round_.standing.setdefault(unit.side, {})[id_] = left
