"""A whole rule, as it is typed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.faults import illegal, unreadable
from voevoda.core.messages import Msg, Text
from voevoda.core.spelling import canonical
from voevoda.kit.abilities.language.conditions import CONDITION
from voevoda.kit.abilities.language.numbers import ROUND_SPANS
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.rule import CARRIED, ORDERED, Home, Rule, Trigger
from voevoda.kit.abilities.language.selectors import SELECTOR, SelectorShape
from voevoda.kit.abilities.language.shapes import LARGEST, TEXT, TRUTH, Distance, number, whole
from voevoda.kit.abilities.language.steps import ROUNDS, Steps
from voevoda.kit.abilities.language.vocabulary import Need, Party, Shape, Vocabulary
from voevoda.kit.abilities.language.wording import Wording, listed

_ONLY_ORDERED = ("target", "range", "cost")
_IN_A_RULING = ("name", "if", "to", "do", "for")
_ONLY_TRIGGERED = ("recharge", "after")


class _When(Shape):
    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        watched = {name: SELECTOR for name, m in vocabulary.moments.items() if m.has_subject}
        return {"round": ROUND_SPANS, **watched}

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return [*vocabulary.moments, ORDERED]

    def read(self, data: Any, reader: Reader) -> Any:
        triggers = []
        for item, at in reader.items(data):
            if not isinstance(item, dict):
                triggers.append(Trigger(at.word(item, self.words(reader.vocabulary))))
                continue
            for key, value in at.record(item, self.keys(reader.vocabulary)).items():
                is_round = key == "round"
                triggers.append(
                    Trigger("round_start", None, value) if is_round else Trigger(key, value)
                )
        if len(triggers) > 1 and Trigger(ORDERED) in triggers:
            reader.refuse(illegal(Msg("ability-fault-ordered-alone")))
        return tuple(triggers)

    def text(self, value: Any, wording: Wording) -> Text:
        return listed((self._text(trigger, wording) for trigger in value), "ability-or")

    def _text(self, trigger: Trigger, wording: Wording) -> Text:
        if trigger.rounds:
            return ROUND_SPANS.text(trigger.rounds, wording, "ability-when-round")
        moment = wording.vocabulary.moments[trigger.moment]
        if not moment.has_subject:
            return wording.timed(moment.message)
        if trigger.watched is not None:
            subject = SELECTOR.subject(trigger.watched, wording, "any")
            return subject.agreeing(Msg(moment.message, who=subject.text))
        return Msg(moment.message, who=wording.speaker.name(wording.subject("subject")))


WHEN = _When()


class _Target(SelectorShape):
    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return [*super().words(vocabulary), "place"]

    def read(self, data: Any, reader: Reader) -> Any:
        if isinstance(data, str) and canonical(data) == "place":
            reader.require("place", "map")
            return "place"
        return super().read(data, replace(reader, given=reader.given - {"dice", "other"}))


class _Cost(Shape):
    """A stock is paid for good, a stat for the round."""

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        figures = vocabulary.figures.items()
        return {name: number(0) for name, figure in figures if figure.kind != "reading"}

    def read(self, data: Any, reader: Reader) -> Any:
        return tuple(reader.record(data, self.keys(reader.vocabulary)).items())

    def text(self, value: Any, wording: Wording) -> Text:
        return listed(
            Msg("ability-cost", figure=wording.figure(name), amount=amount)
            for name, amount in value
        )


COST = _Cost()
SLOTS: Mapping[str, Shape] = {
    "name": TEXT,
    "when": WHEN,
    "if": CONDITION,
    "to": SELECTOR,
    "do": Steps(),
    "for": ROUNDS,
    "uses": whole(1),
    "recharge": ROUNDS,
    "after": whole(1, 1000),
    "priority": whole(-LARGEST),
    "secret": TRUTH,
    "target": _Target(),
    "range": Distance(),
    "cost": COST,
}


def read_rule(key: str, title: Text, data: Any, home: Home, reader: Reader) -> Rule:
    """`title` is what it is called if it gives no `name`."""
    typed = {k: v for k, v in reader.mapping(data or {}, SLOTS).items() if v is not None}
    reader = replace(reader, mentions=[], given=frozenset())
    reader = reader.having("map") if reader.vocabulary.place is not None else reader
    reader = reader if home in ("event", "ruling") else reader.having("self")

    def slot(name: str, at: Reader) -> Any:
        return SLOTS[name].read(typed[name], at.under(name)) if name in typed else None

    triggers = (Trigger(CARRIED),) if home in ("carried", "ruling") else slot("when", reader) or ()
    _check_slots(typed, triggers, home, reader)
    reader = _at_moments(reader, triggers, home, has_target="target" in typed)
    to = slot("to", reader)
    reader = reader.having("piece") if to or "self" in reader.given else reader
    watches = home == "ability" and any(trigger.watched for trigger in triggers)
    moments = [reader.vocabulary.moments.get(trigger.moment) for trigger in triggers]
    is_brief = bool(moments) and all(moment and moment.is_brief for moment in moments)
    steps = Steps(not triggers, to, "for" in typed, "other" if watches else "self", is_brief)
    name = slot("name", reader)
    rule = Rule(
        key=key,
        title=name or title,
        label=name or key.rpartition(":")[2],
        path=reader.path,
        data=data,
        home=home,
        triggers=triggers,
        to=to,
        condition=slot("if", reader) or (),
        steps=steps.read(typed["do"], reader.under("do")) if "do" in typed else (),
        rounds=slot("for", reader),
        priority=slot("priority", reader) or 0,
        cost=slot("cost", reader) or (),
        **{k: slot(k, reader) for k in ("uses", "recharge", "after", "secret", "target", "range")},
    )
    _check_limits(rule, reader)
    return replace(rule, mentions=tuple(reader.mentions))


def _check_slots(
    typed: Mapping[str, Any], triggers: Sequence[Trigger], home: Home, reader: Reader
) -> None:
    if "do" not in typed and (typed.keys() - {"name", "secret"} or home != "ability"):
        reader.under("do").refuse(unreadable(Msg("fault-missing")))
    is_ordered = Trigger(ORDERED) in triggers
    if is_ordered and home == "event":
        reader.under("when").refuse(illegal(Msg("ability-fault-ordered-event")))
    for key in typed:
        if home == "ruling" and key not in _IN_A_RULING:
            reader.under(key).refuse(illegal(Msg("fault-key-not-taken", name=key)))
        if key in _ONLY_ORDERED and not is_ordered:
            reader.under(key).refuse(illegal(Msg("ability-fault-only-ordered", name=key)))
        if key in _ONLY_TRIGGERED and not triggers:
            reader.under(key).refuse(illegal(Msg("ability-fault-needs-when", name=key)))
    if "range" in typed and "target" not in typed:
        reader.under("range").refuse(unreadable(Msg("ability-fault-needs-key", name="target")))


def _at_moments(
    reader: Reader, triggers: Sequence[Trigger], home: Home, *, has_target: bool
) -> Reader:
    """The reader with what all of the rule's moments have to offer."""
    if not triggers:
        return reader.having("round")
    offers: list[set[Need]] = []
    values: list[Mapping[str, Party]] = []
    for trigger in triggers:
        moment = reader.vocabulary.moments.get(trigger.moment)
        has: dict[Need, bool] = {"dice": True, "other": has_target or home == "carried"}
        if moment is not None:
            has["self"], has["round"] = moment.has_subject, moment.is_in_round
            has["other"] = moment.has_other or (home == "ability" and trigger.watched is not None)
            has["tags"] = moment.has_tags
        offers.append({need for need in has if has[need]})
        values.append(moment.values if moment else {})
    shared = {k: v for k, v in values[0].items() if all(k in others for others in values)}
    if any(others[name] != shared[name] for name in shared for others in values):
        # As `attack` is the holder's own when he attacks, and his enemy's when he is attacked.
        shared = dict.fromkeys(shared, "either")
    return replace(reader, values=shared).having(*set.intersection(*offers))


def _check_limits(rule: Rule, reader: Reader) -> None:
    effects = list(rule.effects())
    can_end = rule.triggers and any(effect.word.takes_duration for effect in effects)
    if rule.rounds is not None and not can_end:
        reader.under("for").refuse(illegal(Msg("ability-fault-duration")))
    only_rerolls = all(effect.word.argument == "reroll" for effect in effects)
    if rule.uses is not None and not rule.triggers and not only_rerolls:
        reader.under("uses").refuse(illegal(Msg("ability-fault-needs-when", name="uses")))
    if rule.after is not None and any(effect.is_momentary for effect in effects):
        reader.under("after").refuse(illegal(Msg("ability-fault-delayed-value")))
