"""A phrasebook made ready for reading. Each part is prepared when it is first needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from voevoda.core.phrasebook import Clause, Phrasebook, Slot
from voevoda.formats.words.lexicon import Register, Vocabulary
from voevoda.formats.words.meanings import slots_in
from voevoda.formats.words.patterns import Gap, sequences
from voevoda.formats.words.tokens import Token


@dataclass
class Fork:
    """Where patterns that have begun alike may go next."""

    words: dict[str, tuple[Token, "Fork"]] = field(default_factory=dict)
    slots: dict[Slot, "Fork"] = field(default_factory=dict)
    ends: list[Clause] = field(default_factory=list)


class Grammar:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book
        self.vocabulary = cache(Vocabulary)
        self.register = cache(Register)
        self._roots: dict[tuple[Clause, ...], Fork] = {}

    def root(self, clauses: Sequence[Clause]) -> Fork:
        if (key := tuple(clauses)) not in self._roots:
            self._roots[key] = _tree(clauses)
        return self._roots[key]


def _tree(clauses: Sequence[Clause]) -> Fork:
    root = Fork()
    for clause in clauses:
        slots = slots_in(clause.means)
        for sequence in (*sequences(clause.en), *sequences(clause.ru)):
            fork = root
            for element in sequence:
                if isinstance(element, Gap):
                    fork = fork.slots.setdefault(slots[element.slot], Fork())
                else:
                    fork = fork.words.setdefault(element.text, (element, Fork()))[1]
            if clause not in fork.ends:
                fork.ends.append(clause)
    return root
