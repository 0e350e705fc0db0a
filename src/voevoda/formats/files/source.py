"""Data with the file and lines that it came from, so that a fault can name its line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from voevoda.core.faults import Fault, Key, Refusal, Where
from voevoda.core.spelling import canonical
from voevoda.formats.files.glossary import folded, spellings
from voevoda.formats.files.russian_faults import with_russian_hint, with_russian_word


@dataclass(frozen=True)
class Source:
    data: Any
    name: str | None = None
    lines: dict[Where, int] = field(default_factory=dict)  # by paths of canonical keys
    # The parts that came from a roster or a pack. Each function locates a fault in its part.
    inserts: Mapping[Where, Callable[[Fault], Fault]] = field(default_factory=dict)
    warnings: tuple[Fault, ...] = ()  # about its rosters and packs; already located

    def locate(self, faults: Iterable[Fault]) -> list[Fault]:
        placed = [
            fault if fault.file else self._placed(with_russian_hint(fault)) for fault in faults
        ]
        return sorted(placed, key=lambda fault: fault.line or 0)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this source's file and lines to any refusal raised inside the block."""
        try:
            yield
        except Refusal as refusal:
            raise Refusal(*self.locate(refusal.faults)) from None

    def _placed(self, fault: Fault) -> Fault:
        for depth in range(len(fault.path) - 1, 0, -1):
            if place := self.inserts.get(start := fault.path[:depth]):
                if (fault := place(replace(fault, path=fault.path[depth:]))).file:
                    return fault
                fault = fault.under(*start)
                break
        found: Where = ()
        shown = list(fault.path)
        for depth, key in enumerate(fault.path):
            typed = canonical(str(key))
            if (*found, typed) not in self.lines:
                if (typed := self._other_name(found, typed)) == "":
                    break
                shown[depth] = typed
            found = (*found, typed)
        fault = with_russian_word(fault, tuple(shown))
        return replace(fault, file=self.name, line=self.lines.get(found), path=tuple(shown))

    def _other_name(self, holder: Where, word: str) -> str:
        keys = self._keys.get(holder, {})
        return next((str(keys[name]) for name in sorted(spellings(word)) if name in keys), "")

    @cached_property
    def _keys(self) -> dict[Where, dict[str, Key]]:
        keys: dict[Where, dict[str, Key]] = defaultdict(dict)
        for path in self.lines:
            keys[path[:-1]][folded(str(path[-1]))] = path[-1]
        return keys
