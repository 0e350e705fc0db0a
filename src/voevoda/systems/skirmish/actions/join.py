"""A lone hero walks up to a unit of his side, and attaches himself to it."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause
from voevoda.core.schema import Id
from voevoda.core.told import NAME
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.geometry import hexes
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words
from voevoda.systems.skirmish.events import Joined
from voevoda.systems.skirmish.mechanics import routes
from voevoda.systems.skirmish.mechanics.attachment import (
    attachment_fault,
    can_join,
    joining_fault,
    lend,
)
from voevoda.systems.skirmish.turn.context import Moment
from voevoda.systems.skirmish.turn.phase import Phase


class Join(UnitAction):
    moment = Moment.ARRIVAL

    join: Annotated[Id | None, Described("skirmish-order-join", unit=NAME)] = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        not_hero = illegal(Msg("skirmish-fault-not-hero", name=actor.id))
        barred = joining_fault(actor.board.rules) or (None if actor.unit.is_hero else not_hero)
        hosts, check = offers.pieces(actor.board.units), partial(_host_fault, actor)
        ask.pick("join", "skirmish-ask-join", hosts, check, barred=barred or actor.ban("move"))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"join": words.own},
            "join {unit}|attach to {unit}",
            "(присоединиться|присоединяться|примкнуть) к {unit:datv}|возглавить {unit:accs}",
        )

    def apply(self, phase: Phase, id_: str) -> None:
        """The last step of his move, which needs no turn."""
        round_, board, mover = phase.round, phase.round.board, phase.round.movers[id_]
        if self.join is None or not can_join(board, id_, self.join):
            round_.fail(id_, "skirmish-failed-cannot_join")
            mover.is_stuck = True
            return
        if round_.is_banned(id_, "move"):
            return
        hero, host = mover.unit, board.units[self.join]
        cost = board.entry_cost(hero, host.hex) or 0
        if hexes.distance(hero.hex, host.hex) == 1 and mover.can_pay(cost):
            round_.reveal(id_)
            path, seen_by = (hero.hex, host.hex), board.audience(host)
            round_.events.append(Joined(seen_by=seen_by, unit=id_, host=self.join, path=path))
            board.attach(id_, self.join)
            for stat, by in lend(board.rules, hero, host).items():
                phase.modify(self.join, stat, by, willingly=True)
        elif not routes.can_reach(board, hero, routes.beside_goal(board, host.hex)):
            round_.fail(id_, "skirmish-failed-no_route")
            mover.is_stuck = True
        elif not mover.order.repeat:
            round_.fail(id_, "skirmish-failed-not_joined_yet")


def _host_fault(hero: Actor, id_: str) -> Fault | None:
    board = hero.board
    if fault := hero.target_fault(id_, hostile=False):
        return fault
    if board.units[id_].side != hero.unit.side:
        return illegal(Msg("fault-not-your-side", name=id_))
    fault = attachment_fault(board.rules, board.units, hero.id, id_)
    # Its present hero may leave it before this one comes.
    is_full = fault and fault.message.key == "skirmish-fault-two-heroes"
    return warning(fault.message) if fault and is_full else fault
