"""A rule as a sentence: when, if what, who does what, and within what limits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.kit.abilities.language.conditions import CHANCE, clauses, is_negation, is_personal
from voevoda.kit.abilities.language.numbers import ROUND_SPANS
from voevoda.kit.abilities.language.records import COST, WHEN
from voevoda.kit.abilities.language.rule import (
    CARRIED,
    ORDERED,
    Condition,
    Role,
    Rule,
    Search,
    Selector,
    Step,
    Test,
)
from voevoda.kit.abilities.language.selectors import SELECTOR
from voevoda.kit.abilities.language.shapes import DAMAGE_KINDS
from voevoda.kit.abilities.language.statements import statement
from voevoda.kit.abilities.language.wording import (
    NONE,
    THE_BATTLE,
    Speaker,
    Subject,
    Wording,
    called,
    listed,
)

SENTENCE = "ability-sentence"
_ROUND, _WITH = "ability-if-round", "ability-if-with"
_BLOWS = {"attacks", "attacked", "hits", "hurt"}


def sentence(rule: Rule, wording: Wording) -> Text:
    if not rule.steps:
        return Msg(SENTENCE, text=Msg("ability-secret" if rule.secret else "ability-mark"))
    text = _Sentence(rule, _for_rule(rule, wording)).text()
    if limits := list(_limits(rule, wording)):
        text = Msg("ability-sentence-limits", does=text, limits=joined(limits, "; "))
    return Msg(SENTENCE, text=wording.in_own_words(text))


def _for_rule(rule: Rule, wording: Wording) -> Wording:
    is_aimed = rule.target == "place"
    wording = replace(
        wording, roles=_roles(rule, wording), is_aimed_at_a_place=is_aimed, speaker=Speaker()
    )
    if is_aimed:
        return replace(wording, centre=(Role("target"),))
    # With someone else in the sentence, a distance could be taken to be from him.
    is_watching = rule.home == "ability" and any(trigger.watched for trigger in rule.triggers)
    if is_watching or rule.target is not None:
        return replace(wording, centre=(Role("self"),))
    return wording


def _roles(rule: Rule, wording: Wording) -> dict[str, Subject]:
    moments = [wording.vocabulary.moments.get(moment) for moment in rule.moments]
    has_subject = bool(moments) and all(moment and moment.has_subject for moment in moments)
    if rule.home == "ruling" or (rule.is_event and not has_subject):
        return {"self": THE_BATTLE, "subject": called("anyone")}
    if rule.moments & {ORDERED, CARRIED}:
        target = called("target")
        if rule.target != "place" and (search := _only_search(rule.target or ())):
            chosen = SELECTOR.subject((search,), wording)
            target = Subject(chosen.again or chosen.text, chosen.head)
        return {"other": target, "target": target}
    others = {moment.other if moment else "other" for moment in moments}
    other = called(others.pop() if len(others) == 1 else "other")
    if rule.is_event:
        own_side = called("that_side")
        roles = {"self": _watched(rule, wording), "own_side": own_side, "subject": called("anyone")}
    else:
        roles = {"subject": called("self")}
        other = _watched(rule, wording) if any(t.watched for t in rule.triggers) else other
    return roles | {"other": other, "target": other}


def _watched(rule: Rule, wording: Wording) -> Subject:
    """The one whose moment it is, as he is called after the clause that brings him in."""
    first, *others = (trigger.watched for trigger in rule.triggers)
    if first is None or any(other != first for other in others):
        return called("that_one")
    subject = SELECTOR.subject(first, wording)
    return Subject(subject.again or subject.text, subject.head)


class _Sentence:
    """Its parts are made in the order in which they are read, for the speaker's pronouns."""

    def __init__(self, rule: Rule, wording: Wording) -> None:
        self._rule, self._wording = rule, wording

    def text(self) -> Text:
        rule = self._rule
        opening, condition = self._merged(self._opening(), rule.condition)
        to, before, after = _arranged(rule.to or rule.default_to, condition)
        tests = self._tests(before, to, self._subject_of_opening())
        if rule.to and _is_a_search(to) and all(step.to for step in rule.steps):
            found = SELECTOR.text(to, self._wording, "single")
            some = Msg("ability-if-some", value=found, **{"not": "no"})
            tests = Msg("ability-and", first=tests, last=some) if tests else some
        does = self._following(self._statements(to), after, to)
        if rule.after:
            does = self._wording.timed("ability-sentence-after", does=does, rounds=rule.after)
        return self._whole(opening, tests, _by_chance(does, before))

    def _opening(self) -> Text | None:
        rule, wording = self._rule, self._wording
        if rule.moments == {ORDERED}:
            return self._aim()
        if rule.moments <= {CARRIED}:
            return None
        when = WHEN.text(rule.triggers, wording)
        if any(trigger.watched for trigger in rule.triggers) or rule.is_event:
            # The clause has brought in whoever the moment happens to.
            self._wording = wording = replace(wording, speaker=Speaker())
            if any(trigger.watched is None for trigger in rule.triggers) and not rule.is_event:
                wording.speaker.meet(wording.subject("self"))
            if (subject := wording.subject("self" if rule.is_event else "other")) != THE_BATTLE:
                wording.speaker.meet(subject)
        return when

    def _merged(self, opening: Text | None, condition: Condition) -> tuple[Text | None, Condition]:
        """The opening with a test that reads best as a part of it, and the other tests."""
        rule, wording = self._rule, self._wording
        for test in condition:
            others = tuple(other for other in condition if other is not test)
            if test.word.message == _ROUND and not rule.triggers:
                return ROUND_SPANS.text(test.value, wording, "ability-during"), others
            is_of_a_blow = len(rule.triggers) == 1 and rule.moments <= _BLOWS
            is_negated = is_negation(test, wording) and len(test.value) == 1
            plain = test.value[0] if is_negated else test
            if (
                plain.word.message == _WITH
                and is_of_a_blow
                and (manner := self._manner(plain.value))
            ):
                manner = Msg("ability-manner-not", manner=manner) if is_negated else manner
                return joined((opening or "", manner), " "), others
        return opening, condition

    def _manner(self, tags: tuple[str, ...]) -> Text | None:
        """`with fire`, `in melee`. The system's own tags are worded as a clause."""
        wording, moment = self._wording, self._rule.triggers[0].moment
        if tags == ("melee",):
            return Msg("ability-manner-melee")
        if tags == ("shot",):
            return Msg("ability-manner-shot", moment=moment)
        if any(tag in wording.rows(names.ids) for names in wording.vocabulary.tags for tag in tags):
            return None
        kinds = listed((Term(DAMAGE_KINDS.prefix, tag) for tag in tags), "ability-or")
        return Msg("ability-manner-kind", kind=kinds, moment=moment)

    def _aim(self) -> Text:
        rule, wording = self._rule, replace(self._wording, centre=None)
        if rule.target in (None, (Role("self"),)):
            return Msg("ability-ordered")
        reach = NONE if rule.range is None else wording.distance(rule.range)
        if rule.target is None or rule.target == "place":
            return Msg("ability-aimed-at-place", distance=reach)
        if (search := _only_search(rule.target)) and search.within is None and not search.around:
            who = SELECTOR.text((replace(search, within=rule.range),), wording, "single")
            reach = NONE
        else:
            who = SELECTOR.text(rule.target, wording, "single")
        wording.speaker.meet(wording.subject("target"))
        return Msg("ability-aimed-at-piece", who=who, distance=reach)

    def _whole(self, opening: Text | None, tests: Text | None, does: Text) -> Text:
        rule, moments = self._rule, self._wording.vocabulary.moments
        is_a_clause = rule.triggers and rule.triggers[-1].moment in moments
        is_a_clause = is_a_clause and moments[rule.triggers[-1].moment].has_subject
        if opening and tests and is_a_clause and len(rule.triggers) == 1:
            return Msg("ability-sentence-when-and", when=opening, condition=tests, does=does)
        does = self._conditional(tests, does)
        if opening is None:
            return does
        if rule.target not in (None, (Role("self"),)):
            return Msg("ability-then", first=opening, last=does)
        starts_with_if = tests or self._tests_first_step()
        key = "ability-sentence-when" if is_a_clause or starts_with_if else "ability-sentence-at"
        return Msg(key, when=opening, does=does)

    def _tests_first_step(self) -> bool:
        rule, step = self._rule, self._rule.steps[0]
        before = _arranged(step.to or rule.to or rule.default_to, step.condition)[1]
        return not all(map(_is_a_percentage, before))

    def _statements(self, to: Selector) -> Text:
        """One for each run of steps that share their subject and their condition."""
        rule = self._rule
        # The order of a rule that is always on means nothing, so its exceptions come last.
        in_order = (
            rule.steps if rule.triggers else sorted(rule.steps, key=lambda s: bool(s.condition))
        )
        runs = groupby(in_order, lambda step: (step.to, step.condition))
        (first, was_tested), *others = [
            (self._statement(list(steps), own or to, condition), bool(condition))
            for (own, condition), steps in runs
        ]
        for text, is_tested in others:
            key = "ability-then" if is_tested else "ability-and-also"
            first = Msg(
                "ability-besides" if was_tested and not is_tested else key, first=first, last=text
            )
            was_tested = is_tested
        return first

    def _statement(self, steps: Sequence[Step], whom: Selector, condition: Condition) -> Text:
        whom, before, after = _arranged(whom, condition)
        tests = self._tests(before, whom)
        does = self._following(statement(self._rule, steps, whom, self._wording), after, whom)
        return self._conditional(tests, _by_chance(does, before))

    def _subject_of_opening(self) -> Subject | None:
        """Of a `when` that tests can go on from: "when the holder moves and is in a forest"."""
        rule, wording = self._rule, self._wording
        moment = wording.vocabulary.moments.get(rule.triggers[0].moment) if rule.triggers else None
        # A system's own moments are not always worded with him as their subject.
        if len(rule.triggers) != 1 or not (moment and moment.message.startswith("ability-when")):
            return None
        is_watching = rule.triggers[0].watched and not rule.is_event
        return wording.subject("other" if is_watching else "self") if moment.has_subject else None

    def _tests(
        self, condition: Condition, whom: Selector, last: Subject | None = None
    ) -> Text | None:
        plain = tuple(test for test in condition if not _is_a_percentage(test))
        subject = SELECTOR.subject(whom, self._wording)
        return clauses(plain, self._wording, subject, last) if plain else None

    def _conditional(self, tests: Text | None, does: Text) -> Text:
        rule = self._rule
        is_a_state = not (rule.triggers or rule.mentioned("did") or rule.mentioned("hurt_by"))
        key = "ability-sentence-while" if is_a_state else "ability-sentence-if"
        return Msg(key, condition=tests, does=does) if tests else does

    def _following(self, does: Text, condition: Condition, whom: Selector) -> Text:
        """With the tests that each whom a search has found must pass."""
        if tests := self._tests(condition, whom):
            does = Msg("ability-sentence-provided", does=does, condition=tests)
        for test in filter(_is_a_percentage, condition):
            does = Msg("ability-sentence-each-chance", does=does, percent=_percent(test))
        return does


def _arranged(whom: Selector, condition: Condition) -> tuple[Selector, Condition, Condition]:
    """The selector with the tests that can be part of it; those that come first; and the last."""
    if not _is_a_search(whom):
        return whom, condition, ()
    general = tuple(test for test in condition if not is_personal(test))
    personal = tuple(filter(is_personal, condition))
    if (search := _only_search(whom)) is None or search.pick or search.at_least:
        return whom, general, personal
    rolled = tuple(test for test in personal if "dice" in test.word.needs)
    plain = tuple(test for test in personal if "dice" not in test.word.needs)
    return (replace(search, condition=(*search.condition, *plain)),), general, rolled


def _only_search(whom: Selector) -> Search | None:
    return whom[0] if len(whom) == 1 and isinstance(whom[0], Search) else None


def _is_a_search(whom: Selector) -> bool:
    return len(whom) > 1 or isinstance(whom[0], Search)


def _is_a_percentage(test: Test) -> bool:
    return test.word.message == CHANCE and bool(test.value.number)


def _percent(test: Test) -> float:
    return float(round(100 * test.value.number, 1))


def _by_chance(does: Text, condition: Condition) -> Text:
    for test in filter(_is_a_percentage, condition):
        does = Msg("ability-sentence-chance", does=does, percent=_percent(test))
    return does


def _limits(rule: Rule, wording: Wording) -> Iterator[Text]:
    if rule.cost:
        yield Msg("ability-limit-cost", cost=COST.text(rule.cost, wording))
    if rule.uses is not None:
        yield Msg("ability-limit-uses", uses=rule.uses)
    if rule.recharge is not None:
        yield wording.timed("ability-limit-recharge", rounds=rule.recharge)
