"""The vendored font, and fitting text into a width with it."""

from functools import cache
from importlib.resources import files

from fontTools.ttLib import TTFont

FAMILY = "DejaVu Sans"
_SMALLEST_SHARE = 0.8  # of the size asked for


def font_file(*, bold: bool) -> str:
    return str(files("voevoda.render.maps") / "fonts" / f"DejaVuSans{'-Bold' if bold else ''}.ttf")


@cache
def _advances(bold: bool) -> dict[int, float]:
    with TTFont(font_file(bold=bold), lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def width(text: str, size: float, *, bold: bool = False) -> float:
    advances = _advances(bold)
    return size * sum(advances.get(ord(letter), 1) for letter in text)


def fit(text: str, size: float, bold: bool, room: float, max_lines: int) -> tuple[list[str], float]:
    """The lines and their size: shrunk a little, else wrapped, else cut short."""
    smallest = size * _SMALLEST_SHARE
    lines = [text]
    if width(text, smallest * 1.1, bold=bold) > room:
        lines = _wrapped(text, smallest, bold, room, max_lines)
    widest = max(width(line, size, bold=bold) for line in lines)
    size = max(smallest, min(size, size * room / max(widest, 1)))
    if len(lines) > 1:
        size = min(size, smallest * 1.1)
    return [_cut(line, size, bold, room) for line in lines], size


def _wrapped(text: str, size: float, bold: bool, room: float, max_lines: int) -> list[str]:
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        longer = f"{lines[-1]} {word}"
        is_last_of_one = len(lines) == 1 and word is words[-1]
        if len(lines) < max_lines and (is_last_of_one or width(longer, size, bold=bold) > room):
            lines.append(word)
        else:
            lines[-1] = longer
    return lines


def _cut(line: str, size: float, bold: bool, room: float) -> str:
    if width(line, size, bold=bold) <= room + 0.5:
        return line
    while line and width(f"{line}…", size, bold=bold) > room:
        line = line[:-1]
    return f"{line.rstrip()}…"
