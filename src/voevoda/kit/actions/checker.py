"""The reading of a declaration that checks a whole order."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from voevoda.core.faults import Fault, Kind, Where, illegal
from voevoda.core.messages import Msg
from voevoda.core.schema import Model
from voevoda.kit.actions.ask import Ask, Declare, Prompt, Question, Stop
from voevoda.kit.actions.offers import Offer


class Checker(Ask):
    def __init__(self, actor: Any, order: Model) -> None:
        super().__init__(actor)
        self.faults: list[Fault] = []
        self._is_refused = False  # in the action at hand
        self._order = order
        self._data = order.model_dump(by_alias=True, exclude_defaults=True)
        self._accepted: set[Where] = set()

    def run(self, declare: Declare) -> None:
        self._is_refused = False
        with suppress(Stop):
            declare(self, self.actor)

    def which(
        self, key: str, prompt: Prompt, offer: Offer[str], typed: Callable[[Any], str]
    ) -> str:
        return typed(self._order)

    def more(self) -> bool:
        return True

    def require(self, fault: Fault | None) -> None:
        # After a refused answer, the fault may be no more than that the answer is missing.
        if fault is not None and (self._is_refused or not self._passes(fault)):
            raise Stop

    def typed(self, key: str, *, whole: bool = False) -> Any:
        if whole:
            self._accepted.add(_path(key))
        return self._value(_path(key))

    def check_whole(self, key: str, faults: Callable[[Any], Iterable[Fault]]) -> bool:
        self._accepted.add((key,))
        for fault in faults(getattr(self._order, key)):
            self._passes(fault.under(key))
        return True

    def refuse_unasked(self) -> None:
        if all((key,) in self._accepted for key in self._data):  # the usual case, and quick
            return
        for path in dict.fromkeys(map(_up_to_last_name, self._unasked(self._data, ()))):
            self._passes(illegal(Msg("fault-key-not-taken", name=path[-1]), *path))

    def _answer(self, question: Question) -> Any:
        path = _path(question.key)
        value = self._value(path) if path[0] in self._data else None
        if value is not None:
            self._accepted.add(path)
        elif (value := question.default) is None:
            if question.required:
                self._passes((question.missing or illegal(Msg("fault-missing"))).under(*path))
            return None
        if path[-1] == 0 and len(self._value(path[:-1])) == 1:
            path = path[:-1]  # one item may have been typed with no list around it
        if question.barred and not self._passes(question.barred.under(*path)):
            return None
        fault = question.fault_of(value)
        return value if fault is None or self._passes(fault.under(*path)) else None

    def _passes(self, fault: Fault) -> bool:
        self.faults.append(fault)
        self._is_refused |= fault.kind is not Kind.WARNING
        return fault.kind is Kind.WARNING

    def _value(self, path: Where) -> Any:
        node: Any = self._data
        for key in path:
            if isinstance(node, dict):
                node = node.get(str(key))
            elif node is not None:
                node = node[key] if isinstance(key, int) and key < len(node) else None
        return node

    def _unasked(self, node: Any, path: Where) -> Iterator[Where]:
        if isinstance(node, dict | tuple | list):
            items = node.items() if isinstance(node, dict) else enumerate(node)
            for key, item in items:
                if (below := (*path, *_path(str(key)))) not in self._accepted:
                    yield from self._unasked(item, below)
        elif node is not None:
            yield path


def _up_to_last_name(path: Where) -> Where:
    """A list is refused as one, and not item by item."""
    return path if isinstance(path[-1], str) else _up_to_last_name(path[:-1])


@lru_cache(maxsize=4096)
def _path(key: str) -> Where:
    return tuple(int(p) if p.isdecimal() and str(int(p)) == p else p for p in key.split("."))
