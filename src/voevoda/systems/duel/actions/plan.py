"""A standing plan, typed or taken ready. `stages/plans.py` follows it."""

from collections.abc import Iterator
from typing import Annotated, get_args

from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.phrasebook import Clause, Inner, Many, Number, OneOf, Spaced, Wording, terms
from voevoda.core.system import Names
from voevoda.kit.actions.action import Described
from voevoda.kit.actions.ask import Ask
from voevoda.systems.duel.actions import synonyms
from voevoda.systems.duel.actions.base import (
    Actor,
    FighterAction,
    Moment,
    Words,
    goes_past_colours,
    unknown_ids,
)
from voevoda.systems.duel.actions.colours import COLOUR_WORD
from voevoda.systems.duel.actions.drama import DRAMA_TOLD, DRAMA_WORDS
from voevoda.systems.duel.actions.wording import describe_declaration
from voevoda.systems.duel.declarations import Fact, Plan, Step
from voevoda.systems.duel.mechanics.arena import Arena

_SIGN = OneOf("sign", {sign: Wording(sign, sign) for sign in ("<", "<=", "=", ">=", ">")})


class KeepOn(FighterAction):
    """Take the ready plan. It becomes his `plan` as the order is stored."""

    moment = Moment.PLAN

    keep_on: Annotated[bool, Described("duel-order-keep-on")] = False

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        if ask.more() or (goes_past_colours(ask, actor) and actor.declared.manoeuvre):
            ask.flag("keep_on", "duel-ask-keep-on")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"keep_on": True},
            "(and|) (so on|keep it up|go on the same way)",
            "(и|) (дальше так же|так далее|так и дальше)",
        )


class SetPlan(FighterAction):
    moment = Moment.PLAN

    plan: Plan | None = None  # None leaves the old one in force

    @staticmethod
    def declare(ask: Ask, actor: Actor) -> None:
        if typed := ask.typed("plan", whole=True):
            ask.require(next(plan_faults(actor.arena, Plan.model_validate(typed)), None))

    def describe(self, names: Names) -> Iterator[Text]:
        if self.plan is None or self.plan.is_empty:
            yield Msg("duel-order-no-plan")
            return
        parts = [_step(number, step, names) for number, step in enumerate(self.plan.steps, 1)]
        if colour := self.plan.initiative:
            parts.append(Msg("duel-order-colour", colour=Term("duel-colour", colour)))
        if self.plan.drama:
            parts.append(DRAMA_TOLD.text(self.plan.drama, names))
        yield Msg("duel-order-plan", steps=joined(parts, "; "))

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        step = Inner("step", (*_condition_phrases(), *words.declaration))
        steps = Many("steps", step, Wording(";", ";"), adds=True, ends_line=True)
        yield Clause({"plan": {}}, "cancel (the|) plan", "отменить план|план отменён")
        yield Clause(
            {"plan": {"initiative": COLOUR_WORD}},
            "planned colour: {colour}",
            "цвет плана: {colour}",
        )
        yield Clause(
            {"plan": {"drama": DRAMA_WORDS}}, "planned Drama: {spends}", "Драма плана: {spends}"
        )
        yield Clause({"plan": {"steps": steps}}, "plan: {steps}", "план: {steps}")


def plan_faults(arena: Arena, plan: Plan) -> Iterator[Fault]:
    for at, step in enumerate(plan.steps):
        yield from (fault.under("plan", at) for fault in unknown_ids(arena, step))
        if not step.declares:
            yield illegal(Msg("fault-missing"), "plan", at, "manoeuvre")


def _step(number: int, step: Step, names: Names) -> Text:
    parts = [
        Msg(f"duel-order-{key}", conditions=joined(map(_condition, conditions)))
        for key, conditions in (("if", step.when), ("unless", step.unless))
        if conditions
    ]
    return joined((f"{number})", *parts, describe_declaration(step, names)), " ")


def _condition(condition: str) -> Text:
    fact, _, comparison = condition.partition(" ")
    if not comparison:
        return Term("duel-fact", fact)
    return joined((Term("duel-measure", fact), comparison), " ")


def _condition_phrases() -> tuple[Clause, ...]:
    fact = terms("fact", "duel-fact", get_args(Fact), **synonyms.FACTS)
    measure = terms("measure", "duel-measure", get_args(Fact))
    comparison = Spaced("comparison", (measure, _SIGN, Number("number")))
    clauses = [Clause({}, "otherwise|else", "иначе", lambda said: not {"if", "unless"} & set(said))]
    for slot in (fact, comparison):
        gap = f" {{{slot.name}}}"
        clauses += [
            Clause({"if": [slot]}, "if" + gap, "если" + gap),
            Clause({"if": [slot]}, "and" + gap, "и" + gap, lambda said: "unless" not in said),
            Clause({"unless": [slot]}, "(unless|if not)" + gap, "(если не|кроме случая:)" + gap),
        ]
    return tuple(clauses)
