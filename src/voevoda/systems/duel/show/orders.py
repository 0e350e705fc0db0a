"""An order read back to its author."""

from collections.abc import Iterator

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.system import Names
from voevoda.kit.character_sheet import figure_name, skill_name
from voevoda.systems.duel.orders import CheckOrder, Declaration, Deed, Order, Plan, Step
from voevoda.systems.duel.show.words import item_name, manoeuvre_name


def describe(order: Order, names: Names) -> Text:
    parts: list[Text] = []
    if order.renounce:
        parts.append(Msg("duel-order-renounce", colour=Term("duel-colour", order.renounce)))
    if order.initiative:
        parts.append(Msg("duel-order-colour", colour=Term("duel-colour", order.initiative)))
    if order.drop:
        parts.append(Msg("duel-order-drop"))
    if order.shield_position:
        parts.append(Term("duel-held", order.shield_position))
    if order.declares or order.target:
        parts.append(_declaration(order, names))
    if order.otherwise:
        parts.append(Msg("duel-order-otherwise", order=_declaration(order.otherwise, names)))
    if order.shield_next:
        parts.append(Msg("duel-order-afterwards", order=Term("duel-held", order.shield_next)))
    parts += _drama(order.drama)
    if order.plan:
        parts.append(_plan(order.plan, names))
    return joined(parts, "; ") if parts else manoeuvre_name("pass")


def _drama(spends: tuple[str, ...]) -> list[Text]:
    named = joined(Term("duel-spend", spend) for spend in spends)
    return [Msg("duel-order-drama", spends=named)] if spends else []


def _plan(plan: Plan, names: Names) -> Text:
    if plan.is_empty:
        return Msg("duel-order-no-plan")
    parts: list[Text] = [_step(number, step, names) for number, step in enumerate(plan.steps, 1)]
    if plan.initiative:
        parts.append(Msg("duel-order-colour", colour=Term("duel-colour", plan.initiative)))
    return Msg("duel-order-plan", steps=joined((*parts, *_drama(plan.drama)), "; "))


def _step(number: int, step: Step, names: Names) -> Text:
    parts = [
        Msg(f"duel-order-{key}", conditions=joined(map(_condition, conditions)))
        for key, conditions in (("if", step.when), ("unless", step.unless))
        if conditions
    ]
    return joined((f"{number})", *parts, _declaration(step, names)), " ")


def _condition(condition: str) -> Text:
    fact, _, comparison = condition.partition(" ")
    if not comparison:
        return Term("duel-fact", fact)
    return joined((Term("duel-measure", fact), comparison), " ")


def _declaration(declared: Declaration, names: Names) -> Text:
    parts: list[Text] = list(map(manoeuvre_name, declared.instants))
    if declared.action:
        parts.append(Term("duel-action", declared.action))
    if declared.check:
        parts.append(_check(declared.check, names))
    if declared.yields or declared.truce:
        parts.append(Msg("duel-order-yield" if declared.yields else "duel-order-truce"))
    parts += _deed(declared, names)
    for deed in declared.extra:
        parts.append(Msg("duel-order-extra", order=joined(_deed(deed, names))))
    return joined(parts)


def _deed(deed: Deed, names: Names) -> Iterator[Text]:
    if deed.manoeuvre:
        yield manoeuvre_name(deed.manoeuvre)
    if deed.weapon:
        yield item_name(deed.weapon)
    if deed.target:
        yield Msg("duel-order-target", foe=names.get(deed.target, deed.target))
    for key in ("zone", "location", "part", "side"):
        if value := getattr(deed, key):
            yield Term(f"duel-{key}", value)
    if deed.to is not None:
        yield Msg("duel-order-to", to=deed.to)
    if isinstance(deed.dice, int):
        yield Msg("duel-dice", count=deed.dice)
    elif deed.dice:
        yield Term("duel-share", deed.dice)


def _check(check: CheckOrder, names: Names) -> Text:
    tested = [figure_name(check.attribute)] if check.attribute else []
    tested += [skill_name(check.skill)] if check.skill else []
    what = joined(tested, " + ")
    if check.against:
        return Msg("duel-order-contest", what=what, foe=names.get(check.against, check.against))
    return Msg("duel-order-check", what=what, need=check.need)
