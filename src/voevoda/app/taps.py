"""What a tap on the map means for an order's form."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from voevoda.core.choices import Choice
from voevoda.referee.forms import Form

Answers: TypeAlias = Mapping[str, Any]

_ON_THE_MAP = ("unit", "cell", "point")
_MOST_VERBS = 12


@dataclass(frozen=True)
class Reach:
    picks: list[Any]  # the cells and ids that a tap can give
    # If a tap anywhere gives a point: x0, y0, x1, y1 of the ground within reach.
    ground: tuple[float, ...] | None


@dataclass(frozen=True)
class Taps:
    """A form that asks for a verb first, such as march or attack, lets the tap choose it."""

    form: Callable[[Answers], Form]
    is_sound: Callable[[Any], bool]  # an order draws no error and no warning

    def reach(self, answers: Answers) -> Reach:
        choices = [c for draft in self._drafts(answers) for c, _ in self._fields(draft)]
        picks = {repr(o.value): o.value for choice in choices for o in choice.options}
        ground = next((choice.bounds for choice in choices if choice.kind == "point"), None)
        return Reach(list(picks.values()), ground)

    def tap(self, answers: Answers, pick: Any, focus: str | None = None) -> Answers:
        """The answers after a tap. `focus` is the key of the field that was last touched."""
        fields = self._fields(answers)
        if chosen := next((choice for choice, answer in fields if answer == pick), None):
            return {key: value for key, value in answers.items() if key != chosen.key}

        def rank(field: tuple[Choice, Any]) -> tuple[bool, bool, bool]:
            choice, answer = field
            return choice.key != focus, answer is not None, choice.optional

        if taking := [field for field in fields if _takes(field[0], pick)]:
            return {**answers, min(taking, key=rank)[0].key: pick}
        aimed = (self._aimed(draft, pick) for draft in self._drafts(answers))
        whole = [(draft, self.form(draft).order) for draft in aimed if draft]
        sound = (draft for draft, order in whole if order is not None and self.is_sound(order))
        return next(sound, whole[0][0] if whole else answers)

    def _drafts(self, answers: Answers) -> Iterator[Answers]:
        """The answers as they are, then with each verb if the form waits for one."""
        yield answers
        form = self.form(answers)
        if form.order is None and (verb := form.fields[-1][0]).kind == "option":
            yield from ({**answers, verb.key: o.value} for o in verb.options[:_MOST_VERBS])

    def _fields(self, answers: Answers) -> list[tuple[Choice, Any]]:
        return [field for field in self.form(answers).fields if field[0].kind in _ON_THE_MAP]

    def _aimed(self, answers: Answers, pick: Any) -> Answers | None:
        """With the pick in every empty field that takes it: march towards him, and attack him."""
        aimed = dict(answers)
        while empty := [
            c for c, answer in self._fields(aimed) if answer is None and _takes(c, pick)
        ]:
            if aimed.get(empty[0].key) == pick:
                break
            aimed[empty[0].key] = pick
        return None if aimed == answers else aimed


def _takes(choice: Choice, pick: Any) -> bool:
    if choice.kind == "point":
        return isinstance(pick, list)
    return any(option.value == pick for option in choice.options)
