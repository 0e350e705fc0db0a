"""A phrasebook made ready for reading. Each part is prepared when it is first needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from voevoda.core.phrasebook import Clause, Phrasebook, Slot
from voevoda.formats.words.lexicon import NameIndex, OptionIndex
from voevoda.formats.words.meanings import slots_in
from voevoda.formats.words.patterns import Placeholder, sequences
from voevoda.formats.words.tokens import Token
from voevoda.kit.geometry.cell_labels import PAIRS, CellLabels


@dataclass
class TrieNode:
    """A node in the trie of patterns: what may follow, and the clauses that end here."""

    words: dict[str, tuple[Token, "TrieNode"]] = field(default_factory=dict)
    slots: dict[Slot, "TrieNode"] = field(default_factory=dict)
    ends: list[Clause] = field(default_factory=list)


class Grammar:
    def __init__(self, book: Phrasebook, labels: CellLabels = PAIRS) -> None:
        self.book, self.labels = book, labels
        self.option_index = cache(OptionIndex)
        self.name_index = cache(NameIndex)
        self._roots: dict[tuple[Clause, ...], TrieNode] = {}

    def root(self, clauses: Sequence[Clause]) -> TrieNode:
        if (key := tuple(clauses)) not in self._roots:
            self._roots[key] = _tree(clauses)
        return self._roots[key]


def _tree(clauses: Sequence[Clause]) -> TrieNode:
    root = TrieNode()
    for clause in clauses:
        slots = slots_in(clause.means)
        for sequence in (*sequences(clause.en), *sequences(clause.ru)):
            node = root
            for element in sequence:
                if isinstance(element, Placeholder):
                    node = node.slots.setdefault(slots[element.slot], TrieNode())
                else:
                    node = node.words.setdefault(element.text, (element, TrieNode()))[1]
            if clause not in node.ends:
                node.ends.append(clause)
    return root
