"""The words and numbers of a unit's record, as GMs type them."""

import re
import unicodedata

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
# Abbreviations such as АВ and ХП are often typed with the Latin letters that look the same.
_TWINS = str.maketrans("ёabcehkmoptxy", "еавсенкмортху")
_HIT_DICE = re.compile(r"(\d{1,3}) ?([+-]) ?(\d{1,2})")
_DECIMAL = re.compile(r"\d{1,4}(?:[.,]\d{1,2})?")


def plain(text: str) -> str:
    """With single spaces, composed letters and none of the invisible marks that pasting adds."""
    composed = unicodedata.normalize("NFC", text)
    return " ".join("".join(c for c in composed if unicodedata.category(c) != "Cf").split())


def with_hyphens(text: str) -> str:
    return text.translate(_DASHES)


def skeleton(text: str) -> str:
    """The same for every spelling of a word. Each character keeps its place."""
    return "".join(c.lower()[0] for c in with_hyphens(text)).translate(_TWINS)


def read_decimal(text: str) -> float | None:
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None


def read_hit_dice(text: str) -> float | None:
    """`1-1` is 0.75: each point after the sign is a quarter of a die."""
    if found := _HIT_DICE.fullmatch(with_hyphens(text)):
        return int(found[1]) + int(found[2] + found[3]) / 4
    return read_decimal(text)
