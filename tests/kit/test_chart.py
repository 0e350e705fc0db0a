import pytest

from voevoda.core.scene import Label, Polygon, Stroke
from voevoda.kit.drawing.chart import Chart, Series
from voevoda.kit.drawing.palette import livery


def chart(*values, **keys):
    series = [Series(livery(index), dict(enumerate(v))) for index, v in enumerate(values)]
    return Chart("Losses", (10, 20), 500, 260, range(len(values[0])), series, **keys)


def test_a_line_runs_rightwards_and_rises_in_proportion():
    shapes = chart([0, 10, 30], reach=100).lines()
    [line] = [s for s in shapes if isinstance(s, Stroke) and s.paint.stroke == livery(0).colour]
    (x0, y0), (x1, y1), (x2, y2) = line.points
    assert x2 - x1 == pytest.approx(x1 - x0)
    assert x1 > x0
    assert y0 - y2 == pytest.approx(3 * (y0 - y1))
    assert y2 < y0


def test_bars_stand_side_by_side_and_zero_has_none():
    first, second = [s for s in chart([0, 2], [0, -1]).bars() if isinstance(s, Polygon)]
    assert first.points[2] == pytest.approx(second.points[0])


@pytest.mark.parametrize("values", [[0], [0, 0], [-7, 0.5, 123456], list(range(200))])
def test_every_value_falls_inside_the_box(values):
    drawn = chart(values, reach=0)
    for round_, value in enumerate(values):
        assert 10 < drawn.x(round_) < 510
        assert 20 < drawn.y(value) < 280


def test_a_long_battle_numbers_only_some_rounds():
    labels = [s.text for s in chart([0] * 101).lines() if isinstance(s, Label)]
    assert [text for text in labels if isinstance(text, int)] == list(range(0, 101, 10))
