"""Bars and axes of chances, as shapes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

from voevoda.core.messages import Text, joined
from voevoda.core.scene import Label, Paint, Point, Shape, Stroke
from voevoda.kit.drawing.palette import FAINT_INK, INK, Livery
from voevoda.kit.drawing.tokens import box, token

WIDTH = 640.0
_NAMES, _FIGURES, _ROW = 210.0, 66.0, 24.0
_GRID = Paint(stroke="#ddd4bb")
_TRACK = Paint(fill="#ece5d0")
_AXIS = Paint(stroke=FAINT_INK, width=1.4)


@dataclass(frozen=True)
class Bar:
    name: Text
    share: float
    figure: Text
    livery: Livery | None = None  # None: nobody's
    interval: tuple[float, float] | None = None


class Bars:
    """Groups of bars from 0 to 100%, one under another."""

    def __init__(self, room_for_names: float = _NAMES) -> None:
        self._left = room_for_names
        self.shapes: list[Shape] = []
        self.height = 0.0

    def line(self, text: Text, *, bold: bool = False) -> None:
        size, colour = (14, INK) if bold else (12, FAINT_INK)
        self.height += 10 if bold and self.height else 0
        at = (0, self.height + 11)
        self.shapes.append(Label(at, text, size, colour, bold, "start", max_width=WIDTH))
        self.height += _ROW if bold else _ROW - 5

    def group(self, title: Text, bars: Sequence[Bar]) -> None:
        self.line(title, bold=True)
        for bar in bars:
            self.shapes += _bar(bar, self._left, self.height + _ROW / 2)
            self.height += _ROW
        self.height += 4


def _bar(bar: Bar, start: float, y: float) -> Iterator[Shape]:
    room = WIDTH - start - _FIGURES
    if bar.livery:
        yield from token((8, y), 6, bar.livery)
    yield Label((22, y), bar.name, 13, INK, anchor="start", max_width=start - 30)
    yield box(start, y - 8, room, 16, _TRACK)
    paint = Paint(fill=bar.livery.colour if bar.livery else FAINT_INK)
    yield box(start, y - 8, room * bar.share, 16, paint)
    if bar.interval:
        left, right = (start + room * end for end in bar.interval)
        for points in (
            ((left, y), (right, y)),
            *(((x, y - 4), (x, y + 4)) for x in (left, right)),
        ):
            yield Stroke(points, Paint(stroke=INK, width=1.3))
    yield Label((WIDTH, y), bar.figure, 13, INK, bold=True, anchor="end")


@dataclass(frozen=True)
class Axes:
    """A plot whose columns are evenly spaced unless `places`, from 0 to 1, say otherwise."""

    labels: Sequence[Text]
    caption: Text  # of the horizontal axis
    top: float = 1  # the chance at the top edge
    places: Sequence[float] = ()
    unit: str = "%"

    LEFT, RIGHT, ABOVE, BELOW, HEIGHT = 50.0, WIDTH - 6, 10.0, 300.0, 342.0

    @property
    def column(self) -> float:
        return (self.RIGHT - self.LEFT) / len(self.labels)

    def at(self, index: int, share: float) -> Point:
        along = self.places[index] * (len(self.labels) - 1) if self.places else index
        y = self.BELOW - (self.BELOW - self.ABOVE) * max(0, min(1, share / self.top))
        return self.LEFT + self.column * (along + 0.5), y

    def level(self, share: float, paint: Paint) -> Stroke:
        y = self.at(0, share)[1]
        return Stroke(((self.LEFT, y), (self.RIGHT, y)), paint)

    def shapes(self) -> Iterator[Shape]:
        step = tick_step(self.top)
        for tick in range(round(self.top / step) + 1):
            yield (level := self.level(tick * step, _GRID if tick else _AXIS))
            text = joined((round(100 * tick * step, 3), self.unit), "")
            yield Label((self.LEFT - 6, level.points[0][1]), text, 11, FAINT_INK, anchor="end")
        room = 10 + 7 * max(len(str(label)) for label in self.labels)
        numbers = not any(isinstance(label, str) for label in self.labels)
        last = -WIDTH
        for index in range(0, len(self.labels), ceil(room / self.column) if numbers else 1):
            x, width = self.at(index, 0)[0], None if numbers else self.column - 4
            if not numbers or x - last >= room - 1:
                yield Label((x, self.BELOW + 13), self.labels[index], 11.5, INK, max_width=width)
                last = x
        middle = (self.LEFT + self.RIGHT) / 2
        yield Label((middle, self.BELOW + 33), self.caption, 12.5, FAINT_INK, max_width=WIDTH - 60)


def tick_step(top: float) -> float:
    """The round step that parts 0 to `top` in at most six."""
    steps = (digit * 10.0**power for power in count(-6) for digit in (1, 2, 5))
    return next(step for step in steps if top / step <= 6.001)
