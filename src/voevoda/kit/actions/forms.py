"""The readings of a declaration that build orders: a form, and a list of all that is legal."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voevoda.core.choices import Choice, Draft
from voevoda.core.faults import Fault, Kind
from voevoda.core.messages import Msg
from voevoda.kit.actions.ask import Ask, Declare, Prompt, Question, Stop
from voevoda.kit.actions.offers import Offer

MORE = "_more"


class Asked(Exception):
    """A form has come to an open question."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice


class _FromDraft(Ask):
    """Takes its answers from a draft. They were legal when they were offered."""

    def __init__(self, actor: Any, draft: Draft, earlier: Draft | None = None) -> None:
        super().__init__(actor, earlier)
        self.draft = draft

    def which(
        self, key: str, prompt: Prompt, offer: Offer[str], typed: Callable[[Any], str]
    ) -> str:
        return self.pick(key, prompt, offer, lambda _: None, required=True)

    def require(self, fault: Fault | None) -> None:
        if fault is not None and fault.kind is not Kind.WARNING:
            raise Stop

    def typed(self, key: str, *, whole: bool = False) -> Any:
        return None

    def _answer(self, question: Question) -> Any:
        if question.barred:
            return None
        if question.key not in self.draft:
            self._open(question)
            return None
        answer = self.draft[question.key]
        return tuple(answer) if isinstance(answer, list) else answer

    @abstractmethod
    def _open(self, question: Question) -> None: ...


class Form(_FromDraft):
    """Raises `Asked` at the first open question that has an answer to offer."""

    def run(self, declare: Declare) -> None:
        self._declare, self._before = declare, (self.actor, dict(self.answers))
        with suppress(Stop):
            declare(self, self.actor)

    def more(self) -> bool:
        return self.flag(MORE, "story-more-options")

    def _open(self, question: Question) -> None:
        key, offer = question.key, question.offer
        prompt = Msg(question.prompt) if isinstance(question.prompt, str) else question.prompt
        if offer is not None:
            legal = (value for value in _legal(question) if self._leads_on(key, value))
            choice = Choice(key, prompt, offer.kind, tuple(map(offer.option, legal)))
        elif len(question.bounds) == 4:
            choice = Choice(key, prompt, "point", bounds=question.bounds)
        elif question.bounds[0] <= question.bounds[1]:
            choice = Choice(key, prompt, "number", bounds=question.bounds)
        else:
            return
        if choice.options or choice.bounds:
            optional = not question.required and self._leads_on(key, None)
            raise Asked(replace(choice, optional=optional))

    def _leads_on(self, key: str, answer: Any) -> bool:
        """Whether the action can still be completed after this answer."""
        actor, earlier = self._before
        draft = {**self.answers, key: answer}
        return any(True for _ in completions(self._declare, actor, earlier, draft))


def next_choice(declarations: Iterable[Declare], actor: Any, draft: Draft) -> Choice | None:
    """The first open question of these declarations, run in turn."""
    form = Form(actor, draft)
    try:
        for declare in declarations:
            form.run(declare)
    except Asked as asked:
        return asked.choice
    return None


class _Probe(_FromDraft):
    """Leaves out every open question, and notes it with the answers that came before it."""

    def __init__(self, actor: Any, earlier: Draft, draft: Draft) -> None:
        super().__init__(actor, draft, earlier)
        self.open: list[tuple[Draft, Question]] = []

    def more(self) -> bool:
        return bool(self.draft.get(MORE, True))

    def _open(self, question: Question) -> None:
        self.open.append(({**self.draft, **self.answers}, question))


def completions(declare: Declare, actor: Any, earlier: Draft, draft: Draft) -> Iterator[Draft]:
    """Every legal way to finish a draft of one action, lazily, and those with fewest answers first.

    `earlier` are the answers to the actions before it.
    """
    waiting: deque[Iterator[Draft]] = deque([iter([draft])])
    while waiting:
        for tried in waiting.popleft():
            probe = _Probe(actor, earlier, tried)
            with suppress(Stop):
                declare(probe, actor)
                yield probe.answers
            waiting += (_answered(before, question) for before, question in probe.open)


def _answered(draft: Draft, question: Question) -> Iterator[Draft]:
    return ({**draft, question.key: value} for value in _legal(question))


def _legal(question: Question) -> Iterator[Any]:
    bounds = question.bounds
    if question.offer is None:
        is_point = len(bounds) == 4
        yield from (
            (bounds[:2], bounds[2:]) if is_point else range(int(bounds[0]), int(bounds[1]) + 1)
        )
        return
    for value in question.offer.listed():
        fault = question.check(value) if question.check else None
        if fault is None or (question.warned_too and fault.kind is Kind.WARNING):
            yield value
