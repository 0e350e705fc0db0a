"""Charts by round, for battles that have no map."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from voevoda.core.messages import Text, joined
from voevoda.core.scene import Label, Paint, Point, Shape, Stroke
from voevoda.kit.drawing.palette import FAINT_INK, INK, PAPER, Livery
from voevoda.kit.drawing.tokens import box, token

_LEFT, _RIGHT, _ABOVE, _BELOW = 46.0, 12.0, 40.0, 24.0  # round the plot, inside the box
_GRID = Paint(stroke="#ddd4bb")
_AXIS = Paint(stroke=FAINT_INK, width=1.4)
_ROOM_FOR_A_FIGURE = 34.0
_ROOM_FOR_A_GRID_LINE = 30.0


@dataclass(frozen=True, slots=True)
class Series:
    """One side's values, by round. A round that is left out is not drawn."""

    livery: Livery
    values: Mapping[int, float]


@dataclass(frozen=True, slots=True)
class Chart:
    """A box that holds a title, axes and a plot. Charts of one width and `rounds` line up.

    The scale takes in 0, every value and `reach`. `unit` follows each figure, as in `40%`.
    """

    title: Text
    corner: Point
    width: float
    height: float
    rounds: range
    series: Sequence[Series]
    reach: float = 1
    unit: str = ""

    def lines(self) -> Iterator[Shape]:
        yield from self._axes()
        for index, series in enumerate(self.series):
            points = [(self.x(round_), self.y(value)) for round_, value in self._shown(series)]
            # Later lines are dashed and their marks smaller, so that equal values hide nothing.
            paint = Paint(stroke=series.livery.colour, width=3, dash=(7, 6) if index else ())
            if len(points) > 1:
                yield Stroke(tuple(points), paint)
        for index, series in enumerate(self.series):
            for round_, value in self._shown(series):
                if self._is_marked(round_) or round_ == max(series.values):
                    at = (self.x(round_), self.y(value))
                    yield from token(at, 4.6 if index else 6.5, series.livery)
        for round_ in filter(self._is_marked, self.rounds):
            yield from self._line_figures(round_)

    def bars(self) -> Iterator[Shape]:
        yield from self._axes()
        width = min(26, self._column * 0.8 / max(len(self.series), 1))
        for index, series in enumerate(self.series):
            paint = Paint(fill=series.livery.colour, stroke=INK, width=0.8)
            for round_, value in self._shown(series):
                if not value:
                    continue
                left = self.x(round_) + width * (index - len(self.series) / 2)
                top, bottom = sorted((self.y(value), self.y(0)))
                yield box(left, top, width, bottom - top, paint)
                if width >= 14:
                    yield self._figure((left + width / 2, top - 8), value)

    def x(self, round_: int) -> float:
        return self.corner[0] + _LEFT + self._column * (round_ - self.rounds.start + 0.5)

    def y(self, value: float) -> float:
        ticks = self._ticks()
        share = (ticks[-1] - value) / (ticks[-1] - ticks[0])
        return self.corner[1] + _ABOVE + share * (self.height - _ABOVE - _BELOW)

    @property
    def _column(self) -> float:
        return (self.width - _LEFT - _RIGHT) / max(len(self.rounds), 1)

    def _shown(self, series: Series) -> list[tuple[int, float]]:
        return [
            (round_, series.values[round_]) for round_ in self.rounds if round_ in series.values
        ]

    def _is_marked(self, round_: int) -> bool:
        return round_ % _round_step(_ROOM_FOR_A_FIGURE / self._column) == 0

    def _ticks(self) -> range:
        values = [0, self.reach, *(v for series in self.series for _, v in self._shown(series))]
        gaps = max(2, (self.height - _ABOVE - _BELOW) // _ROOM_FOR_A_GRID_LINE)
        step = _round_step((max(values) - min(values)) / gaps)
        low = floor(min(values) / step) * step
        return range(low, max(ceil(max(values) / step) * step, low + step) + 1, step)

    def _axes(self) -> Iterator[Shape]:
        (x, y), bottom = self.corner, self.corner[1] + self.height
        left, right = x + _LEFT, x + self.width - _RIGHT
        yield Label((x, y + 9), self.title, 14, INK, True, "start", max_width=self.width)
        for tick in self._ticks():
            level = self.y(tick)
            yield Stroke(((left, level), (right, level)), _GRID if tick else _AXIS)
            text = self._text(tick)
            yield Label((left - 6, level), text, 11, FAINT_INK, anchor="end", max_width=_LEFT - 6)
        for round_ in filter(self._is_marked, self.rounds):
            yield Label((self.x(round_), bottom - 8), round_, 11.5, FAINT_INK)

    def _line_figures(self, round_: int) -> Iterator[Shape]:
        """The highest value's figure goes above its mark, and the lowest's below, room allowing."""
        values = sorted({s.values[round_] for s in self.series if round_ in s.values})
        if not values or not any(values):
            return
        yield self._figure((self.x(round_), self.y(values[-1]) - 15), values[-1])
        if len(values) > 1 and values[0]:
            x, y = self.x(round_), self.y(values[0])
            if self.y(self._ticks()[0]) - y >= 24:
                yield self._figure((x, y + 16), values[0])
            elif self._column >= 2 * _ROOM_FOR_A_FIGURE:
                yield self._figure((x + 24, y + 3), values[0])

    def _figure(self, at: Point, value: float) -> Shape:
        return Label(at, self._text(value), 11, INK, bold=True, halo=PAPER)

    def _text(self, value: float) -> Text:
        return joined((value, self.unit), "")


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50... that is no less than `least`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))
