"""A rule as a sentence."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from voevoda.core.messages import Msg, Text, joined
from voevoda.kit.abilities.language.conditions import clauses
from voevoda.kit.abilities.language.records import COST, WHEN
from voevoda.kit.abilities.language.rule import (
    CARRIED,
    ORDERED,
    Effect,
    Modifier,
    Role,
    Rule,
    Search,
    Selector,
    Step,
)
from voevoda.kit.abilities.language.selectors import SELECTOR
from voevoda.kit.abilities.language.wording import Wording, listed
from voevoda.kit.abilities.play.effects import give_powers

_NONE = "none"


def sentence(rule: Rule, wording: Wording) -> Text:
    """With a small first letter and no full stop, to follow the rule's name."""
    if not rule.steps:
        return Msg("ability-mark")
    wording = replace(wording, roles=_roles(rule))
    to = rule.to or rule.default_to
    text = listed(_statements(rule, to, wording), "ability-then")
    if rule.condition:
        key = "ability-sentence-if" if rule.triggers else "ability-sentence-while"
        # A test is of the rule's own targets, who may not be the subject of any statement.
        subject = (
            None
            if not any(step.to for step in rule.steps) and _is_personal(rule)
            else _one(to, wording)
        )
        text = Msg(key, does=text, condition=clauses(rule.condition, wording, subject))
    if rule.after:
        text = Msg("ability-sentence-after", does=text, rounds=rule.after)
    if rule.moments == {ORDERED}:
        text = Msg("ability-sentence-ordered", does=text)
    elif rule.triggers and rule.moments != {CARRIED}:
        when = WHEN.text(rule.triggers, wording)
        is_a_clause = wording.vocabulary.moments[rule.triggers[-1].moment].has_subject
        key = "ability-sentence-when" if is_a_clause else "ability-sentence-at"
        text = Msg(key, does=text, when=when)
    limits = list(_limits(rule, wording))
    return (
        Msg("ability-sentence-limits", does=text, limits=joined(limits, "; ")) if limits else text
    )


def _roles(rule: Rule) -> dict[str, str]:
    if rule.moments & {ORDERED, CARRIED}:
        return {"other": "target"}
    if rule.is_event:
        return {"subject": "anyone", "self": "that_one"}
    if any(trigger.watched for trigger in rule.triggers):
        return {"subject": "self", "other": "that_one"}
    return {"subject": "self"}


def _is_personal(rule: Rule) -> bool:
    return all("piece" in effect.word.needs for effect in rule.effects())


def _one(to: Selector, wording: Wording) -> Text:
    is_search = any(isinstance(part, Search) for part in to)
    return wording.role("that_one") if is_search else SELECTOR.text(to, wording)


def _statements(rule: Rule, to: Selector, wording: Wording) -> Iterator[Text]:
    """One for each run of steps that share their subject and their condition."""
    for (own, condition), steps in groupby(rule.steps, lambda step: (step.to, step.condition)):
        whom = own or to
        parts = [(e, _effect(rule, step, e, wording)) for step in steps for e in step.effects]
        personal = [text for effect, text in parts if _has_subject(effect)]
        others = [text for effect, text in parts if not _has_subject(effect)]
        who, subject_ = SELECTOR.text(whom, wording), SELECTOR.subject(whom, wording)
        texts = [Msg("ability-statement", who=subject_, does=listed(personal))] if personal else []
        if others and not personal and whom not in ((Role("self"),), (Role("battle"),)):
            others = [Msg("ability-statement-for", who=who, does=listed(others))]
        text = listed([*texts, *others])
        if condition:
            subject = None if personal else _one(whom, wording)
            text = Msg(
                "ability-sentence-if", does=text, condition=clauses(condition, wording, subject)
            )
        yield text


def _has_subject(effect: Effect) -> bool:
    is_shared = effect.is_momentary and effect.word.argument == "harm"
    return "piece" in effect.word.needs and not is_shared


def _effect(rule: Rule, step: Step, effect: Effect, wording: Wording) -> Text:
    word, args = effect.word, dict[str, Text]()
    for key, shape in word.options.items():
        args[key] = shape.text(effect.options[key], wording) if key in effect.options else _NONE
    if word.shape is not None:
        args["value"] = word.shape.text(effect.value, wording)
    key = word.message
    if isinstance(effect.value, Modifier):
        args |= {"how": effect.value.how, "figure": wording.figure(word.argument)}
        key = key if _has_subject(effect) else "ability-do-value"
    text = Msg(key, **args)
    rounds = rule.rounds if step.rounds is None else step.rounds
    if effect.is_momentary and _has_subject(effect):
        return Msg("ability-for-once", does=text)
    if word.lasts and rounds is not None:
        # Russian gets something "на 2 раунда", but is unable to move "2 раунда".
        is_a_state = word.act is give_powers
        return Msg("ability-for-next" if is_a_state else "ability-for", does=text, rounds=rounds)
    return text


def _limits(rule: Rule, wording: Wording) -> Iterator[Text]:
    if rule.target == "place":
        yield Msg("ability-limit-place")
    elif rule.target is not None:
        yield Msg("ability-limit-target", who=SELECTOR.text(rule.target, wording, "any"))
    if rule.range is not None:
        yield Msg("ability-limit-range", distance=wording.distance(rule.range))
    if rule.cost:
        yield Msg("ability-limit-cost", cost=COST.text(rule.cost, wording))
    if rule.uses is not None:
        yield Msg("ability-limit-uses", uses=rule.uses)
    if rule.recharge is not None:
        yield Msg("ability-limit-recharge", rounds=rule.recharge)
