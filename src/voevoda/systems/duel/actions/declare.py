"""What a fighter does in the exchange, and what he does if that turns out to be impossible."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated

from voevoda.core.choices import assemble
from voevoda.core.messages import Text
from voevoda.core.phrasebook import Clause, Inner
from voevoda.core.system import Names
from voevoda.core.told import ToldAs
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.duel.actions.base import Actor, FighterAction, Moment, Words, goes_past_colours
from voevoda.systems.duel.actions.declaration_form import DeclarationForm
from voevoda.systems.duel.actions.wording import describe_declaration
from voevoda.systems.duel.declarations import Declaration
from voevoda.systems.duel.tables.manoeuvres import PASS

_NO_OR_YES = offers.rows("duel-fallback", ("no", "yes"))


class Declare(Declaration, FighterAction):
    moment = Moment.DECLARATION

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        form = DeclarationForm(ask, actor)
        if goes_past_colours(ask, actor):
            form.ask_all()
        elif not ask.given("renounce"):
            form.ask_target()
        declared = form.judged(has_fallback=ask.typed("otherwise") is not None)
        if not (declared.model_fields_set or assemble(ask.answers)):  # an empty order is a pass
            ask.require(actor.colour_fault(Declaration(manoeuvre=PASS)))
        context = replace(actor.context, target=declared.target or actor.context.target)
        ask.expect(replace(actor, declared=declared, context=context))

    def describe(self, names: Names) -> Iterator[Text]:
        yield describe_declaration(self, names)

    @staticmethod
    def phrases(words: Words) -> Iterable[Clause]:
        return words.declaration


class Otherwise(FighterAction):
    """Mostly for grey, who may have to declare before he knows whether he attacks or defends."""

    moment = Moment.DECLARATION

    otherwise: Annotated[
        Declaration | None, Described("duel-order-otherwise", order=ToldAs(describe_declaration))
    ] = None

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        form, first = DeclarationForm(ask, actor, "otherwise."), actor.declared
        bout = actor.arena.bout(actor.fighter.id, actor.context.target)
        is_unsure = actor.arena.rules.declare == "blind" or (bout and bout.tied == "grey")
        if ask.more():
            if ask.which("_otherwise", "duel-ask-fallback", _NO_OR_YES, lambda _: "yes") == "yes":
                form.ask_all()
        elif actor.context.colour == "grey" and is_unsure and (prepared := actor.attempt(first)):
            form.ask_manoeuvre("duel-ask-otherwise", "defence" if prepared.attack else "attack")
        form.judged(has_fallback=first.declares)

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"otherwise": Inner("declaration", words.declaration)},
            "(otherwise|in the other role): {declaration}",
            "(иначе|в другой роли): {declaration}",
        )
