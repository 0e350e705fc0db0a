"""The effects that a rule has on one subject, in words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from voevoda.core.messages import Msg, Text, joined
from voevoda.kit.abilities.language.numbers import AMOUNT, ByCounter, is_negative, unsigned
from voevoda.kit.abilities.language.rule import Effect, Modifier, Role, Rule, Selector, Step
from voevoda.kit.abilities.language.selectors import PLACE, SELECTOR
from voevoda.kit.abilities.language.wording import (
    NONE,
    THE_BATTLE,
    Subject,
    Wording,
    listed,
    yes_or_no,
)
from voevoda.kit.abilities.play.effects import give_powers

_FIGURE, _DAMAGE = "ability-do-figure", "ability-do-damage"
_HEAL, _STATUS = "ability-do-heal", "ability-do-status"
_FACTORS = {0: "nothing", 0.5: "half", 2: "double", 3: "triple"}


@dataclass(frozen=True)
class _Part:
    """`damage` and a `gain` are objects of "gets". A `change` is the predicate of its `figure`."""

    kind: Literal["damage", "gain", "predicate", "change", "clause"]
    text: Text
    figure: Text = ""
    lasting: Text | None = None


def statement(rule: Rule, steps: Sequence[Step], whom: Selector, wording: Wording) -> Text:
    subject = SELECTOR.subject(whom, wording)
    wording = replace(wording, is_about_self=subject == wording.subject("self"))
    changed = [e for step in steps for e in step.effects if e.word.message == _FIGURE]
    wording = replace(wording, has_many_figures=len(changed) > 1)
    parts = [
        replace(part, lasting=_lasting(rule, step, effect, part, wording))
        for step in steps
        for effect in step.effects
        for part in _parts(effect, whom, subject, wording)
    ]
    texts: list[Text] = []
    for has_subject, run in groupby(parts, lambda part: part.kind not in ("change", "clause")):
        if has_subject:
            who, does = wording.speaker.name(subject), map(subject.agreeing, _predicates(run))
            texts.append(Msg("ability-statement", who=who, does=listed(does)))
        else:
            texts += (_clause(part, subject, wording) for part in run)
    return listed(texts, "ability-and-also")


def _clause(part: _Part, subject: Subject, wording: Wording) -> Text:
    text = _timed(part.text, part.lasting)
    if part.kind == "clause":
        return text
    changes = Subject(part.figure, part.figure).agreeing(text)
    return joined((wording.speaker.owned(subject, part.figure), changes), " ")


def _predicates(parts: Iterable[_Part]) -> Iterator[Text]:
    """All that the subject gets at once shares one verb."""
    for is_got, run in groupby(parts, lambda part: part.kind != "predicate"):
        if not is_got:
            yield from (_timed(part.text, part.lasting) for part in run)
            continue
        got = list(run)
        damage = [part.text for part in got if part.kind == "damage"]
        alike = groupby((part for part in got if part.kind == "gain"), lambda part: part.lasting)
        gains = [_timed(listed(part.text for part in same), lasting) for lasting, same in alike]
        yield Msg(
            "ability-gets",
            damage=listed(damage) if damage else NONE,
            gains=listed(gains, "ability-plus") if gains else NONE,
        )


def _timed(text: Text, lasting: Text | None) -> Text:
    return joined(filter(None, (text, lasting)), " ")


def _lasting(rule: Rule, step: Step, effect: Effect, part: _Part, wording: Wording) -> Text | None:
    if effect.is_momentary:
        return None if part.kind == "clause" else Msg("ability-for-once")
    if not (effect.word.takes_duration and rule.triggers):
        return None
    if (rounds := rule.rounds if step.rounds is None else step.rounds) is None:
        return Msg("ability-for-good") if effect.word.lasts and part.kind != "clause" else None
    # Russian gets something "на 2 раунда", but is unable to move "в течение 2 раундов".
    is_a_state = effect.word.act is give_powers
    return wording.timed("ability-for-next" if is_a_state else "ability-for", rounds=rounds)


def _parts(effect: Effect, whom: Selector, subject: Subject, wording: Wording) -> Iterator[_Part]:
    word = effect.word
    if isinstance(word.shape, ByCounter):
        for name, modifier in effect.value:
            counter = Msg("ability-counter", name=name)
            yield _modified(counter, modifier, wording, is_owned=subject == THE_BATTLE)
    elif word.message == _FIGURE:
        figure = wording.figure(word.argument)
        if effect.is_momentary and word.argument not in wording.vocabulary.figures:
            change = Subject(figure, figure).agreeing(_change(effect.value, wording))
            yield _Part("clause", Msg("ability-do-value", figure=figure, change=change))
        else:
            yield _modified(figure, effect.value, wording, is_owned=False)
    elif word.message in (_DAMAGE, _HEAL):
        size, basis = AMOUNT.parts(effect.value, wording)
        text = _timed(Msg(word.message, size=size, **_options(effect, whom, wording)), basis)
        yield _Part("damage" if word.message == _DAMAGE else "predicate", text)
    else:
        yield _other(effect, whom, subject, wording)


def _other(effect: Effect, whom: Selector, subject: Subject, wording: Wording) -> _Part:
    word, args = effect.word, _options(effect, whom, wording)
    if word.shape is not None:
        args["value"] = word.shape.text(effect.value, wording)
    if isinstance(effect.value, Modifier):
        args |= {"how": effect.value.how, "figure": wording.figure(word.argument)}
    text = Msg(word.message, **args)
    if "piece" in word.needs:
        return _Part("gain" if word.message == _STATUS else "predicate", text)
    is_placed = "at" not in effect.options and args.get("at", NONE) != NONE
    if subject.again and not is_placed:  # it happens once for each whom a search finds
        text = Msg("ability-statement-for", who=subject.text, does=text)
    return _Part("clause", text)


def _options(effect: Effect, whom: Selector, wording: Wording) -> dict[str, Text]:
    args: dict[str, Text] = dict.fromkeys(effect.word.options, NONE)
    for key, value in effect.options.items():
        args[key] = effect.word.options[key].text(value, wording)
    if args.get("at") == NONE and effect.word.options["at"] == PLACE:
        args["at"] = _usual_place(effect, whom, wording)
    return args


def _usual_place(effect: Effect, whom: Selector, wording: Wording) -> Text:
    """Where an effect takes place if it names no place."""
    has_own = isinstance(effect.value, dict) and "at" in effect.value
    is_nowhere = SELECTOR.subject(whom, wording) == THE_BATTLE
    if has_own or is_nowhere or wording.vocabulary.place is None:
        return NONE
    if whom == (Role("self"),) and wording.is_aimed_at_a_place:
        return Msg("ability-place-chosen", form="at")
    return Msg("ability-place-of", form="at", who=SELECTOR.text(whom, wording))


def _modified(figure: Text, modifier: Modifier, wording: Wording, *, is_owned: bool) -> _Part:
    amount = modifier.amount
    has_a_word = amount.number in _FACTORS and not (wording.has_many_figures and amount.number)
    is_a_percent = modifier.how == "times" and amount.number <= 2 and not has_a_word
    if is_owned or not (modifier.how == "add" or is_a_percent):
        return _Part("change", _change(modifier, wording), figure)
    is_less, size, basis = _difference(modifier, wording)
    key = "ability-do-figure" if size != NONE else "ability-do-bonus"
    text = Msg(key, figure=figure, sign="−" if is_less else "+", size=size, less=yes_or_no(is_less))
    return _Part("gain", _timed(text, basis))


def _change(modifier: Modifier, wording: Wording) -> Text:
    """`is doubled`, `goes up by 1`."""
    amount = modifier.amount
    if modifier.how == "set":
        return Msg("ability-change-set", value=AMOUNT.text(amount, wording))
    if modifier.how == "times" and (amount.number in _FACTORS or amount.number > 2):
        factor = _FACTORS.get(amount.number, "other")
        return Msg("ability-change-times", factor=factor, value=amount.number)
    is_less, size, basis = _difference(modifier, wording)
    return _timed(Msg("ability-change-add", less=yes_or_no(is_less), size=size), basis)


def _difference(modifier: Modifier, wording: Wording) -> tuple[bool, Text, Text | None]:
    """Whether it lessens the figure, and the parts of its amount."""
    amount = modifier.amount
    if modifier.how == "times":
        percent = round(abs(amount.number - 1) * 100, 1)
        return amount.number < 1, joined((percent, "%"), ""), None
    return is_negative(amount), *AMOUNT.parts(unsigned(amount), wording)
