"""Struck-out text from any source is held in one form: a combining stroke after each letter."""

import re

STROKE = "\u0336"

_OTHER_STROKES = re.compile("[\u0335\u0337]")
_TAG = re.compile(
    r"\[(/?)(?:s|strike|del)\]|<(/?)(?:s|strike|del)(?: [^<>\n]{0,200})?>", re.IGNORECASE
)
_MARKDOWN = re.compile(r"~~((?:[^~\n]|\n(?!\n)){1,20000})~~")
# Some sites put a stroke before the first letter too, and none on the spaces.
_RUN = re.compile(f"[^{STROKE}\n]{STROKE}+(?: ?[^{STROKE}\n]{STROKE}+)*")
_LEADING = re.compile(f"(?<!{STROKE} )(?<=\\s){STROKE}+|^{STROKE}+")


def struck(text: str) -> str:
    lines = text.replace(STROKE, "").split("\n")
    return "\n".join(line and STROKE.join(line) + STROKE for line in lines)


def with_strokes(text: str) -> str:
    """BBCode, HTML and Markdown as strokes. A tag that is never closed strikes its line's rest."""
    text = _MARKDOWN.sub(lambda found: struck(found[1]), _OTHER_STROKES.sub(STROKE, text))
    pieces, depth, start = [], 0, 0
    for tag in _TAG.finditer(text):
        before, start = text[start : tag.start()], tag.end()
        pieces.append(struck(before) if depth else before)
        depth = max(depth - 1, 0) if tag[1] or tag[2] else depth + 1
    line, end, rest = text[start:].partition("\n")
    return "".join((*pieces, struck(line) if depth else line, end, rest))


def split_struck(text: str) -> tuple[str, str]:
    """The text that is not struck out, and the text that is."""
    text = _LEADING.sub("", text)
    struck_out = " ".join(_RUN.findall(text)).replace(STROKE, "")
    return _RUN.sub("", text).replace(STROKE, ""), " ".join(struck_out.split())
