"""How near the front the commander and each character stand. See `turn/leaders.py`."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg, Text, signed
from voevoda.core.phrasebook import Clause, Number
from voevoda.core.schema import Id
from voevoda.core.system import Names
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.pieces import of_side
from voevoda.systems.generals.actions.base import Fighting, RoundAction, Words
from voevoda.systems.generals.show.words import SIGNED
from voevoda.systems.generals.state import FIT

MAX_RISK = 3
_BOUNDS = (-MAX_RISK, MAX_RISK)
_Risk = Annotated[int, Field(ge=-MAX_RISK, le=MAX_RISK)]


class TakeRisks(RoundAction):
    risk: Annotated[_Risk, Described("generals-order-risk", risk=SIGNED)] = 0
    heroes: dict[Id, _Risk] = Field(default_factory=dict)

    @staticmethod
    def declare(ask: Ask, actor: Fighting) -> None:
        gone = warning(actor.message("generals-fault-no-commander"))
        barred = None if actor.own.commander in FIT else gone
        ask.number("risk", "generals-ask-risk", _BOUNDS, barred=barred)
        heroes = of_side(actor.battle.heroes, actor.side)
        for id_ in ask.typed("heroes") or heroes:
            prompt = Msg("generals-ask-hero", name=heroes[id_].name if id_ in heroes else id_)
            ask.number(f"heroes.{id_}", prompt, _BOUNDS, barred=_hero_fault(actor, id_))

    def describe(self, names: Names) -> Iterator[Text]:
        for id_, risk in self.heroes.items():
            yield Msg("generals-order-hero", name=names.get(id_, id_), risk=signed(risk))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        risk = Number("number")
        yield Clause({"risk": risk}, "risk {number}", "риск {number}")
        yield Clause(
            {"heroes": {words.hero: risk}},
            "{hero} risks {number}|{hero}: risk {number}",
            "{hero} рискует (на|) {number}|{hero}: риск {number}|риск {hero} {number}",
        )


def _hero_fault(actor: Fighting, id_: str) -> Fault | None:
    heroes = of_side(actor.battle.heroes, actor.side)
    if id_ not in heroes:
        return actor.unknown("generals-fault-no-hero", id_, heroes)
    if not actor.rules.hero_risk:
        return illegal(actor.message("generals-fault-hero-risk", name=id_))
    return None if heroes[id_].is_fit else warning(actor.message("generals-fault-unfit", name=id_))
