"""A round's strategy, a reserve against a slow enemy, and an answer to a parley.

Both sides' choices are settled together, in `turn/round.py`.
"""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.house_rules import row_of
from voevoda.core.messages import Msg, Text, joined, signed
from voevoda.core.phrasebook import Clause, OneOf, terms
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.generals.abilities.knowledge import lead_from_rules
from voevoda.systems.generals.actions.base import Fighting, RoundAction, Words
from voevoda.systems.generals.mechanics.legality import ban_on, is_pointless, legal_strategies
from voevoda.systems.generals.mechanics.rolls import strategy_parts
from voevoda.systems.generals.show.words import STRATEGY, term
from voevoda.systems.generals.tables.numbers import total

_Name = Annotated[str, row_of("strategies")]
# A plain retreat is both kinds, so that the refusal offers both.
_SYNONYMS = {
    "attack": ("attack", "атака|атаковать|в атаку|идти в атаку"),
    "defence": ("defence|defense|defend", "оборона|обороняться|защищаться|держать оборону"),
    "fighting_retreat": (
        "fighting retreat|retreat",
        "отступление с боем|отступать с боем|отступать",
    ),
    "full_retreat": ("full retreat|retreat", "полное отступление|отступать"),
}


class ChooseStrategy(RoundAction):
    strategy: _Name | None = None

    @staticmethod
    def declare(ask: Ask, actor: Fighting) -> None:
        offer, check = _offer(actor), partial(_fault, actor)
        ask.pick("strategy", "generals-ask-strategy", offer, check, required=True)

    def describe(self, names: Names) -> Iterator[Text]:
        if self.strategy:
            yield term("strategy", self.strategy)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"strategy": _slot(words)}, "[strategy] {strategy}", "[стратегия] {strategy}")


class ReserveStrategy(RoundAction):
    if_slow: Annotated[_Name | None, Described("generals-order-if_slow", strategy=STRATEGY)] = None

    @staticmethod
    def declare(ask: Ask, actor: Fighting) -> None:
        first = ask.answers.get("strategy")

        def check(name: str) -> Fault | None:
            if name == "parley":
                return illegal(actor.message("generals-fault-slow-parley"))
            return _fault(actor, name)

        barred = None
        if first and actor.rules.strategies[first].slow:
            barred = warning(actor.message("generals-fault-already-slow", name=first))
        ask.pick("if_slow", "generals-ask-if_slow", _offer(actor, first), check, barred=barred)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"if_slow": _slot(words)},
            "if (the enemy is|) slow, {strategy}",
            "если (противник|враг) медлит — {strategy}",
        )


class AcceptParley(RoundAction):
    accept_parley: Annotated[bool, Described("generals-order-parley")] = False

    @staticmethod
    def declare(ask: Ask, actor: Fighting) -> None:
        """A side that offers a parley accepts one anyway, so a form does not ask it."""
        if ask.answers.get("strategy") != "parley" or ask.typed("accept_parley"):
            barred = None
            if actor.rules.has_power(actor.own, "cannot:parley"):
                barred = illegal(actor.message("generals-banned-rule", name="parley"))
            ask.flag("accept_parley", "generals-ask-parley", barred=barred)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"accept_parley": True},
            "accept (a|) parley",
            "согласиться на переговоры|принять переговоры",
        )


def _fault(actor: Fighting, name: str) -> Fault | None:
    field, side = actor.field, actor.side
    if ban := ban_on(field, side, name):
        legal = Msg("fault-known", names=joined(legal_strategies(field, side)))
        return illegal(actor.message(f"generals-banned-{ban}", name=name)).hinting(legal)
    return (
        warning(actor.message("generals-fault-steady")) if is_pointless(actor.own, name) else None
    )


def _offer(actor: Fighting, but: str | None = None) -> offers.Offer[str]:
    def modifier(name: str) -> Text | None:
        """Without superiority, which the side can only guess at."""
        parts = strategy_parts(actor.field, actor.side, name)
        own = total(part for part in parts if part.what != "suits_plan")
        by_rules = lead_from_rules(actor.field, actor.side, name)
        return None if name == "parley" else signed(own + by_rules)

    names = (name for name in actor.rules.strategies if name != but)
    return offers.rows("generals-strategy", names, modifier)


def _slot(words: Words) -> OneOf:
    return terms("strategy", "generals-strategy", words.rules.strategies, **_SYNONYMS)
