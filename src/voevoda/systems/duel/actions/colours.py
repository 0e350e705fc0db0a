"""A bout opens with colours: each fighter renounces one, and then chooses one of the others."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from voevoda.core.faults import illegal, warning
from voevoda.core.messages import Msg, Term
from voevoda.core.phrasebook import Clause, terms
from voevoda.core.told import term_of
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.duel.actions.base import Actor, FighterAction, Moment, Words
from voevoda.systems.duel.declarations import COLOURS, Colour
from voevoda.systems.duel.mechanics.move import DeclarationContext

COLOUR_NAME = term_of("duel-colour")
COLOUR_WORD = terms("colour", "duel-colour", COLOURS)
_TO_RENOUNCE = offers.rows("duel-colour", COLOURS)
_TO_CHOOSE = offers.rows("duel-colour", COLOURS, lambda colour: Term("duel-colour-means", colour))


class Colours(FighterAction):
    moment = Moment.COLOURS

    renounce: Annotated[Colour | None, Described("duel-order-renounce", colour=COLOUR_NAME)] = None
    initiative: Annotated[Colour | None, Described("duel-order-colour", colour=COLOUR_NAME)] = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        prompt, renounced, colour = actor.prompt, actor.renounced, actor.colour
        if prompt.chooses_colour:
            if prompt.owes == "renounce" or ask.more():
                renounced = ask.pick("renounce", "duel-ask-renounce", _TO_RENOUNCE) or renounced
            if ask.more() or not (colour or ask.given("renounce")):
                colour = ask.pick("initiative", "duel-ask-initiative", _TO_CHOOSE) or colour
        else:
            renounced, colour = (ask.typed(key, whole=True) for key in ("renounce", "initiative"))
            attacks = actor.arena.rules.manoeuvre(ask.typed("manoeuvre")).can_attack
            if (renounced or colour) and not attacks:
                ask.require(warning(Msg("duel-fault-no-colours"), "initiative"))
        if colour and colour == renounced:
            name = Term("duel-colour", colour)
            ask.require(illegal(Msg("duel-fault-renounced", colour=name), "initiative"))
        arena, context = actor.arena, prompt.context(colour)
        if actor.colour not in (None, colour) or actor.renounced not in (None, renounced):
            arena, context = actor.unpaired(), DeclarationContext(colour)  # his rivals choose anew
        ask.expect(replace(actor, arena=arena, context=context, colour=colour, renounced=renounced))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        colour = COLOUR_WORD
        yield Clause({"renounce": colour}, "renounce {colour}", "(исключить|исключать) {colour}")
        yield Clause(
            {"initiative": colour}, "(colour:|choose|) {colour}", "(цвет:|выбирать|) {colour}"
        )
