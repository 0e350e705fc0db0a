"""Undoes what Word, a chat or the Tab key does to YAML. Every line keeps its number."""

import re
from collections.abc import Iterator

from voevoda.core.messages import Msg
from voevoda.formats.files.text import file_refusal

_FENCE = re.compile(r"^(```\w*|\[/?code\]) *$", re.IGNORECASE | re.MULTILINE)  # from a post
_OPENS_PROSE = re.compile(r"(?:: |^ *- )[|>][-+\d]{0,2}(?: +#.*| *)$")
_BULLET = re.compile(r"^( *)[–—−•·] ")
_STRAIGHT = r"""(?<![^\s\[{,])(?:"(?:[^"\\]|\\.){0,2000}"|'[^']{0,2000}')"""
_CURLY = (
    r"(?:(?<=[:\-,] )|(?<=[\[{])|(?<=  )|^)([«“„‘])([^«»“”„]{0,2000})([»”“’])(?= *(?:$|[,:\]}#]))"
)
_QUOTED = re.compile(f"{_STRAIGHT}|{_CURLY}")
_NEEDS_QUOTES = re.compile(r"[,\[\]{}]|: | #")


def repair_yaml(text: str, name: str) -> str:
    lines = unfenced(text).split("\n")
    _refuse_mixed_indents(lines, name)
    return "\n".join(_outside_prose(list(map(_without_tabs, lines))))


def unfenced(text: str) -> str:
    return _FENCE.sub("", text)


def _refuse_mixed_indents(lines: list[str], name: str) -> None:
    """Nobody can tell how many spaces the author's tab stood for."""
    indents = {
        number: line[: len(line) - len(rest)]
        for number, line in enumerate(lines, 1)
        if (rest := line.lstrip(" \t")) and not rest.startswith("#")
    }
    tabbed = next((number for number, indent in indents.items() if "\t" in indent), None)
    if tabbed and any(indent.startswith(" ") for indent in indents.values()):
        raise file_refusal(name, Msg("fault-yaml-tabs"), tabbed)


def _without_tabs(line: str) -> str:
    rest = line.lstrip("\t")
    return "  " * (len(line) - len(rest)) + rest.replace("\t", " ")


def _outside_prose(lines: list[str]) -> Iterator[str]:
    """Repair dashes and quotes, except in the block text under `|` or `>`, which is a story."""
    prose_below = None
    for line in lines:
        indent = len(line) - len(line.lstrip(" "))
        if prose_below is not None and (indent > prose_below or indent == len(line)):
            yield line
            continue
        line = _QUOTED.sub(_straightened, _BULLET.sub(r"\1- ", line))
        yield line
        is_key = ": " in line
        start = len(line) - len(line.lstrip(" -" if is_key else " "))
        prose_below = start if _OPENS_PROSE.search(line) else None


def _straightened(quoted: re.Match[str]) -> str:
    if quoted[1] is None or not _NEEDS_QUOTES.search(quoted[2]):
        return quoted[0]
    text = quoted[0] if quoted[1] == "«" else quoted[2]
    return "'" + text.replace("'", "''") + "'"
