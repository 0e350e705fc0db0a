"""`do`: effects, as they are typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voevoda.core.faults import illegal, unreadable
from voevoda.core.messages import Msg, Text
from voevoda.kit.abilities.language.conditions import CONDITION
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.rule import Effect, Role, Selector, Step
from voevoda.kit.abilities.language.selectors import SELECTOR
from voevoda.kit.abilities.language.shapes import TRUTH, whole
from voevoda.kit.abilities.language.verbs import verbs_of
from voevoda.kit.abilities.language.vocabulary import Shape, Verb, Vocabulary
from voevoda.kit.abilities.language.wording import Wording

ROUNDS = whole(0, 1000)
_OWN_KEYS: Mapping[str, Shape] = {"to": SELECTOR, "if": CONDITION, "for": ROUNDS}


@dataclass(frozen=True)
class Steps(Shape):
    """Its fields say what the rule around it has."""

    is_always_on: bool = False
    to: Selector | None = None
    has_duration: bool = False
    # The role that stands for the subject of the moment: `other` if the holder only watches.
    subject: str = "self"
    is_brief: bool = False  # as all its moments are

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        verbs = verbs_of(vocabulary)
        options = {key: shape for verb in verbs.values() for key, shape in verb.options.items()}
        return {**options, **{name: v.shape or TRUTH for name, v in verbs.items()}, **_OWN_KEYS}

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        return [name for name, verb in verbs_of(vocabulary).items() if verb.shape is None]

    def read(self, data: Any, reader: Reader) -> Any:
        return tuple(self._step(item, at) for item, at in reader.items(data))

    def text(self, value: Any, wording: Wording) -> Text:
        raise NotImplementedError  # `sentence` words them, as they take the rule's subject

    def _step(self, data: Any, reader: Reader) -> Step:
        verbs, figures = verbs_of(reader.vocabulary), reader.vocabulary.figures
        if not isinstance(data, dict):
            data = {reader.word(data, self.words(reader.vocabulary)): True}
        for key in data:
            figure = figures.get(key)
            if figure and figure.kind == "reading":
                reader.under(key).refuse(illegal(Msg("ability-fault-reading", name=key)))
        typed = reader.mapping(data, self.keys(reader.vocabulary))
        to = SELECTOR.read(typed.pop("to"), reader.under("to")) if "to" in typed else None
        reader = reader.having("piece") if to else reader
        step = Step(
            (),
            to,
            CONDITION.read(typed.pop("if"), reader.under("if")) if "if" in typed else (),
            ROUNDS.read(typed.pop("for"), reader.under("for")) if "for" in typed else None,
        )
        options = {key for name in typed if name in verbs for key in verbs[name].options}
        names = [name for name in typed if name not in options]
        if stray := [name for name in names if name not in verbs]:
            reader.under(stray[0]).refuse(illegal(Msg("fault-key-not-taken", name=stray[0])))
        if not names:
            reader.refuse(unreadable(Msg("ability-fault-no-effect")))
        effects = tuple(self._effect(name, verbs[name], typed, step, reader) for name in names)
        if step.rounds is not None and (
            self.is_always_on or not any(e.word.takes_duration for e in effects)
        ):
            reader.under("for").refuse(illegal(Msg("ability-fault-duration")))
        modifies = any(e.word.lasts and e.word.argument in figures for e in effects)
        if self.is_brief and modifies and not self.has_duration and step.rounds is None:
            step = replace(step, rounds=0)
        return replace(step, effects=effects)

    def _effect(
        self, name: str, verb: Verb, typed: dict[str, Any], step: Step, reader: Reader
    ) -> Effect:
        at = reader.under(name)
        is_momentary = self._is_momentary(name, step, reader)
        is_a_value = any(name in moment.values for moment in reader.vocabulary.moments.values())
        if is_a_value and not is_momentary and name not in reader.vocabulary.figures:
            at.refuse(illegal(Msg("ability-fault-value", name=name)))
        if self.is_always_on and not (verb.lasts and "piece" in verb.needs):
            at.refuse(illegal(Msg("ability-fault-needs-when", name=name)))
        at.require(name, *verb.needs)
        if verb.shape is None and not TRUTH.read(typed[name], at):
            at.refuse(unreadable(Msg("fault-bad-value", value="false")))
        value: Any = verb.shape.read(typed[name], at) if verb.shape else None
        figure = reader.vocabulary.figures.get(name)
        if figure and not (figure.is_stored or is_momentary) and value.how == "times":
            at.refuse(illegal(Msg("ability-fault-factor", name=name)))
        options = reader.record({k: typed[k] for k in verb.options if k in typed}, verb.options)
        if verb.check is not None:
            verb.check(options, at)
        return Effect(verb, value, options, is_momentary)

    def _is_momentary(self, name: str, step: Step, reader: Reader) -> bool:
        """Whether it changes a value of the moment, and is aimed at whose value that is."""
        if name not in reader.values:
            return False
        if reader.values[name] == "both" or name not in reader.vocabulary.figures:
            return True
        if self.has_duration or step.rounds is not None:
            return False
        if reader.values[name] == "either":
            reader.under(name).refuse(illegal(Msg("ability-fault-whose-value", name=name)))
        to = step.to or self.to or (Role("self"),)
        if reader.values[name] == "subject":
            return to == (Role(self.subject),)
        return self.subject == "self" and to in ((Role("other"),), (Role("target"),))
