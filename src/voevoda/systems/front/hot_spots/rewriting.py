"""How much of a post a player has rewritten."""

import re
from unicodedata import normalize

# Punctuation is left out, so that the bullets and dashes of a copied post cost nothing.
# A word has at most two parts, or a whole sentence could be strung into one.
_WORD = re.compile(r"[^\W_]+(?:[-'][^\W_]+)?")
_PLAIN = str.maketrans("ёЁ’", "еЕ'")


def words(text: str) -> list[str]:
    """Different spellings of ё, й and apostrophes do not count as changes."""
    return _WORD.findall(normalize("NFC", text).translate(_PLAIN))


def words_changed(old: list[str], new: list[str]) -> int:
    """The fewest words to add, drop or replace."""
    row = list(range(len(new) + 1))
    for done, word in enumerate(old, 1):
        above, row = row, [done]
        for at, other in enumerate(new):
            row.append(above[at] if word == other else 1 + min(above[at], above[at + 1], row[at]))
    return row[-1]
