"""The rules as one seat knows them, for trying out the orders that its post may mean."""

from collections.abc import Sequence
from itertools import count, islice
from typing import Any

from voevoda.core.choices import Choice, Draft
from voevoda.core.faults import Fault, Refusal
from voevoda.core.schema import parse
from voevoda.core.turns import Orders
from voevoda.core.viewers import Viewer
from voevoda.referee.conditions import check
from voevoda.referee.position import Position


class SeatRules:
    def __init__(self, position: Position, given: Orders[Any], viewer: Viewer) -> None:
        self._position, self._given, self._viewer = position, given, viewer
        self._system, self._side = position.system, viewer.side or ""
        self.view = position.view(viewer, given)
        self._faults: dict[tuple[str, str], Sequence[Fault]] = {}
        self._choices: dict[tuple[str, str], Choice | None] = {}

    def faults(self, actor: str, order: dict[str, Any]) -> Sequence[Fault]:
        if (key := (actor, repr(order))) not in self._faults:
            try:
                self._faults[key] = self._check(actor, order)
            except Refusal as refusal:
                self._faults[key] = refusal.faults
        return self._faults[key]

    def _check(self, actor: str, data: dict[str, Any]) -> list[Fault]:
        system, side, view = self._system, self._side, self.view
        order = parse(system.order_type, data, rules=system.rules)
        if system.has_stages:  # there an order is added to those before it, and changes the view
            merged = system.merge_orders(self._position.state, self._given, side, {actor: order})
            order, view = merged[side][actor], self._position.view(self._viewer, merged)
        return list(check(system, view, self._viewer, {actor: order}))

    def choice(self, actor: str, answers: Draft, key: str) -> Choice | None:
        draft: dict[str, Any] = {}
        while (choice := self._next(actor, draft)) is not None and choice.key != key:
            answer = answers.get(choice.key)
            offered = [option.value for option in choice.options]
            if choice.key.startswith("_") and not choice.optional:  # a branch, named as its key is
                answer = next((v for v in offered if v in (key, *answers)), None)
            if answer is None and not choice.optional:
                answer = offered[0] if offered else None
            if (answer is None and not choice.optional) or (
                offered and answer not in (None, *offered)
            ):
                return None
            draft[choice.key] = answer
        return choice

    def _next(self, actor: str, draft: Draft) -> Choice | None:
        if (key := (actor, repr(draft))) not in self._choices:
            self._choices[key] = self._system.choices(self.view, self._side, actor, draft)
        return self._choices[key]

    def new_id(self, number: int) -> str:
        ids = (f"{self._side[:48]}_{n}" for n in count(1))
        own = getattr(self.view, "units", {})
        return next(islice((id_ for id_ in ids if id_ not in own), number, None))
