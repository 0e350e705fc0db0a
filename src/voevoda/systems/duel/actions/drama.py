"""Drama to be spent in this exchange if the need comes. `Exchange.pay_drama` spends it."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause, Many, terms
from voevoda.core.told import each, term_of
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.systems.duel.actions import synonyms
from voevoda.systems.duel.actions.base import Actor, FighterAction, Moment, Words, goes_past_colours
from voevoda.systems.duel.declarations import DRAMA, Drama

DRAMA_TOLD = Described("duel-order-drama", spends=each(term_of("duel-spend")))
DRAMA_WORDS = Many("spends", terms("spend", "duel-spend", DRAMA, **synonyms.DRAMA))


class SpendDrama(FighterAction):
    moment = Moment.DRAMA

    drama: Annotated[tuple[Drama, ...], DRAMA_TOLD] = ()

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        cost, left = actor.arena.rules.drama_cost, actor.fighter.drama

        def offer(earlier: Sequence[Drama]) -> Offer[Drama]:
            others = [spend for spend in DRAMA if spend not in earlier]
            return offers.rows(
                "duel-spend", others, lambda s: Msg("duel-drama-price", cost=cost(s))
            )

        if goes_past_colours(ask, actor):
            ask.pick_list("drama", "duel-ask-drama", offer, lambda _, s: drama_fault(cost(s), left))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause({"drama": DRAMA_WORDS}, "Drama: {spends}", "Драма: {spends}")


def drama_fault(cost: int, left: int) -> Fault | None:
    return illegal(Msg("duel-fault-drama", cost=cost, left=left)) if cost > left else None
