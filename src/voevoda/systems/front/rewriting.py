"""How much of a post a player has rewritten."""

import re

# Punctuation is left out, so that the bullets and dashes of a copied post cost nothing.
_WORD = re.compile(r"\w+(?:[-'’]\w+)*")


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def words_changed(old: list[str], new: list[str]) -> int:
    """The fewest words to add, drop or replace."""
    row = list(range(len(new) + 1))
    for done, word in enumerate(old, 1):
        above, row = row, [done]
        for at, other in enumerate(new):
            row.append(above[at] if word == other else 1 + min(above[at], above[at + 1], row[at]))
    return row[-1]
