"""A fighter uses one of the GM's own abilities, once all have declared and before any dice."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.core.faults import illegal
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.abilities.action import UseKeys, ask_use, describe_uses, use_phrases
from voevoda.kit.abilities.system import NO_DICE
from voevoda.kit.actions.ask import Ask
from voevoda.systems.duel.abilities.world import engine_of
from voevoda.systems.duel.actions.base import Actor, FighterAction, Moment, Words, goes_past_colours


class Use(FighterAction, UseKeys):
    """The engine carries it out: see `turn/resolve.py`."""

    moment = Moment.BEFORE_EXCHANGE

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        arena, fighter = actor.arena, actor.fighter
        if not goes_past_colours(ask, actor):
            return
        ask_use(ask, arena.rules, fighter.id, lambda: engine_of(arena.rules, arena.fight, NO_DICE))
        if not (cost := arena.rules.dice_for(ask.answers.get("use.0.name"))):
            return
        if cost > fighter.pool:
            ask.require(illegal(Msg("duel-fault-use-dice", cost=cost, pool=fighter.pool), "use"))
        ask.expect(replace(actor, fighter=replace(fighter, pool=fighter.pool - cost)))

    def describe(self, names: Names) -> Iterator[Text]:
        return describe_uses(self.use, names)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        return use_phrases(words.rules, words.abilities, words.fighter)
