"""Units leave the force. Away from a supply base they go rogue."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault, warning
from voevoda.core.phrasebook import Clause, Many
from voevoda.core.schema import Id
from voevoda.core.told import NAME, each
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.generals.actions.base import Approaching, DayAction, Words
from voevoda.systems.generals.events.approach import Disbanded
from voevoda.systems.generals.mechanics.logistics import rogue_fate, unload
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle


class Disband(DayAction):
    disband: Annotated[tuple[Id, ...], Described("generals-order-disband", names=each(NAME))] = ()

    @staticmethod
    def declare(ask: Ask, actor: Approaching) -> None:
        units = actor.units

        def check(earlier: Sequence[str], id_: str) -> Fault | None:
            if id_ not in units:
                return actor.unknown("generals-fault-no-unit", id_, units)
            goes_rogue = actor.message("generals-fault-goes-rogue", name=id_)
            return None if actor.at_base else warning(goes_rogue)

        leaving = ask.pick_list(
            "disband",
            lambda at: "generals-ask-disband-another" if at else "generals-ask-disband",
            lambda earlier: offers.pieces(units, (id_ for id_ in units if id_ not in earlier)),
            check,
            warned_too=True,
        )
        kept = {
            id_: replace(unit, carried_by=None) if unit.carried_by in leaving else unit
            for id_, unit in units.items()
            if id_ not in leaving
        }
        ask.expect(replace(actor, units=kept))
        if not kept and not ask.typed("hire"):
            ask.require(warning(actor.message("generals-fault-nobody-left"), "disband"))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        units = Many("units", words.unit)
        yield Clause({"disband": units}, "disband {units}", "распустить {units:accs}")

    def apply(self, rules: Rules, battle: Battle, side: str, dice: Dice) -> Iterator[Event]:
        rogue = not battle.sides[side].at_base
        own = battle.active(side)  # a rule may have taken some since the order was given
        for id_ in filter(own.__contains__, dict.fromkeys(self.disband)):
            rolls = (f"{id_}.rogue",) if rogue and rules.rogue_roll else ()
            fate = rogue_fate(rules, rolls[0], dice) if rolls else None
            unit = battle.units[id_]
            battle.units[id_] = replace(unit, status="rogue" if rogue else "disbanded", fate=fate)
            yield Disbanded(
                seen_by=(side,), rolls=rolls, side=side, unit=id_, rogue=rogue, fate=fate
            )
        unload(battle)
