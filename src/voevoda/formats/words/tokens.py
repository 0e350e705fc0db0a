"""A line as words, numbers and marks."""

import json
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from voevoda.core.spelling import canonical

_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    rf"""
    (?P<skipped> [\s*`_\u00ad\u200b-\u200f\u2060\ufeff]+ | \|\| | \[/?[biu]\]
      | \[/?(?:color|size|font|align|spoiler|private|hide|code|pre)(?:=[^\]]{{0,200}})?\]
      | (?<={_LETTER}|\d) [-‐‑] (?={_LETTER}) )
    | (?P<word> {_LETTER} (?: {_LETTER} | \u0301 | ['’](?={_LETTER}) )* )
    | (?P<number> [-+−–—‐‑]? [0-9]+ (?:[.,][0-9]+)* )
    | (?P<mark> -+> | => | [<>=]= | . )
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))
# Latin letters that pass for Russian ones, in either case.
_LOOKALIKES = str.maketrans("ëёabcehkmoptxy", "ееавсенкмортху", "'’\u0301")
_SAME_MARKS = {"≥": ">=", "≤": "<=", "==": "=", "=>": "→", "[": "(", "]": ")", "…": "."}
_QUOTES = {"«": "»", "“": "”", "„": "“”", '"': '"'}
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_BRACE_OR_STRING = re.compile(rf"[{{}}]|{_STRING.pattern}")


@dataclass(frozen=True, slots=True)
class Token:
    kind: Literal["word", "number", "mark"]
    text: str
    key: str  # the same for every spelling
    start: int
    end: int


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=20_000)
def tokens_of(text: str) -> tuple[Token, ...]:
    """Hyphens inside words count as spaces. So does forum markup, except strike-outs and quotes."""
    tokens = []
    for found in _TOKEN.finditer(text):
        typed, span = found[0], found.span()
        if found["word"]:
            tokens.append(Token("word", typed, canonical(typed).translate(_LOOKALIKES), *span))
        elif found["number"]:
            tokens.append(Token("number", typed, typed.translate(_DASHES), *span))
        elif found["mark"]:
            key = "→" if typed.endswith("->") else _SAME_MARKS.get(typed, typed)
            tokens.append(Token("mark", typed, key.translate(_DASHES), *span))
    return tuple(tokens)


def quotation(line: str, start: int) -> tuple[str, int] | None:
    """The text in the quotation marks that open at `start`, and where they end."""
    opening = line[start]
    if opening == '"' and (string := _STRING.match(line, start)):
        try:
            text: str = json.loads(string[0])
            text.encode()  # half of a surrogate pair is no text
        except ValueError:
            return None
        return text, string.end()
    depth = 0
    for at in range(start + 1, len(line)) if opening in _QUOTES else ():
        if line[at] in _QUOTES[opening] and not depth:
            return line[start + 1 : at], at + 1
        depth += (line[at] == opening) - (line[at] in _QUOTES[opening])
    return None


def braces_end(line: str, start: int) -> int | None:
    """Where the braces that open at `start` end."""
    depth = 0
    for found in _BRACE_OR_STRING.finditer(line, start):
        depth += (found[0] == "{") - (found[0] == "}")
        if not depth:
            return found.end()
    return None
