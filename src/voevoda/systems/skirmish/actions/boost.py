"""A unit trades morale for a lasting bonus."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Annotated, Literal, get_args

from voevoda.core.events import Event, Who, event
from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.told import each
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.skirmish.actions.base import Actor, UnitAction, Words
from voevoda.systems.skirmish.events import STAT
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.turn.context import Moment
from voevoda.systems.skirmish.turn.phase import Phase, figures_audience

PRICE = 3

Boosted = Literal["attack", "defence", "magic", "hp", "saves"]


@event("boosted", "skirmish-boosted")
class BoostTaken(Event):
    unit: Who
    stat: Annotated[str, STAT]


class Boost(UnitAction):
    moment = Moment.PREPARATION

    boost: Annotated[tuple[Boosted, ...], Described("skirmish-order-boost", stats=each(STAT))] = ()

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        unit, price = actor.unit, Msg("skirmish-boost-price", price=PRICE)

        def check(earlier: Sequence[Boosted], stat: Boosted) -> Fault | None:
            if len(earlier) == affordable(unit):
                return warning(Msg("skirmish-fault-low-morale", morale=unit.morale or 0))
            is_lacking = getattr(unit, stat) is None
            return warning(Msg("skirmish-fault-lacks", name=stat)) if is_lacking else None

        no_morale = illegal(Msg("skirmish-fault-no-morale", name=actor.id))
        chosen = ask.pick_list(
            "boost",
            "skirmish-ask-boost",
            lambda _: offers.rows("skirmish-stat", get_args(Boosted), lambda _: price),
            check,
            barred=no_morale if unit.morale is None else None,
        )
        if more_magic := chosen.count("magic"):  # it may open spells of a higher level
            boosted = copy(unit)
            boosted.modify("magic", more_magic)
            ask.expect(replace(actor, unit=boosted))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        figure = terms("figure", "skirmish-stat", get_args(Boosted))
        yield Clause({"boost": [figure]}, "boost {figure}", "(усиление:|усилить) {figure}")

    def apply(self, phase: Phase, id_: str) -> None:
        round_, unit = phase.round, phase.round.board.units[id_]
        for stat in self.boost[: affordable(unit)]:
            unit.boosts += 1
            phase.modify(id_, "morale", -PRICE, willingly=True)
            phase.modify(id_, stat, 2 if stat == "saves" else 1)
            seen_by = figures_audience(round_.board, unit)
            round_.events.append(BoostTaken(seen_by=seen_by, unit=id_, stat=stat))
        if len(self.boost) > affordable(unit):
            round_.fail(id_, "skirmish-failed-low_morale")


def affordable(unit: Unit) -> int:
    return max(0, unit.morale or 0) // PRICE
