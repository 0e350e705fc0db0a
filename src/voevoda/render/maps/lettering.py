"""A scene's labels as lines of plain text, placed so that none covers another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeAlias

from voevoda.core.messages import Text
from voevoda.core.scene import Label, Scene, Shape
from voevoda.language.translator import Translator
from voevoda.render.maps import text_fitting

Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

_LINE = 1.08  # of the size, from one line to the next
_HALF_HEIGHT = 0.44  # of the size: about half a capital, and a little air
_SHIFTS = ((0, 3), (0, -3), (-6, 0), (6, 0), (0, 7), (0, -7), (-12, 0), (12, 0), (0, 12), (0, -12))
_RANKS = {"stay": 0, "shift": 1, "fade": 2}
_BUCKET = 64  # pixels


def plain_text(text: Text, translate: Translator) -> str:
    """On one line, and without the characters that XML can't hold."""
    worded = translate(text)
    if not worded.isprintable():
        worded = "".join(c if c.isprintable() else " " for c in worded)
    return " ".join(worded.split())


def lines_of(label: Label, translate: Translator) -> list[Label]:
    """Each has its text in words, and the size at which it fits."""
    lines, size = [plain_text(label.text, translate)], label.size
    if label.max_width is not None:
        lines, size = text_fitting.fit(lines[0], size, label.bold, label.max_width, label.max_lines)
    x, top = label.at[0], label.at[1] - (len(lines) - 1) * size * _LINE / 2
    return [
        Label(
            (x, top + size * _LINE * row),
            line,
            size,
            label.colour,
            label.bold,
            label.anchor,
            label.halo,
        )
        for row, line in enumerate(lines)
        if line
    ]


def lettered(scene: Scene, translate: Translator) -> Scene:
    labels = [shape for shape in scene.all_shapes() if isinstance(shape, Label)]
    sheet, placed = _Sheet(), dict[int, Sequence[Label]]()
    # Of two that rank alike, the one that is drawn later lies on top, and keeps its place.
    labels.reverse()
    for label in sorted(labels, key=lambda label: _RANKS[label.crowded]):
        fitting = (lines for lines in _placings(label, translate) if sheet.claim(lines))
        placed[id(label)] = next(fitting, ())

    def worded(shape: Shape) -> Sequence[Shape]:
        if not isinstance(shape, Label):
            return [shape]
        return placed[id(shape)] if id(shape) in placed else lines_of(shape, translate)

    return scene.mapped(worded)


def box_of(line: Label) -> Box:
    (x, y), width = line.at, text_fitting.width(str(line.text), line.size, bold=line.bold)
    left = x - {"start": 0, "middle": width / 2, "end": width}[line.anchor]
    return left, y - line.size * _HALF_HEIGHT, left + width, y + line.size * _HALF_HEIGHT


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _placings(label: Label, translate: Translator) -> Iterator[list[Label]]:
    yield (lines := lines_of(label, translate))
    for across, down in _SHIFTS if label.crowded == "shift" else ():
        yield [replace(line, at=(line.at[0] + across, line.at[1] + down)) for line in lines]


class _Sheet:
    """The boxes that are taken, by the squares that they touch."""

    def __init__(self) -> None:
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def claim(self, lines: Sequence[Label]) -> bool:
        wanted = [(square, box) for box in map(box_of, lines) for square in _squares(box)]
        if any(overlap(box, other) for square, box in wanted for other in self._taken[square]):
            return False
        for square, box in wanted:
            self._taken[square].append(box)
        return True


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // _BUCKET) for edge in box)
    return product(range(left, right + 1), range(top, bottom + 1))
