"""What an action's `declare` asks its questions of.

Like a rule and its `Dice`, a declaration is one plain function with three readings. A check takes
the answers from a whole order, a form stops at the first open question, and a listing tries every
answer. So a form can offer nothing that a check would refuse.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, Literal, TypeAlias, TypeVar, overload

from voevoda.core.choices import Draft
from voevoda.core.faults import Fault, illegal
from voevoda.core.messages import Msg, Text
from voevoda.core.scene import Point
from voevoda.kit.actions.offers import Offer, yes

T = TypeVar("T")

Check: TypeAlias = Callable[[T], Fault | None]
Clash: TypeAlias = Callable[[str, str], Fault]  # of the earlier key and the later one
Declare: TypeAlias = Callable[["Ask", Any], None]
Prompt: TypeAlias = Msg | str  # a message, or just its key


@dataclass(slots=True)
class Question:
    key: str
    prompt: Prompt
    offer: Offer[Any] | None  # None for a number or a point, which have `bounds`
    check: Check[Any] | None = None
    barred: Fault | None = None
    required: bool = False
    default: Any = None
    missing: Fault | None = None
    warned_too: bool = False
    bounds: tuple[float, ...] = ()

    def fault_of(self, value: Any) -> Fault | None:
        if self.check is not None:
            return self.check(value)
        return self.offer.fault_of(value) if self.offer else None


class Stop(Exception):
    """Ends a declaration that has no answer to go on with."""


class Ask(ABC):
    """A `key` is a dotted path into the order, such as `cast.0.target`.

    A question that is left out or refused gives None. If it is `required`, the declaration ends
    there instead. A key that is given but never asked for is refused.
    """

    def __init__(self, actor: Any, earlier: Draft | None = None) -> None:
        self.actor = actor
        self.answers = dict(earlier or {})  # so far, by key
        self._given = {k.partition(".")[0] for k, v in self.answers.items() if v is not None}
        self._clashes: dict[str, list[tuple[str, Clash]]] = {}

    @overload
    def pick(
        self,
        key: str,
        prompt: Prompt,
        offer: Offer[T],
        check: Check[T] | None = None,
        *,
        required: Literal[True],
        default: T | None = None,
        missing: Fault | None = None,
        warned_too: bool = False,
    ) -> T: ...

    @overload
    def pick(
        self,
        key: str,
        prompt: Prompt,
        offer: Offer[T],
        check: Check[T] | None = None,
        *,
        barred: Fault | None = None,
        warned_too: bool = False,
    ) -> T | None: ...

    def pick(
        self,
        key: str,
        prompt: Prompt,
        offer: Offer[T],
        check: Check[T] | None = None,
        *,
        barred: Fault | None = None,
        required: bool = False,
        default: T | None = None,
        missing: Fault | None = None,
        warned_too: bool = False,
    ) -> T | None:
        """One value.

        `check` finds a value's fault or warning; without it, the offer is all that is legal. A form
        shows the offered values that pass it, and those with a warning only if `warned_too`.
        `barred` is why no value will do just now. Where a `required` key is left out, the order
        means its `default`, or else has the fault `missing`.
        """
        question = Question(
            key, prompt, offer, check, barred, required, default, missing, warned_too
        )
        answer: T | None = self._ask(question)
        return answer

    def pick_list(
        self,
        key: str,
        prompt: Prompt | Callable[[int], Prompt],
        offer: Callable[[Sequence[T]], Offer[T]],
        check: Callable[[Sequence[T], T], Fault | None] | None = None,
        *,
        barred: Fault | None = None,
        warned_too: bool = False,
    ) -> list[T]:
        """Values one after another. `offer` and `check` are given the earlier ones, and `prompt`
        may be a function of their number. A form ends the list when there is nothing left to offer.
        """
        chosen: list[T] = []
        for at in count():
            offered = offer(chosen)
            question = Question(
                f"{key}.{at}",
                prompt(at) if callable(prompt) else prompt,
                offered,
                None if check is None else partial(check, chosen),
                barred,
                warned_too=warned_too,
            )
            if (value := self._ask(question)) is not None:
                chosen, barred = [*chosen, value], None
            # A check goes on past a refused value, but not along a path that it has broken.
            elif question.barred or offered.kind == "cell" or self.typed(question.key) is None:
                break
        return chosen

    def flag(
        self, key: str, prompt: Prompt, *, barred: Fault | None = None, cost: Text | None = None
    ) -> bool:
        """Yes, or nothing."""
        return bool(self.pick(key, prompt, yes(cost), barred=barred))

    def number(
        self,
        key: str,
        prompt: Prompt,
        bounds: tuple[int, int],
        check: Check[int] | None = None,
        *,
        barred: Fault | None = None,
        required: bool = False,
        default: int | None = None,
    ) -> int | None:
        """A whole number. A form offers all from the least of `bounds` to the greatest, so `check`
        must pass those. Without it, no other number is legal.
        """
        check = check or _within(*bounds)
        question = Question(key, prompt, None, check, barred, required, default, bounds=bounds)
        answer: int | None = self._ask(question)
        return answer

    def point(
        self,
        key: str,
        prompt: Prompt,
        corners: tuple[Point, Point],
        *,
        barred: Fault | None = None,
        required: bool = False,
        missing: Fault | None = None,
    ) -> Point | None:
        """Any point. `corners` frame the ground within reach, and a listing tries only them."""
        bounds = (*corners[0], *corners[1])
        answer: Point | None = self._ask(
            Question(key, prompt, None, None, barred, required, None, missing, bounds=bounds)
        )
        return answer

    def given(self, *keys: str) -> list[str]:
        """Those of the order's own keys that have been answered so far."""
        return [key for key in keys if key in self._given]

    def exclude(self, key: str, others: Sequence[str], fault: Clash) -> None:
        """An order can't have both the key and any of the others. Whichever comes later is barred.

        Say it before asking for the key. The others may be any action's, earlier or later.
        """
        for other in others:
            self._clashes.setdefault(key, []).append((other, fault))
            self._clashes.setdefault(other, []).append((key, fault))

    def expect(self, actor: Any) -> None:
        """Judge the later actions for the actor as this one will leave him."""
        self.actor = actor

    def check_whole(self, key: str, faults: Callable[[Any], Iterable[Fault]]) -> bool:
        """Check all that a whole order has under one of its own keys, as it was parsed.

        It serves what no list of questions could cover. A form gets False, and asks what it can.
        """
        return False

    @abstractmethod
    def which(
        self, key: str, prompt: Prompt, offer: Offer[str], typed: Callable[[Any], str]
    ) -> str:
        """A choice between branches, which is no part of the order. Its `key` starts with `_`.

        `typed` tells the branch of a whole order.
        """

    @abstractmethod
    def more(self) -> bool:
        """Whether to ask what is seldom wanted. Only a form can say no, to stay short."""

    @abstractmethod
    def require(self, fault: Fault | None) -> None:
        """A fault in the answers so far, taken together. An error ends the declaration."""

    @abstractmethod
    def typed(self, key: str, *, whole: bool = False) -> Any:
        """What a whole order has under the key, as data; None in a form.

        It serves ids that a player makes up. `whole` accepts all of it, with no question asked.
        """

    @abstractmethod
    def _answer(self, question: Question) -> Any: ...

    def _ask(self, question: Question) -> Any:
        key = question.key.partition(".")[0]
        for other, fault in self._clashes.get(key, ()):
            if other in self._given:
                question.barred = question.barred or fault(other, key)
        self.answers[question.key] = answer = self._answer(question)
        if answer is not None:
            self._given.add(key)
        elif question.required:
            raise Stop
        return answer


def _within(least: int, most: int) -> Check[int]:
    def check(number: int) -> Fault | None:
        if number < least:
            return illegal(Msg("fault-want-at-least", limit=least, value=number))
        if number > most:
            return illegal(Msg("fault-want-at-most", limit=most, value=number))
        return None

    return check
